// The shapes that modules share. Those that Python sends are in protocol.d.ts.
/** @import { Intents, Options, Reply, Scene, Snapshot } from "./protocol.js" */

/**
 * @typedef {string} Place "1" to "24" in a side's own numbering, "bar", "waiting" or "off".
 * @typedef {string} Spot A place on the drawn board: White's point number, or "black-bar".
 * @typedef {Scene["position"]} Position
 * @typedef {{ die: number, target: Place, hit: boolean }} Step
 * @typedef {{ source: Place, target: Place, steps: Step[] }} Route
 */

/**
 * How an intent fared. One that was never sent has only `ok`.
 * @template [Data=unknown]
 * @typedef {Partial<Omit<Reply, "data">> & { ok: boolean, data?: Data }} IntentResult
 */

/**
 * @typedef {<Name extends keyof Intents>(
 *   intent: Name,
 *   ...fields: {} extends Intents[Name]["fields"]
 *     ? [Intents[Name]["fields"]?]
 *     : [Intents[Name]["fields"]]
 * ) => Promise<IntentResult<Intents[Name]["answer"]>>} Send
 */

/**
 * @typedef {object} Host Whatever carries the session, as the rest of the code sees it.
 * @property {() => Snapshot} snapshot
 * @property {() => Options} options
 * @property {(name: keyof Options, value: boolean | number) => void} setOption
 * @property {(message: object) => void} send
 * @property {(listener: () => void) => void} onSnapshot
 * @property {(listener: () => void) => void} onOptions
 * @property {(listener: (reply: IntentResult) => void) => void} onReply
 * @property {number} [mostBytes] The largest message that it takes.
 * @property {string} [waiting] What to say while an intent is unanswered, if no kernel is to blame.
 * @property {import("./panels/context.js").Panel[]} [panels] Parts that only this host has.
 * @property {Fittings} [fittings] What a notebook's author has made of the board.
 */

/**
 * @typedef {object} Fittings
 * @property {string[]} without The controls that are left out: see widgets/controls.py.
 * @property {boolean} hasHeight Whether the board's element has a height that it must fit.
 * @property {() => boolean} movable
 * @property {(kind: "click" | "refusal", details: object) => void} report For Python's callbacks.
 * @property {(place: Place | null) => void} selected Told whenever the selection changes.
 */

export {};
