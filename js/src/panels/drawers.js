// Tool buttons that each open a form under them, one at a time.
/** @import { Drawer } from "./context.js" */
import { button, fill, focused, h, setAttributes } from "../dom.js";

/** @param {HTMLElement} tools */
export function createDrawers(tools) {
  const element = h("div", {
    class: "acey-drawer acey-card",
    role: "group",
    tabindex: -1,
    hidden: true,
  });
  /** @type {HTMLElement | null} */
  let current = null;

  function close() {
    const opener = current;
    if (!opener) return false;
    if (element.contains(focused(element))) opener.focus({ preventScroll: true });
    opener.setAttribute("aria-expanded", "false");
    fill(element).hidden = true;
    current = null;
    return true;
  }

  /** @type {(label: string, build: () => Node[] | Promise<Node[]>) => Drawer} */
  function add(label, build) {
    async function open() {
      close();
      current = opener;
      opener.setAttribute("aria-expanded", "true");
      const content = await build();
      if (current !== opener) return;
      setAttributes(fill(element, content), { hidden: false, "aria-label": label });
      element.focus({ preventScroll: true });
      element.scrollIntoView({ block: "nearest" });
    }
    const opener = button(label, () => (current === opener ? close() : open()), {
      "aria-expanded": false,
    });
    tools.append(opener);
    return { opener, open, close: () => current === opener && close() };
  }

  return { element, add, close };
}
