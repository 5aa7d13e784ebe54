// The strip that says how far Python has loaded, or why it has not.
import { button, fill, h } from "../dom.js";
import { followThemeAndWidth } from "../theme-and-width.js";
import { SENTENCES } from "./sentences.js";

/** How much of the bar each part fills. The rest is filled by the strip's going. */
const SHARE = { download: 0.6, start: 0.2 };

/** A board opens sooner than this, unless Python is busy with another. */
const BUSY_AFTER_MS = 1000;

/** @param {number} bytes */
const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString([], { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @typedef {ReturnType<typeof showLoading>} Loading */

/** @param {number} total The bytes to download. */
export function showLoading(total) {
  const words = h("p");
  const bar = h("progress", { "aria-label": SENTENCES.loading });
  const root = h("aside", { class: "acey acey-loading" }, words, bar);
  const spoken = h("p", { class: "acey-spoken", role: "status" });
  document.body.append(root, spoken);
  followThemeAndWidth(root, new AbortController().signal, () => {});
  let [bytes, started, failed] = [0, false, false];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function draw() {
    const sizes = { done: megabytes(bytes), total: megabytes(total) };
    const step = started ? SENTENCES.importing : SENTENCES.starting;
    fill(words, bytes < total ? SENTENCES.downloading(sizes) : step);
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
        for (const each of [words, spoken]) fill(each, SENTENCES.waiting);
        bar.removeAttribute("value");
        document.body.append(root);
      }, BUSY_AFTER_MS);
    },
    finish() {
      clearTimeout(timer);
      if (failed || !root.isConnected) return;
      root.remove();
      fill(spoken, SENTENCES.ready);
    },
    /** @param {string} why */
    fail(why) {
      if (failed) return;
      failed = true;
      const alert = h("p", { class: "acey-notice", "data-tone": "wrong", role: "alert" }, why);
      const reload = button(SENTENCES.reload, () => location.reload());
      document.body.append(fill(root, alert, reload));
    },
  };
}
