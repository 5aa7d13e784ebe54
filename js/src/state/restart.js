// What becomes of input that was on its way when the server stopped. The new session knows no ids.
/** @import { Snapshot } from "../protocol.js" */
/** @import { QueuedIntent } from "./outbox.js" */
import { msg } from "../words.js";

const NOT_PLAYED = msg("The server restarted, and what you did last was not played. Try again.");
const UNKNOWN = msg(
  "The server restarted before it answered. What you did last may not have been played.",
);

/**
 * @typedef {object} Unfinished
 * @property {Snapshot} snapshot The one that the input was made on.
 * @property {QueuedIntent[]} intents
 * @property {boolean} hasMore Whether further input was waiting for the answer to those.
 */

/** All that a move could depend on. @param {Snapshot} snapshot */
const situation = ({ position, dice, turn, phase, log, back, panels }) =>
  JSON.stringify([position, dice, turn, phase, log, back, panels.lesson?.id]);

/**
 * @param {Unfinished} unfinished
 * @param {boolean} wasSent Whether the first intent left this browser, and so may have been played.
 * @param {Snapshot} now
 * @returns {{ again: QueuedIntent[], words: string | null }}
 */
export function afterRestart({ snapshot, intents, hasMore }, wasSent, now) {
  if (intents.length && wasSent) return { again: [], words: UNKNOWN };
  // The answer to any other intent is awaited by a panel of the view that has gone.
  const areMoves = intents.every(({ content }) => content.intent.startsWith("game."));
  const again = areMoves && situation(snapshot) === situation(now) ? intents : [];
  return { again, words: hasMore || again.length < intents.length ? NOT_PLAYED : null };
}
