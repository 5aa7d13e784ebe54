// The strip that says how far Python has loaded, or why it has not.
import { button, fill, h, problemLine } from "../dom.js";
import { followThemeAndWidth } from "../theme-and-width.js";
import { language, msg } from "../words.js";

export const THINKING = msg("The computer is thinking. On a phone that can take a while.");

/** How much of the bar each part fills. The rest is filled by the strip's going. */
const SHARE = { download: 0.6, start: 0.2 };

/** A board opens sooner than this, unless Python is busy with another. */
const BUSY_AFTER_MS = 1000;

/** @param {number} bytes */
const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @typedef {ReturnType<typeof showLoading>} Loading */

/** @param {number} total The bytes to download. */
export function showLoading(total) {
  const words = h("p");
  const bar = h("progress", { "aria-label": msg("Loading") });
  const root = h("aside", { class: "acey acey-loading" }, words, bar);
  const spoken = h("p", { class: "acey-spoken", role: "status" });
  document.body.append(root, spoken);
  followThemeAndWidth(root, new AbortController().signal, () => {});
  let [bytes, started, failed] = [0, false, false];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function draw() {
    const sizes = { done: megabytes(bytes), total: megabytes(total) };
    const step = started ? msg("Setting up the board…") : msg("Starting Python…");
    fill(words, bytes < total ? msg("Loading the game: {done} of {total} MB.", sizes) : step);
    bar.value = (SHARE.download * bytes) / total + (started ? SHARE.start : 0);
  }
  draw();

  return {
    /** @param {number} more */
    arrived(more) {
      bytes += more;
      draw();
    },
    started() {
      started = true;
      draw();
    },
    /** Another board has been asked for. */
    resume() {
      if (root.isConnected) return;
      clearTimeout(timer);
      timer = setTimeout(() => {
        for (const each of [words, spoken]) fill(each, THINKING);
        bar.removeAttribute("value");
        document.body.append(root);
      }, BUSY_AFTER_MS);
    },
    finish() {
      clearTimeout(timer);
      if (failed || !root.isConnected) return;
      root.remove();
      fill(spoken, msg("The game is ready."));
    },
    /** @param {string} why */
    fail(why) {
      if (failed) return;
      failed = true;
      const alert = problemLine(why);
      const reload = button(msg("Reload"), () => location.reload());
      document.body.append(fill(root, alert, reload));
    },
  };
}
