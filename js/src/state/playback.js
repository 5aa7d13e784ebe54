// Paces what is shown: snapshots arrive at once, and are played out one moment at a time.
/** @import { Scene, Snapshot } from "../protocol.js" */

const BEAT_MS = 520;
const LONGEST_BACKLOG = 80;

/** @typedef {{ scene: Scene, snapshot: Snapshot }} Moment */

/** @type {(one: Scene, other: Scene) => boolean} */
export const sameScene = (one, other) =>
  JSON.stringify([one.position, one.dice]) === JSON.stringify([other.position, other.dice]);

/**
 * @param {Snapshot} first
 * @param {AbortSignal} signal
 * @param {{ speed: () => number, show: () => void }} view
 */
export function createPlayback(first, signal, view) {
  /** @type {Moment} */
  let current = { scene: first, snapshot: first };
  /** @type {Moment[]} */
  let backlog = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function advance() {
    const before = current.scene;
    const next = backlog.shift();
    timer = undefined;
    if (!next) return;
    current = next;
    const pause = sameScene(before, next.scene) ? 0 : BEAT_MS / view.speed();
    timer = setTimeout(advance, pause);
    view.show();
  }

  /** Jumps to the present. */
  function catchUp() {
    clearTimeout(timer);
    timer = undefined;
    current = backlog.at(-1) ?? current;
    backlog = [];
  }

  signal.addEventListener("abort", catchUp);
  return {
    /** @type {(snapshot: Snapshot, atOnce: boolean) => void} */
    add(snapshot, atOnce) {
      backlog.push(...[...snapshot.frames, snapshot].map((scene) => ({ scene, snapshot })));
      if (atOnce || backlog.length > LONGEST_BACKLOG) {
        catchUp();
        view.show();
      } else if (!timer) advance();
    },
    catchUp,
    current: () => current,
    behind: () => backlog.length > 0,
  };
}
