// The question that is before the class, for the teacher and the projector alike.
/** @import { Command } from "./parts.js" */
/** @import { PlayTile, PollView, ProjectorView } from "../protocol.js" */
import { button, fill, h, whenChanged } from "../dom.js";
import { picture, sentence, students } from "./parts.js";

const NEXT = {
  asking: ["Show the answers", "show_answers"],
  answers: ["Show the coach's answer", "show_coach"],
  coach: ["Back to work", "end_question"],
};
const GRADES = {
  best: "The coach's play",
  good: "As good",
  weaker: "A little weaker",
  mistake: "Clearly weaker",
};

/** @param {PlayTile} play */
const tile = (play) =>
  h(
    "figure",
    { "data-grade": play.grade },
    picture(play.picture, "The board, with this play as arrows."),
    h(
      "figcaption",
      {},
      h("b", {}, students(play.students)),
      play.grade && h("strong", {}, GRADES[play.grade]),
      h("span", {}, sentence(play.words)),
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
  const next = button("", (event) => event.detail > 1 || command(NEXT[stage][1]), {
    class: "acey-button acey-primary",
  });
  const end = button("Cancel", () => command("end_question"));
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
    const asked = h("figure", {}, picture(poll.picture, "The position and the dice."));
    fill(tiles, poll.plays.length ? poll.plays.map(tile) : asked);
    const others = poll.others ? [`Other plays: ${students(poll.others)}.`] : [];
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
      drawCount(`${poll.answered} of ${Math.max(here, poll.answered)} have answered.`);
    },
  };
}
