import assert from "node:assert/strict";
import { test } from "node:test";
import { createGeometry, M } from "../../src/board/geometry.js";
import { around, besideArrow, meet, onPlace, takenAreas } from "../../src/board/plates.js";
import { countAt, POINTS, SIDES, SPOTS } from "../../src/state/places.js";

const views = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
  createGeometry({ flipped: bits & 1, mirrored: bits & 2, portrait: bits & 4 }),
);
const position = {
  white: { waiting: 2, bar: 1, 13: 6, 9: 1, 8: 1, 6: 4 },
  black: { waiting: 6, 18: 1, 20: 3, 7: 5 },
};
const checker = (geo, spot, index) => around(geo.seat(spot, index), 2 * M.radius - 2);

test("in every view, the label of any arrow covers no checker and no die", () => {
  const plate = [["best: 19"], 22, 96, 30];
  for (const geo of views) {
    const seen = [0, 1, 2, 3].map((index) => around(geo.dieSeat(index, 4), M.die));
    for (const side of SIDES) {
      for (const spot of SPOTS) {
        for (let i = 0; i < countAt(position, side, spot); i++) seen.push(checker(geo, spot, i));
      }
    }
    const taken = takenAreas(geo, position, 4);
    for (const from of ["white-waiting", "white-bar", "13", "9", "8", "6"]) {
      for (const to of POINTS) {
        const ends = [...geo.seat(from, countAt(position, "white", from) - 1), ...geo.seat(to, 0)];
        const [at] = besideArrow(geo, plate, ends, taken);
        assert.ok(!seen.some((box) => meet(box, around(at, 96, 30))), `${from}/${to}`);
      }
    }
  }
});

test("in every view, a place's label leaves the top of its stack to be seen", () => {
  for (const geo of views) {
    for (const [place, spot] of [
      ["8", "8"],
      ["bar", "white-bar"],
    ]) {
      for (let count = 1; count < 8; count++) {
        const stack = { white: { [place]: count }, black: {} };
        const at = onPlace(geo, stack, spot, [["17/36"], 18, 57, 26]);
        assert.ok(!meet(around(at, 57, 26), checker(geo, spot, count - 1)), `${count} on ${place}`);
      }
    }
  }
});
