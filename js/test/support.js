// White has 13 and 8 and a 3-1; Black has a blot on 10, and holds 5.
import { readFileSync } from "node:fs";

const fixtures = JSON.parse(readFileSync(new URL("fixtures.json", import.meta.url), "utf8"));

export const snapshot = (changes = {}) => ({ ...fixtures.snapshot, ...changes });

/** A kernel that answers only when the test says so. */
export function fakeHost() {
  const listeners = {};
  const host = {
    current: snapshot(),
    sent: [],
    settings: { ...fixtures.options },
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
