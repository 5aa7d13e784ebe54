import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { forgetHistory, storedOutcomes, storeOutcomes } from "../../src/storage/history.js";

const SAMPLE = readFileSync(
  new URL("../../../tests/lessons/samples/history-1.json", import.meta.url),
  "utf8",
);
let text = null;
let full = false;
globalThis.dispatchEvent = () => true;
globalThis.localStorage = {
  getItem: () => text,
  setItem(_key, value) {
    if (full) throw new Error("The quota has been exceeded.");
    text = value;
  },
};
beforeEach(() => {
  full = false;
  forgetHistory();
});

test("the sample of version 1 is read whole, and added to in the same form", () => {
  text = SAMPLE;
  storeOutcomes([["hit", false]], "a:1");
  const { version, outcomes } = JSON.parse(SAMPLE);
  assert.deepEqual(JSON.parse(text), { version, outcomes: [...outcomes, ["hit", false, "a:1"]] });
});

test("a reply that is heard twice is stored once", () => {
  storeOutcomes([["hit", true]], "a:1");
  storeOutcomes([["hit", true]], "a:1");
  assert.equal(storedOutcomes().length, 1);
});

test("only the latest five of a rule are kept, and no other rule is pushed out", () => {
  storeOutcomes([["entry", false]], "first");
  for (let n = 0; n < 50; n++) storeOutcomes([["hit", true]], `${n}`);
  const replies = storedOutcomes().map((each) => each[2]);
  assert.deepEqual(replies, ["first", "45", "46", "47", "48", "49"]);
});

test("damaged storage reads as empty, and is written afresh", () => {
  for (text of ["", "{", "null", "7", "[]", '{"version":1}', '{"version":1,"outcomes":[null,3]}']) {
    assert.deepEqual(storedOutcomes(), []);
    storeOutcomes([["hit", true]], "a:1");
    assert.deepEqual(JSON.parse(text).outcomes, [["hit", true, "a:1"]]);
  }
});

test("outcomes that storage refuses are remembered, and stored once it gives in", () => {
  full = true;
  storeOutcomes([["hit", true]], "a:1");
  assert.equal(storedOutcomes().length, 1);
  full = false;
  storeOutcomes([["hit", true]], "a:2");
  assert.equal(JSON.parse(text).outcomes.length, 2);
});

test("a newer version is not written over", () => {
  const newer = '{"version":2,"rules":{}}';
  text = newer;
  storeOutcomes([["hit", true]], "a:1");
  assert.equal(text, newer);
  assert.equal(storedOutcomes().length, 1);
});
