// Asks who plays which side of a game that does not say.
/** @import { SeatingView, Side } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, h, whenChanged } from "../dom.js";
import { msg } from "../words.js";

/** @type {Panel<SeatingView>} */
export function mountSeating({ root, slots, send }) {
  const card = h("div", { class: "acey-choices", role: "group", "aria-label": msg("Your side") });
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
      choice(msg("I play White, and {computer} plays Black", data), "black"),
      choice(msg("I play Black, and {computer} plays White", data), "white"),
      choice(msg("Two people play"), null),
    );
  });
}
