// Pipped dice, on the board and in buttons.
/** @import { Geometry } from "./geometry.js" */
/** @import { Die, Side } from "../protocol.js" */
import { svg } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { colors } from "./colors.js";
import { M } from "./geometry.js";

const EDGE = M.die / 2;

/** One die, centred on the origin. @type {(side: Side, face: number) => SVGElement[]} */
function drawDie(side, face) {
  const paint = colors[side];
  const square = { x: -EDGE, y: -EDGE, width: M.die, height: M.die, rx: 10 };
  return [
    svg("rect", { ...square, fill: paint.face, stroke: paint.rim, "stroke-width": 2 }),
    ...M.pips[face - 1].map((cell) => {
      const centre = { cx: ((cell % 3) - 1) * 14, cy: (Math.floor(cell / 3) - 1) * 14 };
      return svg("circle", { ...centre, r: 5, fill: paint.ink });
    }),
  ];
}

/** @param {Die} die */
function dieInWords([, face, status]) {
  if (status === "left") return pmsg("a die", "{face} left", { face });
  return status === "used"
    ? pmsg("a die", "{face} used", { face })
    : pmsg("a die", "{face} lost", { face });
}

/** What pressing the dice does. */
export const DICE_ACTIONS = {
  roll: pmsg("roll the dice", "Roll"),
  confirm: msg("Done"),
  swap: pmsg("the dice", "Swap"),
};

/** @type {(dice: Die[], action: string) => string} */
export const diceInWords = (dice, action) =>
  dice.length
    ? msg("Dice: {faces}. {action}", { faces: dice.map(dieInWords).join(", "), action })
    : msg("Dice: not rolled. {action}", { action });

/** A die to put in a button or a sentence. @type {(side: Side, face: number) => SVGElement} */
export const dieIcon = (side, face) =>
  svg(
    "svg",
    { class: "acey-die-icon", viewBox: "-28 -28 56 56", "aria-hidden": true },
    drawDie(side, face),
  );

/** @type {(geo: Pick<Geometry, "dieSeat">, dice: Die[], blamed: number[], fresh: boolean) => SVGElement[]} */
export const drawDice = (geo, dice, blamed, fresh) =>
  dice.map(([side, face, status], index) =>
    svg(
      "g",
      { transform: `translate(${geo.dieSeat(index, dice.length)})` },
      svg(
        "g",
        {
          class: `acey-die${fresh ? " acey-fresh" : ""}`,
          "data-face": face,
          "data-status": status,
          "data-blamed": status !== "used" && blamed.includes(face),
        },
        drawDie(side, face),
        status === "lost" && svg("path", { d: `M${-EDGE} ${EDGE}L${EDGE} ${-EDGE}` }),
      ),
    ),
  );
