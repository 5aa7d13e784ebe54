// The question that is before the class, for the teacher and the projector alike.
/** @import { Command } from "./parts.js" */
/** @import { PlayTile, PollView, ProjectorView } from "../protocol.js" */
import { button, fill, h, once, picture, primaryButton, whenChanged } from "../dom.js";
import { capitalised, msg, pmsg } from "../words.js";
import { students } from "./parts.js";

const NEXT = /** @type {const} */ ({
  asking: [msg("Show the answers"), "question.show_answers"],
  answers: [msg("Show the coach's answer"), "question.show_coach"],
  coach: [msg("Back to work"), "question.end"],
});
const GRADES = {
  best: msg("The coach's play"),
  good: pmsg("a play", "As good"),
  weaker: pmsg("a play", "A little weaker"),
  mistake: pmsg("a play", "Clearly weaker"),
};

/** @param {PlayTile} play */
const tile = (play) =>
  h(
    "figure",
    { "data-grade": play.grade },
    picture(play.picture, msg("The board, with this play as arrows.")),
    h(
      "figcaption",
      {},
      h("b", {}, students(play.students)),
      play.grade && h("strong", {}, GRADES[play.grade]),
      h("span", {}, capitalised(play.words)),
    ),
  );

/** @type {(command: Command) => { element: HTMLElement, next: HTMLElement, update: (view: ProjectorView) => void }} */
export function createPoll(command) {
  /** @type {PollView["stage"]} */
  let stage = "asking";
  const task = h("h2");
  const count = h("p", { role: "status" });
  const tiles = h("div", { class: "class-tiles" });
  const notes = h("p", { class: "class-reasons" });
  // The second click of a double click would give the next stage away.
  const next = primaryButton(
    "",
    once(() => command(NEXT[stage][1])),
  );
  const end = button(msg("Cancel"), () => command("question.end"));
  const element = h(
    "section",
    { class: "class-poll" },
    h("div", { class: "acey-row" }, task, count, end, next),
    tiles,
    notes,
  );
  const drawCount = whenChanged((/** @type {string} */ text) => fill(count, text));
  const draw = whenChanged((/** @type {PollView} */ poll) => {
    fill(task, poll.task);
    fill(next, NEXT[poll.stage][0]);
    end.hidden = poll.stage === "coach";
    tiles.dataset.count = `${poll.plays.length}`;
    const asked = h("figure", {}, picture(poll.picture, msg("The position and the dice.")));
    fill(tiles, poll.plays.length ? poll.plays.map(tile) : asked);
    const others = poll.others
      ? [msg("Other plays: {students}.", { students: students(poll.others) })]
      : [];
    fill(notes, [...others, ...poll.reasons].join(" "));
  });
  return {
    element,
    next,
    update({ poll, here }) {
      element.hidden = !poll;
      if (!poll) return;
      stage = poll.stage;
      draw({ ...poll, answered: 0 });
      const { answered } = poll;
      drawCount(
        msg("{answered} of {all} have answered.", { answered, all: Math.max(here, answered) }),
      );
    },
  };
}
