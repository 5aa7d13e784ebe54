// The no-code page with no kernel: App's menu, over boards that the server carries.
import { h } from "../dom.js";
import menu from "../menu.js";
import { showBoard } from "./board.js";
import { pageData, startPage } from "./frame.js";

const socket = startPage();
const main = h("main");
document.body.append(main);

/** @type {Map<string, HTMLElement>} */
const pages = new Map();
/** @type {Record<string, string>} */
const state = { page: "welcome", cover: /** @type {{ cover: string }} */ (pageData()).cover };
let redraw = () => {};

/** @param {{ page: string }} choice */
function go({ page }) {
  state.page = page;
  if (!pages.has(page)) {
    const holder = main.appendChild(h("div"));
    pages.set(page, holder);
    showBoard(holder, socket, `board:${page}`);
  }
  for (const [name, holder] of pages) holder.hidden = name !== page;
  redraw();
}

/** All that the menu asks of a widget's model. */
const model = {
  get: (/** @type {string} */ name) => state[name],
  send: go,
  on(/** @type {string} */ _, /** @type {() => void} */ listener) {
    redraw = listener;
  },
};
menu.render(/** @type {never} */ ({ model, el: main }));
