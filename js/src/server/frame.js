// What each of the server's pages starts with: its data, the theme and the connection.
/** @import { Socket } from "./channels.js" */
import { button, fill, h } from "../dom.js";
import { followHistory } from "../history.js";
import { languageSwitch, reloadIn } from "../language-switch.js";
import { msg } from "../words.js";
import { connect } from "./socket.js";

/**
 * What `Page.show` was given.
 * @template [Data={}]
 * @returns {Data & { prefix: string, isOwner: boolean, mostBytes: number }}
 */
export const pageData = () => JSON.parse(`${document.body.dataset.aceyPage}`);

/** The address's `theme`, or else the system's. */
export function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const asked = new URLSearchParams(location.search).get("theme");
  dark.onchange = () => {
    document.body.dataset.theme = asked ?? (dark.matches ? "dark" : "light");
  };
  dark.dispatchEvent(new Event("change"));
}

/** A browser would leave the page, to show the file. */
export function ignoreDroppedFiles() {
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      const isChooser = /** @type {Element} */ (event.target).matches("input[type=file]");
      if (event.dataTransfer?.types.includes("Files") && !isChooser) event.preventDefault();
    });
  }
}

/** For a page that is a board and nothing else: Back closes a sheet, and its menu has languages. */
export function hostLoneBoard() {
  followHistory(new AbortController().signal);
  document.addEventListener("acey-menu", (event) =>
    fill(/** @type {CustomEvent<HTMLElement>} */ (event).detail, languageSwitch(reloadIn)),
  );
}

/** Says when the server could not store a change. @param {Socket} socket */
function showStorageNotices(socket) {
  const words = h("span", { role: "alert" });
  const dismiss = button(msg("Close"), () => show(null));
  const banner = h("p", { class: "acey-trouble acey-not-stored" }, words, dismiss);
  /** @param {string | null} notice */
  function show(notice) {
    if (words.textContent !== (notice ?? "")) fill(words, notice);
    if (!notice) banner.remove();
    else if (!banner.isConnected) document.body.prepend(banner);
  }
  socket.open("storage", {
    message: (/** @type {{ notice: string | null }} */ { notice }) => show(notice),
  });
}

/** Call it once. Returns the socket. */
export function startPage() {
  followTheme();
  ignoreDroppedFiles();
  const trouble = h("p", { class: "acey-trouble", role: "alert" });
  document.body.append(trouble);
  const { prefix, mostBytes } = pageData();
  const socket = connect(prefix, mostBytes, (words) => {
    if (trouble.textContent !== words) fill(trouble, words || null);
  });
  showStorageNotices(socket);
  return socket;
}
