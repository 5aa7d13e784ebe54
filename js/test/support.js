// A small position as Python publishes it: White has 13 and 8 and a 3-1; Black has a blot on 10.
import { PLACES } from "../src/state/places.js";

const row = (legal, otherwise, special = {}) =>
  PLACES.map((place) => special[place] ?? (legal.includes(place) ? -1 : otherwise)).join(" ");

export const snapshot = (changes = {}) => ({
  revision: 1,
  game: 0,
  cause: null,
  side: "white",
  phase: "move",
  position: { white: { 13: 1, 8: 1 }, black: { 15: 1, 20: 2 } },
  dice: [
    ["white", 3, "left"],
    ["white", 1, "left"],
  ],
  can: { roll: "Move first.", move: null, undo: null, confirm: "Move first." },
  frames: [],
  say: "",
  offers: {
    routes: ["13 3:10*", "13 1:12", "8 1:7", "13 3:10* 1:9", "13 1:12 3:9", "8 1:7 3:4"],
    pick: row(["13", "8"], 0),
    drop: { 13: row(["10", "12", "9"], 1), 8: row(["7", "4"], 1, { 5: 2 }) },
    theirs: 3,
    forms: [
      ["no_checker", "No checker there."],
      ["wrong_distance", "Out of reach."],
      ["closed_point", "Black holds your #-point with # checkers."],
      ["opponents_checker", "Not yours."],
    ],
    refusals: ["0|||", "1|||3 1", "2|5 2|b20|", "3|||"],
  },
  ...changes,
});

/** A kernel that answers only when the test says so. */
export function fakeHost() {
  const listeners = {};
  const host = {
    current: snapshot(),
    sent: [],
    settings: { speed: 1, paused: false, one_click: false },
    snapshot: () => host.current,
    options: () => host.settings,
    send: (message) => host.sent.push(message),
    onSnapshot: (listener) => Object.assign(listeners, { snapshot: listener }),
    onReply: (listener) => Object.assign(listeners, { reply: listener }),
    onOptions() {},
    publish(changes) {
      host.current = snapshot({ revision: host.current.revision + 1, ...changes });
      listeners.snapshot();
    },
    reply: (fields) => listeners.reply({ reply: host.sent.at(-1).id, ...fields }),
  };
  return host;
}
