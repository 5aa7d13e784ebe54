// The ways to other people: inviting a friend, typing a code, and going back to a table.
/** @import { SetupForm } from "../protocol.js" */
/** @import { Answer, Channel } from "./channels.js" */
import { button, field, fill, form, h, problemLine, select, submitButton } from "../dom.js";
import { fold, gameChoices } from "../panels/game-form.js";
import { SIDES, sideLabel } from "../state/places.js";
import { handOverCode } from "../storage/progress.js";
import { followThemeAndWidth } from "../theme-and-width.js";
import { msg, pmsg } from "../words.js";
import { pageData } from "./frame.js";
import { nameInput } from "./own-name.js";

/** A form that leads to another page, or says why not.
 * @type {(askForPath: () => Promise<Answer<string | null>>, ...rows: HTMLElement[]) => HTMLElement} */
function formLeadingOn(askForPath, ...rows) {
  const problem = problemLine();
  let asking = false;
  async function submit() {
    if (asking) return;
    asking = true;
    const { data, refused } = await askForPath();
    fill(problem, refused).scrollIntoView({ block: "nearest" });
    if (data) location.assign(pageData().prefix + data);
    else asking = false;
  }
  // The browser's Back button brings the page back just as it was left.
  addEventListener("pageshow", () => {
    asking = false;
  });
  return form(submit, rows, problem);
}

/** For a game, a class or a learner's progress.
 * @type {(lobby: Channel, openCourse: () => void) => HTMLElement} */
export function codeForm(lobby, openCourse) {
  const code = h("input", {
    required: true,
    placeholder: msg("Type a code"),
    "aria-label": msg("Code of a game or class, or a progress code"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const row = h(
    "div",
    { class: "acey-join" },
    code,
    h("button", { class: "acey-button" }, pmsg("a class or a game", "Join")),
  );
  async function find() {
    const answer = await lobby.ask("lobby.find", { code: code.value });
    if (answer.data === null) {
      handOverCode(code.value);
      code.value = "";
      openCourse();
    }
    return answer;
  }
  return formLeadingOn(find, row);
}

/** @type {(lobby: Channel, setup: SetupForm) => HTMLElement} */
function inviteForm(lobby, setup) {
  const [name, game] = [
    nameInput(),
    gameChoices(setup, (fields) => lobby.ask("lobby.rules", fields)),
  ];
  const side = select(
    SIDES.map((each) => [each, sideLabel(each)]),
    "white",
  );
  const hints = h("input", { type: "checkbox" });
  const invite = () =>
    lobby.ask("lobby.invite", {
      ...game.read(),
      name: name.value,
      side: side.value === "black" ? "black" : "white",
      hints: hints.checked,
    });
  return formLeadingOn(
    invite,
    field(msg("Your name"), name),
    ...game.rules,
    game.length,
    submitButton(msg("Invite")),
    fold(
      msg("Match, side and hints"),
      game.match,
      field(msg("Your side"), side),
      field(msg("Allow hints, if your friend agrees"), hints),
    ),
  );
}

/**
 * Returns a function that brings it up to date.
 * @type {(parent: HTMLElement, lobby: Channel, go: (page: string) => void) => () => Promise<void>}
 */
export function showLobby(parent, lobby, go) {
  const [invite, tables] = [h("div", { class: "acey-drawer" }), h("div", { class: "acey-tables" })];
  const heading = h("h2", { tabindex: -1 }, msg("Play a friend anywhere"));
  const root = h(
    "div",
    { class: "acey acey-lobby" },
    h(
      "div",
      { class: "acey-overlay-title" },
      heading,
      button(msg("Back"), () => go("welcome")),
    ),
    invite,
    tables,
    h("h3", {}, msg("Were you given a code?")),
    codeForm(lobby, () => go("learn")),
  );
  parent.append(root);
  followThemeAndWidth(root, new AbortController().signal, () => {});
  queueMicrotask(() => heading.focus());

  return async () => {
    const { data } = await lobby.ask("lobby.read");
    if (!data) return;
    if (!invite.hasChildNodes()) invite.append(inviteForm(lobby, data.form));
    const links = data.tables.map(([code, white, black]) =>
      h(
        "a",
        { class: "acey-button", href: `${pageData().prefix}table/${code}` },
        msg("{white} v {black} ({code})", { white, black, code }),
      ),
    );
    fill(tables, links.length > 0 && h("h3", {}, msg("Your tables")), links);
  };
}
