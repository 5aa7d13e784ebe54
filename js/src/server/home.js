// The first page: App's menu, over boards that the server carries.
/** @import { Socket } from "./socket.js" */
import { h } from "../dom.js";
import menu from "../menu.js";
import { showBoard } from "./board.js";
import { pageData } from "./frame.js";
import { codeForm, showLobby } from "./lobby.js";

const ANYWHERE = {
  page: "anywhere",
  tab: "Invite",
  name: "Play a friend anywhere",
  about: "Send a link, and each play on your own device.",
};

/** @type {(main: HTMLElement, socket: Socket, cover: string) => void} */
export function showHome(main, socket, cover) {
  const { prefix, isOwner } = pageData();
  /** @type {Map<string, HTMLElement>} */
  const pages = new Map();
  let redraw = () => {};
  let readLobby = () => {};
  const lobby = socket.open("lobby", { message: () => readLobby() });
  const teach = isOwner && h("a", { href: `${prefix}class` }, "Teach a class");
  /** @type {Record<string, unknown>} */
  const state = {
    page: "welcome",
    cover,
    more: { choices: [ANYWHERE], footer: h("div", { class: "acey-ways" }, codeForm(lobby), teach) },
  };

  /** @param {{ page: string }} choice */
  function go({ page }) {
    state.page = page;
    if (page !== "welcome" && !pages.has(page)) {
      const holder = main.appendChild(h("div"));
      pages.set(page, holder);
      if (page !== ANYWHERE.page) showBoard(holder, socket, `board:${page}`);
      else readLobby = showLobby(holder, lobby, backToWelcome);
    }
    if (page === ANYWHERE.page) readLobby();
    for (const [name, holder] of pages) holder.hidden = name !== page;
    redraw();
  }
  function backToWelcome() {
    go({ page: "welcome" });
    main.querySelector("button")?.focus();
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
}
