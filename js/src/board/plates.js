// Where labels go, so that they hide nothing. display/plate_layout.py does the same in a picture.
/** @import { Box, Geometry, Xy } from "./geometry.js" */
/** @import { Plate } from "../protocol.js" */
/** @import { Position, Spot } from "../types.js" */
import { countAt, SIDES, SPOTS } from "../state/places.js";
import { M, stackLength } from "./geometry.js";

/** @type {(xy: Xy, width: number, height?: number) => Box} */
export const around = ([x, y], width, height = width) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** @type {(a: Box, b: Box) => boolean} */
export const meet = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const { step, steps } = M.plateSearch;
const SHIFTS = Array.from({ length: 2 * steps + 1 }, (_, index) => (index - steps) * step);
const NEAREST_FIRST = SHIFTS.flatMap((x) => SHIFTS.map((y) => [x, y])).sort(
  (a, b) => Math.hypot(...a) - Math.hypot(...b),
);

/** @type {(position: Position, spot: Spot) => number} */
const lengthAt = (position, spot) =>
  stackLength(spot, Math.max(...SIDES.map((side) => countAt(position, side, spot))));

/** The checkers, the dice, and the words between the rows.
 * @type {(geo: Geometry, position: Position, dice: number) => Box[]} */
export const takenAreas = (geo, position, dice) => [
  ...SPOTS.map((spot) => geo.stackBox(spot, lengthAt(position, spot))),
  ...Array.from({ length: dice }, (_, index) => around(geo.dieSeat(index, dice), M.die)),
  geo.wordsBox,
];

/** A place's label lies past its stack, or else below the stack's count.
 * @type {(geo: Geometry, position: Position, spot: Spot, plate: Plate) => Xy} */
export function onPlace(geo, position, spot, [, , width, height]) {
  const [stack, size] = [lengthAt(position, spot), geo.portrait ? width : height];
  const fits = stack + size <= M.field + M.pitch / 4;
  return geo.fromFoot(spot, fits ? Math.max(M.plate, stack + size / 2) : 2 * M.pitch);
}

/** A free place on the arrow, or else the nearest to its middle, and the point it belongs to.
 * @type {(geo: Geometry, plate: Plate, ends: [...Xy, ...Xy], taken: Box[]) => [Xy, Xy]} */
export function besideArrow(geo, [, , width, height], [x1, y1, x2, y2], taken) {
  const [bandX, bandY] = geo.portrait ? [M.band, 0] : [0, M.band];
  const [edgeX, edgeY] = [bandX + width / 2, bandY + height / 2];
  /** @param {Xy} at */
  const isFree = ([x, y]) => {
    const box = around([x, y], width, height);
    const inside = edgeX <= x && x <= geo.width - edgeX && edgeY <= y && y <= geo.height - edgeY;
    return inside && !taken.some((other) => meet(box, other));
  };
  /** @type {Xy[]} */
  const onArrow = M.arrowPlates.map((part) => [x1 + (x2 - x1) * part, y1 + (y2 - y1) * part]);
  const free = onArrow.find(isFree);
  if (free) return [free, free];
  const [x, y] = onArrow[0];
  /** @type {Xy[]} */
  const near = NEAREST_FIRST.map(([dx, dy]) => [x + dx, y + dy]);
  return [near.find(isFree) ?? [Math.min(Math.max(x, edgeX), geo.width - edgeX), y], [x, y]];
}
