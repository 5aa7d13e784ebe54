// The move list, and the box for typing a move.
/** @import { Panel } from "./context.js" */
import { h, setAttributes } from "../dom.js";
import { createMoveList } from "../parts/move-list.js";
import { msg, pmsg } from "../words.js";
import { COMMANDS } from "./actions.js";

/** The page's own words for the places that are not points, and the notation's. */
const PLACE_WORDS = new Map([
  [pmsg("typed in a move, as in bar/20", "bar"), "bar"],
  [pmsg("typed in a move, as in 6/off", "off"), "off"],
  [pmsg("typed in a move, as in waiting/20", "waiting"), "waiting"],
]);

/** @param {string} typed */
const inNotation = (typed) =>
  typed.replace(/\p{L}+/gu, (word) => PLACE_WORDS.get(word.toLowerCase()) ?? word);

/** @type {Panel} */
export function mountLog({ root, slots, host, send, onSnapshot, controller, addMenuItem }) {
  const moves = createMoveList(host.snapshot(), (before) => send("game.log", { before }));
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
  slots.side.append(moves.element, form);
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
          : send("game.play", { text: inNotation(typed) });
    // Cleared at once, so that the next move can be typed; put back if it needs correcting.
    input.value = "";
    if (!(await reply).ok) input.value ||= typed;
  }

  onSnapshot(moves.take);
  // Two compared games that have parted may show different numbers, and their logs must agree.
  return (_, { scene, snapshot }) =>
    moves.numberFor(snapshot.panels.compare?.parted ? null : scene.side);
}
