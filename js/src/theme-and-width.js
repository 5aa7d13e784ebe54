// Following the page around the board: its theme, and the room there is.
import { setAttributes } from "./dom.js";

const PORTRAIT_BELOW_PX = 500;
// These are at the usual size of type, and grow with it.
const WIDE_FROM_PX = 780;
const LOW_AND_WIDE_FROM_PX = 600;
const SHORT_BELOW_PX = 560;
const DARK_PAGE =
  "[data-jp-theme-light=false], [data-theme=dark], .theme-dark, .dark, .vscode-dark";
/** Where a board has the window to itself. */
const FILLS_WINDOW = "[data-acey-page], [data-voila] .acey-app, .acey-projector";

/** `tight` is a window with no room for anything that is not due. @param {HTMLElement} root */
function room(root) {
  const fill = Boolean(root.closest(FILLS_WINDOW));
  // Two compared boards share the screen.
  const measured =
    root.dataset.alone && !root.dataset.boxed ? false : !fill || root.closest(".acey-pair");
  const width = (measured ? root.offsetWidth : 0) || innerWidth;
  const { alone, boxed } = root.dataset;
  const type = alone ? "16" : getComputedStyle(document.documentElement).fontSize;
  const scale = Math.max(1, parseFloat(type) / 16);
  const height = boxed && !fill ? root.offsetHeight : Infinity;
  const roomy = width >= (width > height * 1.5 ? LOW_AND_WIDE_FROM_PX : WIDE_FROM_PX) * scale;
  const short = innerHeight < SHORT_BELOW_PX * scale;
  // In a frame as wide as a column of text, the side would leave the board only half of it.
  const lies = width > innerHeight * 1.15 && (short || width >= WIDE_FROM_PX);
  const wide = fill ? lies : roomy && !alone;
  // A small board by itself is a figure among others, and stands up only on a phone.
  const upright = (alone && !boxed ? innerWidth : width) < PORTRAIT_BELOW_PX && height > width;
  const layout = upright ? "portrait" : wide ? "wide" : "narrow";
  const tight = fill && (layout !== "wide" || short);
  return { "data-layout": layout, "data-fill": fill, "data-tight": tight };
}

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
export function followTheme(root, signal) {
  const theme = () => {
    root.dataset.theme = document.body.matches(DARK_PAGE) ? "dark" : "light";
  };
  const themes = new MutationObserver(theme);
  themes.observe(document.body, {
    attributeFilter: ["class", "data-theme", "data-jp-theme-light"],
  });
  theme();
  signal.addEventListener("abort", () => themes.disconnect());
}

/** @type {(root: HTMLElement, signal: AbortSignal, redraw: () => void) => void} */
export function followThemeAndWidth(root, signal, redraw) {
  followTheme(root, signal);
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
    sizes.disconnect();
    classes.disconnect();
  });
}
