// The checkers. Given a position, each one that is out of place glides to where it belongs.
/** @import { Geometry, Xy } from "./geometry.js" */
/** @import { Side } from "../protocol.js" */
/** @import { Position, Spot } from "../types.js" */
import { fill, svg } from "../dom.js";
import { countAt, SIDES, SPOTS } from "../state/places.js";
import { label } from "./background.js";
import { colors } from "./colors.js";
import { M } from "./geometry.js";

/** @typedef {{ element: SVGGElement, xy: Xy }} Piece */

/** @type {(xy: Xy) => string} */
const translate = ([x, y]) => `translate(${x}px,${y}px)`;

/** The ring and the diamond tell the sides apart without colour. @param {Side} side */
function drawChecker(side) {
  const { face, rim, detail } = colors[side];
  const r = M.radius - 1;
  const body = { fill: face, stroke: rim, "stroke-width": 2 };
  const engraving = { fill: "none", stroke: detail, "stroke-width": 2 };
  return svg(
    "g",
    { class: "acey-checker", "data-side": side },
    svg("circle", { r, cx: 1.5, cy: 3, fill: "#0006" }),
    svg("circle", { r, ...body, class: "acey-face" }),
    side === "white"
      ? svg("circle", { r: 14, ...engraving })
      : svg("path", { d: "M0-14 14 0 0 14-14 0z", ...engraving }),
    svg("path", { d: "M-18-7A19 19 0 0 1-4-19", class: "acey-shine" }),
    svg("rect", { x: -r, y: -6, width: 2 * r, height: 12, rx: 4, ...body }),
  );
}

export function createCheckers() {
  const pieces = svg("g");
  const counts = svg("g", { class: "acey-counts" });
  /** @type {Record<Side, Map<Spot, Piece[]>>} */
  const stacks = { white: new Map(), black: new Map() };
  for (const side of SIDES) for (const spot of SPOTS) stacks[side].set(spot, []);
  /** @type {Piece | undefined} */
  let lifted;

  /** @type {(piece: Piece, path: Xy[], duration: number, delay: number) => void} */
  function glide(piece, path, duration, delay) {
    const { element } = piece;
    const end = path[path.length - 1];
    if (piece === lifted || `${piece.xy}` === `${end}`) return;
    // Asking makes the browser work out the page's styles, and a new checker has none running.
    const running = element.style.transform ? element.getAnimations() : [];
    const from = running.length ? getComputedStyle(element).transform : translate(piece.xy);
    for (const animation of running) animation.cancel();
    piece.xy = end;
    element.style.transform = translate(end);
    if (!duration) return;
    const transform = [from, ...path.map(translate)];
    const timing = { duration: duration * path.length ** 0.5, delay, easing: "ease-out" };
    element.animate({ transform }, { ...timing, fill: "backwards" });
  }

  /** @type {(geo: Geometry, side: Side, position: Position, duration: number, via: Spot[]) => void} */
  function arrange(geo, side, position, duration, via) {
    /** @type {Piece[]} */
    const spare = [];
    for (const [spot, stack] of stacks[side]) {
      spare.push(...stack.splice(countAt(position, side, spot)));
    }
    const moving = spare.length;
    for (const [spot, stack] of stacks[side]) {
      const stayed = stack.length;
      while (stack.length < countAt(position, side, spot)) {
        const piece = spare.shift() ?? { element: drawChecker(side), xy: [0, 0] };
        piece.element.dataset.spot = spot;
        pieces.append(piece.element);
        stack.push(piece);
      }
      stack.forEach((piece, index) => {
        const arriving = index >= stayed && moving > 0;
        const stops = arriving && moving === 1 ? via : [];
        const path = [...stops.map((s) => geo.seat(s, countAt(position, side, s)))];
        // A checker that is hit waits for the one that hits it.
        const delay = arriving && spot.endsWith("bar") ? duration * 0.7 : 0;
        glide(piece, [...path, geo.seat(spot, index)], moving ? duration : duration / 2, delay);
      });
    }
    // A short game has fewer.
    for (const { element } of spare) element.remove();
  }

  return {
    pieces,
    counts,
    /**
     * @param {Geometry} geo
     * @param {Position} position
     * @param {number} duration Of a glide, in ms. With 0 the checkers jump.
     * @param {Partial<Record<Side, Spot[]>>} via Where a side's moving checker touches down.
     */
    show(geo, position, duration, via) {
      for (const side of SIDES) arrange(geo, side, position, duration, via[side] ?? []);
      const tall = SIDES.flatMap((side) =>
        [...stacks[side]].flatMap(([spot, stack]) => {
          const count = stack.length - (lifted && stack.includes(lifted) ? 1 : 0);
          if (spot.endsWith("off"))
            return count ? label(geo.along(spot, -M.band / 2), count, 21) : [];
          if (count <= M.stack) return [];
          const [cx, cy] = geo.seat(spot, count);
          const { face, ink } = colors[side];
          return [
            svg("circle", { cx, cy, r: M.count, fill: face }),
            label([cx, cy], count, 26, { fill: ink, "font-weight": 700 }),
          ];
        }),
      );
      fill(counts, tall);
    },
    /** Picks up the top checker of a spot, to follow the pointer. @param {Spot} spot */
    lift(spot) {
      lifted = SIDES.flatMap((side) => stacks[side].get(spot) ?? []).at(-1);
      if (!lifted) return;
      for (const animation of lifted.element.getAnimations()) animation.cancel();
      pieces.append(lifted.element);
    },
    /** @param {Xy} xy */
    carry(xy) {
      if (!lifted) return;
      lifted.xy = xy;
      lifted.element.style.transform = `${translate(xy)} scale(1.15)`;
    },
    release() {
      lifted = undefined;
    },
  };
}
