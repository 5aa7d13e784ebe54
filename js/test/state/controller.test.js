import assert from "node:assert/strict";
import { test } from "node:test";
import { createController } from "../../src/state/controller.js";
import { fakeHost, snapshot } from "../support.js";

function start(t, arrows = []) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const host = fakeHost();
  const closing = new AbortController();
  const quiet = { draw() {}, announce() {}, arrived() {}, decided() {}, arrows: () => arrows };
  const controller = createController(host, closing.signal, quiet);
  const taps = (...spots) => spots.map((tap) => controller.gesture({ tap }));
  return { host, controller, closing, taps, tick: (ms) => t.mock.timers.tick(ms) };
}

test("two quick moves show at once and are sent in turn, each on its own revision", (t) => {
  const { host, controller, taps } = start(t);
  taps("13", "10", "8", "7");
  assert.deepEqual(controller.state().scene.position.white, { 7: 1, 8: 0, 10: 1, 13: 0, off: 13 });
  assert.equal(host.sent.length, 1);
  // The reply overtakes its snapshot, as it does in JupyterLab.
  host.reply({ ok: true, revision: 2 });
  assert.equal(host.sent.length, 1);
  host.publish({ cause: host.sent[0].id });
  assert.deepEqual(
    host.sent.map(({ source, revision }) => [source, revision]),
    [
      ["13", 1],
      ["8", 2],
    ],
  );
});

test("a stale move goes back, takes those after it along, and says so", (t) => {
  const { host, controller, taps } = start(t);
  taps("13", "10", "8", "7");
  host.reply({ ok: false, stale: true, revision: 1 });
  assert.deepEqual(controller.state().scene.position, snapshot().position);
  assert.match(controller.state().refusal.text, /not played/);
  assert.equal(host.sent.length, 1);
});

test("input dropped behind a refusal is told so, and not left waiting for ever", async (t) => {
  const { host, controller, taps } = start(t);
  taps("13", "10");
  const typed = controller.send("game.play", { text: "8/7" });
  host.reply({ ok: false, stale: true, revision: 1 });
  assert.deepEqual(await typed, { ok: false });
});

test("silence is reported, and the intent is sent again under the same id", (t) => {
  const { host, controller, taps, tick } = start(t);
  taps("13", "10");
  tick(1500);
  assert.equal(controller.state().connection, "slow");
  tick(4500);
  assert.equal(controller.state().connection, "silent");
  assert.deepEqual(host.sent, Array(3).fill(host.sent[0]));
});

test("the computer is asked only after its last moves have been shown", (t) => {
  const { host, controller, tick } = start(t);
  const frame = snapshot({ position: { white: { 12: 1 }, black: {} } });
  host.publish({ bot: true, frames: [frame] });
  assert.equal(controller.state().behind, true);
  tick(520);
  assert.deepEqual([controller.state().behind, host.sent], [false, []]);
  tick(750);
  assert.equal(host.sent[0].intent, "game.bot");
});

test("a forced move waits until its reason can have been read, and the next does not", (t) => {
  const { host, tick } = start(t);
  const forced = { status: "x".repeat(40), pace: { quick: true, step: "move", race: null } };
  host.publish(forced);
  tick(2100);
  assert.deepEqual(host.sent, []);
  tick(100);
  assert.equal(host.sent[0].intent, "game.auto");
  host.publish(forced);
  host.reply({ ok: true, revision: 3 });
  tick(750);
  assert.equal(host.sent.length, 2);
});

test("at the quick pace one tap plays the first die, and after a swap the other", (t) => {
  const { host, controller, taps } = start(t);
  host.publish({ pace: { quick: true, step: null, race: null } });
  controller.swapDice();
  taps("13");
  assert.deepEqual([host.sent[0].source, host.sent[0].dice], ["13", [1]]);
});

test("at the quick pace an arrow is followed with two taps, and so is the rest of that roll", (t) => {
  const arrows = [["white", "13", "12"]];
  const { host, controller, taps } = start(t, arrows);
  const pace = { quick: true, step: null, race: null };
  host.publish({ pace });
  taps("13", "12");
  assert.deepEqual([host.sent[0].source, host.sent[0].dice], ["13", [1]]);
  arrows.pop();
  host.publish({ pace, cause: host.sent[0].id });
  host.reply({ ok: true, revision: 3 });
  taps("8");
  assert.deepEqual([controller.state().selected, host.sent.length], ["8", 1]);
  host.publish({ pace, offers: null });
  host.publish({ pace });
  taps("13");
  assert.equal(host.sent.length, 2);
});

test("a closed view sends nothing more", (t) => {
  const { host, closing, taps, tick } = start(t);
  taps("13", "10");
  closing.abort();
  tick(60_000);
  assert.equal(host.sent.length, 1);
});

test("a tap on the other side's checker and one on its target are one slip, with one reason", (t) => {
  const { host, controller, taps } = start(t);
  taps("10", "7");
  assert.equal(controller.state().refusal.reason, "opponents_checker");
  assert.equal(host.sent.length, 1);
  taps("7");
  assert.equal(controller.state().refusal.reason, "no_checker");
});

test("after a refused checker, one that can move is picked up as usual", (t) => {
  const { controller, taps } = start(t);
  taps("10", "13");
  assert.deepEqual([controller.state().selected, controller.state().refusal], ["13", null]);
});
