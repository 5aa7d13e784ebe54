// How the learner has fared on each rule, kept in the browser. Python decides what it means.
import { summaries } from "./finished-games.js";
import { readJson, watchKey, writeJson } from "./stored.js";

const KEY = "acey-widgets.history";
const VERSION = 1;
const KEPT_OF_EACH = 5;
const OWN_PUZZLE = "own-game-";

/** @typedef {[skill: string, right: boolean, reply: string]} Kept */

/** Stands in for the storage once that has refused a write. @type {Kept[] | undefined} */
let unsaved;

/** Calls back when a board, on this page or in another tab, has changed the history.
 * @type {(listener: () => void, signal: AbortSignal) => void} */
export const watchHistory = (listener, signal) => watchKey(KEY, listener, signal);

/** @type {() => { version?: number, outcomes?: Kept[] }} */
const stored = () => readJson(KEY) ?? {};

/** Oldest first. @returns {Kept[]} */
export function storedOutcomes() {
  const { version, outcomes } = stored();
  const readable = version === VERSION && Array.isArray(outcomes);
  return unsaved ?? (readable ? outcomes.filter((each) => Array.isArray(each)) : []);
}

/** @type {(outcomes: Kept[], mayWrite: boolean) => void} */
function store(outcomes, mayWrite) {
  unsaved = mayWrite && writeJson(KEY, { version: VERSION, outcomes }) ? undefined : outcomes;
  dispatchEvent(new Event(KEY));
}

/** Every view of a board hears a reply, perhaps twice, so its id is kept too.
 * @type {(outcomes: [string, boolean][], reply: string) => void} */
export function storeOutcomes(outcomes, reply) {
  const before = storedOutcomes();
  if (before.some((each) => each[2] === reply)) return;
  const all = before.concat(outcomes.map(([skill, right]) => [skill, right, reply]));
  const games = JSON.stringify(summaries());
  /** A puzzle's latest outcome is kept for as long as its game. @param {unknown} skill */
  const most = (skill) =>
    `${skill}`.startsWith(OWN_PUZZLE) ? +games.includes(`${skill}`) : KEPT_OF_EACH;
  const recent = all.filter(
    ([skill], index) => all.slice(index).filter((each) => each[0] === skill).length <= most(skill),
  );
  // What a newer release has stored is left for that release.
  store(recent, !(Number(stored().version) > VERSION));
}

export const forgetHistory = () => store([], true);
