// Where things lie. The board is laid out lying down, and each coordinate is then turned to suit
// the view, so that text stays upright. display/geometry.py reads the same measures.
/** @import { Spot } from "../types.js" */
import measures from "../../../acey_widgets/display/measures.json" with { type: "json" };
import { isPoint, SPOTS } from "../state/places.js";

export const M = measures;
export const HALF = 6 * M.point;
export const OUTER_X = M.margin;
const BAR_X = OUTER_X + HALF;
export const HOME_X = BAR_X + M.bar;
const WAITING_X = HOME_X + HALF + M.trayGap;
const OFF_X = WAITING_X + M.tray + M.trayGap;
export const WIDTH = OFF_X + M.tray + M.margin;
export const HEIGHT = 2 * (M.band + M.field) + M.lane;

/** @typedef {[x: number, y: number]} Xy */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {ReturnType<typeof createGeometry>} Geometry */

/** A spot's strip before turning: its middle, width, the edge it starts at and which way it runs.
 * @param {Spot} spot */
function column(spot) {
  const [owner, tray] = spot.split("-");
  const fromEdge = +spot <= 12 ? +spot - 1 : 24 - +spot;
  const width = tray ? (tray === "bar" ? M.bar : M.tray) : M.point;
  const x = tray
    ? (tray === "bar" ? BAR_X : tray === "off" ? OFF_X : WAITING_X) + width / 2
    : (fromEdge < 6 ? HOME_X : BAR_X) + HALF - (fromEdge + 0.5) * M.point;
  const low = tray ? (tray === "off") === (owner === "white") : +spot <= 12;
  return { x, width, tray, base: low ? HEIGHT - M.band : M.band, direction: low ? -1 : 1 };
}

/** How far from its foot a stack reaches. @type {(spot: Spot, count: number) => number} */
export function stackLength(spot, count) {
  if (!count) return 0;
  if (spot.endsWith("off")) return 6 + count * M.slab;
  return 1 + 2 * M.radius + M.pitch * (Math.min(count, M.stack) - 1);
}

/** @param {{ flipped: boolean, mirrored: boolean, portrait: boolean }} view */
export function createGeometry({ flipped, mirrored, portrait }) {
  /** @type {(x: number, y: number) => Xy} */
  const at = (x, y) => {
    const across = flipped ? HEIGHT - y : y;
    // Standing up, the trays stay at the bottom, under the thumb.
    if (portrait) return [mirrored ? across : HEIGHT - across, x];
    return [mirrored ? WIDTH - x : x, across];
  };
  /** @type {(a: Xy, b: Xy) => Box} */
  const between = ([x1, y1], [x2, y2]) => ({
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    width: Math.abs(x2 - x1),
    height: Math.abs(y2 - y1),
  });
  /** @type {(spot: Spot, distance: number, aside?: number) => Xy} */
  const along = (spot, distance, aside = 0) => {
    const { x, base, direction } = column(spot);
    return at(x + aside, base + direction * distance);
  };
  /** @type {(spot: Spot, from?: number, to?: number) => Box} */
  const box = (spot, from = 0, to = M.field) => {
    const half = column(spot).width / 2;
    return between(along(spot, from, -half), along(spot, to, half));
  };
  /** Hit checkers pile up from the middle, unlike any others. @type {typeof along} */
  const fromFoot = (spot, distance, aside) =>
    along(spot, spot.endsWith("bar") ? M.field - distance : distance, aside);
  /** The middle of a stack's checker. Those past the last one shown hide under it.
   * @type {(spot: Spot, index: number) => Xy} */
  const seat = (spot, index) =>
    fromFoot(spot, stackLength(spot, index + 1) - (spot.endsWith("off") ? M.slab / 2 : M.radius));
  /** The area that answers to a finger: the spot and its label. @param {Spot} spot */
  const reach = (spot) => box(spot, -M.band);

  return {
    portrait,
    width: portrait ? HEIGHT : WIDTH,
    height: portrait ? WIDTH : HEIGHT,
    at,
    between,
    along,
    box,
    seat,
    fromFoot,
    /** @type {(spot: Spot, length: number) => Box} */
    stackBox: (spot, length) =>
      between(fromFoot(spot, 0, -M.radius), fromFoot(spot, length, M.radius)),
    reach,
    diceBox: between(at(OUTER_X, M.band + M.field), at(BAR_X, HEIGHT - M.band - M.field)),
    /** The rest of the lane between the rows, with the entry tiles on its edges. */
    wordsBox: between(at(BAR_X, M.band + M.field - 8), at(WIDTH, HEIGHT - M.band - M.field + 8)),
    /** @type {(index: number, count: number) => Xy} */
    dieSeat(index, count) {
      const [x, y] = at(OUTER_X + HALF / 2, HEIGHT / 2);
      const offset = (index - (count - 1) / 2) * (M.die + M.dieGap);
      return portrait ? [x, y + offset] : [x + offset, y];
    },
    /** The spot under a dropped checker, forgiving a near miss. @type {(xy: Xy) => Spot | null} */
    spotAt([x, y]) {
      let best = null;
      let least = M.radius;
      for (const spot of SPOTS) {
        const b = reach(spot);
        const gap = Math.max(b.x - x, x - b.x - b.width, b.y - y, y - b.y - b.height);
        if (gap < least) [best, least] = [spot, gap];
      }
      return best;
    },
    /** The next spot in a direction on the screen. @type {(spot: Spot, dx: number, dy: number) => Spot} */
    neighbour(spot, dx, dy) {
      const [x, y] = along(spot, M.field / 2);
      const ahead = SPOTS.map((other) => {
        const [ox, oy] = along(other, M.field / 2);
        const aside = Math.abs((ox - x) * dy + (oy - y) * dx);
        return { other, forward: (ox - x) * dx + (oy - y) * dy, aside };
      }).filter(({ forward, aside }) => forward > 1 && aside < 1);
      return ahead.sort((a, b) => a.forward - b.forward)[0]?.other ?? spot;
    },
    /** @param {Spot} spot */
    triangle: (spot) =>
      isPoint(spot)
        ? [
            along(spot, 0, 2 - M.point / 2),
            along(spot, M.triangle),
            along(spot, 0, M.point / 2 - 2),
          ]
        : [],
  };
}
