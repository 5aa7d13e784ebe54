// One choice of a reviewed game, to be made again.
/** @import { RetryView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, h, once, whenChanged } from "../dom.js";
import { msg } from "../words.js";

/** @type {Panel<RetryView>} */
export function mountRetry({ slots, send, announce, addMessage }) {
  const card = h("div", { class: "acey-row" });
  const say = addMessage("retry");
  slots.dock.append(card);

  return whenChanged((/** @type {RetryView | null} */ data) => {
    fill(card).hidden = !data;
    if (!data) return say();
    const { task, verdict } = data;
    const said =
      verdict && `${verdict.good ? msg("Well done.") : msg("Not yet.")} ${verdict.text.join(" ")}`;
    fill(
      card,
      verdict && button(msg("Try again"), () => send("review.again")),
      button(
        msg("Back to the game"),
        once(() => send("mode.leave")),
      ),
    );
    say(said || task).dataset.tone = verdict ? (verdict.good ? "right" : "miss") : "";
    announce(said || task);
  });
}
