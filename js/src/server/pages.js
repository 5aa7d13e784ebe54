// The no-code page over channels: the menu, and under it each page that has been opened.
/** @import { Choice } from "../menu.js" */
/** @import { Destination } from "../protocol.js" */
/** @import { Channel, Socket } from "./channels.js" */
import { h } from "../dom.js";
import { reloadIn } from "../language-switch.js";
import { mountMenu } from "../menu.js";
import { showBoard } from "./board.js";
import { linkPanel } from "./link.js";

/**
 * @param {HTMLElement} main
 * @param {Socket} socket
 * @param {object} own What differs between the server's page and the static one.
 * @param {string} own.cover
 * @param {string} own.home The address to which a link adds its query.
 * @param {boolean} [own.embeds] Whether another site may show the page in a frame.
 * @param {(Choice & { show: (holder: HTMLElement) => void })[]} [own.choices] Pages with no board.
 * @param {Node} [own.footer]
 * @param {string} [own.waiting] What to say while an intent is unanswered.
 * @param {(page: string) => () => void} [own.opening] Returns what to call on each message.
 */
export function showPages(main, socket, own) {
  /** @type {Map<string, HTMLElement>} */
  const holders = new Map();
  let shown = "welcome";
  const carrier = { ...own, page: () => shown, go, speak: reloadIn };
  const menu = mountMenu(main, carrier, new AbortController().signal);

  /** @param {string} page @param {string} [board] Its name, if it is not the page's usual one. */
  function go(page, board = page) {
    shown = page;
    const isNew = page !== "welcome" && !holders.has(page);
    if (isNew) holders.set(page, main.appendChild(h("div")));
    for (const [name, each] of holders) each.hidden = name !== page;
    const holder = holders.get(page);
    const choice = own.choices?.find((each) => each.page === page);
    if (holder && choice) choice.show(holder);
    else if (holder && isNew) {
      /** @type {Channel} */
      const channel = showBoard(holder, socket, `board:${board}`, {
        panels: [linkPanel(() => channel.ask("page.link"), own)],
        waiting: own.waiting,
        message: own.opening?.(page),
      });
    }
    menu.draw();
  }

  return {
    go: menu.go,
    goBack: menu.goBack,
    /** @param {Destination} destination */
    follow({ page, board, problem }) {
      if (page) go(page, board);
      if (!problem) return;
      go("welcome");
      menu.explain(problem);
    },
  };
}
