// anywidget 0.11 gives a model two seconds to load its code. On a slower machine it still draws the
// view, but drops every message from Python for good. This file mends such a model, and no other.
/** @import { AnyModel } from "@anywidget/types" */

/**
 * @typedef {object} JupyterModel The parts of ipywidgets' own model that are used here.
 * @property {boolean} [comm_live]
 * @property {(message: object) => Promise<void>} [_handle_comm_msg]
 * @property {{ on_msg: (handler: Function) => void, send: (data: object) => void }} [comm]
 */

const IGNORED_MESSAGE = { content: { data: { method: "" } } };

/** ipywidgets' own model, in the hosts that run it. marimo does not.
 * @type {(model: AnyModel) => JupyterModel | undefined} */
export function jupyterModel(model) {
  if (!("create_view" in (model.widget_manager ?? {}))) return;
  // anywidget hands out a wrapper, but Backbone's `set` returns the model itself.
  const setNothing = /** @type {(changes: object) => JupyterModel | undefined} */ (model.set);
  return setNothing.call(model, {});
}

/** A widget's `initialize`. It must not wait, since the model is waiting for it.
 * @param {{ model: AnyModel }} widget */
export function surviveSlowStart({ model }) {
  // Other hosts have no time limit.
  const real = jupyterModel(model);
  // Only a model that has run out of time rejects a message that means nothing.
  real?._handle_comm_msg?.(IGNORED_MESSAGE)?.catch(() => reconnect(real));
}

/** Passes messages straight to ipywidgets' handler, and asks for the changes that were dropped.
 * @param {JupyterModel} model */
function reconnect(model) {
  /** @type {JupyterModel} */
  const { _handle_comm_msg: handler } = Object.getPrototypeOf(Object.getPrototypeOf(model));
  if (!handler) return;
  model.comm?.on_msg(handler.bind(model));
  model.comm?.send({ method: "request_state" });
}
