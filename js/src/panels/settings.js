// The aids and the view, each a trait that Python sees too.
/** @import { Panel } from "./context.js" */
/** @import { Options } from "../protocol.js" */
import { field, h, select } from "../dom.js";
import { storedView, storeViewChoice, watchView } from "../storage/view.js";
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

/** A notebook's boards are as their author made them. */
const NO_CODE_PAGE = "[data-acey-page], .acey-app";
/** Each exercise sets these for itself. */
const AIDS = ["show_direction", "show_homes", "show_numbers", "show_targets"];
/** @type {(keyof Options)[]} */
const REMEMBERED = [...GROUPS.flatMap(([, switches]) => switches.map(([name]) => name)), "speed"];

/** @type {Panel} */
export function mountSettings({ root, host, addDrawer, signal }) {
  /** @type {(() => void)[]} */
  let refreshers = [];
  const { course, lesson, setup } = host.snapshot().panels;
  /** At a shared table and in a course, one sits on one's own side. @param {keyof Options} name */
  const isRemembered = (name) =>
    Boolean(root.closest(NO_CODE_PAGE)) &&
    (name === "flipped" ? Boolean(setup) : !((course || lesson) && AIDS.includes(name)));

  /** @type {typeof host.setOption} */
  function choose(name, value) {
    host.setOption(name, value);
    if (isRemembered(name)) storeViewChoice(name, value);
  }
  function recall() {
    const stored = storedView();
    for (const name of REMEMBERED.filter(isRemembered)) {
      const [wanted, now] = [stored[name], host.options()[name]];
      if (typeof wanted === typeof now && wanted !== now) host.setOption(name, wanted ?? now);
    }
  }
  watchView(recall, signal);

  /** One switch for the two traits that make a tap a move. */
  function paceSwitch() {
    const box = h("input", { type: "checkbox" });
    box.onchange = () => {
      host.setOption("quick", box.checked);
      if (host.options().one_click) host.setOption("one_click", false);
    };
    refreshers.push(() => {
      box.checked = host.options().quick || host.options().one_click;
    });
    return field(msg("Quick pace: one tap moves, and the dice roll themselves"), box);
  }

  addDrawer(
    pmsg("the board's settings", "View"),
    () => {
      const speed = select(SPEEDS, "");
      speed.onchange = () => choose("speed", +speed.value);
      refreshers = [() => Object.assign(speed, { value: `${host.options().speed}` })];
      const groups = GROUPS.map(([legend, switches]) => {
        const boxes = switches.map(([name, label]) => {
          const each = optionSwitch({ ...host, setOption: choose }, name, label);
          refreshers.push(each.refresh);
          return each.row;
        });
        return h("fieldset", {}, h("legend", {}, legend), boxes);
      });
      const rows = [...groups, paceSwitch(), field(msg("Speed"), speed)];
      refresh();
      return rows;
    },
    "more",
  );

  function refresh() {
    for (const refresher of refreshers) refresher();
  }
  let isRecalled = false;
  return () => {
    refresh();
    // A widget is drawn before it is in its page. An option is not to change within a draw.
    if (isRecalled || !root.isConnected) return;
    isRecalled = true;
    queueMicrotask(recall);
  };
}
