// The no-code page with no kernel: the first page, or a table with a friend.
import { fill, h } from "../dom.js";
import { msg } from "../words.js";
import { hostLoneBoard, pageData, startPage } from "./frame.js";
import { showHome } from "./home.js";
import { showTable } from "./table.js";

const socket = startPage();
const main = document.body.appendChild(h("main"));
/** @type {{ prefix: string, code?: string }} */
const { prefix, code } = pageData();
const FIRST_PAGE = msg("Go to the first page");

if (code) {
  hostLoneBoard();
  showTable(main, socket, code, {
    panels: [
      ({ addMenuItem }) => {
        addMenuItem(FIRST_PAGE, () => location.assign(prefix), "more");
        return () => {};
      },
    ],
    ended(why) {
      const back = h("p", {}, h("a", { href: prefix }, FIRST_PAGE));
      fill(main, h("div", { class: "acey-ended" }, h("p", { role: "alert" }, why), back));
    },
  });
} else showHome(main, socket);
