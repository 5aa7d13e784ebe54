// The static site's page: the menu at once, over boards that Python carries in a worker.
/** @import { Destination } from "../protocol.js" */
/** @import { Built } from "./built.js" */
import { fill } from "../dom.js";
import { addressHasAny } from "../menu.js";
import { followTheme, ignoreDroppedFiles, pageData } from "../server/frame.js";
import { showPages } from "../server/pages.js";
import { language, msg } from "../words.js";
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

  /** The channels on which Python has yet to speak. */
  const awaited = new Set(["address"]);
  /** @param {string} page */
  const arrived = (page) => awaited.delete(page) && !awaited.size && loading.finish();
  const pages = showPages(main, python, {
    cover: built.covers[language],
    home: new URL("play.html", location.href).href,
    embeds: true,
    waiting: THINKING,
    opening(page) {
      awaited.add(page);
      loading.resume();
      return () => arrived(page);
    },
  });
  // Until Python has read the address, the menu would offer choices that are already made.
  if (addressHasAny(built.keys)) main.classList.add("acey-chosen");
  else pages.goBack();

  python.open("address", {
    /** @param {Destination} destination */
    message(destination) {
      main.classList.remove("acey-chosen");
      pages.follow(destination);
      arrived("address");
    },
  });
}

followTheme();
ignoreDroppedFiles();
showPage(fill(/** @type {HTMLElement} */ (document.querySelector("main"))), pageData());
