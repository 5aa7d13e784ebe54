// What a tap or a drag means. It needs no DOM and no kernel.
/** @import { Die, Marks, Refusal, Scene, Side, Snapshot } from "../protocol.js" */
/** @import { Place, Route, Spot } from "../types.js" */

import { msg } from "../words.js";
import { plainRefusal, refusalAt, refusalFor, routesOf } from "./offers.js";
import { afterRoute, countAt, opponent, placeOf, SIDES, sideNoun, spotOf } from "./places.js";

/**
 * @typedef {{ tap: Spot } | { from: Spot, to: Spot, slip?: boolean }} Gesture
 *   A slip is a drag that ended where it began.
 * @typedef {object} Outlook The board as the player sees it, with unanswered moves played.
 * @property {Snapshot} snapshot
 * @property {Scene} scene
 * @property {Route[]} routes
 * @property {boolean} settled False while it rests on moves that Python has not yet seen.
 * @typedef {{ spot: Spot, refusal: Refusal }} Stuck A checker that the player could not pick up.
 * @typedef {object} Decision
 * @property {Place | null} [select]
 * @property {Route} [move]
 * @property {Route[]} [choose]
 * @property {Refusal} [refusal]
 * @property {{ source: Place | null, target?: Place | null }} [tried] What was refused.
 * @property {Stuck} [stuck] The next gesture may be the other half of this attempt.
 * @property {boolean} [counted] The refusal belongs to an attempt that was refused before.
 * @property {boolean} [wait] Only Python's next snapshot can tell.
 */

const OUT_OF_REACH = ["wrong_distance", "backwards", "frozen"];

/** @type {(dice: Die[], route: Route) => Die[] | null} */
function spend(dice, route) {
  const after = [...dice];
  for (const { die } of route.steps) {
    const index = after.findIndex(([, face, status]) => face === die && status === "left");
    if (index < 0) return null;
    after[index] = [after[index][0], die, "used"];
  }
  return after;
}

/**
 * Plays `pending` moves ahead of Python. The routes left are a guess from the old ones, good
 * enough to show a quick second move at once. Python still checks it.
 * @type {(snapshot: Snapshot, pending?: Route[], settled?: boolean) => Outlook}
 */
export function lookAhead(snapshot, pending = [], settled = !pending.length) {
  let { position, dice } = snapshot;
  let routes = routesOf(snapshot.offers);
  for (const played of pending) {
    const left = spend(dice, played);
    if (!left || !position[snapshot.side][played.source]) break;
    dice = left;
    position = afterRoute(position, snapshot.side, played);
    const taken = played.steps.length;
    const onward = routes
      .filter(({ source, steps }) => source === played.source && steps.length > taken)
      .filter(({ steps }) => steps[taken - 1].target === played.target)
      .map(({ target, steps }) => ({ source: played.target, target, steps: steps.slice(taken) }));
    const fresh = onward.filter(
      (route) => !routes.some((old) => old.source === route.source && old.target === route.target),
    );
    routes = [...routes, ...fresh].filter(
      (route) => position[snapshot.side][route.source] && spend(dice, route),
    );
  }
  if (!settled && !pending.length) routes = [];
  return { snapshot, scene: { ...snapshot, position, dice }, routes, settled };
}

/**
 * @param {Outlook} outlook
 * @param {Place | null} selected
 * @param {Gesture} gesture
 * @param {number[] | null} [oneClick] The dice in the order to try, if one click is a move.
 * @returns {Decision}
 */
export function decide(outlook, selected, gesture, oneClick = null) {
  const { side } = outlook.snapshot;
  if ("from" in gesture) {
    if (gesture.slip) return decide(outlook, null, { tap: gesture.from }, oneClick);
    const picked = pick(outlook, gesture.from);
    return picked.select ? drop(outlook, picked.select, gesture.to) : picked;
  }
  const place = placeOf(side, gesture.tap);
  if (selected && place === selected) return { select: null };
  const picked = pick(outlook, gesture.tap);
  if (!selected) {
    const single = outlook.routes.filter((r) => r.source === picked.select && !r.steps[1]);
    const move = oneClick?.flatMap((die) => single.filter((r) => r.steps[0].die === die))[0];
    return move ? { move } : picked;
  }
  const dropped = drop(outlook, selected, gesture.tap);
  if (!dropped.refusal || !countAt(outlook.scene.position, side, gesture.tap)) return dropped;
  // A tap on one's own checker that no die reaches is a change of mind, not a mistake.
  if (OUT_OF_REACH.includes(dropped.refusal.reason) && place !== "off") return picked;
  return { ...dropped, select: picked.select ?? null };
}

/** @type {(side: Side, gesture: Gesture, arrows: NonNullable<Marks["arrows"]>) => boolean} */
export function startsAnArrow(side, gesture, arrows) {
  const place = placeOf(side, "tap" in gesture ? gesture.tap : gesture.from);
  return arrows.some(([owner, source]) => owner === side && source === place);
}

/**
 * As `decide`, just after a checker was refused. Most players go on to its target regardless.
 * @type {(outlook: Outlook, stuck: Stuck, gesture: Gesture, oneClick?: number[] | null) => Decision}
 */
export function decideAfter(outlook, stuck, gesture, oneClick) {
  const { side, position, offers } = outlook.snapshot;
  const afresh = decide(outlook, null, gesture, oneClick);
  const spot = "tap" in gesture ? gesture.tap : gesture.to;
  if (afresh.wait) return afresh;
  if (spot === stuck.spot) return { ...afresh, counted: true };
  if ("from" in gesture && gesture.from !== stuck.spot) return afresh;

  const source = placeOf(side, stuck.spot);
  const aimed = source && offers?.drop[source] ? drop(outlook, source, spot) : null;
  const isOwnChecker = countAt(position, side, spot) > 0 && !spot.endsWith("-off");
  const inReach = aimed?.refusal && !OUT_OF_REACH.includes(aimed.refusal.reason);
  if ("tap" in gesture && isOwnChecker && !inReach) {
    return { ...afresh, counted: afresh.refusal?.text === stuck.refusal.text };
  }
  return { refusal: stuck.refusal, ...(aimed?.refusal && aimed), counted: true };
}

/** @type {(outlook: Outlook, spot: Spot) => Decision} */
function pick({ snapshot, routes, settled }, spot) {
  const source = placeOf(snapshot.side, spot);
  if (routes.some((route) => route.source === source)) return { select: source };
  if (!settled) return { wait: true };
  const refused = refusePick(snapshot, spot);
  const { refusal } = refused;
  const hasChecker = SIDES.some((side) => countAt(snapshot.position, side, spot));
  return refusal && hasChecker ? { ...refused, stuck: { spot, refusal } } : refused;
}

/** @type {(snapshot: Snapshot, spot: Spot) => Decision} */
function refusePick(snapshot, spot) {
  const { offers, side, position, whyNot } = snapshot;
  const source = placeOf(side, spot);
  const tried = { source };
  if (!offers) return { tried, refusal: plainRefusal(`${whyNot.move}`, "not_now") };
  if (source) return { tried, refusal: refusalFor(offers, source) ?? undefined };
  const other = opponent(side);
  if (!countAt(position, other, spot)) return { tried, refusal: theirTray(snapshot, spot) };
  /** @type {Refusal["places"]} */
  const places = [[other, `${placeOf(other, spot)}`]];
  return { tried, refusal: { ...refusalAt(offers, offers.theirs), places } };
}

/** @type {(outlook: Outlook, source: Place, spot: Spot) => Decision} */
function drop(outlook, source, spot) {
  const { snapshot, routes, settled } = outlook;
  const { offers, side } = snapshot;
  // Either off tray will do: there is only one way to leave the board.
  const target = spot.endsWith("-off") ? "off" : placeOf(side, spot);
  if (spot === spotOf(side, source)) return { select: source };
  const matching = routes.filter((route) => route.source === source && route.target === target);
  if (matching.length === 1) return { move: matching[0] };
  if (!settled) return { wait: true };
  if (matching.length) return { choose: matching, select: source };
  // A checker picked up on a guess may turn out to be stuck.
  if (!offers?.drop[source]) return pick(outlook, spotOf(side, source));
  const refusal = target && refusalFor(offers, source, target);
  return { tried: { source, target }, refusal: refusal || theirTray(snapshot, spot) };
}

/** @type {(snapshot: Snapshot, spot: Spot) => Refusal} */
function theirTray({ side }, spot) {
  const place = `${placeOf(opponent(side), spot)}`;
  const text = msg("That place is for {side}'s checkers. Yours is marked.", {
    side: sideNoun(opponent(side)),
  });
  return { ...plainRefusal(text, "not_yours"), places: [[side, place]] };
}
