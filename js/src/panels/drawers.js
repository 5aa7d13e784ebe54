// The one menu, and the sheet over the board in which it and its forms open, one at a time.
/** @import { Context } from "./context.js" */
import { button, fill, focused, h, setAttributes, whenChanged } from "../dom.js";
import { msg } from "../words.js";

export const SHEET_OPENED = "acey-sheet-opened";

/** @param {HTMLElement} covered What cannot be used while the sheet is open. */
export function createDrawers(covered) {
  const groups = { main: h("div"), more: h("div") };
  const pages = h("div");
  const menu = h("div", { class: "acey-items" }, groups.main, groups.more, pages);
  const form = h("div", { class: "acey-drawer" });
  const title = h("b");
  const notice = h("p", { class: "acey-notice", "data-tone": "wrong" });
  const lasting = h("p", { class: "acey-notice" });
  const sheet = h(
    "div",
    { role: "dialog", tabindex: -1 },
    h("div", { class: "acey-overlay-title" }, title, button(msg("Close"), close)),
    notice,
    menu,
    form,
  );
  const element = h("div", { class: "acey-overlay", hidden: true }, sheet);
  element.addEventListener("click", ({ target, detail }) => {
    if (target === element && detail < 2) close();
  });
  /** What is open, or is being built. @type {HTMLElement | null} */
  let current = null;
  /** @type {HTMLElement | null} */
  let cameFrom = null;

  /** @type {(label: string | null, content: HTMLElement) => void} */
  function show(label, content) {
    const active = /** @type {HTMLElement | null} */ (focused(element));
    const inside = element.parentElement?.contains(active);
    if (covered.contains(active)) cameFrom = active;
    for (const each of [menu, form]) each.hidden = each !== content;
    fill(title, label);
    fill(notice);
    setAttributes(sheet, { "aria-label": label });
    [element.hidden, covered.inert] = [false, true];
    sheet.scrollTop = 0;
    element.dispatchEvent(new Event(SHEET_OPENED, { bubbles: true }));
    // A sheet that opens by itself must not take the focus from another cell.
    if (inside || active === document.body) sheet.focus({ preventScroll: true });
  }

  function close() {
    current = null;
    if (element.hidden) return false;
    const hadFocus = [sheet, document.body].includes(/** @type {HTMLElement} */ (focused(sheet)));
    const refocus = hadFocus || sheet.contains(focused(sheet));
    [element.hidden, covered.inert] = [true, false];
    fill(form);
    if (refocus) (cameFrom?.offsetParent ? cameFrom : opener).focus({ preventScroll: true });
    return true;
  }

  const opener = button(
    msg("Menu"),
    () => {
      current = opener;
      // The no-code page answers with its tabs, when it has no room to show them itself.
      opener.dispatchEvent(new CustomEvent("acey-menu", { bubbles: true, detail: fill(pages) }));
      show(msg("Menu"), menu);
    },
    { class: "acey-button acey-menu-button", "aria-haspopup": "dialog" },
  );
  // A plain item closes the menu before it acts, so that it may move the focus.
  menu.addEventListener(
    "click",
    ({ target }) =>
      /** @type {Element} */ (target).closest("button:not([aria-haspopup])") && close(),
    true,
  );

  /** @type {Context["addMenuItem"]} */
  const addItem = (label, action, group = "main") =>
    groups[group].appendChild(button(label, action));

  /** @type {Context["addDrawer"]} */
  function add(label, build, group = "main") {
    async function open() {
      current = item;
      element.ariaBusy = "true";
      const content = await build();
      element.ariaBusy = null;
      if (current === item) show(item.textContent, fill(form, content));
    }
    const item = addItem(label, open, group);
    item.ariaHasPopup = "dialog";
    return { opener: item, open, close: () => current === item && close() };
  }

  /** The sheet hides the board's own messages. @param {string | null | undefined} text */
  const showRefusal = (text) => fill(notice, text || null);
  /** As that, for words that hold whichever sheet is opened next. */
  const showLasting = whenChanged((/** @type {string | null} */ text) =>
    text ? notice.before(fill(lasting, text)) : lasting.remove(),
  );
  return { element, opener, add, addItem, close, showRefusal, showLasting };
}
