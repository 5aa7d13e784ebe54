// The game so far, in words and notation, and the box for typing a move.
/** @import { Panel } from "./context.js" */
/** @import { LogEntry, Snapshot } from "../protocol.js" */
import { button, fill, h, setAttributes } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { COMMANDS } from "./actions.js";

/** @type {Panel} */
export function mountLog({ root, slots, host, send, onSnapshot, controller, addMenuItem }) {
  const list = h("ol", { "data-empty": msg("The game is told here, move by move.") });
  /** Whose numbers the board carries, and so the log. */
  let numbering = host.snapshot().side;
  /** @type {WeakMap<Element, () => HTMLElement>} */
  const writers = new WeakMap();
  /** @param {LogEntry} entry */
  function row([side, notation, words, turned]) {
    const item = h("li", { "data-side": side || null });
    const write = () => {
      const [short, long] = (side !== numbering && turned) || [notation, words];
      return fill(item, h("b", {}, short), " ", h("span", {}, long));
    };
    if (turned) writers.set(item, write);
    return write();
  }
  const earlier = button(msg("Show earlier"), async () => {
    const { data } = await send("game.log", { before: first });
    if (!data || data.first + data.entries.length !== first) return;
    list.prepend(...data.entries.map(row));
    first = data.first;
    earlier.hidden = !first;
    pane.focus({ preventScroll: true });
  });
  const pane = h(
    "div",
    { class: "acey-log", role: "group", tabindex: 0, "aria-label": msg("Log") },
    h("div", {}, earlier, list),
  );
  const input = h("input", {
    "aria-label": msg("Type a move"),
    placeholder: msg("Type a move: in/20 13/8"),
    maxlength: 500,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const form = h("form", { class: "acey-typed", onsubmit: submit }, input);
  form.append(h("button", { class: "acey-button" }, pmsg("play the typed move", "Play")));
  slots.side.append(pane, form);
  // A phone and an exercise leave the box out until it is asked for.
  const ask = () => {
    root.classList.add("acey-typing");
    input.focus();
  };
  setAttributes(addMenuItem(msg("Type a move"), ask, "more"), { "data-key": "t" });
  form.onkeydown = ({ key }) => key !== "Escape" || root.classList.remove("acey-typing");

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const typed = input.value;
    const text = typed.trim().toLowerCase();
    const number = text.replace(`${pmsg("typed before the number to name", "double")} `, "");
    const double = /^(?:double )?([1-6])(?:-?\1)?$/.exec(number);
    const word = text === "done" ? "confirm" : text;
    const [command] =
      COMMANDS.find(([name, label]) => word === name || text === label.toLowerCase()) ?? [];
    const byHand =
      host.options().hand_dice && !host.snapshot().whyNot.roll && /^\d\W?\d$/.test(text);
    const reply = byHand
      ? send("game.roll", { dice: text })
      : command
        ? controller.command(command)
        : double
          ? send("game.name", { number: +double[1] })
          : send("game.play", { text: typed });
    // Cleared at once, so that the next move can be typed; put back if it needs correcting.
    input.value = "";
    if (!(await reply).ok) input.value ||= typed;
  }

  let first = 0;
  /** @type {Snapshot | undefined} */
  let seen;
  /** A snapshot has only the newest entries. After a gap, the older ones are fetched on request.
   * @param {Snapshot} snapshot */
  function take(snapshot) {
    const { log, game, revision } = snapshot;
    const kept = log.first - first;
    const follows = seen?.game === game && seen.revision + 1 === revision;
    if (!follows || kept < 0 || kept > list.childElementCount) first = log.first;
    while (list.childElementCount > log.first - first) list.lastElementChild?.remove();
    list.append(...log.entries.map(row));
    earlier.hidden = !first;
    seen = snapshot;
  }
  take(host.snapshot());
  onSnapshot(take);
  return (_, { scene }) => {
    if (numbering === scene.side) return;
    numbering = scene.side;
    for (const item of list.children) writers.get(item)?.();
  };
}
