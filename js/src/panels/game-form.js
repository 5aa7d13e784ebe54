// The form that starts a game: three choices, with the rest folded away.
/** @import { Intents, SetupForm, Side } from "../protocol.js" */
/** @import { AskForRules } from "./rules-chooser.js" */
import { field, form, h, select, submitButton } from "../dom.js";
import { opponent, SIDES, sideLabel, sideNoun } from "../state/places.js";
import { msg, nmsg, pmsg } from "../words.js";
import { rulesChooser, rulesRows } from "./rules-chooser.js";

const MATCH_LENGTHS = [3, 5, 7, 11, 15, 25];
/** @type {Record<string, string>} */
const LEVELS = {
  random: msg("Computer: random"),
  novice: msg("Computer: novice"),
  intermediate: msg("Computer: intermediate"),
  expert: msg("Computer: expert"),
};

/** @param {Side} chosen */
export const sideList = (chosen) =>
  select(
    SIDES.map((each) => [each, sideLabel(each)]),
    chosen,
  );

/** @typedef {Intents["setup.start"]["fields"]} NewGame */

/** @type {(label: string, ...rows: HTMLElement[]) => HTMLElement} */
export const fold = (label, ...rows) => h("details", {}, h("summary", {}, label), rows);

/** The rows that say what is played, whoever plays it.
 * @param {SetupForm} form
 * @param {AskForRules} askForRules */
export function gameChoices(form, askForRules) {
  const rules = rulesChooser(form.rules, askForRules);
  const length = select(
    [
      ["", msg("Full: 15 checkers each")],
      ["short", msg("Short: 5 checkers each")],
    ],
    form.short ? "short" : "",
  );
  const targets = [...new Set([0, ...MATCH_LENGTHS, form.match ?? 0])];
  const match = select(
    targets.map((points) => [
      `${points}`,
      points ? nmsg("First to {n}", "First to {n}", points) : msg("One game"),
    ]),
    `${form.match ?? 0}`,
  );
  return {
    rules: rulesRows(rules),
    length: field(pmsg("of a game", "Length"), length),
    match: field(pmsg("of several games", "Match"), match),
    read: () => ({
      variant: rules.code(),
      short: Boolean(length.value),
      match: +match.value || null,
    }),
  };
}

/** @type {(form: SetupForm, askForRules: AskForRules, start: (fields: NewGame) => void) => HTMLElement} */
export function gameForm(setup, askForRules, start) {
  const game = gameChoices(setup, askForRules);
  /** @type {(side: Side, person: string) => HTMLSelectElement} */
  const playerList = (side, person) =>
    select(
      /** @type {[string, string][]} */ ([
        ["human", person],
        ...setup.levels.map((level) => [level, LEVELS[level]]),
        ...(setup.players[side] === "own" ? [["own", msg("The player set in Python")]] : []),
      ]),
      setup.players[side],
    );
  const mine =
    setup.players.white !== "human" && setup.players.black === "human" ? "black" : "white";
  const [me, them] = [
    playerList(mine, pmsg("who plays", "You")),
    playerList(opponent(mine), msg("A friend, on this device")),
  ];
  const side = sideList(mine);
  const quick = h("input", { type: "checkbox", checked: setup.quick });
  const names = SIDES.map((each) =>
    h("input", { value: setup.names[each], maxlength: 40, autocomplete: "off" }),
  );

  function submit() {
    const [white, black] = side.value === "white" ? [me, them] : [them, me];
    start({
      ...game.read(),
      players: { white: white.value, black: black.value },
      names: { white: names[0].value.trim(), black: names[1].value.trim() },
      quick: quick.checked,
    });
  }
  return form(
    submit,
    game.rules,
    field(msg("Opponent"), them),
    game.length,
    submitButton(msg("Start the game")),
    fold(
      msg("Match and pace"),
      game.match,
      field(msg("Quick pace: one tap moves, and the dice roll themselves"), quick),
    ),
    fold(
      msg("Sides and names"),
      field(msg("Your side"), side),
      field(msg("Played by"), me),
      ...SIDES.map((each, index) =>
        field(msg("{side}'s name", { side: sideNoun(each) }), names[index]),
      ),
    ),
  );
}
