// The game so far, in words and notation: beside a board, or as a widget of its own.
/** @import { LogEntry, LogPage, MoveListView, Side } from "../protocol.js" */
/** @import { IntentResult } from "../types.js" */
import { button, fill, h } from "../dom.js";
import { msg } from "../words.js";

/**
 * @param {MoveListView} opening
 * @param {(before: number) => Promise<IntentResult<LogPage>>} readBefore
 */
export function createMoveList(opening, readBefore) {
  const list = h("ol", { "data-empty": msg("The game is told here, move by move.") });
  /** Whose numbers the board carries, and so the log. With null each move has its mover's.
   * @type {Side | null} */
  let numbering = opening.side;
  /** @type {WeakMap<Element, () => HTMLElement>} */
  const writers = new WeakMap();
  /** @param {LogEntry} entry */
  function row([side, notation, words, turned]) {
    const item = h("li", { "data-side": side || null });
    const write = () => {
      const [short, long] = (numbering && side !== numbering && turned) || [notation, words];
      return fill(item, h("b", {}, short), " ", h("span", {}, long));
    };
    if (turned) writers.set(item, write);
    return write();
  }
  const earlier = button(msg("Show earlier"), async () => {
    const { data } = await readBefore(first);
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

  let first = 0;
  /** @type {MoveListView | undefined} */
  let seen;
  /** A snapshot has only the newest entries. After a gap, the older ones are fetched on request.
   * @param {MoveListView} snapshot */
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
  take(opening);

  /** @param {Side | null} side */
  function numberFor(side) {
    if (numbering === side) return;
    numbering = side;
    for (const item of list.children) writers.get(item)?.();
  }
  return { element: pane, take, numberFor };
}
