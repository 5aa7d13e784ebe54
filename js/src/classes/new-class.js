// The teacher's classes, and the form that opens another.
/** @import { Socket } from "../server/channels.js" */
/** @import { ClassList, Requests } from "../protocol.js" */
import { field, fill, h, primaryButton, select, submitButton } from "../dom.js";
import { whyTooLarge } from "../limits.js";
import { rulesChooser } from "../panels/rules-chooser.js";
import { inBase64 } from "../storage/files.js";
import { msg, pmsg } from "../words.js";
import { createColumn, form, labelled, openDialog, students } from "./parts.js";

/** @type {(list: ClassList, rules: ReturnType<typeof rulesChooser>, open: (fields: Requests["class.open"]["fields"]) => Promise<string | undefined>) => HTMLElement} */
function newClassForm({ tracks, topics }, rules, open) {
  const title = h("input", { autocomplete: "off", placeholder: msg("Class 7b") });
  const work = select(
    [...tracks, ["topics", msg("Choose topics")], ["file", msg("My own lesson file")]],
    "",
  );
  const boxes = topics.map(([value]) => h("input", { type: "checkbox", value }));
  const ticks = topics.map(([, label], index) => field(label, boxes[index]));
  const topicList = h("fieldset", { hidden: true }, h("legend", {}, msg("Topics")), ticks);
  const file = h("input", { type: "file", accept: ".toml,.txt" });
  const fileField = Object.assign(labelled(msg("Lesson file"), file), { hidden: true });
  work.onchange = () => {
    topicList.hidden = work.value !== "topics";
    fileField.hidden = work.value !== "file";
    file.required = !fileField.hidden;
  };
  const problem = h("p", { class: "class-problem", role: "alert" });
  file.onchange = () => {
    const tooLarge = file.files?.[0] && whyTooLarge(file.files[0]);
    fill(problem, tooLarge).scrollIntoView({ block: "nearest" });
    if (tooLarge) file.value = "";
  };
  const go = submitButton(msg("Open the class"));

  async function chosen() {
    if (!topicList.hidden)
      return { topics: boxes.flatMap((box) => (box.checked ? box.value : [])) };
    if (fileField.hidden) return { track: work.value };
    return { file: await inBase64(file.files?.[0] ?? new Blob()) };
  }
  async function submit() {
    if (go.ariaDisabled) return;
    go.ariaDisabled = "true";
    const refusal = await chosen().then(
      (fields) => open({ title: title.value, variant: rules.code(), ...fields }),
      () => msg("That file has changed or moved. Choose it again."),
    );
    if (!refusal) return;
    // A browser will not read a file again once it has been corrected.
    [go.ariaDisabled, file.value] = [null, ""];
    fill(problem, refusal);
  }
  return form(
    submit,
    h("h2", {}, msg("Open a class")),
    labelled(msg("Name of the class"), title),
    labelled(msg("Variant"), rules.list),
    rules.about,
    rules.fold,
    labelled(msg("Exercises"), work),
    topicList,
    fileField,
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
    const enter = () => location.assign(`${prefix}teach/${data.code}`);
    if (!data.notice) return void enter();
    const goOn = primaryButton(msg("Go to the class"), enter);
    openDialog(root, msg("The class is open"), h("p", {}, data.notice), goOn).onclose = enter;
  }
  const lobby = socket.open("lobby", { message() {}, ended() {} });
  /** @param {ClassList} list */
  async function addForm(list) {
    const { data, refused } = await lobby.ask("lobby.rules", {});
    const rules = data && rulesChooser(data, (fields) => lobby.ask("lobby.rules", fields));
    earlier.before(rules ? newClassForm(list, rules, open) : h("p", { role: "alert" }, refused));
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
