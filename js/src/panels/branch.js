// The way back from a game that is played on the side.
/** @import { NoData } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, once, whenChanged } from "../dom.js";

/** @type {Panel<NoData>} */
export function mountBranch({ slots, send }) {
  const back = button(
    "",
    once(() => send("mode.leave")),
  );
  slots.dock.append(back);
  const label = whenChanged((/** @type {string | null} */ text) => fill(back, text));
  return (data, { snapshot }) => {
    back.hidden = !data;
    label(data && snapshot.back);
  };
}
