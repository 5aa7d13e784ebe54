// Starting again: the "New game" form, and the same game over.
/** @import { Intents, RuleField, SetupForm, SetupView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, field, h, select } from "../dom.js";
import { SIDES, title } from "../state/places.js";

const SHORT_GAME_ACTIONS = 20;

/** @typedef {Intents["setup.start"]["fields"]} NewGame */

/** @type {Panel<SetupView>} */
export function mountSetup({ slots, send, addDrawer, addMenuItem }) {
  const drawer = addDrawer("New game", async () => {
    const { data } = await send("setup.form");
    return data ? [buildForm(data, start)] : [];
  });
  /** @param {NewGame} fields */
  async function start(fields) {
    if ((await send("setup.start", fields)).ok) drawer.close();
  }
  /** @param {MouseEvent} event */
  const restart = (event) => {
    warning.close();
    if (event.detail < 2) send("setup.again");
  };
  const warning = addDrawer("Start over", () => [
    h("p", {}, "Starting over throws away the moves made so far."),
    button("Yes, start over", restart),
  ]);
  const over = addMenuItem("Start over", restart);
  const again = button("Play again", restart, { class: "acey-button acey-primary" });
  slots.dock.append(again);

  return (data, { snapshot, behind }) => {
    drawer.opener.hidden = !data;
    const long = snapshot.log.first > SHORT_GAME_ACTIONS;
    over.hidden = !data?.restart || long;
    warning.opener.hidden = !data?.restart || !long;
    again.hidden = !data?.restart || snapshot.phase !== "over" || behind;
  };
}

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
    /** @param {boolean | string} value */
    show(value) {
      [box.checked, list.value] = [value === true, `${value}`];
    },
  };
}

/** @type {(data: SetupForm, start: (fields: NewGame) => void) => HTMLElement} */
function buildForm(data, start) {
  const variant = select(
    Object.keys(data.variants).map((name) => [name, title(name)]),
    data.variant,
  );
  const rules = data.fields.map(ruleControl);
  /** @param {Record<string, boolean | string>} options */
  const tick = (options) => {
    for (const { name, show } of rules) show(options[name]);
  };
  tick(data.options);
  variant.onchange = () => tick(data.variants[variant.value]);

  const seats = SIDES.map((side) => {
    const players = /** @type {[string, string][]} */ ([
      ["human", "A person"],
      ...data.levels.map((level) => [level, `Computer: ${level}`]),
      ...(data.players[side] === "own" ? [["own", "The player set in Python"]] : []),
    ]);
    const name = h("input", { value: data.names[side], maxlength: 40, autocomplete: "off" });
    return { side, player: select(players, data.players[side]), name };
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const [white, black] = seats;
    start({
      variant: variant.value,
      options: Object.fromEntries(rules.map(({ name, read }) => [name, read()])),
      players: { white: white.player.value, black: black.player.value },
      names: { white: white.name.value.trim(), black: black.name.value.trim() },
    });
  }
  return h(
    "form",
    { onsubmit },
    field("Variant", variant),
    seats.map(({ side, player }) => field(title(side), player)),
    h(
      "details",
      {},
      h("summary", {}, "Names"),
      seats.map(({ side, name }) => field(`${title(side)}'s name`, name)),
    ),
    h(
      "details",
      {},
      h("summary", {}, "House rules"),
      rules.map(({ row }) => row),
    ),
    h("button", { class: "acey-button acey-primary" }, "Start the new game"),
  );
}
