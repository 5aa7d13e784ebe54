// A student's bundle: the form to join, and then whichever board the class is at.
/** @import { Panel } from "../panels/context.js" */
/** @import { Channel } from "../server/channels.js" */
/** @import { StudentView } from "../protocol.js" */
import { button, fill, h, primaryButton, problemLine, submitButton, whenChanged } from "../dom.js";
import { showBoard } from "../server/board.js";
import { hostLoneBoard, pageData, startPage } from "../server/frame.js";
import { showTable } from "../server/table.js";
import { msg, pmsg } from "../words.js";
import { createColumn, createSheet, form, labelled, rejoinCode } from "./parts.js";

const { code, prefix } = /** @type {ReturnType<typeof pageData<{ code: string }>>} */ (pageData());
const socket = startPage();
const main = h("main");
document.body.append(main);
hostLoneBoard();

/** @type {StudentView | undefined} */
let latest;
/** @type {Channel | undefined} */
let board;
/** From asking for a new place until its rejoin code has been read. */
let isNew = false;

/** @type {(title: string, ...content: HTMLElement[]) => void} */
function showSheet(title, ...content) {
  fill(main, fill(createSheet(), createColumn(title, ...content)));
}

/** @type {(title: string, asksNumber: boolean) => void} */
function showJoinForm(title, asksNumber) {
  const name = h("input", { required: true, autocomplete: "off", autocapitalize: "words" });
  const rejoin = h("input", {
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const number = h("input", { autocomplete: "off" });
  const rejoinField = labelled(msg("Rejoin code, if you have one"), rejoin);
  rejoinField.hidden = true;
  const problem = h("p", { class: "class-problem", role: "alert" });
  async function join() {
    isNew = !rejoin.value.trim();
    const { data: whyNot, refused } = await channel.ask("student.join", {
      name: name.value,
      rejoin: rejoin.value,
      number: number.value,
    });
    if (whyNot) rejoinField.hidden = false;
    fill(problem, whyNot ?? refused);
  }
  const note = h("p", {}, msg("Your teacher will see this name, and how you get on."));
  const fields = [
    labelled(msg("Your name"), name),
    asksNumber && labelled(msg("Student number"), number),
    note,
    problem,
    rejoinField,
  ];
  showSheet(title, form(join, fields, submitButton(pmsg("a class or a game", "Join"))));
  name.focus();
}

/** It is shown once by itself, since a phone that has died can show nothing. @param {StudentView} view */
function showRejoinCode({ title, rejoin }) {
  const start = primaryButton(pmsg("a class's exercises", "Start"), () => {
    isNew = false;
    follow();
  });
  const words = msg("You are in. Write down this rejoin code, and keep it to yourself.");
  const why = msg(
    "With your name, it gets your place back on another device or in another browser.",
  );
  start.setAttribute("aria-describedby", "class-rejoin");
  const code = h("p", { class: "class-code" }, rejoinCode(`${rejoin}`));
  const about = h(
    "div",
    { id: "class-rejoin", class: "class-stack" },
    h("p", {}, words),
    code,
    h("p", {}, why),
  );
  showSheet(title, about, start);
  start.focus();
}

/** @param {string} title */
function showNumberForm(title) {
  const number = h("input", { required: true, autocomplete: "off" });
  const problem = h("p", { class: "class-problem", role: "alert" });
  const give = async () =>
    fill(problem, (await channel.ask("student.number", { number: number.value })).refused);
  const why = h(
    "p",
    {},
    msg("Your teacher asks for your student number. Then you go back to your work."),
  );
  showSheet(
    title,
    form(give, why, labelled(msg("Student number"), number), problem, submitButton(msg("Save"))),
  );
  number.focus();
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
      h("p", {}, msg("To come back, here or on another device, you need your rejoin code:")),
      h("p", { class: "class-code" }, rejoinCode(`${latest?.rejoin}`)),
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

function follow() {
  if (!latest) return;
  const { title, open, name, asksNumber, table, seat } = latest;
  show({
    title,
    open,
    joined: name !== null,
    isNew: name !== null && isNew,
    asksNumber,
    table,
    seat,
  });
}

/** @typedef {Pick<StudentView, "title" | "open" | "asksNumber" | "table" | "seat"> & { joined: boolean, isNew: boolean }} Screen */
const show = whenChanged(
  (/** @type {Screen} */ { title, open, joined, isNew, asksNumber, table }) => {
    board?.close();
    board = undefined;
    if (!open) return showSheet(title, h("p", { role: "alert" }, msg("This class is closed.")));
    if (!joined) return showJoinForm(title, asksNumber);
    if (isNew && latest) return showRejoinCode(latest);
    if (asksNumber) return showNumberForm(title);
    fill(main);
    board = table
      ? showTable(main, socket, table, { panels: [mountName, mountSeat] })
      : showBoard(main, socket, `work:${code}`, { panels: [mountName] });
  },
);

const channel = socket.open(`class:${code}`, {
  /** @param {StudentView} view */
  message(view) {
    latest = view;
    document.title = view.title;
    follow();
  },
  ended(why) {
    board?.close();
    const home = h("a", { href: prefix }, msg("Go to the first page"));
    showSheet("Acey-Deucey", h("p", { role: "alert" }, why), h("p", {}, home));
  },
});
