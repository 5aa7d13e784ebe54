import assert from "node:assert/strict";
import { test } from "node:test";
import { decide, lookAhead } from "../../src/state/selection.js";
import { snapshot } from "../support.js";

const outlook = lookAhead(snapshot());
const tap = (selected, spot, oneClick) => decide(outlook, selected, { tap: spot }, oneClick);

test("a tap picks a checker up, and another puts it back", () => {
  assert.deepEqual(tap(null, "13"), { select: "13" });
  assert.deepEqual(tap("13", "13"), { select: null });
});

test("one route is a move, and two are a question", () => {
  assert.deepEqual(
    tap("8", "4").move.steps.map((step) => step.die),
    [1, 3],
  );
  assert.equal(tap("13", "9").choose.length, 2);
});

test("a refusal is rebuilt with its numbers and its cause", () => {
  assert.deepEqual(tap("8", "5").refusal, {
    reason: "closed_point",
    text: "Black holds your 5-point with two checkers, so it is closed to you.",
    places: [["black", "20"]],
    dice: [],
  });
});

test("a tap on another of one's checkers is a change of mind, but a drag there is refused", () => {
  assert.deepEqual(tap("13", "8"), { select: "8" });
  assert.equal(decide(outlook, null, { from: "13", to: "8" }).refusal.reason, "wrong_distance");
});

test("one click uses the first die that the checker can play", () => {
  assert.equal(tap(null, "13", [3, 1]).move.target, "10");
  assert.equal(tap(null, "13", [1, 3]).move.target, "12");
  assert.equal(tap(null, "8", [3, 1]).move.target, "7");
});

test("an unanswered move is shown with its hit, and the same checker may go on", () => {
  const ahead = lookAhead(snapshot(), [tap("13", "10").move]);
  assert.equal(ahead.scene.position.black.bar, 1);
  assert.equal(ahead.scene.dice[0][2], "used");
  assert.equal(decide(ahead, null, { from: "10", to: "9" }).move.steps.length, 1);
});

test("what cannot be foreseen waits for Python, and is never refused on a guess", () => {
  const ahead = lookAhead(snapshot(), [tap("13", "10").move]);
  assert.deepEqual(decide(ahead, "8", { tap: "5" }), { wait: true });
});
