// The board's colours. A page may set each through a CSS variable: see docs/parts.md.
import { M } from "./geometry.js";

/** "lightPoint" becomes `var(--acey-light-point, …)`, and White's face `var(--acey-white-face, …)`.
 * @type {<Palette extends object>(palette: Palette, prefix: string) => Palette} */
const asVariables = (palette, prefix) =>
  /** @type {typeof palette} */ (
    Object.fromEntries(
      Object.entries(palette).map(([key, usual]) => {
        const name = `${prefix}-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
        return [
          key,
          typeof usual === "string" ? `var(${name},${usual})` : asVariables(usual, name),
        ];
      }),
    )
  );

export const colors = asVariables(M.colors, "--acey");

/** Gives the styles those that they use. @param {HTMLElement} element */
export function declareColors({ style }) {
  const { frame, frameEdge, label, mark, markEdge, alarm, white, black } = colors;
  const used = { frame, frameEdge, label, mark, markEdge, alarm };
  for (const [name, color] of Object.entries({ ...used, white: white.face, black: black.face })) {
    style.setProperty(`--${name}`, color);
  }
}
