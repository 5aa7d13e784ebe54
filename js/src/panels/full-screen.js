// Filling the screen with the board, or with both of a comparison, for a projector.
/** @import { Context } from "./context.js" */

import { msg } from "../words.js";

/** Returns the way out, which says whether it was on.
 * @type {(context: Context) => () => boolean} */
export function mountFullScreen({ root, signal, addMenuItem }) {
  const whole = () => root.closest(".acey-pair") ?? root;
  /** @param {boolean} on */
  const set = (on) => {
    for (const each of [whole(), ...whole().querySelectorAll(".acey-board")]) {
      each.classList.toggle("acey-projector", on);
    }
    toggle.setAttribute("aria-pressed", `${on}`);
  };
  function leave() {
    if (!root.matches(".acey-projector")) return false;
    set(false);
    if (whole().matches(":fullscreen")) document.exitFullscreen();
    return true;
  }
  const enter = () => {
    set(true);
    // Where a browser has no full screen, as on an iPhone, the class alone still fills the window.
    whole()
      .requestFullscreen?.()
      .catch(() => {});
  };
  const toggle = addMenuItem(msg("Full screen"), () => leave() || enter(), "more");
  // A frame that refuses has no window to fill: it may be as tall as the whole notebook.
  toggle.hidden = !document.fullscreenEnabled && top !== window;
  set(false);
  document.addEventListener("fullscreenchange", () => set(whole().matches(":fullscreen")), {
    signal,
  });
  return leave;
}
