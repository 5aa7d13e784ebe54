// Starting again: the "New game" form, and the same game over.
/** @import { Panel } from "./context.js" */
import { button, field, h, select } from "../dom.js";
import { SIDES, title } from "../state/places.js";

const SHORT_GAME_ACTIONS = 20;
const HOUSE_RULES = {
  doubles_complement: "A double is followed by its complement",
  doubles_reroll: "A double earns another roll",
  acey_deucey_complement: "A named double is followed by its complement",
  acey_deucey_reroll: "Acey-deucey earns another roll",
  exact_bear_off: "Only the exact number bears off",
  freeze_when_home: "No moving once all checkers are home",
  enter_all_first: "All checkers enter before any other move",
  scoring: "Score a point for each checker the loser has left",
};

/** @type {Panel} */
export function mountSetup({ slots, send, addDrawer }) {
  const drawer = addDrawer("New game", async () => {
    const { data } = await send("setup.form");
    return data ? [buildForm(data, start)] : [];
  });
  /** @param {object} fields */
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
  const over = button("Start over", restart);
  const again = button("Play again", restart, { class: "acey-button acey-primary" });
  slots.tools.prepend(drawer.opener, over, warning.opener);
  slots.dock.append(again);

  return (data, { snapshot, behind }) => {
    drawer.opener.hidden = !data;
    const long = snapshot.log.first > SHORT_GAME_ACTIONS;
    over.hidden = !data?.staged || long;
    warning.opener.hidden = !data?.staged || !long;
    again.hidden = !data || snapshot.phase !== "over" || behind;
  };
}

/** @type {(data: any, start: (fields: object) => void) => HTMLElement} */
function buildForm(data, start) {
  const variant = select(
    Object.keys(data.variants).map((name) => [name, title(name)]),
    data.variant,
  );
  const rules = Object.entries(HOUSE_RULES).map(([name, label]) => {
    const box = h("input", { type: "checkbox" });
    return { name, box, row: field(label, box) };
  });
  /** @param {Record<string, boolean | string>} options */
  const tick = (options) => {
    for (const { name, box } of rules) box.checked = [true, "per_checker"].includes(options[name]);
  };
  tick(data.options);
  variant.onchange = () => tick(data.variants[variant.value]);

  const seats = SIDES.map((side) => {
    /** @type {[string, string][]} */
    const players = [
      ["human", "A person"],
      ...data.levels.map((/** @type {string} */ level) => [level, `Computer: ${level}`]),
      ...(data.players[side] === "own" ? [["own", "The player set in Python"]] : []),
    ];
    const name = h("input", { value: data.names[side], maxlength: 40, autocomplete: "off" });
    return { side, player: select(players, data.players[side]), name };
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const options = rules.map(({ name, box: { checked } }) => [
      name,
      name === "scoring" ? (checked ? "per_checker" : "single") : checked,
    ]);
    start({
      variant: variant.value,
      options: Object.fromEntries(options),
      players: Object.fromEntries(seats.map(({ side, player }) => [side, player.value])),
      names: Object.fromEntries(seats.map(({ side, name }) => [side, name.value.trim()])),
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
