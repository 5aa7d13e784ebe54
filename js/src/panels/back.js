// What the browser's Back button does on a board, where history.js listens.
/** @import { Panel } from "./context.js" */
import { COVERED } from "../history.js";
import { SHEET_OPENED } from "./drawers.js";

/** @type {Panel} */
export function mountBack({ root, host, send, dismiss, signal }) {
  /** A game on the side and a position being set up would be lost, so those stay. */
  function mayLeave() {
    const { back, panels } = host.snapshot();
    return Boolean(back) && !panels.branch && !panels.editor;
  }
  function uncover() {
    if (signal.aborted || !root.offsetWidth) return false;
    const closedSheet = dismiss();
    if (!mayLeave()) return closedSheet;
    if (closedSheet) tell();
    else send("mode.leave");
    return true;
  }
  function tell() {
    if (!root.offsetWidth) return;
    root.dispatchEvent(new CustomEvent(COVERED, { bubbles: true, detail: uncover }));
  }
  root.addEventListener(SHEET_OPENED, tell);
  return (_, { busy }) => busy || !mayLeave() || tell();
}
