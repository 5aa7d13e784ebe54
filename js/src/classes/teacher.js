// The teacher's bundle: the list of classes, one class, or its projector.
/** @import { Command } from "./parts.js" */
/** @import { TeacherMessage } from "../protocol.js" */
import { fill, h } from "../dom.js";
import { pageData, startPage } from "../server/frame.js";
import { msg } from "../words.js";
import { showClassPage } from "./class-page.js";
import { showClassList } from "./new-class.js";
import { createSheet } from "./parts.js";
import { showProjector } from "./projector.js";

const REFRESH_MS = 15_000;
const BINDERS_LIMITS = msg(
  "Binder ends this server after ten idle minutes or six hours, and keeps nothing. Leave the class's page open: it holds the results, which still download afterwards. Binder advises against personal data, so use nicknames and no student numbers.",
);

const { prefix, code, projector, onBinder } =
  /** @type {ReturnType<typeof pageData<{ code: string | null, projector: boolean, onBinder: boolean }>>} */ (
    pageData()
  );
const socket = startPage();
// A board here is one part of the page, and is not to fill the window.
delete document.body.dataset.aceyPage;
const root = createSheet();
document.body.append(h("main", {}, root));
if (onBinder && !projector) root.append(h("p", { class: "class-warning" }, BINDERS_LIMITS));

function followClass() {
  const problem = h("p", { class: "class-problem class-floating", role: "alert" });
  /** @type {((now: Required<TeacherMessage>) => void) | undefined} */
  let update;
  /** What seldom changes is not sent again. @type {Required<TeacherMessage>} */
  let latest;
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
      latest = { ...latest, ...message };
      update ??= projector
        ? showProjector(root, command)
        : showClassPage(root, socket, prefix, message, command, channel.ask);
      if (!problem.parentNode) root.append(problem);
      const { title } = message.view;
      document.title = projector ? msg("{title}: projector", { title }) : title;
      isOpen = message.view.open;
      update(latest);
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
