// The shapes that Python publishes (acey_widgets/widgets/snapshot.py) and that modules share.

/**
 * @typedef {"white" | "black"} Side
 * @typedef {string} Place "1" to "24" in a side's own numbering, "bar", "waiting" or "off".
 * @typedef {string} Spot A place on the drawn board: White's point number, or "black-bar".
 * @typedef {Record<Side, Record<Place, number>>} Position
 * @typedef {[side: Side, face: number, status: "left" | "used" | "lost"]} Die
 * @typedef {[side: Side, source: Place, target: Place]} Arrow
 * @typedef {{ arrows?: Arrow[], highlights?: [Side, Place][], caption?: string }} Marks
 * @typedef {{ die: number, target: Place, hit: boolean }} Step
 * @typedef {{ source: Place, target: Place, steps: Step[] }} Route
 * @typedef {{ first: number, entries: [side: string, notation: string, words: string][] }} LogPage
 */

/**
 * @typedef {object} Scene What is to be seen at one moment.
 * @property {Side} side Whose numbering is in use.
 * @property {Position} position
 * @property {Record<Side, number>} pips
 * @property {Die[]} dice
 * @property {{ label: string, status: string }[]} chain
 */

/**
 * @typedef {object} Refusal
 * @property {string} reason
 * @property {string} text
 * @property {[Side, Place][]} places The checkers to blame.
 * @property {number[]} dice The dice to blame.
 * @property {string[]} [choices] The ways to read an ambiguous typed move.
 */

/**
 * @typedef {object} Offers Packed by display/offers.py, and read only by offers.js.
 * @property {string[]} routes
 * @property {string} pick
 * @property {Record<Place, string>} drop
 * @property {number} theirs
 * @property {[reason: string, text: string][]} forms
 * @property {string[]} refusals
 */

/**
 * @typedef {object} Details
 * @property {number} revision
 * @property {number} game Changes when the board is given another game.
 * @property {string | null} cause The id of the intent that led to this snapshot.
 * @property {"opening" | "roll" | "move" | "name_double" | "confirm" | "over"} phase
 * @property {string} rules
 * @property {Partial<Record<Side, string>>} names
 * @property {string} status
 * @property {Refusal | null} lost Why the latest roll was cut short.
 * @property {boolean} bot Whether a computer player is to act.
 * @property {number} bots
 * @property {Record<"roll" | "move" | "undo" | "confirm", string | null>} can Null, or why not.
 * @property {Offers | null} offers
 * @property {{ number: number, moves: number, loses: boolean, note: string }[]} doubles
 * @property {Arrow[]} last
 * @property {Scene[]} frames The moments between the previous snapshot and this one.
 * @property {string} say What happened since the previous snapshot.
 * @property {LogPage} log
 * @property {Marks} marks
 * @property {Record<string, any>} panels
 * @typedef {Scene & Details} Snapshot
 */

/**
 * @typedef {object} Reply
 * @property {boolean} ok
 * @property {string} [reply] The intent's id.
 * @property {number} [revision]
 * @property {boolean} [stale]
 * @property {Refusal} [refusal]
 * @property {string} [failure]
 * @property {any} [data]
 */

/**
 * @typedef {object} Options The traits that the browser may set.
 * @property {boolean} paused
 * @property {boolean} hand_dice
 * @property {boolean} tutor
 * @property {boolean} show_odds
 * @property {boolean} show_direction
 * @property {boolean} show_homes
 * @property {boolean} show_numbers
 * @property {boolean} show_targets
 * @property {boolean} show_pips
 * @property {boolean} show_last_move
 * @property {boolean} flipped
 * @property {boolean} mirrored
 * @property {boolean} one_click
 * @property {number} speed
 */

/**
 * @typedef {object} Host The kernel, as the rest of the code sees it.
 * @property {() => Snapshot} snapshot
 * @property {() => Options} options
 * @property {(name: keyof Options, value: boolean | number) => void} setOption
 * @property {(message: object) => void} send
 * @property {(listener: () => void) => void} onSnapshot
 * @property {(listener: () => void) => void} onOptions
 * @property {(listener: (reply: Reply) => void) => void} onReply
 */

export {};
