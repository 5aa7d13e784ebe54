// A page exported with its widgets' state draws them with no Python behind them.
/** @import { AnyModel } from "@anywidget/types" */
import { h } from "./dom.js";
import { jupyterModel } from "./slow-start.js";
import { msg } from "./words.js";

const NOT_LIVE = msg("This board is not live. To play, run its cell in a notebook.");

/** Where to draw a view that has no Python: under a notice, with its controls off. Otherwise null.
 * @type {(model: AnyModel, el: HTMLElement) => HTMLElement | null} */
export const frameIfNotLive = (model, el) =>
  jupyterModel(model)?.comm_live === false
    ? el.appendChild(
        h("fieldset", { disabled: true, class: "acey-not-live" }, h("legend", {}, NOT_LIVE)),
      )
    : null;
