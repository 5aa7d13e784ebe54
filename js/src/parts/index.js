// The dice, the move list and the win bar, each as a widget of its own. See widgets/parts.py.
/** @import { DiceView, MoveListView, WinBarView } from "../protocol.js" */
/** @import { Host, Send } from "../types.js" */
import { declareColors } from "../board/colors.js";
import { DICE_ACTIONS, diceInWords, drawDice } from "../board/dice.js";
import { M } from "../board/geometry.js";
import { button, fill, h, once, setAttributes, svg, whenChanged } from "../dom.js";
import { createOutbox } from "../state/outbox.js";
import { followTheme } from "../theme-and-width.js";
import { language, msg } from "../words.js";
import { createMoveList } from "./move-list.js";

const STEP = M.die + M.dieGap;

/**
 * @template View
 * @typedef {(root: HTMLElement, first: View, send: Send) => (view: View) => void} Part
 */

/** @type {Part<DiceView>} */
function mountDice(root, first, send) {
  let { due } = first;
  const picture = svg("svg", { viewBox: `0 0 ${4 * STEP} ${STEP}`, "aria-hidden": true });
  const action = h("span");
  const press = button(
    [picture, action],
    once(() => due && send(`game.${due}`)),
  );
  const spoken = h("p", { class: "acey-spoken", role: "status" });
  root.append(press, spoken);
  const showDice = whenChanged((/** @type {DiceView["dice"]} */ dice) => {
    const seats = {
      dieSeat: (/** @type {number} */ index) =>
        /** @type {[number, number]} */ ([(index + 0.5) * STEP, STEP / 2]),
    };
    fill(picture, drawDice(seats, dice, [], false));
    // The button's new name is not read out to someone who has just pressed it.
    fill(spoken, root.matches(":focus-within") && diceInWords(dice, ""));
  });
  return (view) => {
    due = view.due;
    const words = due ? DICE_ACTIONS[due] : "";
    showDice(view.dice);
    fill(action, words);
    setAttributes(press, { "aria-label": diceInWords(view.dice, words), "aria-disabled": !due });
  };
}

/** @type {Part<MoveListView>} */
function mountMoves(root, first, send) {
  const moves = createMoveList(first, (before) => send("game.log", { before }));
  root.append(moves.element);
  return (view) => {
    moves.numberFor(view.side);
    moves.take(view);
  };
}

/** @type {Part<WinBarView>} */
function mountChances(root) {
  const [share, white, black] = [h("i"), h("span"), h("span")];
  setAttributes(root, { role: "group", "aria-label": msg("Win chances") });
  const bar = h("div", {}, share);
  root.append(bar, h("p", {}, white, " ", black));
  return (view) => {
    share.style.width = `${100 * (view.white ?? 0)}%`;
    bar.style.visibility = view.white === null ? "hidden" : "";
    fill(white, view.words.white);
    fill(black, view.words.black);
  };
}

const PARTS = { dice: mountDice, moves: mountMoves, chances: mountChances };

/** The host's "snapshot" is the part's own view.
 * @type {(name: keyof typeof PARTS, parent: HTMLElement, host: Host, signal: AbortSignal) => void} */
export function mountPart(name, parent, host, signal) {
  const root = h("div", { class: "acey", "data-part": name, lang: language });
  const problem = h("p", { class: "acey-notice", role: "alert" });
  const outbox = createOutbox(host, signal, {
    answered: (reply) => fill(problem, reply.failure ?? reply.refusal?.text),
    failed: (failure) => fill(problem, failure),
    connection: (state) => fill(problem, state !== "fine" && msg("Waiting for Python.")),
  });
  const view = () => /** @type {never} */ (host.snapshot());
  const update = PARTS[name](root, view(), /** @type {Send} */ (outbox.send));
  host.onSnapshot(() => {
    update(view());
    outbox.finish();
  });
  update(view());
  root.append(problem);
  declareColors(root);
  followTheme(root, signal);
  parent.append(root);
  signal.addEventListener("abort", () => root.remove());
}
