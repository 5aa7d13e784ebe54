// Setting up a position. Python holds the draft, and says why a position is impossible.
/** @import { EditorView, Side } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
/** @import { Gesture } from "../state/selection.js" */
/** @import { Spot } from "../types.js" */
import { button, field, fill, focused, h, select, whenChanged } from "../dom.js";
import { opponent, placeOf, SIDES } from "../state/places.js";
import { msg, pmsg } from "../words.js";
import { sideList } from "./game-form.js";

/** @typedef {Side | "remove"} Brush */
/** @type {Record<string, Brush>} */
const KEYS = { w: "white", b: "black", x: "remove", delete: "remove", backspace: "remove" };

/** @type {Panel<EditorView>} */
export function mountEditor({ root, slots, send, setPicker, announce }) {
  /** @type {Partial<EditorView>} */
  let draft = {};
  /** @type {Brush} */
  let brush = "white";

  /** @type {(side: Side, source: string | null, target: string | null) => unknown} */
  const move = (side, source, target) =>
    source && target && send("editor.move", { side, source, target });
  /** A side that has a name for the spot: `side`, unless it is the other's tray.
   * @type {(spot: Spot, side?: Side) => Side} */
  const namer = (spot, side = "white") => (placeOf(side, spot) ? side : opponent(side));

  // Python decides whose checker stands where, since quick taps outrun its answers.
  /** @type {(spot: Spot, brush: Brush) => unknown} */
  function paint(spot, brush) {
    if (brush === "remove") return gesture({ from: spot, to: "white-waiting" });
    const side = namer(spot, brush);
    return move(side, "waiting", placeOf(side, spot));
  }
  /** @type {(gesture: Gesture) => unknown} */
  function gesture(gesture) {
    if ("tap" in gesture) return paint(gesture.tap, brush);
    const { from, to } = gesture;
    const side = namer(from);
    return move(side, placeOf(side, from), placeOf(namer(to, side), to));
  }
  root.addEventListener("keydown", (event) => {
    const { spot } = /** @type {HTMLElement} */ (event.target).dataset;
    const chosen =
      !(event.ctrlKey || event.metaKey || event.altKey) && KEYS[event.key.toLowerCase()];
    if (draft.position && spot && chosen) paint(spot, chosen);
  });

  /** @type {Brush[]} */
  const kinds = [...SIDES, "remove"];
  const labels = [msg("Add White"), msg("Add Black"), pmsg("a checker", "Remove")];
  const brushes = kinds.map((kind, index) => button(labels[index], () => choose(kind)));
  /** @param {Brush} chosen */
  function choose(chosen) {
    brush = chosen;
    for (const [i, each] of brushes.entries())
      each.setAttribute("aria-pressed", `${kinds[i] === brush}`);
  }
  choose(brush);

  const typed = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const inputs = {
    side: sideList("white"),
    dice: h("input", { ...typed, placeholder: msg("6-5, or empty to roll"), inputmode: "numeric" }),
    variant: h("select"),
    position: h("textarea", { ...typed, rows: 3, onkeydown: enterSubmits }),
  };
  /** Fields that Python has not yet accepted. What it refuses stays, to be corrected.
   * @type {Map<string, string>} */
  const unsent = new Map();
  async function submit() {
    if (!unsent.size) return true;
    const fields = [...unsent];
    if (!(await send("editor.set", Object.fromEntries(fields))).ok) return false;
    for (const [name, value] of fields) if (unsent.get(name) === value) unsent.delete(name);
    showInputs();
    return true;
  }
  /** @param {KeyboardEvent} event */
  function enterSubmits(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    submit();
  }
  for (const [name, input] of Object.entries(inputs)) {
    input.oninput = () => unsent.set(name, input.value);
    // A message that came or went now would move the button that is being pressed.
    input.onchange = () =>
      (input !== focused(root) && form.querySelector("button:hover")) || submit();
  }
  /** Runs `then` once all that is typed has been accepted. @param {() => unknown} then */
  const checked = (then) => async () => (await submit()) && then();
  function clear() {
    unsent.set("position", "");
    submit();
  }

  const copied = h("textarea", { readonly: true, rows: 4, "aria-label": msg("Text to copy") });
  const note = h("p", { role: "status" });
  /** @param {string | undefined} text */
  async function copy(text) {
    if (!text) return;
    Object.assign(copied, { value: text, hidden: false });
    try {
      await navigator.clipboard.writeText(text);
      fill(note, msg("Copied."));
    } catch {
      fill(
        note,
        msg("This browser will not copy for you. The text is selected: copy it yourself."),
      );
      copied.focus();
      copied.select();
    }
  }

  /** @type {(...buttons: HTMLElement[]) => HTMLElement} */
  const row = (...buttons) => h("div", { class: "acey-actions" }, buttons);
  const problem = h("p", { class: "acey-notice", role: "status" });
  const play = checked(() => send("editor.play"));
  const how = msg("Tap a place or drag a checker. Keys on the board: W and B add, X removes.");
  const tools = h("div", { class: "acey-editor" }, row(...brushes), h("small", {}, how));
  const form = h(
    "div",
    { class: "acey-editor", role: "group", "aria-label": msg("Position editor") },
    problem,
    row(
      button(msg("Play from here"), play, {
        class: "acey-button acey-primary",
        "data-command": "",
      }),
      button(msg("Cancel"), () => send("mode.leave")),
    ),
    field(pmsg("whose turn it is", "To play"), inputs.side),
    field(msg("Dice"), inputs.dice),
    field(msg("Variant"), inputs.variant),
    h("label", { class: "acey-editor" }, msg("Position"), inputs.position),
    row(
      button(pmsg("the board", "Clear"), clear),
      ...SIDES.map((side) =>
        button(
          side === "white" ? msg("Other Whites off") : msg("Other Blacks off"),
          checked(() => send("editor.finish", { side })),
        ),
      ),
    ),
    row(
      button(
        msg("Copy as text"),
        checked(() => copy(draft.position)),
      ),
      button(
        msg("Copy as a lesson"),
        checked(async () => copy((await send("editor.lesson")).data)),
      ),
    ),
    note,
    copied,
  );
  // Refusals appear between the two, close to the board.
  slots.dock.prepend(tools);
  slots.dock.append(form);

  function showInputs() {
    for (const [name, input] of Object.entries(inputs)) {
      if (!unsent.has(name)) input.value = draft[/** @type {keyof typeof inputs} */ (name)] ?? "";
    }
  }
  return whenChanged((/** @type {EditorView | null} */ data) => {
    const before = draft;
    draft = data ?? {};
    const open = Boolean(draft.position);
    tools.hidden = form.hidden = !open;
    copied.hidden = true;
    fill(note);
    fill(problem, draft.problem);
    if (open && !before.position)
      fill(inputs.variant, [...select(Object.entries(draft.variants ?? {}), "").options]);
    if (!open) unsent.clear();
    if (draft.position !== before.position) unsent.delete("position");
    showInputs();
    root.classList.toggle("acey-editing", open);
    if (open === Boolean(before.position)) return;
    setPicker(open ? { gesture, drags: true } : null);
    if (!open || !root.contains(focused(root))) return;
    brushes[0].focus({ preventScroll: true });
    announce(how);
  });
}
