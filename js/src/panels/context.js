// What a panel is given to work with. A panel is `mount(context) => update(data, state)`.
/** @import { Controller, State } from "../state/controller.js" */
/** @import { Decision, Gesture } from "../state/selection.js" */
/** @import { Marks, Snapshot } from "../protocol.js" */
/** @import { Host, Send } from "../types.js" */

/**
 * @typedef {object} Picker Takes the board's gestures instead of the game.
 * @property {(gesture: Gesture) => void} gesture
 * @property {boolean} [drags] Whether either side's checkers may be dragged.
 */

/**
 * @typedef {object} Drawer
 * @property {HTMLButtonElement} opener Its button among the tools.
 * @property {() => void} open
 * @property {() => void} close
 */

/**
 * @typedef {object} Context
 * @property {HTMLElement} root
 * @property {Record<"top" | "head" | "under" | "dock" | "side" | "tools" | "below", HTMLElement>} slots
 *   `top` and `below` span the widget. `head` and `under` frame the board. `dock` (controls and
 *   messages), `side` and `tools` stand beside a wide board and under a narrow one.
 * @property {Host} host
 * @property {Controller} controller
 * @property {AbortSignal} signal Aborts when the view closes. Give it to any listener outside `root`.
 * @property {Send} send Refusals show by themselves.
 * @property {Send} ask A query in the background.
 * @property {(text: string) => void} announce Tells a screen reader.
 * @property {(owner: string, marks: Marks | null) => void} setMarks
 * @property {(picker: Picker | null) => void} setPicker
 * @property {(listener: (decision: Decision) => void) => void} onDecision Picks, moves and refusals.
 * @property {(listener: (snapshot: Snapshot) => void) => void} onSnapshot Each one, as it arrives.
 * @property {(label: string, build: () => Node[] | Promise<Node[]>) => Drawer} addDrawer
 * @property {() => boolean} dismiss Closes the open drawer or full screen. Says whether it did.
 */

/**
 * `update` runs on every draw with the panel's entry in `snapshot.panels`, or null once that is gone.
 * @template [Data=never]
 * @typedef {(context: Context) => (data: Data | null, state: State) => void} Panel
 */

export {};
