// App's menu with no widget behind it, over one holder for each page that has been opened.
import { h } from "../dom.js";
import { reloadIn } from "../language-switch.js";
import { render } from "../menu.js";

/**
 * Returns the function that goes to a page.
 * @param {HTMLElement} main
 * @param {string} cover
 * @param {{ choices: object[], footer: Node, isChosen?: boolean }} more As menu.js takes it.
 * @param {(page: string, holder?: HTMLElement) => unknown} opened Given a holder the first time.
 * @returns {(page: string) => void}
 */
export function showTabs(main, cover, more, opened) {
  /** @type {Map<string, HTMLElement>} */
  const holders = new Map();
  /** @type {Record<string, unknown>} */
  const state = { page: "welcome", cover, more };
  let redraw = () => {};

  /** @param {string} page */
  function go(page) {
    state.page = page;
    if (holders.has(page)) opened(page);
    else if (page !== "welcome") {
      const holder = main.appendChild(h("div"));
      holders.set(page, holder);
      opened(page, holder);
    }
    for (const [name, holder] of holders) holder.hidden = name !== page;
    redraw();
  }

  /** All that the menu asks of a widget's model. */
  const model = {
    get: (/** @type {string} */ name) => state[name],
    send: (/** @type {{ page: string } | { language: string }} */ asked) =>
      "page" in asked ? go(asked.page) : reloadIn(asked.language),
    on(/** @type {string} */ _, /** @type {() => void} */ listener) {
      redraw = listener;
    },
  };
  render(/** @type {never} */ ({ model, el: main }));
  return go;
}
