// Solved exercises, kept in the browser because a hosted kernel forgets. Storage may be refused.

const KEY = "acey-widgets.progress.1";

/** Calls back when a course, on this page or in another tab, has stored or forgotten something.
 * @type {(listener: () => void, signal: AbortSignal) => void} */
export function watchStore(listener, signal) {
  addEventListener(KEY, listener, { signal });
  addEventListener("storage", (event) => event.key === KEY && listener(), { signal });
}

/** @returns {string[]} */
export function storedMarks() {
  try {
    const marks = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return Array.isArray(marks) ? marks.filter((mark) => typeof mark === "string") : [];
  } catch {
    return [];
  }
}

/** Reads before it writes, as other courses and tabs share the list. Returns whether it was kept.
 * @type {(added: string[], removed?: string[]) => boolean} */
export function storeMarks(added, removed = []) {
  const before = storedMarks();
  const marks = new Set([...before, ...added]);
  for (const mark of removed) marks.delete(mark);
  try {
    localStorage.setItem(KEY, JSON.stringify([...marks]));
    if (marks.size !== before.length) setTimeout(() => dispatchEvent(new Event(KEY)));
    return true;
  } catch {
    return false;
  }
}
