// A slider and buttons that go through a game. The browser paces autoplay.
/** @import { ReplayView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, h, once, setAttributes, svg, whenChanged } from "../dom.js";
import { msg, pmsg } from "../words.js";

const STEP_MS = 900;
const READING_MS_PER_LETTER = 35;
const TURN = { name: pmsg("a replay's step", "Turn"), arrow: "M-8-6 0 0-8 6zM0-6 8 0 0 6z" };
const MOVE = { name: pmsg("a replay's step", "Move"), arrow: "M-4-6 5 0-4 6z" };

/** @type {(d: string, backwards: boolean) => SVGElement} */
const icon = (d, backwards) =>
  svg(
    "svg",
    { viewBox: "-9 -9 18 18", "aria-hidden": true },
    svg("path", { d, transform: backwards && "scale(-1 1)" }),
  );

/** @type {Panel<ReplayView>} */
export function mountReplay({ root, slots, host, send, controller, signal }) {
  /** @type {ReplayView} */
  let now = { step: 0, last: 0, caption: "", playing: false };
  let watching = false;
  /** Where the user last asked to be. A drag outruns Python, so only the newest wish is sent.
   * @type {{ step: number, playing: boolean } | null} */
  let wish = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @type {(step: number, playing?: boolean) => Promise<void>} */
  async function seek(step, playing = false) {
    const sending = wish;
    clearTimeout(timer);
    wish = { step: Math.max(0, Math.min(step, now.last)), playing };
    if (sending) return;
    /** @type {typeof wish | undefined} */
    let sent;
    while (wish && sent !== wish) {
      sent = wish;
      // With two views playing, one of them is always too late.
      if ((await send("replay.seek", sent)).stale) controller.cancel();
    }
    wish = null;
    settle();
  }
  const step = () => wish?.step ?? now.step;
  /** @param {boolean} forward */
  function turn(forward) {
    clearTimeout(timer);
    send("replay.turn", { forward }).then(settle);
  }

  /** @type {(label: string, way: number, unit: typeof TURN, go: () => void) => HTMLElement} */
  const stepper = (label, way, { name, arrow }, go) =>
    button([icon(arrow, way < 0), h("small", {}, name)], go, {
      "aria-label": label,
      "data-way": way,
    });
  const play = button(
    "",
    () => ((wish ?? now).playing ? seek(step()) : seek(step() < now.last ? step() + 1 : 0, true)),
    { class: "acey-button acey-primary" },
  );
  const steppers = [
    stepper(msg("Previous turn"), -1, TURN, () => turn(false)),
    stepper(msg("Previous move"), -1, MOVE, () => seek(step() - 1)),
    stepper(msg("Next move"), 1, MOVE, () => seek(step() + 1)),
    stepper(msg("Next turn"), 1, TURN, () => turn(true)),
  ];
  const slider = h("input", { type: "range", "aria-label": msg("Moment in the game") });
  slider.oninput = () => seek(+slider.value);
  const caption = h("p", { class: "acey-card" });
  const panel = h(
    "div",
    { class: "acey-replay", role: "group", "aria-label": msg("Replay") },
    slider,
    h("div", { class: "acey-actions" }, steppers.slice(0, 2), play, steppers.slice(2)),
    caption,
  );
  const branch = button(msg("Play on from here"), () => send("replay.branch"), {
    "data-command": "",
  });
  const close = button(
    "",
    once(() => send("mode.leave")),
  );
  panel.append(h("div", { class: "acey-actions" }, branch, close));
  slots.dock.prepend(panel);
  signal.addEventListener("abort", () => clearTimeout(timer));

  function settle() {
    clearTimeout(timer);
    if (wish || !watching || signal.aborted) return;
    slider.value = `${now.step}`;
    const pause = Math.max(STEP_MS, now.caption.length * READING_MS_PER_LETTER);
    if (now.playing)
      timer = setTimeout(() => seek(now.step + 1, true), pause / host.options().speed);
  }

  return whenChanged((/** @type {ReplayView | null} */ data) => {
    const entering = data && !watching && root.matches(":focus-within");
    [now, watching] = [data ?? now, Boolean(data)];
    root.classList.toggle("acey-replaying", watching);
    panel.hidden = !watching;
    const { back } = host.snapshot();
    fill(close, back).hidden = !back;
    if (watching) {
      setAttributes(slider, {
        max: now.last,
        "aria-valuetext": msg("Step {step} of {last}", { step: now.step, last: now.last }),
      });
      for (const each of steppers) {
        const end = each.dataset.way === "1" ? now.last : 0;
        setAttributes(each, { "aria-disabled": now.step === end });
      }
      fill(play, now.playing ? msg("Pause") : pmsg("a replay", "Play"));
      fill(caption, now.caption);
    }
    if (entering) play.focus({ preventScroll: true });
    settle();
  });
}
