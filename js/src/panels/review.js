// The review on the board: the way in, each step's words and buttons, and the summary.
/** @import { NoData, ReviewingView } from "../protocol.js" */
/** @import { Press } from "./blocks.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, focused, h, once, whenChanged } from "../dom.js";
import { msg } from "../words.js";
import { drawBlocks, drawButtons, sendFor } from "./blocks.js";

/** @type {Panel<NoData>} */
export function mountReview({ slots, send }) {
  const offer = button(
    msg("Review this game"),
    once(() => send("review.show")),
  );
  slots.dock.append(offer);
  return (data, { snapshot, behind }) => {
    offer.hidden = !data || snapshot.phase !== "over" || behind;
  };
}

/** @type {Panel<ReviewingView>} */
export function mountReviewing({ root, slots, send, announce, addMessage, addDrawer }) {
  const row = h("div", { class: "acey-row acey-review-buttons" });
  const say = addMessage("reviewed");
  slots.dock.append(row);

  /** @type {Press} */
  function press(pressed) {
    if (pressed.intent === "review.summary") return summary.open();
    summary.close();
    sendFor(send, pressed);
  }
  const summary = addDrawer(msg("Summary"), async () =>
    drawBlocks((await send("review.summary")).data ?? [], press),
  );
  summary.opener.hidden = true;

  return whenChanged((/** @type {ReviewingView | null} */ data) => {
    const pressed = row.contains(focused(root)) && focused(root)?.textContent;
    const buttons = drawButtons(data?.buttons ?? [], press);
    fill(row, buttons).hidden = !data;
    buttons.find((each) => each.textContent === pressed)?.focus({ preventScroll: true });
    root.classList.toggle("acey-reviewing", Boolean(data?.still));
    const words = say(drawBlocks(data?.words ?? [], press));
    words.dataset.tone = data?.tone ?? "";
    if (data) announce(data.words.map(({ bold, text }) => `${bold} ${text}`).join(" "));
    else summary.close();
  });
}
