// Filling the screen with the board, for a projector.
import { button } from "../dom.js";

/** @type {(root: HTMLElement, signal: AbortSignal) => { toggle: HTMLElement, leave: () => boolean }} */
export function createFullScreen(root, signal) {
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
  const toggle = button("Full screen", () => leave() || enter(), { "aria-pressed": false });
  document.addEventListener("fullscreenchange", () => set(root.matches(":fullscreen")), { signal });
  return { toggle, leave };
}
