// The top of the no-code page: a welcome, which shrinks to a row of tabs once a choice is made.

import { button, fill, h, problemLine, setAttributes, whenChanged } from "./dom.js";
import { followHistory } from "./history.js";
import { languageSwitch } from "./language-switch.js";
import { readText, writeText } from "./storage/stored.js";
import { followThemeAndWidth } from "./theme-and-width.js";
import { language, msg, pmsg } from "./words.js";

/**
 * @typedef {{ page: string, tab: string, name: string, about: string, tip?: string }} Choice
 * @typedef {object} Carrier Whatever shows the pages.
 * @property {() => string} page The one on show.
 * @property {(page: string) => void} go It calls the menu's `draw` when the page has changed.
 * @property {(language: string) => void} speak
 * @property {string} cover The welcome's picture, as SVG.
 * @property {Choice[]} [choices] Its own, after the usual ones.
 * @property {Node} [footer] What stands under them.
 */

/** A reload is how a dead kernel is replaced, so it should come back to the same page. */
const LAST_PAGE = "acey-widgets:page";

const HAS_THE_WINDOW = "[data-acey-page], [data-voila]";

/** @type {Choice[]} */
const CHOICES = [
  {
    page: "learn",
    tab: pmsg("a tab", "Learn"),
    name: msg("Learn to play"),
    about: msg("New to the game? Start here. Short exercises teach one rule at a time."),
  },
  {
    page: "computer",
    tab: pmsg("a tab", "Computer"),
    name: msg("Play the computer"),
    about: msg("You are White, and hints are there if you want them."),
    tip: msg("“New game” changes the variant, your side and the computer's strength."),
  },
  {
    page: "friend",
    tab: pmsg("a tab", "Friend"),
    name: msg("Play a friend"),
    about: msg("Take turns at this screen. The board keeps the rules."),
    tip: msg("Take turns at this screen. “New game” changes the variant and takes your names."),
  },
];

/** Whether the page's address has one of these keys. @param {string[]} keys */
export const addressHasAny = (keys) =>
  [...new URLSearchParams(location.search).keys()].some((key) => keys.includes(key.toLowerCase()));

/** On a phone the button that changed the page goes with the old page, so the new board takes
 * the focus as soon as it is on show. @param {AbortSignal} signal */
function handOverFocus(signal) {
  const onShow = () =>
    [...document.querySelectorAll("button.acey-menu-button")].find((each) => each.clientWidth);
  const old = onShow();
  const watcher = new MutationObserver(() => {
    const next = /** @type {HTMLElement | undefined} */ (onShow());
    if (!next || next === old) return;
    watcher.disconnect();
    next.focus({ preventScroll: true });
  });
  watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
  signal.addEventListener("abort", () => watcher.disconnect());
}

/** @param {HTMLElement} el @param {Carrier} carrier @param {AbortSignal} signal */
export function mountMenu(el, carrier, signal) {
  const { speak } = carrier;
  const lastPage = readText(LAST_PAGE, "sessionStorage");
  const choices = [...CHOICES, ...(carrier.choices ?? [])];
  const steps = document.body.matches(HAS_THE_WINDOW) ? followHistory(signal, carrier.go) : null;
  const notice = h("p", { class: "acey-notice", role: "alert" });
  const problem = problemLine();
  problem.classList.add("acey-problem");
  /** @param {string} page */
  function go(page) {
    if (page === carrier.page()) return;
    steps?.leaveFor(page);
    carrier.go(page);
    if ("tight" in root.dataset) handOverFocus(signal);
  }

  const buttons = choices.map(({ page }) =>
    button("", () => go(page), { "data-page": page, "data-lm-suppress-shortcuts": true }),
  );
  const tip = h("p", { class: "acey-tip" });
  const blurb = h(
    "p",
    { class: "acey-blurb" },
    msg(
      "Backgammon's livelier cousin. Race your 15 checkers round the board and off it. " +
        "Roll a 1 and a 2, and the turn is yours to run away with.",
    ),
  );
  const source = `data:image/svg+xml,${encodeURIComponent(carrier.cover)}`;
  const cover = h("img", { src: source, alt: "" });
  const root = h(
    "div",
    { class: "acey acey-menu", lang: language },
    h(
      "div",
      {},
      h("h1", {}, "Acey-Deucey"),
      blurb,
      h("nav", { "aria-label": msg("Learn or play") }, buttons),
      carrier.footer,
      problem,
      tip,
      languageSwitch(speak),
      notice,
    ),
    cover,
  );

  // A press is lost if the words under it are replaced before it ends.
  const labelButtons = whenChanged((/** @type {"long" | "name" | "tab"} */ form) => {
    choices.forEach((choice, index) => {
      const long = [h("b", {}, choice.name), " ", h("span", {}, choice.about)];
      fill(buttons[index], form === "long" ? long : choice[form]);
    });
  });

  function draw() {
    const shown = carrier.page();
    const welcome = shown === "welcome";
    fill(notice);
    if (!welcome) fill(problem);
    blurb.hidden = cover.hidden = !welcome;
    setAttributes(root, { "data-welcome": welcome });
    labelButtons(welcome ? "long" : root.dataset.layout === "portrait" ? "tab" : "name");
    choices.forEach(({ page }, index) => {
      setAttributes(buttons[index], { "aria-current": page === shown ? "page" : null });
      buttons[index].classList.toggle("acey-primary", welcome ? !index : page === shown);
    });
    const advice = choices.find(({ page }) => page === shown)?.tip;
    fill(tip, advice).hidden = !advice;
    writeText(LAST_PAGE, shown, "sessionStorage");
  }

  // A phone has no row to spare for tabs, so there they are in the board's own menu.
  /** @param {Event} event */
  function lendTabs(event) {
    if (!("tight" in root.dataset)) return;
    const others = choices.filter(({ page }) => page !== carrier.page());
    fill(
      /** @type {CustomEvent<HTMLElement>} */ (event).detail,
      others.map(({ page, name }) => button(name, () => go(page))),
      languageSwitch(speak),
    );
  }
  document.addEventListener("acey-menu", lendTabs, { signal });

  el.append(root);
  // A course's finish asks for the page on which to play.
  /** @param {Event} event */
  function follow(event) {
    if (!event.composedPath().includes(el.closest(".acey-app") ?? el)) return;
    event.preventDefault();
    go(/** @type {CustomEvent<{ page: string }>} */ (event).detail.page);
  }
  document.addEventListener("acey-page", follow, { signal });
  signal.addEventListener("abort", () => root.remove());
  followThemeAndWidth(root, signal, draw);

  function update() {
    steps?.note(carrier.page());
    draw();
  }
  update();

  return {
    go,
    draw: update,
    /** Goes to the page that this tab showed before it was reloaded. */
    goBack() {
      const remembered = choices.find(({ page }) => page === lastPage);
      if (remembered && carrier.page() === "welcome") carrier.go(remembered.page);
    },
    /** Until the next draw. @param {string} words */
    say: (words) => fill(notice, words),
    /** @param {string} why What is wrong with the address, if anything. */
    explain: (why) =>
      fill(problem, why ? msg("This link has a mistake in it. {problem}", { problem: why }) : null),
  };
}
