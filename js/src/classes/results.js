// The link to a class's spreadsheet. The page holds the latest, which outlasts the server.
import { h } from "../dom.js";
import { language, msg } from "../words.js";

const FETCH_EVERY_MS = 2000;
const PATIENCE_MS = 4000;

/** Call `changed` whenever the results may have.
 * @type {(prefix: string, code: string) => { element: HTMLElement, note: HTMLElement, changed: () => void }} */
export function createResults(prefix, code) {
  const address = `${prefix}teach/${code}/results.csv?language=${language}`;
  const note = h("p", { class: "class-warning", role: "status", hidden: true });
  /** @type {{ href: string, at: Date } | undefined} */
  let held;
  let [isStale, isFetching] = [false, false];

  /** Binder answers for a server that has gone with a page of its own. */
  async function fetchLatest() {
    try {
      const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
      if (!response.headers.get("Content-Type")?.startsWith("text/csv")) return false;
      const href = URL.createObjectURL(await response.blob());
      const old = held?.href;
      if (old) setTimeout(() => URL.revokeObjectURL(old), PATIENCE_MS);
      held = { href, at: new Date() };
      return true;
    } catch {
      return false;
    }
  }
  async function changed() {
    isStale = true;
    if (isFetching) return;
    isFetching = true;
    while (isStale) {
      isStale = false;
      if (!(await fetchLatest())) isStale = true;
      await new Promise((done) => setTimeout(done, FETCH_EVERY_MS));
    }
    isFetching = false;
  }
  /** @param {MouseEvent} event */
  async function download(event) {
    event.preventDefault();
    note.hidden = await fetchLatest();
    note.textContent = held
      ? msg("The server did not answer, so these are the results as last changed, at {time}.", {
          time: held.at.toLocaleTimeString(language),
        })
      : msg("There is no connection, so that was not done. Try again in a moment.");
    if (held) h("a", { href: held.href, download: `class-${code}.csv` }).click();
  }
  const attributes = { class: "acey-button", href: address, download: "", onclick: download };
  return { element: h("a", attributes, msg("Download results")), note, changed };
}
