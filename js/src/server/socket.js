// The page's one WebSocket, with a channel for each board. It reconnects by itself.
/** @import { Socket } from "./channels.js" */
import { language, msg } from "../words.js";
import { createChannels } from "./channels.js";

const REFUSED = 4000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const HEARTBEAT_MS = 10_000;
const LOST = msg("The connection is lost. Trying again…");

/**
 * @param {string} prefix
 * @param {number} mostBytes
 * @param {(trouble: string) => void} report Given "" when all is well again.
 * @returns {Socket}
 */
export function connect(prefix, mostBytes, report) {
  // Another tab may have chosen another language since this page came.
  const address = `${location.origin.replace("http", "ws")}${prefix}socket?language=${language}`;
  const channels = createChannels(post, mostBytes);
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;
  let pause = FIRST_RETRY_MS;
  let heard = true;

  /** @param {object} message */
  function post(message) {
    const isOpen = socket?.readyState === WebSocket.OPEN;
    if (isOpen) socket?.send(JSON.stringify(message));
    return isOpen;
  }

  function dial() {
    clearTimeout(retry);
    heard = true;
    socket = new WebSocket(address);
    socket.onopen = () => {
      post({});
      channels.reopenAll();
    };
    socket.onclose = ({ code, reason }) => hangUp(code === REFUSED ? reason : LOST);
    socket.onmessage = ({ data }) => {
      if (pause > FIRST_RETRY_MS) report("");
      [heard, pause] = [true, FIRST_RETRY_MS];
      channels.deliver(data);
    };
  }

  /** @param {string} why */
  function hangUp(why) {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
    channels.dropQuestions();
    report(why);
    // At random, so that a whole class does not come back in the same instant.
    retry = setTimeout(dial, pause * (1 + Math.random()));
    pause = Math.min(2 * pause, LONGEST_RETRY_MS);
  }

  // A browser can take minutes to notice that its network has gone.
  setInterval(() => {
    if (!heard) return hangUp(LOST);
    heard = !socket;
    post({});
  }, HEARTBEAT_MS);
  const hurry = () => (socket ? post({}) : dial());
  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", hurry);
  dial();

  return channels;
}
