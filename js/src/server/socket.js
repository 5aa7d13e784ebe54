// The page's one WebSocket, with a channel for each board. It reconnects by itself.

const REFUSED = 4000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const HEARTBEAT_MS = 10_000;
const LOST = "The connection is lost. Trying again…";

/**
 * @template [Data=unknown]
 * @typedef {{ data?: Data, refused?: string }} Answer
 */

/**
 * @typedef {object} Channel
 * @property {(message: object) => void} send Dropped while there is no connection.
 * @property {<Data>(message: object) => Promise<Answer<Data>>} ask
 * @property {() => void} reopen
 * @property {() => void} close
 */

/**
 * @template Message
 * @typedef {object} Listener
 * @property {(message: Message) => void} message The server starts afresh after each reconnection.
 * @property {(why: string) => void} [ended] The server has refused or closed the channel.
 */

/** @typedef {ReturnType<typeof connect>} Socket */

/**
 * @param {string} prefix
 * @param {(trouble: string) => void} report Given "" when all is well again.
 */
export function connect(prefix, report) {
  const address = `${location.origin.replace("http", "ws")}${prefix}socket`;
  /** @type {Map<string, Listener<never>>} */
  const listeners = new Map();
  /** @type {Map<unknown, (answer: Answer<never>) => void>} */
  const questions = new Map();
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;
  let pause = FIRST_RETRY_MS;
  let serial = 0;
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
      for (const to of listeners.keys()) post({ to, open: true });
    };
    socket.onclose = ({ code, reason }) => hangUp(code === REFUSED ? reason : LOST);
    socket.onmessage = ({ data }) => {
      if (pause > FIRST_RETRY_MS) report("");
      [heard, pause] = [true, FIRST_RETRY_MS];
      const { to, ...message } = JSON.parse(data);
      const [listener, asker] = [listeners.get(to), questions.get(message.answers)];
      questions.delete(message.answers);
      if (asker) return asker(message);
      if (!("ended" in message)) return listener?.message(/** @type {never} */ (message));
      listeners.delete(to);
      listener?.ended?.(message.ended);
    };
  }

  /** @param {string} why */
  function hangUp(why) {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
    for (const asker of questions.values()) asker({ refused: LOST });
    questions.clear();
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

  return {
    /** @type {<Message>(to: string, listener: Listener<Message>) => Channel} */
    open(to, listener) {
      const reopen = () => {
        listeners.set(to, listener);
        post({ to, open: true });
      };
      reopen();
      return {
        reopen,
        send: (message) => post({ ...message, to }),
        ask: (message) =>
          new Promise((resolve) => {
            if (post({ ...message, to, ask: ++serial })) questions.set(serial, resolve);
            else resolve({ refused: LOST });
          }),
        close() {
          if (listeners.get(to) !== listener) return;
          listeners.delete(to);
          post({ to, close: true });
        },
      };
    },
  };
}
