// Keeps one course board and the browser's storage in step. Only changes travel, in either
// direction: a board that wrote all it knows would bring back what another had forgotten.
/** @import { Context } from "../panels/context.js" */
import { storedMarks, storeMarks, watchStore } from "./progress.js";

/** @type {(marks: string[], others: string[]) => string[]} */
const without = (marks, others) => marks.filter((mark) => !others.includes(mark));

/**
 * Call the result with the board's solved marks on every draw. It says whether they are stored.
 * @type {(ask: Context["ask"], signal: AbortSignal) => (solved: string[]) => boolean}
 */
export function syncProgress(ask, signal) {
  /** The board's marks at the last draw. @type {string[] | undefined} */
  let onBoard;
  /** The storage's marks at the last look. @type {string[]} */
  let inStorage = [];
  /** Sent to Python from storage, so not newly solved when they show. @type {string[]} */
  let restoring = [];
  /** Solved here, and refused by storage so far. @type {string[]} */
  let unsaved = [];
  let writable = true;

  async function followStorage() {
    const before = inStorage;
    inStorage = storedMarks();
    const unknown = without(inStorage, [...before, ...(onBoard ?? [])]);
    const forgotten = without(before, inStorage);
    restoring.push(...unknown);
    if (unknown.length) ask("lesson.restore", { marks: unknown });
    if (!forgotten.length) return;
    await ask("lesson.unsolve", { marks: forgotten });
    restoring = without(restoring, forgotten);
  }
  watchStore(followStorage, signal);

  return (solved) => {
    const first = !onBoard;
    const fresh = without(solved, [...(onBoard ?? []), ...restoring]);
    onBoard = solved;
    restoring = without(restoring, solved);
    if (first) followStorage();
    if (first || fresh.length) {
      unsaved = [...unsaved.filter((mark) => solved.includes(mark)), ...fresh];
      writable = storeMarks(unsaved);
      if (writable) unsaved = [];
    }
    return writable;
  };
}
