// Solved exercises, kept in the browser because a hosted kernel forgets. Storage may be refused.

const KEY = "acey-widgets.progress.1";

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
  const marks = new Set([...storedMarks(), ...added]);
  for (const mark of removed) marks.delete(mark);
  try {
    localStorage.setItem(KEY, JSON.stringify([...marks]));
    return true;
  } catch {
    return false;
  }
}
