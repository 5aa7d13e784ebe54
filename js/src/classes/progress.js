// How the class is getting on: who is stuck, the grid, and what it gets wrong.
/** @import { Command } from "./parts.js" */
/** @import { ExerciseColumn, Mistake, RuleRow, StudentRow, TeacherView } from "../protocol.js" */
import { fill, h, picture, whenChanged } from "../dom.js";
import { capitalised, msg, pmsg } from "../words.js";
import { createGrid } from "./grid.js";
import { students } from "./parts.js";
import { openStudentCard } from "./student-card.js";

/** @type {(root: HTMLElement, first: TeacherView, exercises: ExerciseColumn[], command: Command, order?: string) => { element: HTMLElement, order: () => string, update: (view: TeacherView) => void }} */
export function createProgress(root, first, exercises, command, order) {
  let latest = first;
  /** @type {ReturnType<typeof openStudentCard> | undefined} */
  let updateCard;
  /** @param {number} index */
  const titled = (index) => `${index + 1}. ${exercises[index].title}`;

  /** @param {string} id */
  function openCard(id) {
    const student = latest.students.find((each) => each.id === id);
    updateCard = student && openStudentCard(root, student, latest.asksNumber, exercises, command);
    updateCard?.(latest.students);
  }
  const grid = createGrid(exercises, openCard, order);
  const stuck = h("ul", { class: "class-list class-stuck" });
  const newlyStuck = h("p", { class: "acey-spoken", role: "status" });
  const rules = h("ol", { class: "class-list" });
  const mistake = h("figure");
  const options = exercises.map((_, value) => h("option", { value }));
  const choose = () =>
    command("class.inspect", { exercise: chooser.value ? Number(chooser.value) : null });
  const chooser = h(
    "select",
    { onchange: choose, "aria-label": msg("Exercise") },
    h("option", { value: "" }, msg("In any exercise")),
    options,
  );

  /** @param {StudentRow} student */
  function who({ name, stuck, here }) {
    const why = here ? stuck : `${stuck}, ${pmsg("a student", "away")}`;
    return h("span", {}, h("bdi", {}, name), h("small", {}, ` ${why}`));
  }
  const drawStuck = whenChanged((/** @type {StudentRow[]} */ rows) =>
    fill(
      stuck,
      exercises.map((_, index) => {
        const there = rows.filter((each) => each.at === index).map(who);
        return there.length ? h("li", {}, h("b", {}, titled(index)), there) : null;
      }),
      !rows.length && h("li", {}, msg("Nobody.")),
    ),
  );
  const drawRules = whenChanged((/** @type {RuleRow[]} */ rows) =>
    fill(
      rules,
      rows.map(([text, count, times]) =>
        h(
          "li",
          {},
          text,
          h(
            "small",
            {},
            " ",
            msg("{students}, {times} in all", { students: students(count), times }),
          ),
        ),
      ),
      !rows.length && h("li", {}, pmsg("broken rules", "None yet.")),
    ),
  );
  const drawOptions = whenChanged((/** @type {number[]} */ counts) =>
    options.forEach((option, index) => {
      option.hidden = option.disabled = !counts[index];
      option.textContent = `${titled(index)} (${counts[index]})`;
    }),
  );
  const drawMistake = whenChanged((/** @type {Mistake | null} */ wrong) =>
    wrong
      ? fill(
          mistake,
          picture(wrong.picture, msg("The exercise's board, with that answer marked.")),
          h(
            "figcaption",
            {},
            h("p", {}, h("b", {}, `${students(wrong.students)}: `), capitalised(wrong.words)),
            h("small", {}, `${titled(wrong.exercise)}. ${wrong.task}`),
          ),
        )
      : fill(mistake, pmsg("wrong answers", "None yet.")),
  );

  /** @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
  const card = (title, ...content) =>
    h(
      "section",
      { class: "acey-card class-stack", "aria-label": title, tabindex: 0 },
      h("h2", {}, title),
      content,
    );
  return {
    element: h(
      "div",
      { class: "class-progress" },
      h(
        "div",
        { class: "class-findings" },
        card(msg("Stuck now"), stuck, newlyStuck),
        card(msg("Rules most broken"), rules),
        card(msg("Commonest wrong answer"), chooser, mistake),
      ),
      grid.element,
    ),
    order: grid.order,
    update(view) {
      const before = new Set(latest.students.flatMap((each) => (each.stuck ? each.id : [])));
      const now = view.students.filter((each) => each.stuck);
      const fresh = now.filter((each) => !before.has(each.id)).map((each) => each.name);
      if (fresh.length)
        newlyStuck.textContent = msg("Stuck: {names}.", { names: fresh.join(", ") });
      latest = view;
      drawStuck(now.map((each) => ({ ...each, cells: [] })));
      drawRules(view.rules);
      drawOptions(view.mistakes);
      drawMistake(view.mistake);
      grid.update(view.students);
      updateCard?.(view.students);
    },
  };
}
