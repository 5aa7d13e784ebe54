// A replay that was saved as a page: the ordinary board, with its steps in Python's place.
/** @import { SavedReplay, Snapshot } from "../protocol.js" */
/** @import { Host, IntentResult } from "../types.js" */
import { mountBoard } from "../view.js";
import { msg } from "../words.js";

const ONLY_WATCH = msg("This replay is only for watching. Use the buttons or the slider.");

/** @type {SavedReplay} */
const saved = JSON.parse(`${document.querySelector("script[type]")?.textContent}`);
const steps = [saved.first];
for (const changes of saved.changes) steps.push({ ...steps[steps.length - 1], ...changes });
let revision = 0;
let snapshot = snapshotAt(saved.step, false);
let changed = () => {};
/** @type {((reply: IntentResult) => void)[]} */
const replyListeners = [];

/** @type {(step: number, playing: boolean) => Snapshot} */
function snapshotAt(step, playing) {
  const [shown, last] = [steps[step], steps.length - 1];
  revision += 1;
  return {
    ...shown,
    revision,
    game: revision,
    rules: saved.rules,
    names: saved.names,
    panels: { replay: { step, last, caption: shown.say, playing: playing && step < last } },
    whyNot: { roll: ONLY_WATCH, move: ONLY_WATCH, undo: ONLY_WATCH, confirm: ONLY_WATCH },
    phase: "roll",
    log: { first: 0, entries: [] },
    bot: false,
    bots: 0,
    doubles: [],
    frames: [],
    offers: null,
    pace: null,
    lost: null,
    cause: null,
    back: null,
    onBinder: false,
  };
}

/** @param {{ id?: string, intent?: string, step?: number, playing?: boolean, forward?: boolean }} message */
function answer({ id, intent, step, playing = false, forward }) {
  const { turns } = steps[snapshot.panels.replay?.step ?? 0];
  const wanted = intent === "replay.turn" ? turns[forward ? 1 : 0] : step;
  if (wanted !== undefined) {
    snapshot = snapshotAt(wanted, playing);
    changed();
  }
  for (const listener of replyListeners)
    listener({ ok: wanted !== undefined, reply: id, revision });
}

/** @type {Host} */
const host = {
  snapshot: () => snapshot,
  options: () => saved.options,
  setOption() {},
  send: (message) => queueMicrotask(() => answer(message)),
  onSnapshot(listener) {
    changed = listener;
  },
  onOptions() {},
  onReply: (listener) => replyListeners.push(listener),
};

document.body.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
mountBoard(main, host, new AbortController().signal);

// A caption that is too long scrolls, which keys must be able to do.
main.querySelector(".acey-replay p")?.setAttribute("tabindex", "0");

// Of the menu, only full screen means anything here.
const menu = /** @type {HTMLElement} */ (main.querySelector(".acey-menu-button"));
const fullScreen = /** @type {HTMLElement} */ (main.querySelector(".acey-items [aria-pressed]"));
fullScreen.className = menu.className;
menu.replaceWith(fullScreen);
