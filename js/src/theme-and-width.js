// Following the page around the board: its theme, and the room there is.

const PORTRAIT_BELOW_PX = 500;
const WIDE_FROM_PX = 780;
const DARK_PAGE =
  "[data-jp-theme-light=false], [data-theme=dark], .theme-dark, .dark, .vscode-dark";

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
