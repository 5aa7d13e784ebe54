// The keys, and where the focus goes for someone who plays by them.
/** @import { Stage } from "../board/stage.js" */
/** @import { Context } from "../panels/context.js" */
/** @import { State } from "../state/controller.js" */
import { focused } from "../dom.js";
import { describe, spotOf } from "../state/places.js";
import { msg, pmsg } from "../words.js";

/** @type {[keys: string, effect: string][]} */
export const KEYS = [
  [pmsg("a key", "Arrows"), pmsg("what a key does", "go from place to place")],
  [pmsg("a key", "Enter"), pmsg("what a key does", "pick up or put down a checker")],
  ["N", pmsg("what a key does", "next checker that can move, or next place it can go")],
  ["R", pmsg("what a key does", "roll")],
  ["U", pmsg("what a key does", "undo")],
  ["D", pmsg("what a key does", "done: end the turn")],
  [pmsg("a key", "1 to 6"), pmsg("what a key does", "name a double")],
  ["H", pmsg("what a key does", "hint")],
  ["S", pmsg("what a key does", "swap the dice")],
  ["T", pmsg("what a key does", "type a move")],
  ["P", pmsg("what a key does", "say the position")],
  [
    pmsg("a key", "Escape"),
    pmsg(
      "what a key does",
      "go from a field to the board, put the checker back, then leave the board",
    ),
  ],
];

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const FORM_CONTROL = "input, select, textarea, form button";

/** The letter or digit meant. On a keyboard that types none there, as a Cyrillic one or the top row
 * of a French one, it is the one that the same key has on an English keyboard.
 * @param {KeyboardEvent} event */
function shortcutOf({ key, code }) {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  return (digit ?? (/^[^ -~]$/u.test(key) && letter ? letter : key)).toLowerCase();
}

/** @param {State} state */
export function positionInWords({ scene, snapshot }) {
  const left = scene.dice.filter((die) => die[2] === "left").map((die) => die[1]);
  const dice =
    snapshot.phase === "move" ? ` ${msg("Dice left: {dice}.", { dice: left.join(", ") })}` : "";
  const marks = snapshot.marks.words ? ` ${snapshot.marks.words}` : "";
  return `${describe(scene.position, scene.side)}${marks}${dice} ${snapshot.status}`;
}

/** @type {(context: Context, stage: Stage) => (state: State) => void} Call after each draw. */
export function watchKeys(context, { spots, neighbour }) {
  const { root, controller, has } = context;
  let byKeyboard = false;
  /** @type {string | undefined} */
  let lastNeed;
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (root.querySelector(selector));

  function nextSpot() {
    const { routes, selected, scene } = controller.state();
    const places = routes.flatMap((r) =>
      selected ? (r.source === selected ? r.target : []) : r.source,
    );
    const cycle = [...new Set(places)].map((place) => spotOf(scene.side, place));
    const onBoard = focused(root)?.matches(".acey-spot");
    const index = onBoard ? cycle.indexOf(spots.current()) : -1;
    spots.focus(cycle[(index + 1) % cycle.length] ?? spots.current());
  }

  function leave() {
    const cell = /** @type {HTMLElement | null} */ (root.closest(".jp-Cell"));
    /** @type {HTMLElement | null} */ (focused(root))?.blur();
    cell?.focus({ preventScroll: true });
  }

  /** One step a press, so that nobody lands on Jupyter's shortcuts by surprise.
   * @param {HTMLElement} from */
  function stepBack(from) {
    if (from.closest(".acey-overlay")) context.dismiss();
    else if (!from.matches(FORM_CONTROL)) controller.cancel() || context.dismiss() || leave();
    else spots.focus(spots.current());
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    n: nextSpot,
    r: () => has("roll") && controller.command("roll"),
    u: () => has("undo") && controller.command("undo"),
    d: () => has("done") && controller.command("confirm"),
    h: () => has("hint") && find("[data-key=h]:not([hidden])")?.click(),
    s: controller.swapDice,
    t: () => has("typing") && find("[data-key=t]")?.click(),
    p: () => context.announce(positionInWords(controller.state())),
  };

  // Jupyter's shortcuts match the focused element itself, before it looks at any ancestor.
  root.addEventListener("focusin", ({ target }) => {
    /** @type {Element} */ (target).setAttribute("data-lm-suppress-shortcuts", "true");
  });
  root.addEventListener("pointerdown", () => {
    byKeyboard = false;
  });
  root.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key !== "Tab") event.stopPropagation();
    byKeyboard = true;
    const typing = target.matches("input:not([type=checkbox]), select, textarea");
    const arrow = target.matches(".acey-spot") && ARROWS[event.key];
    const key = shortcutOf(event);
    const double = /^[1-6]$/.test(key) && find(`[data-double="${key}"]`);
    const action = actions[key];
    if (event.key === "Escape") event.repeat || stepBack(target);
    else if (typing || target.closest(".acey-overlay")) return;
    else if (arrow) spots.focus(neighbour(spots.current(), ...arrow));
    else if (double) double.click();
    else if (!action) return;
    else if (!event.repeat || action === nextSpot) action();
    event.preventDefault();
  });

  return ({ snapshot, busy, choices }) => {
    const need = choices ? "choice" : snapshot.bot || snapshot.pace?.step ? "wait" : snapshot.phase;
    if (busy || need === lastNeed) return;
    const first = lastNeed === undefined;
    lastNeed = need;
    const active = focused(root);
    const playing = active === root || active?.matches(".acey-spot, .acey-dice, [data-command]");
    if (first || !byKeyboard || !playing) return;
    const roll = "[data-command=roll]";
    /** @type {Record<string, string>} */
    const next = {
      opening: roll,
      roll,
      confirm: "[data-command=confirm]",
      name_double: "[data-double]",
      choice: ".acey-choices button",
    };
    if (need === "move") active?.matches(".acey-spot") || nextSpot();
    else if (next[need]) find(next[need])?.focus({ preventScroll: true });
  };
}
