// A student's bundle: the form to join, and then whichever board the class is at.
/** @import { Panel } from "../panels/context.js" */
/** @import { Channel } from "../server/channels.js" */
/** @import { StudentView } from "../protocol.js" */
import { button, fill, h, problemLine, submitButton, whenChanged } from "../dom.js";
import { showBoard } from "../server/board.js";
import { hostLoneBoard, pageData, startPage } from "../server/frame.js";
import { showTable } from "../server/table.js";
import { msg, pmsg } from "../words.js";
import { createColumn, createSheet, form, labelled } from "./parts.js";

const { code, prefix } = /** @type {ReturnType<typeof pageData<{ code: string }>>} */ (pageData());
const socket = startPage();
const main = h("main");
document.body.append(main);
hostLoneBoard();

/** @type {StudentView | undefined} */
let latest;
/** @type {Channel | undefined} */
let board;

/** @type {(title: string, ...content: HTMLElement[]) => void} */
function showSheet(title, ...content) {
  fill(main, fill(createSheet(), createColumn(title, ...content)));
}

/** @param {string} title */
function showJoinForm(title) {
  const name = h("input", { required: true, autocomplete: "off", autocapitalize: "words" });
  const rejoin = h("input", { autocomplete: "off", inputmode: "numeric" });
  const rejoinField = labelled(msg("Rejoin code, if you have one"), rejoin);
  rejoinField.hidden = true;
  const problem = h("p", { class: "class-problem", role: "alert" });
  async function join() {
    const { data: whyNot, refused } = await channel.ask("student.join", {
      name: name.value,
      rejoin: rejoin.value,
    });
    if (whyNot) rejoinField.hidden = false;
    fill(problem, whyNot ?? refused);
  }
  const note = h("p", {}, msg("Your teacher will see this name, and how you get on."));
  const fields = [labelled(msg("Your name"), name), note, problem, rejoinField];
  showSheet(title, form(join, fields, submitButton(pmsg("a class or a game", "Join"))));
  name.focus();
}

/** Who is signed in stands in the board's menu, since a phone has no room above it. @type {Panel} */
function mountName({ root, addDrawer }) {
  // The board that had the focus has just gone, and a screen reader is to hear of this one.
  queueMicrotask(
    () => document.activeElement === document.body && root.focus({ preventScroll: true }),
  );
  const problem = problemLine();
  const signOut = async () => fill(problem, (await channel.ask("student.sign_out")).refused);
  const drawer = addDrawer(
    "",
    () => [
      h("p", {}, msg("Sign out if somebody else is to use this device.")),
      h("p", {}, msg("To come back, you will need a rejoin code from your teacher.")),
      button(msg("Sign out"), signOut),
      fill(problem),
    ],
    "more",
  );
  return () => {
    drawer.opener.textContent = msg("You are {name}", { name: `${latest?.name}` });
  };
}

/** Until the first roll, a table says who is who. @type {Panel} */
function mountSeat({ addMessage, announce }) {
  const show = addMessage("seat");
  const say = whenChanged((/** @type {string | null | undefined} */ words) => {
    if (!words) return show();
    show(words);
    announce(words);
  });
  return (_, { snapshot }) => say(snapshot.phase === "opening" ? latest?.seat : null);
}

const show = whenChanged((/** @type {[string, boolean, boolean, string | null]} */ now) => {
  const [title, open, joined, table] = now;
  board?.close();
  board = undefined;
  if (!open) return showSheet(title, h("p", { role: "alert" }, msg("This class is closed.")));
  if (!joined) return showJoinForm(title);
  fill(main);
  board = table
    ? showTable(main, socket, table, { panels: [mountName, mountSeat] })
    : showBoard(main, socket, `work:${code}`, { panels: [mountName] });
});

const channel = socket.open(`class:${code}`, {
  /** @param {StudentView} view */
  message(view) {
    latest = view;
    document.title = view.title;
    show([view.title, view.open, view.name !== null, view.table]);
  },
  ended(why) {
    board?.close();
    const home = h("a", { href: prefix }, msg("Go to the first page"));
    showSheet("Acey-Deucey", h("p", { role: "alert" }, why), h("p", {}, home));
  },
});
