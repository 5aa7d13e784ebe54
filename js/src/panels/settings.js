// The aids and the view, each a trait that Python sees too.
/** @import { Panel } from "./context.js" */
/** @import { Options } from "../protocol.js" */
import { field, h, select } from "../dom.js";
import { optionSwitch } from "./option-switch.js";

/** @type {[legend: string, switches: [keyof Options, string][]][]} */
const GROUPS = [
  [
    "Show",
    [
      ["show_direction", "Direction of travel"],
      ["show_homes", "Home boards"],
      ["show_numbers", "Point numbers"],
      ["show_targets", "Legal moves"],
      ["show_pips", "Pip counts"],
      ["show_last_move", "Last move"],
    ],
  ],
  [
    "Board",
    [
      ["flipped", "Flip: sit on Black's side"],
      ["mirrored", "Mirror the direction"],
      ["one_click", "One click moves (tap the dice to swap them)"],
      ["quick", "Quick pace: that, and what needs no choice plays itself"],
    ],
  ],
];
const SPEEDS = { Slow: 0.5, Normal: 1, Fast: 2, Fastest: 4 };

/** @type {Panel} */
export function mountSettings({ host, addDrawer }) {
  /** @type {(() => void)[]} */
  let refreshers = [];

  addDrawer(
    "View",
    () => {
      /** @type {[string, string][]} */
      const speeds = Object.entries(SPEEDS).map(([label, speed]) => [`${speed}`, label]);
      const speed = select(speeds, "");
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
      return [...groups, field("Speed", speed)];
    },
    "more",
  );

  function refresh() {
    for (const refresher of refreshers) refresher();
  }
  return refresh;
}
