// A widget's code is loaded afresh for each view and each language, by the `load` of build.js.
// Some hosts give all boards one copy of a module, and two of them may differ in language.
/** @import { RenderProps } from "@anywidget/types" */
/** @import { Words } from "./protocol.js" */
import { surviveSlowStart } from "./slow-start.js";

/** @typedef {RenderProps<{ _words: Words }>} View */

/** The traits that a view reads once. When one changes, the view is made again. */
const BUILT_ON = ["_words", "_without", "_size"];

/** @param {(words: Words) => { render: (view: View) => () => void }} load */
export const inLanguage = (load) => ({
  initialize: surviveSlowStart,
  /** @param {View} view */
  render(view) {
    const { model, el } = view;
    const show = () => load(model.get("_words")).render(view);
    let close = show();
    const showAgain = () => {
      const hadFocus = el.matches(":focus-within");
      close();
      close = show();
      if (hadFocus) /** @type {HTMLElement} */ (el.querySelector("[tabindex], select"))?.focus();
    };
    for (const name of BUILT_ON) model.on(`change:${name}`, showAgain);
    return () => {
      for (const name of BUILT_ON) model.off(`change:${name}`, showAgain);
      close();
    };
  },
});
