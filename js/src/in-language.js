// What build.js wraps round a widget, so that it loads afresh for each view and each language.
// Some hosts give all boards one copy of a module, and two of them may differ in language.
/** @import { RenderProps } from "@anywidget/types" */
/** @import { Words } from "./protocol.js" */
import { surviveSlowStart } from "./slow-start.js";

/** @typedef {RenderProps<{ _words: Words }>} View */

/** @param {(words: Words) => (view: View) => () => void} load Gives the widget's `render`. */
export const inLanguage = (load) => ({
  initialize: surviveSlowStart,
  /** @param {View} view */
  render(view) {
    const { model, el } = view;
    const show = () => load(model.get("_words"))(view);
    let close = show();
    const showAgain = () => {
      const hadFocus = el.matches(":focus-within");
      close();
      close = show();
      if (hadFocus) /** @type {HTMLElement} */ (el.querySelector("[tabindex], select"))?.focus();
    };
    model.on("change:_words", showAgain);
    return () => {
      model.off("change:_words", showAgain);
      close();
    };
  },
});
