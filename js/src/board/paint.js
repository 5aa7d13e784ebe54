// Arrows, fills and labels. display/figure.py draws the same in a picture.
/** @import { Geometry, Xy } from "./geometry.js" */
/** @import { Arrow, Marks, PaintedArrow, Plate } from "../protocol.js" */
/** @import { Position } from "../types.js" */
import { svg } from "../dom.js";
import { countAt, opponent, spotOf } from "../state/places.js";
import { label } from "./background.js";
import { colors } from "./colors.js";
import { M } from "./geometry.js";
import { around, besideArrow, onPlace, takenAreas } from "./plates.js";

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
  const [side, , target, color, weight = 1] = arrow;
  const hasCount = target !== "off" && position[side][target] > M.stack;
  const hits = countAt(position, opponent(side), spotOf(side, target));
  const short = past ? 24 : hasCount || hits ? M.count : 0;
  const length = Math.max(Math.hypot(x2 - x1, y2 - y1) - short, 30);
  const shaft = past ? 2 : 1.5 + 3.5 * weight;
  const head = shaft + (past ? 6 : 10);
  const tail = Math.min(16, length - 28);
  const neck = Math.max(length - (past ? 14 : 16 + 2 * shaft), tail);
  return svg("path", {
    class: past ? "acey-last" : "acey-arrow",
    fill: color ?? colors.mark,
    "fill-opacity": weight > 1 ? M.thickArrowOpacity : 1,
    d: `M${tail} ${-shaft}H${neck}V${-head}L${length} 0 ${neck} ${head}V${shaft}H${tail}z`,
    transform: `translate(${x1} ${y1})rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`,
  });
}

/** @type {(plate: Plate, xy: Xy, spot?: string) => SVGElement} */
const drawPlate = ([lines, size, width, height], [x, y], spot) =>
  svg(
    "g",
    { class: "acey-label", "data-spot": spot },
    svg("rect", { ...around([x, y], width, height), rx: 6 }),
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

/** Apart, because the dice and the stacks' counts go between the two.
 * @type {(geo: Geometry, position: Position, dice: number, marks: Marks[]) => Record<"arrows" | "labels", SVGElement[]>} */
export function drawArrowsAndLabels(geo, position, dice, marks) {
  const given = marks.flatMap((each) => each.arrows ?? []);
  const arrows = given.map((arrow) => drawArrow(geo, position, arrow));
  /** @type {SVGElement[]} */
  const labels = [];
  const heads = given.map((arrow) => {
    const [, , x, y] = endsOf(geo, position, arrow);
    return around([x, y], 2 * M.radius);
  });
  const taken = [...takenAreas(geo, position, dice), ...heads];
  /** @type {(plate: Plate, xy: Xy, spot?: string) => void} */
  const add = (plate, xy, spot) => {
    labels.push(drawPlate(plate, xy, spot));
    // Side by side, a 2 and a 1 would read as 21.
    taken.push(around(xy, plate[2] + 2 * M.plateGap, plate[3]));
  };
  for (const [side, place, , plate] of marks.flatMap((each) => each.places ?? [])) {
    const spot = spotOf(side, place);
    if (plate) add(plate, onPlace(geo, position, spot, plate), spot);
  }
  for (const arrow of given) {
    const [, , , color, , plate] = arrow;
    if (!plate) continue;
    const [at, anchor] = besideArrow(geo, plate, endsOf(geo, position, arrow), taken);
    add(plate, at);
    const stroke = color ?? colors.mark;
    arrows.push(svg("path", { d: `M${anchor}L${at}`, stroke, "stroke-width": 3 }));
  }
  return { arrows, labels };
}
