// A board at a shared table.
/** @import { Panel } from "../panels/context.js" */
/** @import { Company } from "./company.js" */
/** @import { Channel, Socket } from "./channels.js" */
import { showBoard } from "./board.js";
import { companyPanel } from "./company.js";

/**
 * As `showBoard`, for the table with this code.
 * @param {HTMLElement} parent
 * @param {Socket} socket
 * @param {string} code
 * @param {{ panels?: Panel[], ended?: (why: string) => void }} [extra]
 * @returns {Channel}
 */
export function showTable(parent, socket, code, { panels = [], ended } = {}) {
  /** It comes before the first snapshot. @type {Company} */
  let company;
  let redraw = () => {};
  const panel = companyPanel(
    () => company,
    (request) => channel.ask(request),
    (listener) => {
      redraw = listener;
    },
  );
  const channel = showBoard(parent, socket, `table:${code}`, {
    panels: [panel, ...panels],
    ended,
    /** @param {{ company?: Company }} message */
    message(message) {
      if (!message.company) return;
      company = message.company;
      redraw();
    },
  });
  return channel;
}
