// A board at a shared table.
/** @import { Panel } from "../panels/context.js" */
/** @import { TableStatus } from "../protocol.js" */
/** @import { Channel, Socket } from "./channels.js" */
import { showBoard } from "./board.js";
import { tableStatusPanel } from "./table-status.js";

/**
 * As `showBoard`, for the table with this code.
 * @param {HTMLElement} parent
 * @param {Socket} socket
 * @param {string} code
 * @param {{ panels?: Panel[], ended?: (why: string) => void }} [extra]
 * @returns {Channel}
 */
export function showTable(parent, socket, code, { panels = [], ended } = {}) {
  /** It comes before the first snapshot. @type {TableStatus} */
  let status;
  let redraw = () => {};
  /** @param {() => void} listener */
  function onChange(listener) {
    redraw = listener;
  }
  /** @type {Panel} */
  const panel = (context) => tableStatusPanel(() => status, channel.ask, onChange)(context);
  const channel = showBoard(parent, socket, `table:${code}`, {
    panels: [panel, ...panels],
    ended,
    /** @param {{ tableStatus?: TableStatus }} message */
    message(message) {
      if (!message.tableStatus) return;
      status = message.tableStatus;
      redraw();
    },
  });
  return channel;
}
