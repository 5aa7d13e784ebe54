// The browser's Back button, for a page that has the window to itself. A notebook's history, and
// that of a site which shows the page in a frame, are not ours.
//
// Each page of the menu has an entry. One more entry stands for whatever covers a board: a sheet,
// a replay. It stays when that is closed by other means, since going back takes time and could
// undo a later step. Such a spent entry is reused, or passed over.

/** A board sends it when it has something to go back from. Its detail does that, if still so. */
export const COVERED = "acey-covered";

/** @type {() => { aceyPage?: string, aceyCovered?: boolean }} */
const entry = () => history.state ?? {};

/**
 * @param {AbortSignal} signal
 * @param {(page: string) => void} [show] Goes to one of the menu's pages.
 */
export function followHistory(signal, show) {
  if (top !== self) return null;
  /** @type {(() => boolean) | undefined} */
  let uncover;
  let current = entry();
  /** @type {(changes: typeof current, isNew: boolean) => void} */
  function write(changes, isNew) {
    current = { ...entry(), ...changes };
    history[isNew ? "pushState" : "replaceState"](current, "");
  }

  /** @param {Event} event */
  function cover(event) {
    uncover = /** @type {CustomEvent<() => boolean>} */ (event).detail;
    if (!current.aceyCovered) write({ aceyCovered: true }, true);
  }
  function arrive() {
    const left = current;
    current = entry();
    const isSamePage = left.aceyPage === current.aceyPage;
    if (left.aceyCovered && !current.aceyCovered && isSamePage) uncover?.() || history.back();
    else if (current.aceyPage) show?.(current.aceyPage);
  }
  document.addEventListener(COVERED, cover, { signal });
  addEventListener("popstate", arrive, { signal });

  return {
    /** The person has chosen it, so Back returns to where they were. @param {string} page */
    leaveFor: (page) => write({ aceyPage: page, aceyCovered: false }, !current.aceyCovered),
    /** It is on show, for whatever reason. @param {string} page */
    note: (page) => page === current.aceyPage || write({ aceyPage: page }, false),
  };
}
