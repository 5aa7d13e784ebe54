import assert from "node:assert/strict";
import { test } from "node:test";
import { createGeometry } from "../../src/board/geometry.js";
import { SPOTS } from "../../src/state/places.js";

const views = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
  createGeometry({ flipped: bits & 1, mirrored: bits & 2, portrait: bits & 4 }),
);

test("in every view, a checker lies in the spot that a drop on it finds", () => {
  for (const geo of views) {
    for (const spot of SPOTS) {
      for (const index of [0, 4, 14]) assert.equal(geo.spotAt(geo.seat(spot, index)), spot);
    }
  }
});

test("in every view, the arrow keys reach every spot", () => {
  for (const geo of views) {
    const reached = new Set(["white-waiting"]);
    for (const spot of reached) {
      for (const step of [-1, 1]) {
        reached.add(geo.neighbour(spot, step, 0)).add(geo.neighbour(spot, 0, step));
      }
    }
    assert.equal(reached.size, SPOTS.length);
  }
});

test("a drop far outside the board finds nothing", () => {
  assert.equal(views[0].spotAt([-200, 50]), null);
});
