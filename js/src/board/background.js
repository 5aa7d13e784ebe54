// The parts of the board that lie still: felt, points, trays, numbers and teaching aids.
/** @import { Geometry, Xy } from "./geometry.js" */
/** @import { Side } from "../protocol.js" */
import { svg } from "../dom.js";
import { mirror, POINTS, SIDES, sideNoun, spotOf } from "../state/places.js";
import { msg, pmsg } from "../words.js";
import { colors } from "./colors.js";
import { HALF, HEIGHT, HOME_X, M, OUTER_X, stackLength } from "./geometry.js";
import { around } from "./plates.js";

const TRAYS = [
  ["bar", "#0003", pmsg("on the board", "Bar")],
  ["waiting", colors.bench, pmsg("on the board", "Waiting")],
  ["off", colors.well, pmsg("on the board", "Off")],
];

/** A smaller size for a word with more letters than there is room for.
 * @type {(size: number, word: string, room: number) => number} */
export const sizeToFit = (size, word, room) => size * Math.min(1, room / word.length);

/** @type {(xy: Xy, text: string | number, size: number, more?: object) => SVGElement} */
export const label = ([x, y], text, size, more) =>
  svg("text", { x, y, dy: ".35em", "font-size": size, fill: colors.label, ...more }, text);

/** @param {Geometry} geo */
export function drawBackground(geo) {
  const halves = [OUTER_X, HOME_X].map((x) =>
    geo.between(geo.at(x, M.band), geo.at(x + HALF, HEIGHT - M.band)),
  );
  const trays = TRAYS.flatMap(([tray, fill]) => [
    ...SIDES.map((side) =>
      svg("rect", { ...geo.box(`${side}-${tray}`), rx: tray === "waiting" ? 30 : 6, fill }),
    ),
  ]);
  return [
    ...halves.map((box) => svg("rect", { ...box, fill: colors.felt })),
    ...POINTS.map((spot) =>
      svg("polygon", {
        points: geo.triangle(spot).join(" "),
        fill: +spot % 2 ? colors.darkPoint : colors.lightPoint,
      }),
    ),
    ...halves.map((box) => svg("rect", { ...box, class: "acey-felt-edge" })),
    ...trays,
    ...TRAYS.map(([tray, , name]) =>
      label(geo.along(`white-${tray}`, M.field + M.lane / 2), name, sizeToFit(19, name, 7)),
    ),
  ];
}

/**
 * @param {Geometry} geo
 * @param {{ side: Side, entering: boolean, numbers: boolean, homes: boolean, direction: boolean }} aids
 */
export function drawAids(geo, { side, entering, numbers, homes, direction }) {
  return [
    ...(homes ? SIDES.map((each) => drawHome(geo, each)) : []),
    direction && drawDirection(geo, side),
    numbers && drawNumbers(geo, side, entering),
  ];
}

/** @type {(geo: Geometry, side: Side, entering: boolean) => SVGElement} */
function drawNumbers(geo, side, entering) {
  const parts = POINTS.flatMap((place) => {
    const spot = spotOf(side, place);
    const number = label(geo.along(spot, -M.band / 2), place, geo.portrait ? 26 : 23, {
      "data-spot": spot,
    });
    if (!entering || +place < 19) return number;
    const [x, y] = geo.along(spot, stackLength(spot, M.stack) + 1 + M.tile / 2);
    const paint = colors[side];
    const face = { fill: paint.face, stroke: paint.rim };
    return [
      number,
      svg("rect", { ...around([x, y], M.tile), rx: 5, ...face }),
      label([x, y], mirror(place), 20, { fill: paint.ink, class: "acey-entry-count" }),
    ];
  });
  return svg("g", { class: "acey-numbers" }, parts);
}

/** @type {(geo: Geometry, side: Side) => SVGElement} */
function drawHome(geo, side) {
  const [first, last] = [spotOf(side, "1"), spotOf(side, "6")];
  const depth = M.field + 6;
  /** @type {(spot: string, distance: number, aside: number) => Xy} */
  const corner = (spot, distance, aside) => geo.along(spot, distance, aside * (M.point / 2 - 5));
  const bracket = [
    corner(first, depth - 12, 1),
    corner(first, depth, 1),
    corner(last, depth, -1),
    corner(last, depth - 12, -1),
  ];
  const middle = geo.along(spotOf(side, "3"), depth + 20, -M.point / 2);
  const turn = geo.portrait ? { transform: `rotate(-90 ${middle})` } : {};
  return svg(
    "g",
    { class: "acey-home" },
    svg("polyline", { points: bracket.join(" ") }),
    label(middle, msg("{side}'s home", { side: sideNoun(side) }), 19, turn),
  );
}

/** @type {(geo: Geometry, side: Side) => SVGElement} */
function drawDirection(geo, side) {
  const chevrons = [24, 21, 18, 15, 12, 9, 6, 3].map((point) => {
    const spot = spotOf(side, `${point}`);
    // Each sits in the gap between two points' tips, where no checker covers it.
    const forward = point > 12 ? -1 : 1;
    /** @type {(distance: number, ahead: number) => Xy} */
    const at = (distance, ahead) => geo.along(spot, distance, forward * (M.point / 2 + ahead));
    return svg("polyline", { points: [at(196, -5), at(206, 4), at(216, -5)].join(" ") });
  });
  return svg("g", { class: "acey-direction" }, chevrons);
}
