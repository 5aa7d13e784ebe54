// The static site's page: the menu at once, over boards that Python carries in a worker.
/** @import { Channel } from "../server/channels.js" */
/** @import { Built } from "./built.js" */
import { fill, h } from "../dom.js";
import { showBoard } from "../server/board.js";
import { followTheme, ignoreDroppedFiles, pageData } from "../server/frame.js";
import { showTabs } from "../server/tabs.js";
import { language, msg } from "../words.js";
import { linkPanel } from "./link.js";
import { showLoading, THINKING } from "./loading.js";
import { startPython } from "./python.js";

const OPENED_AS_FILE = msg("This page cannot run from a file. Put its folder on a web server.");
const OLD_BROWSER = msg("This browser is too old for the game. Update it, or try another.");

/** @type {(main: HTMLElement, built: Built) => void} */
function showPage(main, built) {
  const loading = showLoading(built.packs.reduce((sum, { bytes }) => sum + bytes, 0));
  if (location.protocol === "file:") return loading.fail(OPENED_AS_FILE);
  if (!("DecompressionStream" in self)) return loading.fail(OLD_BROWSER);
  const python = startPython(built, loading);

  // Until Python has read the address, the menu would offer choices that are already made.
  const keys = [...new URLSearchParams(location.search).keys()];
  const isChosen = keys.some((key) => built.keys.includes(key.toLowerCase()));
  main.classList.toggle("acey-chosen", isChosen);
  const footer = h("p", { class: "acey-notice", "data-tone": "wrong", role: "alert" });
  /** The channels on which Python has yet to speak. */
  const awaited = new Set(["address"]);
  /** @param {string} page */
  const arrived = (page) => awaited.delete(page) && !awaited.size && loading.finish();
  const cover = built.covers[language];
  const go = showTabs(main, cover, { choices: [], footer, isChosen }, (page, holder) => {
    if (!holder) return;
    awaited.add(page);
    loading.resume();
    /** @type {Channel} */
    const channel = showBoard(holder, python, page, {
      panels: [linkPanel(() => channel.ask("page.link"))],
      waiting: THINKING,
      message: () => arrived(page),
    });
  });

  python.open("address", {
    /** @param {{ page?: string, problem?: string }} asked */
    message({ page, problem }) {
      main.classList.remove("acey-chosen");
      if (page) go(page);
      if (problem) go("welcome");
      if (problem) fill(footer, msg("This link has a mistake in it. {problem}", { problem }));
      arrived("address");
    },
  });
}

followTheme();
ignoreDroppedFiles();
showPage(fill(/** @type {HTMLElement} */ (document.querySelector("main"))), pageData());
