// Draws the words, charts and buttons that Python has composed.
/** @import { Block, Button } from "../protocol.js" */
/** @import { IntentResult } from "../types.js" */
/** @import { Context } from "./context.js" */
import { button, h, once, primaryButton } from "../dom.js";

/** @typedef {(pressed: Button) => unknown} Press */

/** @type {(buttons: Button[], press: Press) => HTMLElement[]} */
export const drawButtons = (buttons, press) =>
  buttons.map((each) =>
    (each.primary ? primaryButton : button)(
      each.label,
      once(() => press(each)),
    ),
  );

/** Python has chosen the intent and its fields, so their types are not known here.
 * @type {(send: Context["send"], pressed: Button, more?: object) => Promise<IntentResult>} */
export const sendFor = (send, { intent, fields }, more) =>
  /** @type {Function} */ (send)(intent, { ...more, ...fields });

/** @type {(blocks: Block[], press: Press) => HTMLElement[]} */
export const drawBlocks = (blocks, press) =>
  blocks.map(({ bold, text, chart, buttons }) =>
    h(
      "div",
      { class: "acey-block" },
      chart
        ? h("img", {
            class: "acey-chart",
            src: `data:image/svg+xml,${encodeURIComponent(chart)}`,
            alt: text,
          })
        : (bold || text) && h("p", {}, bold && h("b", {}, `${bold} `), text),
      buttons && h("div", { class: "acey-row" }, drawButtons(buttons, press)),
    ),
  );
