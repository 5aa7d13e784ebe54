// The top of the no-code page: a welcome, which shrinks to a row of tabs once a choice is made.
/** @import { RenderProps } from "@anywidget/types" */
import { button, fill, h, setAttributes } from "./dom.js";
import { languageSwitch } from "./language-switch.js";
import { frameIfNotLive } from "./not-live.js";
import { lastLanguage } from "./storage/language.js";
import { followThemeAndWidth } from "./theme-and-width.js";
import { language, msg, pmsg } from "./words.js";

export { inLanguage } from "./in-language.js";

const LAST_PAGE = "acey-widgets:page";
const PATIENCE_MS = 6000;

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

/** A reload is how a dead kernel is replaced, so it should come back to the same page.
 * @param {string} [page] */
function lastPage(page) {
  try {
    return page ? sessionStorage.setItem(LAST_PAGE, page) : sessionStorage.getItem(LAST_PAGE);
  } catch {
    return null;
  }
}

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

/**
 * A page with no widgets has `more`: further choices, what stands under them, and whether its
 * address has chosen already.
 * @param {RenderProps<{ page: string, cover: string, follows_browser?: boolean, more?: { choices: typeof CHOICES, footer: Node, isChosen?: boolean } }>} view
 */
export function render({ model, el }) {
  const more = model.get("more");
  const choices = [...CHOICES, ...(more?.choices ?? [])];
  const closing = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const silence = h("p", { class: "acey-notice", role: "alert" });
  /** @param {string} page */
  function go(page) {
    if (page === model.get("page")) return;
    clearTimeout(timer);
    const words = msg("Python is not answering. Reload the page, or open its link again.");
    timer = setTimeout(() => fill(silence, words), PATIENCE_MS);
    model.send({ page });
    if ("tight" in root.dataset) handOverFocus(closing.signal);
  }

  /** @param {string} chosen */
  function speak(chosen) {
    lastLanguage(chosen);
    model.send({ language: chosen });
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
  const source = `data:image/svg+xml,${encodeURIComponent(model.get("cover"))}`;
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
      more?.footer,
      tip,
      languageSwitch(speak),
      silence,
    ),
    cover,
  );

  function draw() {
    const shown = model.get("page");
    const welcome = shown === "welcome";
    clearTimeout(timer);
    fill(silence);
    blurb.hidden = cover.hidden = !welcome;
    setAttributes(root, { "data-welcome": welcome });
    choices.forEach(({ page, tab, name, about }, index) => {
      const label = root.dataset.layout === "portrait" ? tab : name;
      fill(buttons[index], welcome ? [h("b", {}, name), " ", h("span", {}, about)] : label);
      setAttributes(buttons[index], { "aria-current": page === shown ? "page" : null });
      buttons[index].classList.toggle("acey-primary", welcome ? !index : page === shown);
    });
    const advice = choices.find(({ page }) => page === shown)?.tip;
    fill(tip, advice).hidden = !advice;
    if (!welcome) lastPage(shown);
  }

  // A phone has no row to spare for tabs, so there they are in the board's own menu.
  /** @param {Event} event */
  function lendTabs(event) {
    if (!("tight" in root.dataset)) return;
    const others = choices.filter(({ page }) => page !== model.get("page"));
    fill(
      /** @type {CustomEvent<HTMLElement>} */ (event).detail,
      others.map(({ page, name }) => button(name, () => go(page))),
      languageSwitch(speak),
    );
  }
  document.addEventListener("acey-menu", lendTabs, { signal: closing.signal });

  (frameIfNotLive(model, el) ?? el).append(root);
  // A course's finish asks for the page on which to play.
  /** @param {Event} event */
  function follow(event) {
    if (!event.composedPath().includes(el.closest(".acey-app") ?? el)) return;
    event.preventDefault();
    go(/** @type {CustomEvent<{ page: string }>} */ (event).detail.page);
  }
  document.addEventListener("acey-page", follow, { signal: closing.signal });
  followThemeAndWidth(root, closing.signal, draw);
  model.on("change:page", draw);
  const remembered = choices.find(({ page }) => page === lastPage());
  if (remembered && model.get("page") === "welcome" && !more?.isChosen) go(remembered.page);
  const wanted = [lastLanguage() || [], navigator.languages].flat();
  if (model.get("follows_browser") && !wanted[0]?.startsWith(language)) model.send({ wanted });
  return () => {
    root.remove();
    closing.abort();
    clearTimeout(timer);
    model.off("change:page", draw);
  };
}
