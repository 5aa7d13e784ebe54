// How much may be sent to Python. A larger message would end the connection, or hang the page.
import { msg } from "./words.js";

/** For a host that states no limit of its own. Jupyter ends a connection at 10 MB. */
export const MOST_MESSAGE_BYTES = 2_000_000;
/** As text/textfile.py has it. */
const MOST_FILE_BYTES = 1_000_000;
/** Room for the rest of a message. */
const ENVELOPE_BYTES = 4000;

/** @type {(bytes: number) => number} */
const inKilobytes = (bytes) => Math.floor(bytes / 1000);

/** @type {(message: object, mostBytes?: number) => string | null} */
export function whyTooLong(message, mostBytes = MOST_MESSAGE_BYTES) {
  if (new Blob([JSON.stringify(message)]).size <= mostBytes) return null;
  return msg("That is too long to send, so nothing changed. The limit here is {most} kB.", {
    most: inKilobytes(mostBytes),
  });
}

/** A file travels in base 64, which is a third longer.
 * @type {(file: File, mostBytes?: number) => string | null} */
export function whyTooLarge(file, mostBytes = MOST_MESSAGE_BYTES) {
  const most = Math.min(MOST_FILE_BYTES, ((mostBytes - ENVELOPE_BYTES) * 3) / 4);
  if (file.size <= most) return null;
  return msg(
    "That file is too large, so it was not opened. Choose a text file of at most {most} kB.",
    {
      most: inKilobytes(most),
    },
  );
}
