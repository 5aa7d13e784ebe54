// Choosing a class's exercises. A teacher's own file is checked, and can be mended and tried here.
/** @import { Ask, Socket } from "../server/channels.js" */
/** @import { Choice, DraftView, Named, Requests } from "../protocol.js" */
import { button, field, fill, h, select } from "../dom.js";
import { whyTooLarge } from "../limits.js";
import { showBoard } from "../server/board.js";
import { inBase64 } from "../storage/files.js";
import { msg } from "../words.js";
import { labelled, openDialog } from "./parts.js";

const CHECK_AFTER_MS = 800;

/** @type {(legend: string, rows: [value: string, label: string, ticked: boolean][]) => { element: HTMLElement, ticked: () => string[] }} */
function tickList(legend, rows) {
  const boxes = rows.map(([value, , checked]) => h("input", { type: "checkbox", value, checked }));
  const ticks = rows.map(([, label], index) => field(label, boxes[index]));
  return {
    element: h("fieldset", { class: "class-ticks" }, h("legend", {}, legend), ticks),
    ticked: () => boxes.flatMap((box) => (box.checked ? box.value : [])),
  };
}

/** @type {(root: HTMLElement, socket: Socket, key: string) => void} */
function tryAsStudent(root, socket, key) {
  const place = h("div", { class: "class-board" });
  const close = button(msg("Close"), () => dialog.close());
  const dialog = openDialog(root, msg("Try it as a student"), place, close);
  dialog.classList.add("class-wide");
  dialog.addEventListener("close", showBoard(place, socket, `trial:${key}`).close);
}

/** @type {(root: HTMLElement, socket: Socket, ask: Ask, first: string | null) => { element: HTMLElement, text: () => Promise<string> }} */
function ownFile(root, socket, ask, first) {
  const file = h("input", { type: "file", accept: ".toml,.txt" });
  const text = h("textarea", { class: "class-source", rows: 10, spellcheck: "false", wrap: "off" });
  const source = labelled(msg("Its text, which you can mend here"), text);
  [text.value, source.hidden] = [first ?? "", first === null];
  const report = h("div", { class: "class-stack", role: "status" });
  /** @type {Promise<unknown>} */
  let reading = Promise.resolve();
  let latest = 0;

  /** @param {DraftView} draft */
  function showReport({ key, faults, notes, notice }) {
    const paragraphs = (/** @type {string[]} */ lines, /** @type {string} */ kind) =>
      lines.map((line) => h("p", { class: kind }, line));
    fill(
      report,
      paragraphs(faults, "class-fault"),
      paragraphs(notice ? [notice, ...notes] : notes, "class-warning"),
      !faults.length &&
        h(
          "div",
          { class: "acey-row" },
          h("p", {}, msg("Every exercise can be solved.")),
          button(msg("Try it as a student"), () => tryAsStudent(root, socket, key)),
        ),
    );
  }
  /** @param {string | undefined} words */
  const showFault = (words) => fill(report, h("p", { class: "class-fault" }, words));
  /** @param {Requests["exercises.check"]["fields"]} given */
  async function check(given) {
    const turn = ++latest;
    fill(report, h("p", {}, msg("Checking each exercise…")));
    const { data, refused } = await ask("exercises.check", given);
    if (turn !== latest) return;
    if (!data) return void showFault(refused);
    if (given.file !== undefined) [text.value, source.hidden] = [data.text, false];
    showReport(data);
  }
  /** @param {File} chosen */
  async function read(chosen) {
    text.value = "";
    const tooLarge = whyTooLarge(chosen);
    if (tooLarge) return showFault(tooLarge).scrollIntoView({ block: "nearest" });
    await inBase64(chosen).then(
      (bytes) => check({ file: bytes }),
      () => showFault(msg("That file has changed or moved. Choose it again.")),
    );
  }
  // Otherwise a browser would not read the same file again once it has been corrected.
  file.onclick = () => {
    file.value = "";
  };
  file.onchange = () => {
    if (file.files?.[0]) reading = read(file.files[0]);
  };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  text.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => check({ text: text.value }), CHECK_AFTER_MS);
  };
  return {
    element: h("div", { class: "class-stack" }, labelled(msg("Lesson file"), file), source, report),
    text: () => reading.then(() => text.value),
  };
}

/**
 * `exercises` and `text` are for a class that has some already.
 * @param {HTMLElement} root
 * @param {Socket} socket
 * @param {Ask} ask
 * @param {{ tracks: Named[], topics: Named[], exercises?: Choice[], text?: string | null }} choices
 */
export function exerciseChooser(root, socket, ask, { tracks, topics, exercises, text = null }) {
  const byTopic = tickList(
    msg("Topics"),
    topics.map(([id, title]) => [id, title, false]),
  );
  const oneByOne = tickList(
    msg("Built-in exercises"),
    (exercises ?? []).map(([id, title, topic, isSet]) => [id, `${title} (${topic})`, isSet]),
  );
  const own = ownFile(root, socket, ask, text);
  /** @type {Named[]} */
  const sources = [...tracks, ["topics", msg("Choose topics")]];
  if (exercises) sources.push(["ids", msg("Choose one by one")]);
  const source = select(
    [...sources, ["file", msg("My own lesson file")]],
    text !== null ? "file" : "ids",
  );
  const parts = { topics: byTopic.element, ids: oneByOne.element, file: own.element };
  function showChosen() {
    for (const [name, part] of Object.entries(parts)) part.hidden = name !== source.value;
  }
  source.onchange = showChosen;
  showChosen();
  return {
    elements: [labelled(msg("Exercises"), source), ...Object.values(parts)],
    /** @returns {Promise<Requests["exercises.set"]["fields"]>} */
    async chosen() {
      if (source.value === "topics") return { topics: byTopic.ticked() };
      if (source.value === "ids") return { ids: oneByOne.ticked() };
      return source.value === "file" ? { text: await own.text() } : { track: source.value };
    },
  };
}
