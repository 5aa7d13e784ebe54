// The teacher's page for one class.
/** @import { Socket } from "../server/channels.js" */
/** @import { Command } from "./parts.js" */
/** @import { TeacherMessage, TeacherView } from "../protocol.js" */
import { button, fill, h, setAttributes, whenChanged } from "../dom.js";
import { languageSwitch, reloadIn } from "../language-switch.js";
import { language, msg, pmsg } from "../words.js";
import { createAsking } from "./asking.js";
import { createGames } from "./games.js";
import { confirmFirst } from "./parts.js";
import { createProgress } from "./progress.js";
import { onlyHere } from "./projector.js";

/** @type {(root: HTMLElement, socket: Socket, prefix: string, first: Required<TeacherMessage>, command: Command) => (view: TeacherView) => void} */
export function showClassPage(root, socket, prefix, { view, invitation, exercises }, command) {
  const { code } = view;
  let isOpen = view.open;
  const sections = [
    { label: msg("Progress"), ...createProgress(root, view, exercises, command) },
    { label: msg("Ask the class"), ...createAsking(socket, code, exercises, command) },
    { label: msg("Games"), ...createGames(root, command) },
  ];
  const tabs = sections.map(({ label }, index) => button(label, () => show(index)));
  /** @param {number} shown */
  function show(shown) {
    sections.forEach(({ element }, index) => {
      element.hidden = index !== shown;
      setAttributes(tabs[index], { "aria-pressed": index === shown });
    });
  }
  show(view.poll ? 1 : view.games ? 2 : 0);

  /** @type {(label: string, path: string, more: Record<string, string>) => HTMLElement} */
  const link = (label, path, more) =>
    h("a", { class: "acey-button", href: `${prefix}teach/${code}/${path}`, ...more }, label);
  const toggle = button("", (e) => e.detail > 1 || command("class.set_open", { is_open: !isOpen }));
  const erase = () =>
    confirmFirst(
      root,
      msg("Delete {title}?", { title: view.title }),
      msg(
        "Every name, result and game is deleted for good. Download the results first if you need them.",
      ),
      msg("Delete the class"),
      () => command("class.delete"),
    );
  const state = h("p");
  root.append(
    h(
      "div",
      { class: "acey-row class-heading" },
      h("h1", {}, view.title),
      state,
      link(msg("Projector"), "projector", { target: "_blank" }),
      link(msg("Download results"), `results.csv?language=${language}`, { download: "" }),
      toggle,
      button(msg("Delete"), erase),
      h("a", { href: `${prefix}class` }, msg("All classes")),
      languageSwitch(reloadIn),
    ),
    onlyHere(invitation) || "",
    h("nav", { class: "acey-row", "aria-label": msg("Parts of the class") }, tabs),
    ...sections.map(({ element }) => element),
  );

  const drawState = whenChanged((/** @type {[boolean, string]} */ [open, words]) => {
    fill(toggle, open ? msg("Close the class") : pmsg("a class", "Open it again"));
    fill(state, open && h("a", { href: invitation.link, target: "_blank" }, code), ` ${words}`);
  });
  /** @param {TeacherView} now */
  function inWords({ open, poll, games, here, students }) {
    if (!open) return msg("The class is closed.");
    const present = msg("Here: {here} of {all}.", { here, all: students.length });
    if (poll) return `${present} ${msg("A question is on their boards.")}`;
    return games ? `${present} ${msg("They are playing.")}` : present;
  }
  return (now) => {
    isOpen = now.open;
    drawState([now.open, inWords(now)]);
    for (const section of sections) section.update(now);
  };
}
