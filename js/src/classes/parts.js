// Small pieces that the pages of a class share.
/** @import { Requests } from "../protocol.js" */
/** @import { Fields } from "../server/channels.js" */
import { button, fill, h, form as plainForm } from "../dom.js";
import { languageSwitch, reloadIn } from "../language-switch.js";
import { msg, nmsg } from "../words.js";

/**
 * Sends one of the teacher's commands. A refusal is shown, and gives false.
 * @typedef {<Name extends keyof Requests>(name: Name, ...fields: Fields<Name>) => Promise<boolean>} Command
 */

/** Words for a screen reader alone. @param {string} text */
export const spoken = (text) => h("span", { class: "acey-spoken" }, text);

/** @param {number} count */
export const students = (count) => nmsg("{n} student", "{n} students", count);

/** @param {number[]} games How many are over, and how many there are. */
export const gamesOver = ([over, all]) => msg("{over} of {all} games are over.", { over, all });

/** @type {(label: string, input: HTMLElement) => HTMLLabelElement} */
export const labelled = (label, input) =>
  h("label", { class: "class-labelled" }, h("span", {}, label), input);

/** @type {(submit: () => unknown, ...children: Parameters<typeof fill>[1][]) => HTMLFormElement} */
export const form = (submit, ...children) =>
  Object.assign(plainForm(submit, ...children), { className: "class-stack" });

/** A modal dialog that is gone once closed.
 * @type {(parent: Element, title: string, ...content: Parameters<typeof fill>[1][]) => HTMLDialogElement} */
export function openDialog(parent, title, ...content) {
  const dialog = h(
    "dialog",
    { class: "acey-card class-dialog", "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "class-stack" }, h("h2", {}, title), ...content),
  );
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before something that cannot be undone.
 * @type {(parent: Element, question: string, consequence: string, yes: string, act: () => unknown) => void} */
export function confirmFirst(parent, question, consequence, yes, act) {
  const go = () => {
    dialog.close();
    act();
  };
  const dialog = openDialog(
    parent,
    question,
    h("p", {}, consequence),
    h(
      "div",
      { class: "acey-row" },
      button(msg("Cancel"), () => dialog.close()),
      button(yes, go, { class: "acey-button class-danger" }),
    ),
  );
}

/** A narrow page, under its heading. @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
export const createColumn = (title, ...content) =>
  h(
    "div",
    { class: "class-stack class-narrow" },
    h("div", { class: "acey-row class-heading" }, h("h1", {}, title), languageSwitch(reloadIn)),
    content,
  );

/** "7KQ-2M9". @param {string} code */
export const rejoinCode = (code) => `${code.slice(0, 3)}-${code.slice(3)}`;

/** A page's ground, in the board's colours. */
export function createSheet() {
  return h("div", { class: "acey class-sheet", "data-theme": document.body.dataset.theme });
}
