// Unfinished games in the browser's storage, each under its own key. Storage may be refused.
/** @import { Side } from "../protocol.js" */
import { readJson, writeJson } from "./stored.js";

const PREFIX = "acey-widgets:game:1:";
const MOST_GAMES = 30;
/** Sent to the window when this page changes the stored games. Other pages get "storage". */
export const GAMES_CHANGED = "acey-games-changed";
/** Sent to a board when it has no stored game to offer, or the offer is turned down. */
export const NOTHING_TO_RESUME = "acey-nothing-to-resume";

/**
 * @typedef {object} StoredGame
 * @property {string} key Python's name for the game.
 * @property {string} text The record.
 * @property {string} kind How its board was first set up.
 * @property {Record<Side, string | null>} [seats] Only in entries whose record may not name them.
 * @property {string} about The game in a few words.
 * @property {number} time
 * @property {boolean} [left] Whether its board went on to another game.
 */

/** @type {(key: string) => StoredGame | null} */
export function read(key) {
  const game = readJson(PREFIX + key);
  const whole = [game?.text, game?.about].every((part) => typeof part === "string");
  return whole && Number.isFinite(game.time) ? { ...game, key } : null;
}

/** Newest first, or null where storage is refused. @type {() => StoredGame[] | null} */
export function list() {
  try {
    return Object.keys(localStorage)
      .flatMap((name) => (name.startsWith(PREFIX) && read(name.slice(PREFIX.length))) || [])
      .sort((a, b) => b.time - a.time);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function forget(key) {
  if (!read(key)) return;
  localStorage.removeItem(PREFIX + key);
  dispatchEvent(new Event(GAMES_CHANGED));
}

/** Keeps a game on the list, but stops offering it. @param {string} key */
export function markLeft(key) {
  const game = read(key);
  if (game) store({ ...game, left: true });
}

/** Says whether the game is now stored. @param {StoredGame} game */
export function store({ key, ...game }) {
  const isNew = !read(key);
  if (!writeJson(PREFIX + key, game)) return false;
  // Games that were walked away from go first.
  const games = isNew ? (list() ?? []).sort((a, b) => +!!a.left - +!!b.left) : [];
  for (const old of games.slice(MOST_GAMES)) forget(old.key);
  return true;
}
