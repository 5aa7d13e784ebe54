// Getting a question ready on a board of the teacher's own, and then running it.
/** @import { Socket } from "../server/channels.js" */
/** @import { Command } from "./parts.js" */
/** @import { ExerciseColumn, TeacherView } from "../protocol.js" */
import { button, h, once, primaryButton, select } from "../dom.js";
import { showBoard } from "../server/board.js";
import { msg, pmsg } from "../words.js";
import { createPoll } from "./poll.js";

/** @type {(socket: Socket, code: string, exercises: ExerciseColumn[], command: Command) => { element: HTMLElement, update: (view: TeacherView) => void }} */
export function createAsking(socket, code, exercises, command) {
  const askable = exercises.flatMap(({ title, askable }, index) =>
    askable ? [/** @type {[string, string]} */ ([`${index}`, `${index + 1}. ${title}`])] : [],
  );
  const chooser = select([["", msg("From an exercise…")], ...askable], "");
  chooser.ariaLabel = msg("From an exercise");
  chooser.hidden = !askable.length;
  chooser.onchange = () =>
    chooser.value && command("question.use_exercise", { exercise: +chooser.value });
  /** @param {"question.suggest" | "question.edit"} name */
  const instead = (name) => () => {
    chooser.value = "";
    command(name);
  };
  const ask = primaryButton(
    msg("Ask this"),
    once(() => command("question.ask")),
  );
  const board = h("div", { class: "class-board" });
  const preparing = h(
    "div",
    { class: "class-stack" },
    h(
      "div",
      { class: "acey-row" },
      button(msg("Suggest a position"), instead("question.suggest")),
      chooser,
      button(pmsg("a position", "Set one up"), instead("question.edit")),
      ask,
    ),
    board,
  );
  showBoard(board, socket, `question:${code}`);
  const poll = createPoll(command);
  const element = h("div", {}, preparing, poll.element);
  return {
    element,
    update(view) {
      const changes = preparing.hidden !== Boolean(view.poll);
      const hadFocus = element.contains(document.activeElement);
      preparing.hidden = Boolean(view.poll);
      poll.update(view);
      if (changes && hadFocus) (view.poll ? poll.next : ask).focus();
    },
  };
}
