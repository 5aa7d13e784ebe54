// Getting a question ready on a board of the teacher's own, and then running it.
/** @import { Socket } from "../server/channels.js" */
/** @import { Command } from "./parts.js" */
/** @import { ExerciseColumn, StudentRow, TeacherView } from "../protocol.js" */
import { button, fill, h, once, primaryButton, whenChanged } from "../dom.js";
import { showBoard } from "../server/board.js";
import { msg, pmsg } from "../words.js";
import { createPoll } from "./poll.js";

/** @type {(title: string, rows: StudentRow[]) => HTMLElement | false} */
const group = (title, rows) =>
  rows.length > 0 &&
  h(
    "p",
    {},
    h("b", {}, `${title} `),
    rows.flatMap(({ name }, index) => [index ? ", " : "", h("bdi", {}, name)]),
  );

/** @type {(socket: Socket, code: string, command: Command) => { element: HTMLElement, offer: (exercises: ExerciseColumn[]) => void, update: (view: TeacherView) => void }} */
export function createAsking(socket, code, command) {
  const chooser = h("select", { "aria-label": msg("From an exercise") });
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
  const names = h("div", { class: "class-who" });
  const drawNames = whenChanged((/** @type {StudentRow[]} */ rows) => {
    const unanswered = rows.filter((each) => !each.answered);
    const [thinking, away] = [true, false].map((here) =>
      unanswered.filter((each) => each.here === here),
    );
    fill(
      names,
      group(msg("Not answered yet:"), thinking),
      group(pmsg("students", "Away:"), away),
      group(
        pmsg("students", "Answered:"),
        rows.filter((each) => each.answered),
      ),
    );
  });
  poll.aside.append(names);
  const element = h("div", {}, preparing, poll.element);
  return {
    element,
    offer(exercises) {
      const options = exercises.flatMap(({ title, askable }, value) =>
        askable ? h("option", { value }, `${value + 1}. ${title}`) : [],
      );
      fill(chooser, h("option", { value: "" }, msg("From an exercise…")), options);
      chooser.hidden = !options.length;
    },
    update(view) {
      const changes = preparing.hidden !== Boolean(view.poll);
      const hadFocus = element.contains(document.activeElement);
      preparing.hidden = Boolean(view.poll);
      poll.update(view);
      drawNames(view.students.map((each) => ({ ...each, cells: [] })));
      if (changes && hadFocus) (view.poll ? poll.next : ask).focus();
    },
  };
}
