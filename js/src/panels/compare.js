// Above each of two compared boards: its rules, and its side of the rule that parts them.
/** @import { CompareView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, h, setAttributes, whenChanged } from "../dom.js";
import { msg } from "../words.js";

/** @type {Panel<CompareView>} */
export function mountCompare({ root, slots, send }) {
  const name = h("strong");
  const verdict = h("p", { role: "status" });
  const again = button(msg("Start again"), () => send("compare.restart"));
  const card = h("div", { class: "acey-compare" }, h("div", {}, name, again), verdict);
  slots.top.append(card);

  const show = whenChanged((/** @type {CompareView | null} */ data) => {
    card.hidden = !data;
    if (!data) return;
    root.setAttribute("aria-label", msg("Acey-deucey, {rules}", { rules: data.rules }));
    fill(name, data.rules);
    fill(verdict, h("b", {}, data.heading), " ", data.text);
    setAttributes(verdict, { "data-parted": data.parted });
  });
  // The rule is named once the move that brings it into play has been shown.
  return (data, { behind }) => behind || show(data);
}
