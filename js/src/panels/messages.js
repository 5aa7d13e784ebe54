// The feedback area. Its newest message comes first, and what a phone cannot fit opens on request.
/** @import { Context, Slots } from "./context.js" */
import { button, fill, h, setAttributes } from "../dom.js";
import { overflows, squeeze } from "../squeeze.js";
import { msg, pmsg } from "../words.js";

/** @type {(slots: Slots, addDrawer: Context["addDrawer"]) => { element: HTMLElement, whole: HTMLElement, add: Context["addMessage"], fit: (tight: boolean) => void }} */
export function createMessages(slots, addDrawer) {
  const list = h("div", { class: "acey-messages" });
  /** @type {HTMLElement[]} */
  let newestFirst = [];
  /** Counts down, and stays above the order of anything else in the list. */
  let firstOrder = 1e9;
  let crowded = false;
  /** By fractions of a pixel, which `scrollHeight` rounds away. */
  function spills(parts = "") {
    const limit = list.getBoundingClientRect().bottom + 0.55;
    const shown = list.querySelectorAll(`:scope > :not(:empty, .acey-spoken) ${parts}`);
    return [...shown].some((each) => each.getBoundingClientRect().bottom > limit);
  }
  const filled = () => newestFirst.filter((each) => each.hasChildNodes());

  const sheet = addDrawer(msg("In full"), () =>
    [slots.intro, slots.task, slots.head, ...filled()]
      .filter((each) => each.textContent)
      .map((each) => h("div", { lang: each.lang || null }, [...each.cloneNode(true).childNodes])),
  );
  sheet.opener.hidden = true;
  const more = button(pmsg("to read", "More"), sheet.open, {
    class: "acey-button acey-more",
    hidden: true,
  });
  const whole = button(msg("Read all"), sheet.open, {
    class: "acey-button acey-whole acey-read-all",
  });
  const element = h("div", { class: "acey-say" }, list, more);

  /** @param {boolean} tight Whether the area has a fixed height. */
  function fit(tight) {
    if (element.closest("[data-alone]")) return;
    crowded = tight;
    const [first, ...older] = filled();
    setAttributes(element, { "data-said": Boolean(first) });
    // The explanation goes first, then old messages, each whole. A screen reader still finds them.
    if (first && slots.intro.hasChildNodes()) older.push(slots.intro);
    // Unlike `remove`, this leaves an unchanged alert untouched, so that it is not read out again.
    for (const each of [slots.intro, ...newestFirst]) each.classList.toggle("acey-spoken", false);
    const foot = /** @type {HTMLElement} */ (element.parentElement);
    // Before anything is said, an explanation keeps its size and runs on behind More.
    const tooBig = () => tight && (overflows(foot) || (Boolean(first) && spills()));
    setAttributes(foot, { "data-squeeze": null });
    let dropped = false;
    /** @param {HTMLElement} message */
    const drop = (message) => {
      message.classList.add("acey-spoken");
      dropped = true;
    };
    // Why a die was lost belongs to the newest message, so the type shrinks before that goes.
    const lost = older.find((each) => each.matches(".acey-lost"));
    for (const each of older.reverse()) if (tight && each !== lost && spills()) drop(each);
    if (!squeeze(foot, tooBig)) {
      if (lost && spills()) drop(lost);
      // Where More is needed anyway, only the controls and a message's opening are worth it.
      if (!squeeze(foot, tooBig)) squeeze(foot, () => overflows(foot) || spills("> b:first-child"));
    }
    more.hidden = !tight || !spills();
    setAttributes(element, { "data-cut": !more.hidden });
    const displaced = slots.intro.hasChildNodes() && !slots.intro.offsetParent;
    const cut = () => [slots.task, ...slots.head.children].some(overflows);
    setAttributes(whole, {
      "data-due": Boolean(slots.bar.offsetParent) && (dropped || displaced || cut()),
    });
  }

  /** @type {Context["addMessage"]} */
  function add(kind, role) {
    // It stays in the tree when empty, so that a screen reader notices when it fills.
    const message = list.appendChild(h("div", { class: `acey-notice acey-${kind}`, role }));
    return (...content) => {
      fill(message, ...content);
      newestFirst = [message, ...newestFirst.filter((each) => each !== message)];
      // No other message is touched, or a screen reader would read each alert out again.
      if (message.hasChildNodes()) message.style.order = `${--firstOrder}`;
      queueMicrotask(() => fit(crowded));
      return message;
    };
  }

  return { element, whole, add, fit };
}
