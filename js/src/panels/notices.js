// Why not, what was lost, what went wrong, and whether Python is still there.
/** @import { Panel } from "./context.js" */
import { whenChanged } from "../dom.js";
import { msg } from "../words.js";

const CONNECTION = {
  fine: "",
  slow: msg("Waiting for Python. If a cell is running, your move will be played when it ends."),
  silent: msg(
    "Python is not answering. If a cell is running, wait or interrupt it. If the kernel has " +
      "stopped or restarted, run this cell again. On a page without cells, reload the page. " +
      "If Binder has closed, open its link again.",
  ),
};

/** @type {Panel} */
export function mountNotices({ host, addMessage }) {
  /** @type {(kind: string, role?: string) => (text: string | null | undefined) => void} */
  const notice = (kind, role) => {
    const show = addMessage(kind, role);
    return whenChanged((text) => show(text || null));
  };
  // Refusals and losses reach a screen reader through the announcer.
  const [refused, lost] = [notice("refusal"), notice("lost")];
  const [failed, connected] = [notice("failure", "alert"), notice("connection", "alert")];
  const dropped = notice("cut-off", "alert");

  return (_, { snapshot, behind, refusal, failure, cutOff, connection }) => {
    lost(behind ? null : snapshot.lost?.text);
    refused(refusal?.text);
    failed(
      failure &&
        msg("Something went wrong in Python, but the game is kept. {failure}", { failure }),
    );
    dropped(cutOff);
    connected(connection === "fine" ? "" : (host.waiting ?? CONNECTION[connection]));
  };
}
