// The teacher's classes, and the form that opens another.
/** @import { Socket } from "../server/channels.js" */
/** @import { ClassList, Requests } from "../protocol.js" */
import { field, fill, h, submitButton } from "../dom.js";
import { rulesChooser } from "../panels/rules-chooser.js";
import { msg, pmsg } from "../words.js";
import { exerciseChooser } from "./exercise-chooser.js";
import { createColumn, form, labelled, students } from "./parts.js";

/** @type {(work: ReturnType<typeof exerciseChooser>, rules: ReturnType<typeof rulesChooser>, open: (fields: Requests["class.open"]["fields"]) => Promise<string | undefined>) => HTMLElement} */
function newClassForm(work, rules, open) {
  const title = h("input", { autocomplete: "off", placeholder: msg("Class 7b") });
  const asksNumber = h("input", { type: "checkbox" });
  const problem = h("p", { class: "class-problem", role: "alert" });
  const go = submitButton(msg("Open the class"));
  async function submit() {
    if (go.ariaDisabled) return;
    go.ariaDisabled = "true";
    const fields = { title: title.value, variant: rules.code(), asks_number: asksNumber.checked };
    const refusal = await open({ ...fields, ...(await work.chosen()) });
    if (!refusal) return;
    go.ariaDisabled = null;
    fill(problem, refusal);
  }
  return form(
    submit,
    h("h2", {}, msg("Open a class")),
    labelled(msg("Name of the class"), title),
    labelled(msg("Variant"), rules.list),
    rules.about,
    rules.fold,
    work.elements,
    field(msg("Ask for a student number"), asksNumber),
    problem,
    go,
  );
}

/** @type {(root: HTMLElement, socket: Socket, prefix: string) => void} */
export function showClassList(root, socket, prefix) {
  const earlier = h("section", { class: "class-stack" });
  const column = createColumn(msg("Teach a class"));
  root.append(column);

  /** @param {Requests["class.open"]["fields"]} fields */
  async function open(fields) {
    const { data, refused } = await channel.ask("class.open", fields);
    if (!data) return refused;
    location.assign(`${prefix}teach/${data.code}`);
  }
  const lobby = socket.open("lobby", { message() {}, ended() {} });
  /** @param {ClassList} list */
  async function addForm(list) {
    const { data, refused } = await lobby.ask("lobby.rules", {});
    const rules = data && rulesChooser(data, (fields) => lobby.ask("lobby.rules", fields));
    const work = exerciseChooser(root, socket, channel.ask, list);
    earlier.before(rules ? newClassForm(work, rules, open) : h("p", { role: "alert" }, refused));
  }
  const channel = socket.open("classes", {
    /** @param {ClassList} list */
    message(list) {
      if (!earlier.parentNode) {
        column.append(earlier);
        addForm(list);
      }
      const rows = list.classes.map(({ code, title, open, students: count }) =>
        h(
          "li",
          {},
          h("a", { href: `${prefix}teach/${code}` }, title),
          ` ${code}, ${students(count)}, ${open ? pmsg("a class", "open") : pmsg("a class", "closed")}`,
        ),
      );
      const listed = [h("h2", {}, msg("Your classes")), h("ul", { class: "class-list" }, rows)];
      fill(earlier, rows.length ? listed : null);
    },
    ended: (why) => fill(column, h("p", { role: "alert" }, why)),
  });
}
