// Sends intents one at a time, each with the revision it was made on.
/** @import { Host, IntentResult, Route } from "../types.js" */

const SLOW_MS = 1500;
const SILENT_MS = 6000;

/**
 * @typedef {object} QueuedIntent
 * @property {string} id
 * @property {{ intent: string }} content
 * @property {Route} [route] The move it makes, shown before Python answers.
 * @property {boolean} [arrived] Whether that move is in the latest snapshot.
 * @property {IntentResult} [reply]
 * @property {(reply: IntentResult) => void} resolve
 */

/**
 * @param {Host} host
 * @param {AbortSignal} signal
 * @param {object} on
 * @param {(reply: IntentResult, intent: string) => void} on.answered
 * @param {(failure: string) => void} on.failed Outside any intent of the queue.
 * @param {(state: "fine" | "slow" | "silent") => void} on.connection
 */
export function createOutbox(host, signal, on) {
  const sender = Math.random().toString(36).slice(2, 10);
  let serial = 0;
  /** @type {Map<string, (reply: IntentResult) => void>} */
  const questions = new Map();
  /** @type {QueuedIntent[]} */
  let queue = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {number} revision */
  function post(revision) {
    const message = { ...queue[0].content, id: queue[0].id, revision };
    /** @param {number} patience */
    const attempt = (patience) => {
      try {
        host.send(message);
      } catch {
        on.connection("silent");
      }
      timer = setTimeout(() => {
        on.connection(patience === SLOW_MS ? "slow" : "silent");
        // A reconnecting socket may have dropped it. Python knows a repeat by its id.
        attempt(patience === SLOW_MS ? SILENT_MS - SLOW_MS : Math.min(patience * 2, 60_000));
      }, patience);
    };
    attempt(SLOW_MS);
  }

  /** A reply can overtake its snapshot, so an intent is finished only when both are here. */
  function finish() {
    const [head, ...rest] = queue;
    const reply = head?.reply;
    if (!reply || host.snapshot().revision < (reply.revision ?? 0)) return;
    clearTimeout(timer);
    on.connection("fine");
    queue = reply.ok ? rest : [];
    if (queue.length) post(reply.revision ?? 0);
    on.answered(reply, head.content.intent);
    head.resolve(reply);
    if (!reply.ok) for (const intent of rest) intent.resolve({ ok: false });
  }

  host.onReply((reply) => {
    const asker = questions.get(`${reply.reply}`);
    questions.delete(`${reply.reply}`);
    asker?.(reply);
    if (reply.failure && (asker || !reply.reply)) on.failed(reply.failure);
    if (!queue.length || reply.reply !== queue[0].id) return;
    queue[0].reply = reply;
    finish();
  });
  signal.addEventListener("abort", () => clearTimeout(timer));

  return {
    /** @type {(intent: string, fields?: object, route?: Route) => Promise<IntentResult>} */
    send: (intent, fields, route) =>
      new Promise((resolve) => {
        queue.push({ id: `${sender}:${serial++}`, content: { ...fields, intent }, route, resolve });
        if (queue.length === 1) post(host.snapshot().revision);
      }),
    /** A query that skips the queue. @type {(intent: string, fields?: object) => Promise<IntentResult>} */
    ask: (intent, fields) =>
      new Promise((resolve) => {
        const id = `${sender}:${serial++}`;
        questions.set(id, resolve);
        try {
          host.send({ ...fields, intent, id });
        } catch {
          on.connection("silent");
        }
      }),
    /** Call with each new snapshot. Says whether it answers a move that is already on show. */
    acknowledge() {
      const head = queue[0];
      const shown = Boolean(head?.route) && host.snapshot().cause === head.id;
      if (shown) head.arrived = true;
      return shown;
    },
    finish,
    /** What Python has not answered, oldest first. */
    unanswered: () => queue.filter((intent) => !intent.arrived && !intent.reply),
    idle: () => !queue.length,
    settled: () => queue.every((intent) => intent.arrived),
    pending: () => queue.flatMap((intent) => (intent.arrived ? [] : (intent.route ?? []))),
  };
}
