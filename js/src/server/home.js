// The first page: App's menu, over boards that the server carries.
/** @import { Socket } from "./channels.js" */
import { h } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { showBoard } from "./board.js";
import { pageData } from "./frame.js";
import { codeForm, showLobby } from "./lobby.js";
import { showTabs } from "./tabs.js";

const ANYWHERE = {
  page: "anywhere",
  tab: pmsg("a tab", "Invite"),
  name: msg("Play a friend anywhere"),
  about: msg("Send a link, and each play on your own device."),
};

/** @type {(main: HTMLElement, socket: Socket, cover: string) => void} */
export function showHome(main, socket, cover) {
  const { prefix, isOwner } = pageData();
  let readLobby = () => {};
  const lobby = socket.open("lobby", { message: () => readLobby() });
  const teach = isOwner && h("a", { href: `${prefix}class` }, msg("Teach a class"));
  const footer = h("div", { class: "acey-ways" }, codeForm(lobby), teach);
  const go = showTabs(main, cover, { choices: [ANYWHERE], footer }, (page, holder) => {
    if (page !== ANYWHERE.page) return holder && showBoard(holder, socket, `board:${page}`);
    if (holder) readLobby = showLobby(holder, lobby, backToWelcome);
    readLobby();
  });
  function backToWelcome() {
    go("welcome");
    main.querySelector("button")?.focus();
  }
}
