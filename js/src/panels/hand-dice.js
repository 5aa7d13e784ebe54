// Saying what the dice show, for real dice and for "what if?".
/** @import { Side, ToolsView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { dieIcon } from "../board/dice.js";
import { button, fill, h, whenChanged } from "../dom.js";
import { msg } from "../words.js";

/** @type {Panel<ToolsView>} */
export function mountHandDice({ root, slots, host, send, announce }) {
  const question = h("p");
  const faces = [1, 2, 3, 4, 5, 6].map((face) =>
    button("", () => pick(face), { "aria-label": msg("Die {face}", { face }), "data-command": "" }),
  );
  const card = h(
    "div",
    { class: "acey-hand", role: "group", "aria-label": msg("Dice by hand") },
    question,
    h("div", { class: "acey-actions" }, faces),
  );
  slots.dock.append(card);
  /** @type {Side | "opening" | false} */
  let roller = false;
  let first = 0;

  function ask() {
    const opening = roller === "opening";
    const side = roller === "black" || (opening && first) ? "black" : "white";
    const [one, other] = opening
      ? [msg("Or by hand: White's die?"), msg("{first}, and Black's die?", { first })]
      : [msg("Or by hand: the first die?"), msg("{first}, and the second die?", { first })];
    fill(question, first ? other : one);
    for (const [index, face] of faces.entries()) fill(face, dieIcon(side, index + 1));
  }
  /** @param {number} face */
  function pick(face) {
    if (first) send("game.roll", { dice: `${first}-${face}` });
    first = first ? 0 : face;
    ask();
    if (first) announce(`${question.textContent}`);
  }

  root.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey, repeat }) => {
    const typing = /** @type {Element} */ (target).matches("input:not([type=checkbox]), select");
    if (!roller || typing || ctrlKey || metaKey || altKey || repeat) return;
    if (/^[1-6]$/.test(key)) pick(+key);
  });
  const show = whenChanged((/** @type {[typeof roller, number]} */ [who]) => {
    [roller, first, card.hidden] = [who, 0, !who];
    ask();
  });
  return (data, { snapshot: { whyNot, phase, side, revision }, behind }) => {
    const due = Boolean(data) && host.options().hand_dice && !whyNot.roll && !behind;
    show([due && (phase === "opening" ? phase : side), revision]);
  };
}
