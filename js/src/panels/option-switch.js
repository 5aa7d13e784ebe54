// A checkbox for one of the board's traits.
/** @import { Options } from "../protocol.js" */
/** @import { Host } from "../types.js" */
import { field, h } from "../dom.js";

/** Call `refresh` on every draw, since Python may change the trait too.
 * @type {(host: Host, name: keyof Options, label: string) => { row: HTMLElement, refresh: () => void }} */
export function optionSwitch(host, name, label) {
  const box = h("input", { type: "checkbox" });
  box.onchange = () => host.setOption(name, box.checked);
  return {
    row: field(label, box),
    refresh() {
      box.checked = Boolean(host.options()[name]);
    },
  };
}
