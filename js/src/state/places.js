// Naming places, and the bookkeeping of moving a checker. No rules: nothing here says "may".
/** @import { Side } from "../protocol.js" */
/** @import { Place, Position, Route, Spot } from "../types.js" */
import { msg, pmsg } from "../words.js";

/** @type {Side[]} */
export const SIDES = ["white", "black"];
export const TRAYS = ["bar", "waiting", "off"];
export const POINTS = Array.from({ length: 24 }, (_, index) => `${24 - index}`);
/** In the order of the engine's PLACES. */
export const PLACES = [...POINTS, ...TRAYS];
export const SPOTS = [...POINTS, ...SIDES.flatMap((side) => TRAYS.map((t) => `${side}-${t}`))];

/** @type {(side: Side) => Side} */
export const opponent = (side) => (side === "white" ? "black" : "white");

/** A side as a sentence names it. @type {(side: string) => string} */
export const sideNoun = (side) =>
  side === "white" ? pmsg("in a sentence", "White") : pmsg("in a sentence", "Black");

/** A side's name by itself. @type {(side: string) => string} */
export const sideLabel = (side) => (side === "white" ? msg("White") : msg("Black"));

/** @type {(place: Place) => boolean} */
export const isPoint = (place) => +place > 0;

/** The same point in the other side's numbering. @type {(point: Place) => Place} */
export const mirror = (point) => `${25 - +point}`;

/** @type {(side: Side, place: Place) => Spot} */
export function spotOf(side, place) {
  if (!isPoint(place)) return `${side}-${place}`;
  return side === "white" ? place : mirror(place);
}

/** The side's name for a spot, or null for the other side's trays.
 * @type {(side: Side, spot: Spot) => Place | null} */
export function placeOf(side, spot) {
  if (isPoint(spot)) return spotOf(side, spot);
  const [owner, tray] = spot.split("-");
  return owner === side ? tray : null;
}

/** @type {(position: Position, side: Side, spot: Spot) => number} */
export const countAt = (position, side, spot) => position[side][placeOf(side, spot) ?? ""] ?? 0;

/** The position once a route is played, with whatever stood in its way on the bar.
 * @type {(position: Position, side: Side, route: Route) => Position} */
export function afterRoute(position, side, route) {
  const after = { white: { ...position.white }, black: { ...position.black } };
  /** @type {(who: Side, from: Place, to: Place) => void} */
  const shift = (who, from, to) => {
    after[who][from] -= 1;
    after[who][to] = (after[who][to] ?? 0) + 1;
  };
  shift(side, route.source, route.target);
  for (const { target, hit } of route.steps) {
    const theirs = mirror(target);
    if (hit && after[opponent(side)][theirs]) shift(opponent(side), theirs, "bar");
  }
  return after;
}

/** @type {(side: Side, spot: Spot) => string} */
export function spotName(side, spot) {
  if (isPoint(spot)) return msg("{point}-point", { point: `${placeOf(side, spot)}` });
  const [owner, tray] = spot.split("-");
  const fields = { side: sideNoun(owner) };
  if (tray === "bar") return msg("{side}'s bar", fields);
  return tray === "off" ? msg("{side}'s off tray", fields) : msg("{side}'s waiting tray", fields);
}

/** Where every checker is, all in the numbering of `side`, as the board's labels are.
 * @type {(position: Position, side: Side) => string} */
export function describe(position, side) {
  const sentences = [side, opponent(side)].map((owner) => {
    const stacks = ["bar", "waiting", ...POINTS, "off"].flatMap((place) => {
      const count = countAt(position, owner, spotOf(isPoint(place) ? side : owner, place));
      if (!count) return [];
      if (isPoint(place)) return msg("{n} on {point}", { n: count, point: place });
      if (place === "bar") return msg("{n} on the bar", { n: count });
      return place === "off" ? msg("{n} off", { n: count }) : msg("{n} waiting", { n: count });
    });
    return msg("{side} has {stacks}.", { side: sideNoun(owner), stacks: stacks.join(", ") });
  });
  return msg("In {side}'s numbering: {sentences}", {
    side: sideNoun(side),
    sentences: sentences.join(" "),
  });
}
