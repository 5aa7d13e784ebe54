// The question that is before the class, for the teacher and the projector alike.
/** @import { Command } from "./parts.js" */
/** @import { PlayRow, PollView, ProjectorView } from "../protocol.js" */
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
  right: pmsg("a play", "Does what was asked"),
  missed: pmsg("a play", "Does not"),
};

/** @type {(play: PlayRow, reasons: string[]) => HTMLElement} */
const row = (play, reasons) =>
  h(
    "li",
    { "data-grade": play.grade },
    h("b", {}, students(play.students)),
    play.grade && h("strong", {}, GRADES[play.grade]),
    h("span", {}, capitalised(play.words)),
    reasons.length > 0 && h("span", {}, reasons.join(" ")),
  );

/** @type {(command: Command) => { element: HTMLElement, next: HTMLElement, aside: HTMLElement, update: (view: ProjectorView) => void }} */
export function createPoll(command) {
  /** @type {PollView["stage"]} */
  let stage = "asking";
  const task = h("h2");
  const count = h("p", { role: "status" });
  const board = h("figure");
  const plays = h("ol", { class: "class-list class-plays" });
  const notes = h("p", { class: "class-reasons" });
  const aside = h("div", { class: "class-stack", tabindex: 0 }, count, plays, notes);
  // The second click of a double click would give the next stage away.
  const next = primaryButton(
    "",
    once(() => command(NEXT[stage][1])),
  );
  const end = button(msg("Cancel"), () => command("question.end"));
  const element = h(
    "section",
    { class: "class-poll" },
    h("div", { class: "acey-row" }, task, end, next),
    h("div", { class: "class-answers" }, board, aside),
  );
  const drawCount = whenChanged((/** @type {string} */ text) => fill(count, text));
  const draw = whenChanged((/** @type {PollView} */ poll) => {
    fill(task, poll.task);
    const judging = poll.hasGoal && poll.stage === "answers";
    fill(next, judging ? msg("Show what is right") : NEXT[poll.stage][0]);
    end.hidden = poll.stage === "coach";
    const shows = poll.plays.length
      ? msg("The board, with an arrow for each move and how many made it.")
      : msg("The position and the dice.");
    fill(board, picture(poll.picture, shows));
    fill(
      plays,
      poll.plays.map((play, index) => row(play, index ? [] : poll.reasons)),
    );
    fill(
      notes,
      poll.others > 0 && msg("Other plays: {students}.", { students: students(poll.others) }),
    );
  });
  return {
    element,
    next,
    aside,
    update({ poll }) {
      element.hidden = !poll;
      if (!poll) return;
      stage = poll.stage;
      draw({ ...poll, answered: 0, thinking: 0, away: 0 });
      const { answered, thinking, away } = poll;
      const all = answered + thinking + away;
      const counted = msg("{answered} of {all} have answered.", { answered, all });
      drawCount(away ? `${counted} ${msg("Away: {away}.", { away })}` : counted);
    },
  };
}
