// Solved exercises, kept in the browser because a hosted kernel forgets. Storage may be refused.
import { readJson, watchKey, writeJson } from "./stored.js";

const KEY = "acey-widgets.progress.1";

/** Calls back when a course, on this page or in another tab, has stored or forgotten something.
 * @type {(listener: () => void, signal: AbortSignal) => void} */
export const watchStore = (listener, signal) => watchKey(KEY, listener, signal);

/** @returns {string[]} */
export function storedMarks() {
  const marks = readJson(KEY);
  return Array.isArray(marks) ? marks.filter((mark) => typeof mark === "string") : [];
}

/** Reads before it writes, as other courses and tabs share the list. Returns whether it was kept.
 * @type {(added: string[], removed?: string[]) => boolean} */
export function storeMarks(added, removed = []) {
  const before = storedMarks();
  const marks = new Set([...before, ...added]);
  for (const mark of removed) marks.delete(mark);
  const isKept = writeJson(KEY, [...marks]);
  if (isKept && marks.size !== before.length) setTimeout(() => dispatchEvent(new Event(KEY)));
  return isKept;
}

const CODE_GIVEN = "acey-progress-code-given";
/** Typed on the front page, before there may be a course to take it. */
let givenCode = "";

/** @param {string} code */
export function handOverCode(code) {
  givenCode = code;
  dispatchEvent(new Event(CODE_GIVEN));
}

/** Calls back with such a code, now if one is waiting, and whenever another is typed.
 * @type {(listener: (code: string) => void, signal: AbortSignal) => void} */
export function takeCodes(listener, signal) {
  function take() {
    if (givenCode) listener(givenCode);
    givenCode = "";
  }
  addEventListener(CODE_GIVEN, take, { signal });
  take();
}
