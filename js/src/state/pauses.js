// How long the board rests before it asks for a step that nobody has to press.
/** @import { Options, Snapshot } from "../protocol.js" */

const BEAT_MS = 750;
/** About 200 words a minute. */
const MS_A_LETTER = 55;
const SHORTEST_LOSS_MS = 2600;
/** Time to see a slip, and press Undo before the dice pass. */
const END_OF_TURN_MS = 1100;
const RACE_SPEED = 3;

/** @type {(snapshot: Snapshot, options: Options) => number} */
export const speedOf = ({ pace }, { speed }) =>
  pace?.race === "finishing" ? speed * RACE_SPEED : speed;

/** Words that are new stay until they can have been read.
 * @type {(snapshot: Snapshot, statusBefore: string) => number} */
export function pauseBefore({ pace, lost, say, status }, statusBefore) {
  if (pace?.race === "finishing") return BEAT_MS;
  if (lost && say) return Math.max(SHORTEST_LOSS_MS, lost.text.length * MS_A_LETTER);
  if (pace?.step === "move" && status !== statusBefore) return status.length * MS_A_LETTER;
  return pace?.step === "confirm" ? END_OF_TURN_MS : BEAT_MS;
}
