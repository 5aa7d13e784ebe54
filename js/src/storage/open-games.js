// The stored games that boards on this page can still go back to. Each board has its own copy of
// this code, so they ask each other through the window.
import { forget, GAMES_CHANGED, markLeft } from "./games.js";

const WHICH_ARE_OPEN = "acey-which-games-are-open";

/** The keys that the views now on this page hold. */
export function openOnPage() {
  /** @type {string[]} */
  const keys = [];
  dispatchEvent(new CustomEvent(WHICH_ARE_OPEN, { detail: keys }));
  return keys;
}

/**
 * Holds one view's games until it closes. Call the result with each record that Python publishes.
 * @param {AbortSignal} signal
 * @returns {(record: { key?: string, aside?: boolean, open?: string[] }) => void}
 */
export function holdGames(signal) {
  /** @type {string[]} */
  let held = [];
  /** Whether each game that this view has shown is a branch. @type {Map<string, boolean>} */
  const isAside = new Map();

  /** @param {string[]} keys */
  function hold(keys) {
    if (`${keys}` === `${held}`) return;
    held = keys;
    dispatchEvent(new Event(GAMES_CHANGED));
  }
  /** @param {Event} event */
  const answer = (event) => /** @type {CustomEvent<string[]>} */ (event).detail.push(...held);
  addEventListener(WHICH_ARE_OPEN, answer, { signal });
  signal.addEventListener("abort", () => hold([]));

  return ({ key, aside = false, open = [] }) => {
    if (key) isAside.set(key, aside);
    for (const [closed, wasAside] of isAside) {
      if (open.includes(closed)) continue;
      isAside.delete(closed);
      if (wasAside) forget(closed);
      else markLeft(closed);
    }
    hold(open);
  };
}
