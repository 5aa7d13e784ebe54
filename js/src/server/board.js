// A board on a channel: the same view as in a notebook, with the channel for its `Host`.
/** @import { Panel } from "../panels/context.js" */
/** @import { Options, Reply, Snapshot } from "../protocol.js" */
/** @import { Controller } from "../state/controller.js" */
/** @import { Host, IntentResult } from "../types.js" */
/** @import { Channel, Socket } from "./channels.js" */
import { fill, h } from "../dom.js";
import { plainRefusal } from "../state/offers.js";
import { mountBoard } from "../view.js";
import { msg } from "../words.js";

const WAITING = msg("Waiting for the server. Your game is kept.");

/**
 * @typedef {object} BoardMessage
 * @property {string} [epoch] Comes first on each connection. It changes when the server restarts.
 * @property {Snapshot} [snapshot]
 * @property {Options} [options]
 * @property {Reply} [reply]
 * @property {string} [answers] The id of an intent that was turned away unread.
 * @property {string} [refused]
 * @property {string} [failure]
 */

/**
 * Shows the board of a channel in `parent`, until the result is closed.
 * @template [More={}]
 * @param {HTMLElement} parent
 * @param {Socket} socket
 * @param {string} name
 * @param {object} [extra]
 * @param {Panel[]} [extra.panels] Mounted with the board's own.
 * @param {string} [extra.waiting] What to say while an intent is unanswered.
 * @param {(message: Partial<More>) => void} [extra.message] Hears every message, before the board.
 * @param {(why: string) => void} [extra.ended] By default the sentence takes the board's place.
 * @returns {Channel}
 */
export function showBoard(parent, socket, name, extra = {}) {
  /** @type {{ epoch: string, closing: AbortController, controller: Controller } & Line | null} */
  let view = null;
  const channel = socket.open(name, {
    /** @param {BoardMessage & Partial<More>} message */
    message(message) {
      extra.message?.(message);
      const { epoch, snapshot, options } = message;
      if (!epoch || epoch === view?.epoch || !snapshot || !options) return view?.take(message);
      const hadFocus = parent.contains(document.activeElement);
      const [before, closing] = [view, new AbortController()];
      before?.closing.abort();
      const line = hostOn(channel, snapshot, options);
      const { panels, waiting = WAITING } = extra;
      const host = { ...line.host, panels, waiting, mostBytes: socket.mostBytes };
      const controller = mountBoard(parent, host, closing.signal);
      view = { epoch, closing, controller, ...line };
      if (before) {
        const unfinished = before.controller.unfinished();
        controller.takeOver(unfinished, before.wasSent(unfinished.intents[0]?.id));
        line.resendOptions(before.unconfirmedOptions());
      }
      if (hadFocus) /** @type {HTMLElement} */ (parent.lastElementChild).focus();
    },
    ended(why) {
      view?.closing.abort();
      view = null;
      if (extra.ended) extra.ended(why);
      else fill(parent, h("p", { class: "acey-ended", role: "alert" }, why));
    },
  });
  return {
    ...channel,
    close() {
      view?.closing.abort();
      channel.close();
    },
  };
}

/**
 * @typedef {object} Line One epoch of a channel.
 * @property {Host} host
 * @property {(message: BoardMessage) => void} take
 * @property {(id: string) => boolean} wasSent Whether that intent has left this browser.
 * @property {(changes: Partial<Options>) => void} resendOptions
 * @property {() => Partial<Options>} unconfirmedOptions
 */

/** @type {(channel: Channel, snapshot: Snapshot, options: Options) => Line} */
function hostOn(channel, snapshot, options) {
  /** @type {Record<"snapshot" | "options", (() => void)[]>} */
  const on = { snapshot: [], options: [] };
  /** @type {((reply: IntentResult) => void)[]} */
  const onReply = [];
  /** Sent again after a reconnection. The session knows a repeat by its id.
   * @type {Map<unknown, { message: object, wasSent: boolean }>} */
  const unanswered = new Map();
  /** @type {Partial<Options>} */
  let unconfirmed = {};
  /** @type {Partial<Options>} */
  let toResend = {};
  /** @param {"snapshot" | "options"} what */
  const tell = (what) => {
    for (const listener of on[what]) listener();
  };
  /** @param {IntentResult} reply */
  const answer = (reply) => {
    unanswered.delete(reply.reply);
    for (const listener of onReply) listener(reply);
  };
  /** @param {Partial<Options>} changes */
  function setOptions(changes) {
    options = { ...options, ...changes };
    unconfirmed = { ...unconfirmed, ...changes };
    channel.send({ options: changes });
    tell("options");
  }
  /** They wait for the intents that are on their way, which a new revision would make stale.
   * @param {Partial<Options>} [more] */
  function resendOptions(more) {
    toResend = { ...toResend, ...more };
    if (unanswered.size || !Object.keys(toResend).length) return;
    setOptions(toResend);
    toResend = {};
  }
  return {
    resendOptions,
    unconfirmedOptions: () => unconfirmed,
    wasSent: (id) => Boolean(unanswered.get(id)?.wasSent),
    host: {
      snapshot: () => snapshot,
      options: () => options,
      setOption: (name, value) => setOptions({ [name]: value }),
      send(message) {
        const { id } = /** @type {{ id: string }} */ (message);
        if (!unanswered.has(id)) unanswered.set(id, { message, wasSent: channel.send(message) });
      },
      onSnapshot: (listener) => on.snapshot.push(listener),
      onOptions: (listener) => on.options.push(listener),
      onReply: (listener) => onReply.push(listener),
    },
    take(message) {
      options = message.options ?? options;
      snapshot = message.snapshot ?? snapshot;
      if (message.snapshot) tell("snapshot");
      if (message.options) tell("options");
      if (message.reply) answer(message.reply);
      if (message.failure) answer({ ok: false, reply: message.answers, failure: message.failure });
      if (message.refused) {
        unconfirmed = {};
        answer({ ok: false, reply: message.answers, refusal: plainRefusal(message.refused) });
      }
      if (message.epoch) {
        for (const each of unanswered.values()) {
          each.wasSent = channel.send(each.message) || each.wasSent;
        }
        resendOptions(unconfirmed);
      } else {
        if (message.options) unconfirmed = {};
        resendOptions();
      }
    },
  };
}
