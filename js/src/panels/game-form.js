// The form that starts a game: three choices, with the rest folded away.
/** @import { Intents, RuleField, SetupForm, Side } from "../protocol.js" */
import { field, h, select } from "../dom.js";
import { opponent, SIDES, title } from "../state/places.js";

const MATCH_LENGTHS = [3, 5, 7, 11, 15, 25];

/** @typedef {Intents["setup.start"]["fields"]} NewGame */

/** A checkbox for a rule that is on or off, and a list for any other.
 * @param {RuleField} rule */
function ruleControl({ name, label, values }) {
  const isSwitch = typeof values[0][0] === "boolean";
  const box = h("input", { type: "checkbox" });
  const list = select(
    values.map(([value, sentence]) => [`${value}`, sentence]),
    "",
  );
  return {
    name,
    row: field(label, isSwitch ? box : list),
    read: () => (isSwitch ? box.checked : list.value),
    /** @param {unknown} value */
    show(value) {
      box.checked = value === true;
      if (values.some(([known]) => known === value)) list.value = `${value}`;
    },
  };
}

/** @type {(label: string, ...rows: HTMLElement[]) => HTMLElement} */
export const fold = (label, ...rows) => h("details", {}, h("summary", {}, label), rows);

/** The rows that say what is played, whoever plays it. @param {SetupForm} form */
export function gameChoices(form) {
  const variant = select(
    Object.keys(form.variants).map((name) => [name, title(name)]),
    form.variant,
  );
  const about = h("small");
  const rules = form.fields.map(ruleControl);
  /** @param {SetupForm["options"]} [options] */
  const showVariant = (options) => {
    about.textContent = form.about[variant.value];
    const usual = form.variants[variant.value];
    for (const { name, show } of rules) show(options?.[name] ?? usual[name]);
  };
  showVariant(form.options);
  variant.onchange = () => showVariant();

  const length = select(
    [
      ["", "Full: 15 checkers each"],
      ["short", "Short: 5 checkers each"],
    ],
    form.short ? "short" : "",
  );
  const targets = [...new Set([0, ...MATCH_LENGTHS, form.match ?? 0])];
  const match = select(
    targets.map((points) => [`${points}`, points ? `First to ${points}` : "One game"]),
    `${form.match ?? 0}`,
  );
  return {
    variant: [field("Variant", variant), about],
    length: field("Length", length),
    match: field("Match", match),
    houseRules: fold("House rules", ...rules.map(({ row }) => row)),
    read: () => ({
      variant: variant.value,
      options: Object.fromEntries(rules.map(({ name, read }) => [name, read()])),
      short: Boolean(length.value),
      match: +match.value || null,
    }),
  };
}

/** @type {(form: SetupForm, start: (fields: NewGame) => void) => HTMLElement} */
export function gameForm(form, start) {
  const game = gameChoices(form);
  /** @type {(side: Side, person: string) => HTMLSelectElement} */
  const playerList = (side, person) =>
    select(
      /** @type {[string, string][]} */ ([
        ["human", person],
        ...form.levels.map((level) => [level, `Computer: ${level}`]),
        ...(form.players[side] === "own" ? [["own", "The player set in Python"]] : []),
      ]),
      form.players[side],
    );
  const mine = form.players.white !== "human" && form.players.black === "human" ? "black" : "white";
  const [me, them] = [
    playerList(mine, "You"),
    playerList(opponent(mine), "A friend, on this device"),
  ];
  const side = select(
    SIDES.map((each) => [each, title(each)]),
    mine,
  );
  const quick = h("input", { type: "checkbox", checked: form.quick });
  const names = SIDES.map((each) =>
    h("input", { value: form.names[each], maxlength: 40, autocomplete: "off" }),
  );

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const [white, black] = side.value === "white" ? [me, them] : [them, me];
    start({
      ...game.read(),
      players: { white: white.value, black: black.value },
      names: { white: names[0].value.trim(), black: names[1].value.trim() },
      quick: quick.checked,
    });
  }
  return h(
    "form",
    { onsubmit },
    game.variant,
    field("Opponent", them),
    game.length,
    h("button", { class: "acey-button acey-primary" }, "Start the game"),
    fold(
      "Match and pace",
      game.match,
      field("Quick pace: one tap moves, and the dice roll themselves", quick),
    ),
    fold(
      "Sides and names",
      field("Your side", side),
      field("Played by", me),
      ...SIDES.map((each, index) => field(`${title(each)}'s name`, names[index])),
    ),
    game.houseRules,
  );
}
