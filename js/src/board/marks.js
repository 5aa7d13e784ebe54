// What is drawn over the checkers: the selection, targets, causes of a refusal, and arrows.
/** @import { State } from "../state/controller.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Marks, Options, Side } from "../protocol.js" */
/** @import { Spot } from "../types.js" */
import { svg } from "../dom.js";
import { countAt, opponent, spotOf } from "../state/places.js";
import { pmsg } from "../words.js";
import { label, sizeToFit } from "./background.js";
import { M } from "./geometry.js";
import { drawArrow } from "./paint.js";

const HIT = pmsg("on the board, where a move would hit", "hit");

/** @type {(geo: Geometry, spot: Spot, index: number, kind: string, r?: number) => SVGElement} */
function ring(geo, spot, index, kind, r = M.radius) {
  const [cx, cy] = geo.seat(spot, index);
  return svg("circle", { cx, cy, r, class: `acey-${kind}`, "data-spot": spot });
}

/** @type {(geo: Geometry, spot: Spot, kind: string) => SVGElement} */
const outline = (geo, spot, kind) =>
  svg("rect", { ...geo.box(spot), rx: 8, class: `acey-${kind}`, "data-spot": spot });

/** @type {(geo: Geometry, state: State) => SVGElement[]} */
function drawTargets(geo, { scene: { side, position }, routes, selected }) {
  const fromSelected = routes.filter((route) => route.source === selected);
  return [...new Set(fromSelected.map((route) => route.target))].flatMap((target) => {
    const spot = spotOf(side, target);
    const { steps } = /** @type {typeof fromSelected[0]} */ (
      fromSelected.find((route) => route.target === target)
    );
    const hits = countAt(position, opponent(side), spot) > 0;
    const index = target === "off" ? 7 : hits ? 1 : countAt(position, side, spot);
    const dice = steps[2] ? `${steps.length}×${steps[0].die}` : steps.map((s) => s.die).join("+");
    const size = hits ? sizeToFit(18, HIT, 4) : steps[1] ? 18 : 25;
    return [
      outline(geo, spot, "lit"),
      ...(hits ? [ring(geo, spot, 0, "blot")] : []),
      ring(geo, spot, index, hits ? "target acey-hits" : "target", M.radius - 3),
      label(geo.seat(spot, index), hits ? HIT : dice, size, { class: "acey-target-label" }),
    ];
  });
}

/** What goes under the checkers.
 * @type {(geo: Geometry, state: State, marks: Marks[], options: Options) => SVGElement[]} */
export function drawUnderlay(geo, { scene, snapshot, selected, behind, busy }, marks, options) {
  const last = options.show_last_move && !selected && !behind && !busy ? snapshot.last : [];
  return [
    ...marks
      .flatMap((each) => each.highlights ?? [])
      .map(([side, place]) => outline(geo, spotOf(side, place), "highlight")),
    ...last.map((arrow) => drawArrow(geo, scene.position, arrow, true)),
  ];
}

/** What goes over them.
 * @type {(geo: Geometry, state: State, labels: SVGElement[], options: Options) => SVGElement[]} */
export function drawOverlay(geo, state, labels, options) {
  const { scene, routes, selected } = state;
  /** @type {(side: Side, place: string, kind: string) => SVGElement} */
  const onTop = (side, place, kind) =>
    ring(geo, spotOf(side, place), (scene.position[side][place] ?? 1) - 1, kind);
  const movable = options.show_targets && !selected ? routes.map((route) => route.source) : [];
  const causes = (shownRefusal(state)?.places ?? []).flatMap(([side, place]) => {
    const spot = spotOf(side, place);
    const at = geo.along(spot, spot.endsWith("bar") ? 0 : M.field);
    return [
      outline(geo, spot, "cause"),
      svg("circle", { cx: at[0], cy: at[1], r: 15, class: "acey-cause-badge" }),
      label(at, "!", 23, { class: "acey-target-label" }),
    ];
  });
  return [
    ...[...new Set(movable)].map((place) => onTop(scene.side, place, "movable")),
    ...(selected ? [onTop(scene.side, selected, "selected")] : []),
    ...labels,
    ...(options.show_targets ? drawTargets(geo, state) : []),
    ...causes,
  ];
}

/** The refusal to mark: the player's own, or else the reason the latest roll was cut short.
 * @param {State} state */
export const shownRefusal = ({ refusal, snapshot, behind }) =>
  refusal?.places.length || refusal?.dice.length || behind ? refusal : snapshot.lost;
