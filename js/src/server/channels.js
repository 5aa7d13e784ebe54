// Named channels over one line to Python, which is a WebSocket or a worker.
/** @import { Requests } from "../protocol.js" */
import { MOST_MESSAGE_BYTES, whyTooLong } from "../limits.js";
import { msg } from "../words.js";

const NOT_SENT = msg("There is no connection, so that was not done. Try again in a moment.");
const UNANSWERED = msg(
  "The connection was lost before the answer came. That may not have been done.",
);

/**
 * `refused` says why a request was not done, whether for a rule, a lost line or a fault.
 * @template [Data=unknown]
 * @typedef {{ data?: Data, refused?: string }} Answer
 */

/**
 * A request's fields, which may be left out if it needs none.
 * @template {keyof Requests} Name
 * @typedef {{} extends Requests[Name]["fields"]
 *   ? [Requests[Name]["fields"]?]
 *   : [Requests[Name]["fields"]]} Fields
 */

/**
 * @typedef {<Name extends keyof Requests>(name: Name, ...fields: Fields<Name>) =>
 *   Promise<Answer<Requests[Name]["answer"]>>} Ask
 */

/**
 * @typedef {object} Channel
 * @property {(message: object) => boolean} send Says whether there was a connection to take it.
 * @property {Ask} ask
 * @property {() => void} reopen
 * @property {() => void} close
 */

/**
 * @template Message
 * @typedef {object} Listener
 * @property {(message: Message) => void} message The server starts afresh after each reconnection.
 * @property {(why: string) => void} [ended] The server has refused or closed the channel.
 */

/**
 * @typedef {object} Socket
 * @property {<Message>(to: string, listener: Listener<Message>) => Channel} open
 * @property {number} mostBytes The largest message that the other end takes.
 */

/**
 * @param {(message: object) => boolean} post Says whether the line is open.
 * @param {number} [mostBytes]
 */
export function createChannels(post, mostBytes = MOST_MESSAGE_BYTES) {
  /** @type {Map<string, Listener<never>>} */
  const listeners = new Map();
  /** @type {Map<unknown, (answer: Answer<never>) => void>} */
  const questions = new Map();
  let serial = 0;

  return {
    mostBytes,
    /** @type {Socket["open"]} */
    open(to, listener) {
      const reopen = () => {
        listeners.set(to, listener);
        post({ to, open: true });
      };
      reopen();
      return {
        reopen,
        send: (message) => post({ ...message, to }),
        ask: (intent, ...[fields]) =>
          new Promise((resolve) => {
            const message = { ...fields, intent };
            const tooLong = whyTooLong(message, mostBytes);
            if (tooLong) resolve({ refused: tooLong });
            else if (post({ ...message, to, ask: ++serial })) questions.set(serial, resolve);
            else resolve({ refused: NOT_SENT });
          }),
        close() {
          if (listeners.get(to) !== listener) return;
          listeners.delete(to);
          post({ to, close: true });
        },
      };
    },
    /** @param {string} text A message from Python. */
    deliver(text) {
      const { to, ...message } = JSON.parse(text);
      const [listener, asker] = [listeners.get(to), questions.get(message.answers)];
      questions.delete(message.answers);
      if (asker) return asker({ data: message.data, refused: message.refused ?? message.failure });
      if (!("ended" in message)) return listener?.message(/** @type {never} */ (message));
      listeners.delete(to);
      listener?.ended?.(message.ended);
    },
    reopenAll() {
      for (const to of listeners.keys()) post({ to, open: true });
    },
    dropQuestions() {
      for (const asker of questions.values()) asker({ refused: UNANSWERED });
      questions.clear();
    },
  };
}
