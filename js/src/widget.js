// The board, or one of its parts, as an anywidget. The rest of the code sees its model only as a `Host`.
/** @import { AnyModel, RenderProps } from "@anywidget/types" */
/** @import { Options } from "./protocol.js" */
/** @import { Host } from "./types.js" */
import { frameIfNotLive } from "./not-live.js";
import { mountPart } from "./parts/index.js";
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

/** @type {(model: AnyModel, signal: AbortSignal) => (event: string, listener: Parameters<Host["onReply"]>[0]) => void} */
const listenerOn = (model, signal) => (event, listener) => {
  model.on(event, listener);
  signal.addEventListener("abort", () => model.off(event, listener));
};

/** @type {(model: AnyModel, trait: string, signal: AbortSignal) => Host} */
function hostOf(model, trait, signal) {
  const listen = listenerOn(model, signal);
  return {
    snapshot: () => model.get(trait),
    options: () =>
      /** @type {Options} */ (Object.fromEntries(OPTIONS.map((n) => [n, model.get(n)]))),
    setOption(name, value) {
      model.set(name, value);
      model.save_changes();
    },
    // Pyodide would turn a null into something that is not None. A field left out means the same.
    send: (message) => model.send(JSON.parse(JSON.stringify(message, (_, v) => v ?? undefined))),
    onSnapshot: (listener) => listen(`change:${trait}`, listener),
    onOptions(listener) {
      for (const name of OPTIONS) listen(`change:${name}`, listener);
    },
    onReply: (listener) => listen("msg:custom", listener),
  };
}

/** @type {(model: AnyModel, el: HTMLElement, signal: AbortSignal) => void} */
function showBoard(model, el, signal) {
  const host = hostOf(model, "snapshot", signal);
  const size = model.get("_size");
  Object.assign(el.style, size);
  host.fittings = {
    without: model.get("_without"),
    hasHeight: !["", "auto"].includes(size.height),
    movable: () => model.get("movable"),
    report(kind, details) {
      if (model.get("_listening").includes(kind)) host.send({ ...details, report: kind });
    },
    selected: (place) => host.send({ report: "selected", place }),
  };
  const notLive = frameIfNotLive(model, el);
  if (notLive) host.waiting = "";
  const controller = mountBoard(notLive ?? el, host, signal);
  const select = () => controller.select(model.get("_pick_up").place);
  listenerOn(model, signal)("change:_pick_up", select);
  if (model.get("_pick_up")?.revision === host.snapshot().revision) select();
}

/** @param {RenderProps} view */
export function render({ model, el }) {
  const closing = new AbortController();
  const { signal } = closing;
  const part = model.get("_part");
  el.classList.add("acey-host");
  signal.addEventListener("abort", () => el.querySelector(".acey-not-live")?.remove());
  if (part) mountPart(part, el, hostOf(model, "_shown", signal), signal);
  else showBoard(model, el, signal);
  return () => closing.abort();
}
