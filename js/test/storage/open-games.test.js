import assert from "node:assert/strict";
import { test } from "node:test";
import { read, store } from "../../src/storage/games.js";
import { holdGames, openOnPage } from "../../src/storage/open-games.js";

const page = new EventTarget();
const items = new Map();
globalThis.addEventListener = page.addEventListener.bind(page);
globalThis.dispatchEvent = page.dispatchEvent.bind(page);
Object.defineProperty(globalThis, "localStorage", {
  value: {
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, value) => items.set(name, value),
    removeItem: (name) => items.delete(name),
  },
});

test("a game under a branch is held, a closed branch is forgotten, and a closed game is left", () => {
  const view = new AbortController();
  const hold = holdGames(view.signal);
  const show = (key, aside, open) => {
    hold({ key, aside, open });
    store({ key, text: "", about: "", time: 0 });
  };
  show("main", false, ["main"]);
  show("branch", true, ["main", "branch"]);
  assert.deepEqual(openOnPage(), ["main", "branch"]);
  assert.equal(read("main").left, undefined);
  show("main", false, ["main"]);
  assert.equal(read("branch"), null);
  show("next", false, ["next"]);
  assert.equal(read("main").left, true);
  view.abort();
  assert.deepEqual(openOnPage(), []);
  assert.equal(read("next").left, undefined);
});
