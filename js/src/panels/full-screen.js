// Filling the screen with the board, for a projector.
/** @import { Context } from "./context.js" */

/** Returns the way out, which says whether it was on.
 * @type {(context: Context) => () => boolean} */
export function mountFullScreen({ root, signal, addMenuItem }) {
  const isOn = () => root.classList.contains("acey-projector");
  /** @param {boolean} on */
  const set = (on) => {
    root.classList.toggle("acey-projector", on);
    toggle.setAttribute("aria-pressed", `${on}`);
  };
  function leave() {
    if (!isOn()) return false;
    set(false);
    if (root.matches(":fullscreen")) document.exitFullscreen();
    return true;
  }
  const enter = () => {
    set(true);
    // Where a browser or a frame refuses, the class alone still fills the window.
    root.requestFullscreen?.().catch(() => {});
  };
  const toggle = addMenuItem("Full screen", () => leave() || enter(), "more");
  set(false);
  document.addEventListener("fullscreenchange", () => set(root.matches(":fullscreen")), { signal });
  return leave;
}
