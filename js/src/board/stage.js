// Puts the drawn board together and keeps it in step with the state.
/** @import { Picker } from "../panels/context.js" */
/** @import { State } from "../state/controller.js" */
/** @import { Xy } from "./geometry.js" */
/** @import { Gesture } from "../state/selection.js" */
/** @import { Marks, Options } from "../protocol.js" */
/** @import { Spot } from "../types.js" */
import { button, fill, h, once, setAttributes, svg, whenChanged } from "../dom.js";
import { watchPointer } from "../input/pointer.js";
import { countAt, spotOf } from "../state/places.js";
import { msg } from "../words.js";
import { drawAids, drawBackground } from "./background.js";
import { createCheckers } from "./checkers.js";
import { DICE_ACTIONS, diceInWords, drawDice } from "./dice.js";
import { createGeometry } from "./geometry.js";
import { drawOverlay, drawUnderlay, shownRefusal } from "./marks.js";
import { drawArrowsAndLabels, drawFills } from "./paint.js";
import { cover, createSpots } from "./spots.js";

const GLIDE_MS = 280;

/**
 * @typedef {ReturnType<typeof createStage>} Stage
 * @typedef {object} Extras
 * @property {boolean} portrait
 * @property {Marks[]} marks
 * @property {Picker | null} picker The panel that takes the gestures instead of the game.
 */

/**
 * @param {object} on
 * @param {(gesture: Gesture) => void} on.gesture
 * @param {() => void} on.dice
 * @param {() => void} on.redraw
 * @param {boolean} on.rolls Whether pressing the dice may roll them.
 */
export function createStage(on) {
  const [table, fills, aids, underlay, dice, arrows, overlay] = Array.from({ length: 7 }, () =>
    svg("g"),
  );
  const checkers = createCheckers();
  const spots = createSpots();
  const layers = [
    table,
    fills,
    aids,
    underlay,
    dice,
    checkers.pieces,
    arrows,
    checkers.counts,
    overlay,
  ];
  const picture = svg("svg", { "aria-hidden": true }, layers);
  const diceButton = button(
    "",
    once(() => on.dice()),
    { class: "acey-dice" },
  );
  const marksInWords = h("p", { class: "acey-spoken acey-marks" });
  const element = h(
    "div",
    {
      class: "acey-stage",
      role: "group",
      "aria-label": msg("Board. Arrow keys move, Enter picks."),
    },
    picture,
    [...spots.buttons.values()],
    diceButton,
    marksInWords,
  );

  let geo = createGeometry({ flipped: false, mirrored: false, portrait: false });
  /** @type {{ state: State, extras: Extras } | undefined} */
  let drawn;
  /** @type {Spot | null} */
  let dragging = null;
  let dropped = false;
  let lastRoll = "";

  /** @type {(client: Xy) => Xy} */
  const toBoard = ([x, y]) => {
    const box = picture.getBoundingClientRect();
    return [((x - box.left) * geo.width) / box.width, ((y - box.top) * geo.height) / box.height];
  };

  watchPointer(spots.buttons, {
    tap: (spot) => on.gesture({ tap: spot }),
    lift(spot) {
      if (!drawn) return false;
      const { state, extras } = drawn;
      const own = countAt(state.scene.position, state.scene.side, spot) > 0;
      const { movable: free, grip } = spots.buttons.get(spot)?.dataset ?? {};
      const movable = free || grip || (own && state.busy);
      if (movable) {
        dragging = spot;
        if (!extras.picker?.trace) checkers.lift(spot);
      }
      // Dropping a checker where it stands selects it, or says why it cannot move.
      if (extras.picker) on.redraw();
      else on.gesture({ from: spot, to: spot });
      return Boolean(movable);
    },
    carry(client) {
      checkers.carry(toBoard(client));
      if (dragging) drawn?.extras.picker?.trace?.(dragging, geo.spotAt(toBoard(client)));
    },
    drop(from, client) {
      const to = client && geo.spotAt(toBoard(client));
      checkers.release();
      drawn?.extras.picker?.trace?.(from, null);
      [dragging, dropped] = [null, true];
      if (to && to !== from) on.gesture({ from, to });
      // A slip of the hand within one point was meant as a click.
      else if (to) on.gesture(drawn?.extras.picker ? { tap: to } : { from, to, slip: true });
      on.redraw();
      dropped = false;
    },
  });

  const orient = whenChanged((/** @type {Parameters<typeof createGeometry>[0]} */ view) => {
    geo = createGeometry(view);
    picture.setAttribute("viewBox", `0 0 ${geo.width} ${geo.height}`);
    element.style.setProperty("--ratio", `${geo.width / geo.height}`);
    fill(table, drawBackground(geo));
    spots.place(geo);
    cover(diceButton, geo, geo.diceBox);
  });
  const showAids = whenChanged((/** @type {Parameters<typeof drawAids>[1]} */ wanted) =>
    fill(aids, drawAids(geo, wanted)),
  );
  const sayMarks = whenChanged((/** @type {string | undefined} */ words) =>
    fill(marksInWords, words),
  );
  const showDice = whenChanged((/** @type {[State["scene"]["dice"], number[], object]} */ data) => {
    const roll = `${data[0].map(([side, face]) => side + face).sort()}`;
    fill(dice, drawDice(geo, data[0], data[1], Boolean(drawn) && roll !== lastRoll));
    lastRoll = roll;
  });
  // No arrow may hide a die. Without arrows, a moving checker passes over the dice.
  const raiseDice = whenChanged((/** @type {boolean} */ raised) =>
    dice[raised ? "before" : "after"](checkers.pieces, arrows),
  );

  return {
    element,
    spots,
    /** @type {(spot: Spot, dx: number, dy: number) => Spot} */
    neighbour: (spot, dx, dy) => geo.neighbour(spot, dx, dy),
    /** @type {(state: State, options: Options, extras: Extras) => void} */
    draw(state, options, extras) {
      const { scene, played, snapshot } = state;
      const { side, position } = scene;
      const view = {
        flipped: options.flipped,
        mirrored: options.mirrored,
        portrait: extras.portrait,
      };
      const turned = drawn?.extras.portrait !== extras.portrait;
      orient(view);
      showAids({
        ...view,
        side,
        entering: Boolean(position[side].waiting || position[side].bar),
        numbers: options.show_numbers,
        homes: options.show_homes,
        direction: options.show_direction,
      });
      showDice([scene.dice, shownRefusal(state)?.dice ?? [], view]);
      const still = turned || matchMedia("(prefers-reduced-motion: reduce)").matches;
      const stops = played && !dropped && state.busy ? played.steps.slice(0, -1) : [];
      const duration = still ? 0 : GLIDE_MS / options.speed / (dropped ? 3 : 1);
      checkers.show(geo, position, duration, { [side]: stops.map((s) => spotOf(side, s.target)) });
      const shown = extras.picker ? { ...state, routes: [], selected: null } : state;
      fill(fills, drawFills(geo, extras.marks));
      fill(underlay, drawUnderlay(geo, shown, extras.marks, options));
      const painted = drawArrowsAndLabels(geo, position, scene.dice.length, extras.marks);
      fill(arrows, painted.arrows);
      raiseDice(painted.arrows.length > 0);
      fill(overlay, drawOverlay(geo, shown, painted.labels, options));
      spots.describe(shown, options.show_targets, extras.picker);
      sayMarks(snapshot.marks.words);
      const { whyNot } = snapshot;
      const due = !whyNot.roll ? "roll" : !whyNot.confirm ? "confirm" : "swap";
      const action = due === "roll" && !on.rolls ? "" : DICE_ACTIONS[due];
      setAttributes(diceButton, { "aria-label": diceInWords(scene.dice, action) });
      setAttributes(element, { "data-dragging": dragging });
      drawn = { state, extras };
    },
  };
}
