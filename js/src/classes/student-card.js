// One student, for the teacher: their results in words, and what can be done for them.
/** @import { Command } from "./parts.js" */
/** @import { ExerciseColumn, StudentRow } from "../protocol.js" */
import { button, fill, h, submitButton, whenChanged } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { cellInWords } from "./grid.js";
import { confirmFirst, form, labelled, openDialog, rejoinCode } from "./parts.js";

/** Returns the function that keeps it up to date.
 * @type {(root: HTMLElement, first: StudentRow, asksNumber: boolean, exercises: ExerciseColumn[], command: Command) => (students: StudentRow[]) => void} */
export function openStudentCard(root, first, asksNumber, exercises, command) {
  const student = first.id;
  const name = h("input", { value: first.name, required: true, autocomplete: "off" });
  const number = h("input", { value: first.number, autocomplete: "off" });
  const hasNumber = asksNumber || Boolean(first.number);
  const rejoin = h("p", { role: "status" });
  const results = h("ul", { class: "class-list" });
  const rename = async () =>
    (await command("student.rename", { student, name: name.value, number: number.value })) &&
    dialog.close();
  const remove = () =>
    confirmFirst(
      root,
      msg("Remove {name}?", { name: first.name }),
      msg("Their results are deleted."),
      pmsg("a student", "Remove"),
      () => command("student.remove", { student }),
    );
  const dialog = openDialog(
    root,
    first.name,
    h(
      "div",
      { class: "acey-row" },
      button(msg("Close"), () => dialog.close()),
      button(msg("New rejoin code"), () => command("student.new_code", { student })),
      button(pmsg("a student", "Remove"), remove, { class: "acey-button class-danger" }),
    ),
    rejoin,
    form(
      rename,
      h(
        "div",
        { class: "acey-row" },
        labelled(msg("Name"), name),
        hasNumber && labelled(msg("Student number"), number),
        submitButton(hasNumber ? msg("Save") : msg("Rename")),
      ),
    ),
    h("p", { class: "class-problem", role: "alert" }),
    results,
  );

  const drawCode = whenChanged((/** @type {string} */ code) =>
    fill(
      rejoin,
      msg("On another device, they join with this name and the rejoin code {code}.", {
        code: rejoinCode(code),
      }),
    ),
  );
  const drawResults = whenChanged((/** @type {StudentRow["cells"]} */ cells) =>
    fill(
      results,
      cells.map(
        (cell, i) =>
          cell &&
          h("li", {}, h("b", {}, `${i + 1}. ${exercises[i].title}`), ` ${cellInWords(cell)}`),
      ),
    ),
  );
  return (students) => {
    const row = students.find((each) => each.id === student);
    if (!row) return dialog.close();
    // A field follows its default until it is typed in, so Save cannot wipe a number just given.
    number.defaultValue = row.number;
    drawCode(row.rejoin);
    drawResults(row.cells);
  };
}
