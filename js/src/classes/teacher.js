// The teacher's bundle: the list of classes, one class, or its projector.
/** @import { Command } from "./parts.js" */
/** @import { TeacherMessage, TeacherView } from "../protocol.js" */
import { fill, h } from "../dom.js";
import { pageData, startPage } from "../server/frame.js";
import { msg } from "../words.js";
import { showClassPage } from "./class-page.js";
import { showClassList } from "./new-class.js";
import { createSheet } from "./parts.js";
import { showProjector } from "./projector.js";

const REFRESH_MS = 15_000;

const { prefix, code, projector } =
  /** @type {ReturnType<typeof pageData<{ code: string | null, projector: boolean }>>} */ (
    pageData()
  );
const socket = startPage();
// A board here is one part of the page, and is not to fill the window.
delete document.body.dataset.aceyPage;
const root = createSheet();
document.body.append(h("main", {}, root));

function followClass() {
  const problem = h("p", { class: "class-problem class-floating", role: "alert" });
  /** @type {((view: TeacherView) => void) | undefined} */
  let update;
  let isOpen = false;

  /** @type {Command} */
  async function command(name, ...fields) {
    const { refused } = await channel.ask(name, ...fields);
    fill(root.querySelector("dialog .class-problem") ?? problem, refused);
    return !refused;
  }
  const channel = socket.open(`${projector ? "projector" : "teacher"}:${code}`, {
    /** @param {Required<TeacherMessage>} message */
    message(message) {
      if (!message.view) return;
      update ??= projector
        ? showProjector(root, message.invitation, command)
        : showClassPage(root, socket, prefix, message, command);
      if (!problem.parentNode) root.append(problem);
      const { title } = message.view;
      document.title = projector ? msg("{title}: projector", { title }) : title;
      isOpen = message.view.open;
      update(message.view);
    },
    ended(why) {
      isOpen = false;
      const back = h("a", { href: `${prefix}class` }, msg("All classes"));
      fill(root, h("h1", { role: "alert" }, why), h("p", {}, back));
      back.focus();
    },
  });
  root.addEventListener("click", () => fill(problem), true);
  setInterval(() => isOpen && channel.ask("class.refresh"), REFRESH_MS);
}

if (code) followClass();
else showClassList(root, socket, prefix);
