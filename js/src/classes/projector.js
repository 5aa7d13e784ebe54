// What the room sees: how to join, or the question. It is never sent a name.
/** @import { Command } from "./parts.js" */
/** @import { Invitation, ProjectorView } from "../protocol.js" */
import { fill, h, whenChanged } from "../dom.js";
import { languageSwitch, reloadIn } from "../language-switch.js";
import { msg } from "../words.js";
import { gamesOver } from "./parts.js";
import { createPoll } from "./poll.js";

/** @param {Invitation} invitation */
export const onlyHere = ({ local }) =>
  local &&
  h(
    "p",
    { class: "class-warning" },
    msg("This address works on this computer alone. For students' devices, start again with:"),
    " ",
    h("code", {}, "acey play --host 0.0.0.0"),
  );

/** @type {(root: HTMLElement, command: Command) => (now: { view: ProjectorView, invitation: Invitation }) => void} */
export function showProjector(root, command) {
  const title = h("h1");
  const news = h("p", { role: "status" });
  // The address has a line to itself, wherever it stands in the sentence.
  const sentence = msg("Scan the picture, or go to {address} and type this code:", {
    address: "\n",
  });
  const [before, after] = sentence.split("\n");
  const joining = h("div", { class: "class-joining" });
  const drawJoining = whenChanged((/** @type {Invitation} */ invitation) =>
    fill(
      joining,
      h(
        "div",
        { class: "class-stack" },
        h("p", {}, before),
        h("p", {}, h("b", {}, invitation.home)),
        h("p", {}, after),
        h("p", { class: "class-code" }, invitation.code),
        onlyHere(invitation),
      ),
      h("img", { src: invitation.qr, alt: msg("The link as a QR code") }),
    ),
  );
  const poll = createPoll(command);
  root.classList.add("class-projector");
  root.append(
    h("div", { class: "acey-row class-heading" }, title, news, languageSwitch(reloadIn)),
    joining,
    poll.element,
  );

  const drawWords = whenChanged((/** @type {string[]} */ [heading, words]) => {
    fill(title, heading);
    fill(news, words);
  });
  /** @param {ProjectorView} view */
  function newsOf({ code, open, poll, games, here }) {
    if (!open) return msg("The class is closed.");
    if (poll) return msg("Code {code}", { code });
    return games ? gamesOver(games) : msg("Here: {here}", { here });
  }
  return ({ view, invitation }) => {
    drawJoining(invitation);
    joining.hidden = Boolean(view.poll) || !view.open;
    poll.update(view);
    drawWords([view.title, newsOf(view)]);
  };
}
