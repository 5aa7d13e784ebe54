// All that each board carries. The front end itself comes once a page: see widgets/bundle.py.
/** @import { AnyModel, RenderProps } from "@anywidget/types" */
import { surviveSlowStart } from "./slow-start.js";

/** @typedef {AnyModel & { loaded?: Promise<{ default: { render: (view: RenderProps) => () => void } }> }} Bundle */

/** @param {Bundle} bundle */
function load(bundle) {
  document.head.appendChild(document.createElement("style")).textContent = bundle.get("style");
  const script = new Blob([bundle.get("script")], { type: "text/javascript" });
  return import(URL.createObjectURL(script));
}

/** @param {RenderProps} view */
async function render(view) {
  const { model } = view;
  /** @type {Bundle} */
  let bundle;
  try {
    bundle = await model.widget_manager.get_model(model.get("_bundle").replace("IPY_MODEL_", ""));
    bundle.loaded ??= load(bundle);
  } catch {
    // Its message was lost, or this host shares no models. Python then sends this widget its own.
    return model.send({ missing: "bundle" });
  }
  return (await bundle.loaded).default.render(view);
}

export default { initialize: surviveSlowStart, render };
