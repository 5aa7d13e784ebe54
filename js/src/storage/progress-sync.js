// Keeps one course board and the browser's storage in step. Only changes travel, in either
// direction: a board that wrote all it knows would bring back what another had forgotten.
/** @import { Context } from "../panels/context.js" */
import { storedMarks, storeMarks, watchStore } from "./progress.js";

/** @type {(marks: string[], others: string[]) => string[]} */
const without = (marks, others) => marks.filter((mark) => !others.includes(mark));

/**
 * Call the result with the board's solved marks on every draw. It says whether they are stored.
 * With none, the course is covered and hears nothing, so it catches up when it is back.
 * @type {(ask: Context["ask"], signal: AbortSignal) => (solved?: string[]) => boolean}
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
  let covered = false;

  async function followStorage() {
    if (covered) return;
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
    const [first, back] = [!onBoard, covered];
    covered = !solved;
    if (!solved) return writable;
    const fresh = without(solved, [...(onBoard ?? []), ...restoring]);
    onBoard = solved;
    restoring = without(restoring, solved);
    if (first || back) followStorage();
    if (first || fresh.length) {
      unsaved = [...unsaved.filter((mark) => solved.includes(mark)), ...fresh];
      writable = storeMarks(unsaved);
      if (writable) unsaved = [];
    }
    return writable;
  };
}
