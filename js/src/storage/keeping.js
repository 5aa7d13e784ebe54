// Whether what the browser stores here will be found again.
/** @import { Snapshot } from "../protocol.js" */
import { msg } from "../words.js";

export const KEPT = msg(
  "This browser keeps your work, unless the window is private or you clear it.",
);
export const NOT_STORED = msg("This browser is not saving your work: its storage is full or off.");

/** Why the learner needs a copy of their own, if a reason is known.
 * @type {(snapshot: Snapshot, stored: boolean) => string | undefined} */
export function storageRisk({ onBinder }, stored) {
  if (!stored) return NOT_STORED;
  if (onBinder) return msg("Binder's next launch may start empty.");
  // A browser may keep another site's frame apart, or for one visit only, as in Colab.
  if (top !== self && !frameElement) return msg("Inside another site, your work may not be kept.");
  // Every browser on an iPhone is Safari's engine.
  if (/Apple/.test(navigator.vendor))
    return msg("This browser may erase your work after a week away.");
}
