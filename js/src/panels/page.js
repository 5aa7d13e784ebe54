// Words and buttons in the board's place: the choice of a track, a quiz's result, the finish.
/** @import { PageView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, focused, h, setAttributes, whenChanged } from "../dom.js";
import { handOverVariant } from "../storage/setup.js";
import { paragraphs, plain } from "./prose.js";
import { ASK_RULES } from "./rules.js";

/** @type {Panel<PageView>} */
export function mountPage({ root, slots, send, announce }) {
  const page = h("div", { class: "acey-page" });
  slots.top.after(page);
  let shown = "";

  /** @param {PageView["buttons"][0]} data */
  function offer({ id, label, about, pressed, page: elsewhere }) {
    /** @param {MouseEvent} event */
    function pick(event) {
      if (event.detail > 1) return;
      if (id === "rules") return void root.dispatchEvent(new Event(ASK_RULES));
      // A no-code page that has such a page of its own goes there instead.
      const asking = { bubbles: true, composed: true, cancelable: true, detail: elsewhere };
      if (elsewhere && !root.dispatchEvent(new CustomEvent("acey-page", asking))) {
        handOverVariant(elsewhere.variant);
      } else send("page.pick", { button: id });
    }
    const words = [h("b", {}, label), " ", h("small", {}, about)];
    return button(words, pick, { "data-pick": id, "aria-pressed": pressed });
  }

  return whenChanged((/** @type {PageView | null} */ data) => {
    const active = /** @type {HTMLElement | null} */ (focused(root));
    const [hadFocus, before] = [root.contains(active), shown];
    shown = data?.id ?? "";
    setAttributes(root, { "data-course-page": data?.id });
    page.hidden = !data;
    if (!data) return fill(page);
    const title = h("h2", { tabindex: -1 }, data.title);
    const buttons = data.buttons.map(offer);
    buttons.find((each) => !each.ariaPressed)?.classList.add("acey-primary");
    fill(page, title, paragraphs(data.text), h("div", {}, buttons));
    if (!hadFocus) return;
    const same = before === shown && buttons.find((b) => b.dataset.pick === active?.dataset.pick);
    (same || title).focus({ preventScroll: true });
    if (!same) announce(plain(data.text));
  });
}
