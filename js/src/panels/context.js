// What a panel is given to work with. A panel is `mount(context) => update(data, state)`.
//
// A board may have to fit a phone's screen, where nothing scrolls and the board never moves. So a
// panel says what kind of thing it has, and styles/layout.css finds it a place:
//
//   words about what just happened     addMessage     about 150 characters, no controls
//   a control that is due now          slots.dock     hidden at all other times; one short row
//   a control for any time             addMenuItem
//   a form, a list, anything long      addDrawer      a sheet over the board
//   a few words that stay              slots.bar
//
// Words that are still too long, as in another language, get smaller type: see squeeze.js.
/** @import { Child } from "../dom.js" */
/** @import { Controller, State } from "../state/controller.js" */
/** @import { Decision, Gesture } from "../state/selection.js" */
/** @import { Marks, Snapshot } from "../protocol.js" */
/** @import { Host, Send, Spot } from "../types.js" */

/**
 * @typedef {object} Picker Takes the board's gestures instead of the game.
 * @property {(gesture: Gesture) => void} gesture
 * @property {boolean} [drags] Whether either side's checkers may be dragged.
 * @property {(from: Spot, to: Spot | null) => void} [trace] With it a drag starts anywhere and
 *   carries no checker. It is told where the drag is, and null at its end.
 */

/**
 * @typedef {object} Drawer
 * @property {HTMLButtonElement} opener Its item in the menu. Hide it if the panel opens the sheet.
 * @property {() => void} open Builds the sheet afresh, also if it is open.
 * @property {() => void} close
 */

/** @typedef {"main" | "more"} MenuGroup "main" is about this game or course, and comes first. */

/**
 * @typedef {object} Slots
 * @property {HTMLElement} bar One line at the top.
 * @property {HTMLElement} intro An explanation. On a phone it gives way to any message.
 * @property {HTMLElement} task What to do. The board moves if this changes height.
 * @property {HTMLElement} answers As `task`.
 * @property {HTMLElement} head The status and the chain, each of a fixed height.
 * @property {HTMLElement} dock Controls that are due.
 * @property {HTMLElement} side What there is room for after those: the log and the odds.
 * @property {HTMLElement} top Spans the widget, for boards in notebooks only.
 * @property {HTMLElement} under The caption, as `top`.
 */

/**
 * @typedef {object} Context
 * @property {HTMLElement} root
 * @property {(control: string) => boolean} has Whether the board has kept that control.
 * @property {Slots} slots
 * @property {Record<"show" | "hint" | "undo" | "roll" | "done", HTMLElement>} places
 *   The fixed places of the main buttons. Each shows one button at a time.
 * @property {Host} host
 * @property {Controller} controller
 * @property {AbortSignal} signal Aborts when the view closes. Give it to any listener outside `root`.
 * @property {Send} send Refusals show by themselves.
 * @property {Send} ask A query in the background.
 * @property {(text: string, lang?: string | null) => void} announce Tells a screen reader.
 * @property {(owner: string, marks: Marks | null) => void} setMarks
 * @property {Map<string, Marks>} marks What panels have set, by owner.
 * @property {(picker: Picker | null, layer?: 0 | 1) => void} setPicker Layer 1 covers layer 0.
 * @property {(listener: (decision: Decision) => void) => void} onDecision Picks, moves and refusals.
 * @property {(listener: (snapshot: Snapshot) => void) => void} onSnapshot Each one, as it arrives.
 * @property {(kind: string, role?: string) => ShowMessage} addMessage Its class is `acey-KIND`.
 * @property {(label: string, action: (event: MouseEvent) => unknown, group?: MenuGroup) => HTMLButtonElement} addMenuItem
 * @property {(label: string, build: () => Node[] | Promise<Node[]>, group?: MenuGroup) => Drawer} addDrawer
 * @property {() => boolean} dismiss Closes the open sheet or full screen. Says whether it did.
 */

/**
 * Shows a message ahead of all older ones or, given nothing, takes it away. Call it when the words
 * change, not on every draw. The element takes `data-tone`: "right", "miss" or "wrong".
 * @typedef {(...content: (Child | Child[])[]) => HTMLElement} ShowMessage
 */

/**
 * `update` runs on every draw with the panel's entry in `snapshot.panels`, or null once that is gone.
 * @template [Data=never]
 * @typedef {(context: Context) => (data: Data | null, state: State) => void} Panel
 */

export {};
