// The board as an anywidget. The rest of the code sees its model only as a `Host`.
/** @import { RenderProps } from "@anywidget/types" */
/** @import { Options, Snapshot } from "./protocol.js" */
/** @import { Host } from "./types.js" */
import { frameIfNotLive } from "./not-live.js";
import { mountBoard } from "./view.js";

export { inLanguage } from "./in-language.js";

/** @type {(keyof Options)[]} */
const OPTIONS = [
  "paused",
  "hand_dice",
  "tutor",
  "show_odds",
  "show_direction",
  "show_homes",
  "show_numbers",
  "show_targets",
  "show_pips",
  "show_last_move",
  "flipped",
  "mirrored",
  "one_click",
  "quick",
  "speed",
];

/** @param {RenderProps<Options & { snapshot: Snapshot }>} view */
export function render({ model, el }) {
  const closing = new AbortController();
  /** @type {(event: string, listener: Parameters<Host["onReply"]>[0]) => void} */
  const listen = (event, listener) => {
    model.on(event, listener);
    closing.signal.addEventListener("abort", () => model.off(event, listener));
  };
  /** @type {Host} */
  const host = {
    snapshot: () => model.get("snapshot"),
    options: () =>
      /** @type {Options} */ (Object.fromEntries(OPTIONS.map((n) => [n, model.get(n)]))),
    setOption(name, value) {
      model.set(name, value);
      model.save_changes();
    },
    // Pyodide would turn a null into something that is not None. A field left out means the same.
    send: (message) => model.send(JSON.parse(JSON.stringify(message, (_, v) => v ?? undefined))),
    onSnapshot: (listener) => listen("change:snapshot", listener),
    onOptions(listener) {
      for (const name of OPTIONS) listen(`change:${name}`, listener);
    },
    onReply: (listener) => listen("msg:custom", listener),
  };
  const notLive = frameIfNotLive(model, el);
  if (notLive) host.waiting = "";
  mountBoard(notLive ?? el, host, closing.signal);
  return () => closing.abort();
}
