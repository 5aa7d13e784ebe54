// Following the page around the board: its theme, the room there is, and full screen.
import { button } from "./dom.js";

const PORTRAIT_BELOW_PX = 500;
const WIDE_FROM_PX = 780;
const DARK_PAGE =
  "[data-jp-theme-light=false], [data-theme=dark], .theme-dark, .dark, .vscode-dark";

/** @type {(root: HTMLElement, signal: AbortSignal, redraw: () => void) => void} */
export function followPage(root, signal, redraw) {
  const theme = () => {
    root.dataset.theme = document.body.matches(DARK_PAGE) ? "dark" : "light";
  };
  const themes = new MutationObserver(theme);
  themes.observe(document.body, {
    attributeFilter: ["class", "data-theme", "data-jp-theme-light"],
  });
  theme();

  /** @param {number} width */
  const layOut = (width) => {
    const layout =
      width < PORTRAIT_BELOW_PX ? "portrait" : width < WIDE_FROM_PX ? "narrow" : "wide";
    if (!width || layout === root.dataset.layout) return;
    root.dataset.layout = layout;
    redraw();
  };
  // Changing the layout inside the observer's own callback would make the browser warn of a loop.
  const sizes = new ResizeObserver(() => requestAnimationFrame(() => layOut(root.offsetWidth)));
  sizes.observe(root);
  layOut(root.offsetWidth || innerWidth);

  signal.addEventListener("abort", () => {
    themes.disconnect();
    sizes.disconnect();
  });
}

/** @type {(root: HTMLElement, signal: AbortSignal) => { toggle: HTMLElement, leave: () => boolean }} */
export function createProjector(root, signal) {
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
