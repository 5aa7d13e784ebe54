// Asks who plays which side of a game that does not say.
/** @import { SeatingView, Side } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, h, whenChanged } from "../dom.js";

/** @type {Panel<SeatingView>} */
export function mountSeating({ root, slots, send }) {
  const card = h("div", { class: "acey-choices", role: "group", "aria-label": "Your side" });
  slots.dock.prepend(card);
  /** @type {(label: string, side: Side | null) => HTMLElement} */
  const choice = (label, side) =>
    button(label, () => send("seating.choose", { side }), { "data-command": "" });

  return whenChanged((/** @type {SeatingView | null} */ data) => {
    root.classList.toggle("acey-seating", Boolean(data));
    fill(card).hidden = !data;
    if (!data) return;
    fill(
      card,
      choice(`I play White, and ${data.computer} plays Black`, "black"),
      choice(`I play Black, and ${data.computer} plays White`, "white"),
      choice("Two people play", null),
    );
  });
}
