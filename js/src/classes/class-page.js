// The teacher's page for one class.
/** @import { Ask, Socket } from "../server/channels.js" */
/** @import { Command } from "./parts.js" */
/** @import { ExerciseColumn, Invitation, TeacherMessage, TeacherView } from "../protocol.js" */
import { button, fill, h, once, setAttributes, whenChanged } from "../dom.js";
import { languageSwitch, reloadIn } from "../language-switch.js";
import { msg } from "../words.js";
import { createAsking } from "./asking.js";
import { openExercises } from "./change-exercises.js";
import { createGames } from "./games.js";
import { createProgress } from "./progress.js";
import { onlyHere } from "./projector.js";
import { createResults } from "./results.js";
import { openSettings } from "./settings.js";

/** @param {TeacherView} view */
function inWords({ open, locked, poll, games, here, students }) {
  if (!open) return msg("The class is closed.");
  const doing = poll ? msg("A question is on their boards.") : games && msg("They are playing.");
  const present = msg("Here: {here} of {all}.", { here, all: students.length });
  return [present, locked && msg("No new names."), doing].filter(Boolean).join(" ");
}

/** @type {(root: HTMLElement, socket: Socket, prefix: string, first: Required<TeacherMessage>, command: Command, ask: Ask) => (now: Required<TeacherMessage>) => void} */
export function showClassPage(root, socket, prefix, first, command, ask) {
  const { view } = first;
  const { code } = view;
  let latest = first;
  const progressPlace = h("div");
  /** It is made afresh for other exercises. @type {ReturnType<typeof createProgress>} */
  let progress;
  const asking = createAsking(socket, code, command);
  const games = createGames(root, prefix, command);
  const sections = [progressPlace, asking.element, games.element];
  const tabs = [msg("Progress"), msg("Ask the class"), msg("Games")].map((label, index) =>
    button(label, () => show(index)),
  );
  /** @param {number} shown */
  function show(shown) {
    sections.forEach((element, index) => {
      element.hidden = index !== shown;
      setAttributes(tabs[index], { "aria-pressed": index === shown });
    });
  }
  show(view.poll ? 1 : view.games ? 2 : 0);

  /** @type {ReturnType<typeof openSettings> | undefined} */
  let updateSettings;
  const results = createResults(prefix, code);
  const [state, warning] = [h("p"), h("div")];
  const projector = { href: `${prefix}teach/${code}/projector`, target: "_blank" };
  root.append(
    h(
      "div",
      { class: "acey-row class-heading" },
      h("h1", {}, view.title),
      state,
      h("a", { class: "acey-button", ...projector }, msg("Projector")),
      results.element,
      button(
        msg("Change the exercises"),
        once(() => openExercises(root, socket, ask)),
      ),
      button(msg("Class settings"), () => {
        updateSettings = openSettings(root, prefix, latest, command);
      }),
      languageSwitch(reloadIn),
    ),
    results.note,
    warning,
    h("nav", { class: "acey-row", "aria-label": msg("Parts of the class") }, tabs),
    ...sections,
  );

  const drawState = whenChanged((/** @type {[boolean, string]} */ [open, words]) =>
    fill(state, open && h("b", {}, code), ` ${words}`),
  );
  const drawWarning = whenChanged((/** @type {Invitation} */ invitation) => {
    fill(warning, onlyHere(invitation)).hidden = !invitation.local;
  });
  const drawExercises = whenChanged((/** @type {ExerciseColumn[]} */ exercises) => {
    progress = createProgress(root, latest.view, exercises, command, progress?.order());
    fill(progressPlace, progress.element);
    asking.offer(exercises);
  });
  const holdResults = whenChanged(results.changed);
  return (now) => {
    latest = now;
    const { open, students, standings, poll, asksNumber } = now.view;
    drawState([open, inWords(now.view)]);
    drawWarning(now.invitation);
    drawExercises(now.exercises);
    for (const part of [progress, asking, games]) part.update(now.view);
    updateSettings?.(now);
    const rows = students.map(({ name, number, cells }) => [name, number, cells]);
    holdResults([now.exercises, rows, standings, poll?.stage, asksNumber]);
  };
}
