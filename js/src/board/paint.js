// Arrows, fills and labels. display/figure.py draws the same in a picture.
/** @import { Geometry, Xy } from "./geometry.js" */
/** @import { Arrow, Marks, PaintedArrow, Plate } from "../protocol.js" */
/** @import { Position } from "../types.js" */
import { svg } from "../dom.js";
import { countAt, spotOf } from "../state/places.js";
import { label } from "./background.js";
import { colors } from "./colors.js";
import { M } from "./geometry.js";

/** @type {(geo: Geometry, position: Position, arrow: Arrow | PaintedArrow, past?: boolean) => [...Xy, ...Xy]} */
function endsOf(geo, position, [side, source, target], past) {
  const [from, to] = [spotOf(side, source), spotOf(side, target)];
  // A move to come leaves the top of its stack. One already made has arrived on top of another.
  return [
    ...geo.seat(from, Math.max(0, countAt(position, side, from) - (past ? 0 : 1))),
    ...geo.seat(to, Math.max(0, countAt(position, side, to) - (past ? 1 : 0))),
  ];
}

/** @type {(geo: Geometry, position: Position, arrow: Arrow | PaintedArrow, past?: boolean) => SVGElement} */
export function drawArrow(geo, position, arrow, past) {
  const [x1, y1, x2, y2] = endsOf(geo, position, arrow, past);
  const [, , , color, weight = 1] = arrow;
  const length = Math.max(Math.hypot(x2 - x1, y2 - y1) - (past ? 24 : 0), 30);
  const shaft = past ? 2 : 1.5 + 3.5 * weight;
  const head = shaft + (past ? 6 : 10);
  const tail = Math.min(16, length - 28); // clear of a tall stack's count
  const neck = Math.max(length - (past ? 14 : 16 + 2 * shaft), tail);
  return svg("path", {
    class: past ? "acey-last" : "acey-arrow",
    fill: color ?? colors.mark,
    d: `M${tail} ${-shaft}H${neck}V${-head}L${length} 0 ${neck} ${head}V${shaft}H${tail}z`,
    transform: `translate(${x1} ${y1})rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`,
  });
}

/** @typedef {[plate: Plate, x: number, y: number, spot?: string]} Placed */

/** @type {(one: Placed, other: Placed) => boolean} */
const overlap = ([a, ax, ay], [b, bx, by]) =>
  2 * Math.abs(ax - bx) < a[2] + b[2] && 2 * Math.abs(ay - by) < a[3] + b[3];

/** @param {Placed} placed */
const drawPlate = ([[lines, size, width, height], x, y, spot]) =>
  svg(
    "g",
    { class: "acey-label", "data-spot": spot },
    svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 6 }),
    lines.map((line, row) => label([x, y + (row - (lines.length - 1) / 2) * size], line, size)),
  );

/** @type {(geo: Geometry, marks: Marks[]) => SVGElement[]} */
export const drawFills = (geo, marks) =>
  marks
    .flatMap((each) => each.places ?? [])
    .flatMap(([side, place, fill]) => {
      const spot = spotOf(side, place);
      if (!fill) return [];
      // On bare felt, so that a colour that lets some through is the same on every point.
      const box = { ...geo.box(spot), rx: 6 };
      return [
        svg("rect", { ...box, fill: colors.felt }),
        svg("rect", { ...box, fill, class: "acey-fill", "data-spot": spot }),
        svg("polygon", { points: geo.triangle(spot).join(" "), fill: "none", stroke: "#0000004d" }),
      ];
    });

/** @type {(geo: Geometry, position: Position, marks: Marks[]) => SVGElement[]} */
export function drawArrowsAndLabels(geo, position, marks) {
  const arrows = marks.flatMap((each) => each.arrows ?? []);
  /** @type {Placed[]} */
  const placed = [];
  for (const [side, place, , plate] of marks.flatMap((each) => each.places ?? [])) {
    const spot = spotOf(side, place);
    const distance = place === "bar" ? M.field - M.plate : M.plate;
    if (plate) placed.push([plate, ...geo.along(spot, distance), spot]);
  }
  // An arrow's label slides along it, or off it, to cover no other.
  for (const arrow of arrows) {
    const plate = arrow[5];
    if (!plate) continue;
    const [x1, y1, x2, y2] = endsOf(geo, position, arrow);
    const edge = plate[2] / 2;
    const tries = [0, -plate[3], plate[3]].flatMap((up) =>
      M.arrowPlates.map((part) => {
        const x = Math.min(Math.max(x1 + (x2 - x1) * part, edge), geo.width - edge);
        return /** @type {Placed} */ ([plate, x, y1 + (y2 - y1) * part + up]);
      }),
    );
    placed.push(tries.find((one) => !placed.some((other) => overlap(one, other))) ?? tries[0]);
  }
  return [...arrows.map((arrow) => drawArrow(geo, position, arrow)), ...placed.map(drawPlate)];
}
