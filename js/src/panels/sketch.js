// Drawing by hand. Python holds the drawing; only the arrow that is being dragged is the browser's.
/** @import { SketchView } from "../protocol.js" */
/** @import { Panel, Picker } from "./context.js" */
import { button, field, h, whenChanged } from "../dom.js";
import { countAt, placeOf, SIDES } from "../state/places.js";
import { msg, pmsg } from "../words.js";

/** @type {Panel<SketchView>} */
export function mountSketch({ root, slots, host, send, setMarks, setPicker }) {
  const caption = h("input", { onchange: () => send("sketch.caption", { text: caption.value }) });
  const panel = h(
    "div",
    { class: "acey-editor" },
    field(msg("Caption"), caption),
    h(
      "div",
      { class: "acey-actions" },
      button(pmsg("a drawing", "Clear"), () => send("sketch.clear")),
      button(msg("Stop drawing"), () => send("mode.leave")),
    ),
  );
  slots.dock.append(panel);

  /** @type {Picker} */
  const picker = {
    gesture: (g) =>
      send("sketch.mark", "tap" in g ? { spot: g.tap } : { start: g.from, spot: g.to }),
    trace(from, to) {
      const sides = SIDES.filter(
        (each) => to && to !== from && placeOf(each, from) && placeOf(each, to),
      );
      const side = sides.find((each) => countAt(host.snapshot().position, each, from)) ?? sides[0];
      setMarks(
        "sketch",
        side && { arrows: [[side, `${placeOf(side, from)}`, `${placeOf(side, `${to}`)}`]] },
      );
    },
  };

  return whenChanged((/** @type {SketchView | null} */ data) => {
    const entering = data && !root.matches(".acey-sketching");
    panel.hidden = !root.classList.toggle("acey-sketching", !!data);
    caption.value = data?.caption ?? "";
    setPicker(data && picker, 1);
    /** @type {HTMLElement | null} */
    const spot = root.querySelector(".acey:focus-within .acey-spot[tabindex='0']");
    if (entering) spot?.focus({ preventScroll: true });
  });
}
