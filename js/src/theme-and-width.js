// Following the page around the board: its theme, and the room there is.
import { setAttributes } from "./dom.js";

const PORTRAIT_BELOW_PX = 500;
const WIDE_FROM_PX = 780;
const SHORT_BELOW_PX = 560;
const DARK_PAGE =
  "[data-jp-theme-light=false], [data-theme=dark], .theme-dark, .dark, .vscode-dark";
/** Where a board has the window to itself. */
const FILLS_WINDOW = "[data-acey-page], [data-voila] .acey-app, .acey-projector";

/** `tight` is a window with no room for anything that is not due. @param {HTMLElement} root */
function room(root) {
  const fill = Boolean(root.closest(FILLS_WINDOW));
  // Two compared boards share the screen.
  const width = (!fill || root.closest(".acey-pair") ? root.offsetWidth : 0) || innerWidth;
  const wide = fill ? width > innerHeight * 1.15 : width >= WIDE_FROM_PX;
  const layout = width < PORTRAIT_BELOW_PX ? "portrait" : wide ? "wide" : "narrow";
  const tight = fill && (layout !== "wide" || innerHeight < SHORT_BELOW_PX);
  return { "data-layout": layout, "data-fill": fill, "data-tight": tight };
}

/** @type {(root: HTMLElement, signal: AbortSignal, redraw: () => void) => void} */
export function followThemeAndWidth(root, signal, redraw) {
  const theme = () => {
    root.dataset.theme = document.body.matches(DARK_PAGE) ? "dark" : "light";
  };
  const themes = new MutationObserver(theme);
  themes.observe(document.body, {
    attributeFilter: ["class", "data-theme", "data-jp-theme-light"],
  });
  theme();

  let last = "";
  function layOut() {
    const now = room(root);
    // In a window of its own, how much of a message fits depends on the exact size.
    const key = JSON.stringify([now, now["data-fill"] && [innerWidth, root.offsetHeight]]);
    if (key === last || (last && !root.offsetWidth && !now["data-fill"])) return;
    last = key;
    setAttributes(root, now);
    redraw();
  }
  // Changing the layout inside the observer's own callback would make the browser warn of a loop.
  const sizes = new ResizeObserver(() => requestAnimationFrame(layOut));
  sizes.observe(root);
  // Full screen is a class.
  const classes = new MutationObserver(layOut);
  classes.observe(root, { attributeFilter: ["class"] });
  addEventListener("resize", layOut, { signal });
  layOut();

  signal.addEventListener("abort", () => {
    themes.disconnect();
    sizes.disconnect();
    classes.disconnect();
  });
}
