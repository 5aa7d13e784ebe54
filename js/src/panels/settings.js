// The aids and the view, each a trait that Python sees too.
/** @import { Panel } from "./context.js" */
/** @import { Options } from "../protocol.js" */
import { field, h, select } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { optionSwitch } from "./option-switch.js";

/** @type {[legend: string, switches: [keyof Options, string][]][]} */
const GROUPS = [
  [
    pmsg("what the board shows", "Show"),
    [
      ["show_direction", msg("Direction of travel")],
      ["show_homes", msg("Home boards")],
      ["show_numbers", msg("Point numbers")],
      ["show_targets", msg("Legal moves")],
      ["show_pips", msg("Pip counts")],
      ["show_last_move", msg("Last move")],
    ],
  ],
  [
    msg("Board"),
    [
      ["flipped", msg("Flip: sit on Black's side")],
      ["mirrored", msg("Mirror the direction")],
      ["one_click", msg("One click moves (tap the dice to swap them)")],
      ["quick", msg("Quick pace: that, and what needs no choice plays itself")],
    ],
  ],
];
/** @type {[speed: string, label: string][]} */
const SPEEDS = [
  ["0.5", pmsg("a speed", "Slow")],
  ["1", pmsg("a speed", "Normal")],
  ["2", pmsg("a speed", "Fast")],
  ["4", pmsg("a speed", "Fastest")],
];

/** @type {Panel} */
export function mountSettings({ host, addDrawer }) {
  /** @type {(() => void)[]} */
  let refreshers = [];

  addDrawer(
    pmsg("the board's settings", "View"),
    () => {
      const speed = select(SPEEDS, "");
      speed.onchange = () => host.setOption("speed", +speed.value);
      refreshers = [() => Object.assign(speed, { value: `${host.options().speed}` })];
      const groups = GROUPS.map(([legend, switches]) => {
        const boxes = switches.map(([name, label]) => {
          const each = optionSwitch(host, name, label);
          refreshers.push(each.refresh);
          return each.row;
        });
        return h("fieldset", {}, h("legend", {}, legend), boxes);
      });
      refresh();
      return [...groups, field(msg("Speed"), speed)];
    },
    "more",
  );

  function refresh() {
    for (const refresher of refreshers) refresher();
  }
  return refresh;
}
