// A real button over every place, so that fingers, keys and screen readers all reach the same ones.
/** @import { Picker } from "../panels/context.js" */
/** @import { State } from "../state/controller.js" */
/** @import { Box, Geometry } from "./geometry.js" */
/** @import { Route, Spot } from "../types.js" */
import { h, setAttributes } from "../dom.js";
import { countAt, placeOf, SIDES, SPOTS, spotName, spotOf } from "../state/places.js";
import { msg, nmsg, pmsg } from "../words.js";

/** @type {(element: HTMLElement, geo: Geometry, box: Box) => void} */
export function cover(element, geo, { x, y, width, height }) {
  Object.assign(element.style, {
    left: `${(100 * x) / geo.width}%`,
    top: `${(100 * y) / geo.height}%`,
    width: `${(100 * width) / geo.width}%`,
    height: `${(100 * height) / geo.height}%`,
  });
}

/** @type {(side: string, n: number) => string} */
const checkersInWords = (side, n) =>
  side === "white" ? nmsg("{n} White", "{n} White", n) : nmsg("{n} Black", "{n} Black", n);

/** @param {Route} route */
function wayInWords({ steps }) {
  const dice = steps
    .map(({ die }) => `${die}`)
    .reduce((first, second) => pmsg("dice", "{first} and {second}", { first, second }));
  return steps.at(-1)?.hit
    ? msg("hit here with {dice}", { dice })
    : msg("move here with {dice}", { dice });
}

export function createSpots() {
  const buttons = new Map(
    SPOTS.map((spot) => [
      spot,
      h("button", {
        type: "button",
        class: "acey-spot",
        tabindex: -1,
        "data-spot": spot,
        "data-white": placeOf("white", spot),
        "data-black": placeOf("black", spot),
      }),
    ]),
  );
  /** The board is one tab stop: the spot that last had the focus. */
  let current = "white-waiting";
  /** @param {Spot} spot */
  const makeCurrent = (spot) => {
    current = spot;
    for (const [each, button] of buttons) button.tabIndex = each === spot ? 0 : -1;
  };
  makeCurrent(current);
  for (const [spot, button] of buttons) button.addEventListener("focus", () => makeCurrent(spot));

  return {
    buttons,
    current: () => current,
    /** @param {Spot} spot */
    focus: (spot) => buttons.get(spot)?.focus({ preventScroll: true }),
    /** @param {Geometry} geo */
    place(geo) {
      for (const [spot, button] of buttons) cover(button, geo, geo.reach(spot));
    },
    /** @type {(state: State, hints: boolean, picker: Picker | null) => void} */
    describe({ scene: { side, position }, routes, selected, snapshot }, hints, picker) {
      const notes = new Map(snapshot.marks.places?.map((at) => [spotOf(at[0], at[1]), at[4]]));
      for (const [spot, button] of buttons) {
        const place = placeOf(side, spot);
        const owner = SIDES.find((each) => countAt(position, each, spot));
        const holds = owner
          ? checkersInWords(owner, countAt(position, owner, spot))
          : pmsg("a place on the board", "empty");
        const movable = routes.some((route) => route.source === place);
        const way = routes.find((route) => route.source === selected && route.target === place);
        const hint = way ? wayInWords(way) : movable && !selected && pmsg("a checker", "can move");
        setAttributes(button, {
          "aria-label": [spotName(side, spot), holds, notes.get(spot), hints && hint]
            .filter(Boolean)
            .join(", "),
          "aria-pressed": selected && spotOf(side, selected) === spot ? true : null,
          "data-movable": movable || Boolean(picker?.trace || (picker?.drags && owner)),
          // A checker that is stuck can be dragged too, and is told why not where it lands.
          "data-grip": !picker && routes.length > 0 && owner === side && place !== "off",
          "data-target": Boolean(way),
        });
      }
    },
  };
}
