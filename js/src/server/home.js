// The first page: the no-code page, with the ways to other people.
/** @import { Destination } from "../protocol.js" */
/** @import { Socket } from "./channels.js" */
import { h } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { pageData } from "./frame.js";
import { codeForm, showLobby } from "./lobby.js";
import { showPages } from "./pages.js";

const ANYWHERE = {
  page: "anywhere",
  tab: pmsg("a tab", "Invite"),
  name: msg("Play a friend anywhere"),
  about: msg("Send a link, and each play on your own device."),
};

/** @typedef {{ cover: string, home: string, destination: Destination }} HomeData */

/** @type {(main: HTMLElement, socket: Socket) => void} */
export function showHome(main, socket) {
  const { prefix, isOwner, cover, home, destination } =
    /** @type {ReturnType<typeof pageData<HomeData>>} */ (pageData());
  /** @type {(() => void) | undefined} */
  let readLobby;
  const lobby = socket.open("lobby", { message: () => readLobby?.() });
  const teach = isOwner && h("a", { href: `${prefix}class` }, msg("Teach a class"));
  const footer = h(
    "div",
    { class: "acey-ways" },
    codeForm(lobby, () => go("learn")),
    teach,
  );
  /** @param {HTMLElement} holder */
  function show(holder) {
    readLobby ??= showLobby(holder, lobby, go);
    readLobby();
  }
  const pages = showPages(main, socket, { cover, home, footer, choices: [{ ...ANYWHERE, show }] });
  if (destination.page || destination.problem) pages.follow(destination);
  else pages.goBack();

  /** @param {string} page */
  function go(page) {
    pages.go(page);
    if (page === "welcome") main.querySelector("button")?.focus();
  }
}
