// Resigning, a match's score, and the way on to the next game.
/** @import { MatchView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, h, once, setAttributes, whenChanged } from "../dom.js";
import { sideNoun } from "../state/places.js";
import { msg } from "../words.js";

/** @type {Panel<MatchView>} */
export function mountMatch({ slots, host, send, addDrawer, addMessage, announce }) {
  const resign = addDrawer(msg("Resign"), () => [
    ...(host.snapshot().panels.match?.resign ?? []).flatMap(([side, warning]) => [
      h("p", {}, warning),
      button(msg("Resign as {side}", { side: sideNoun(side) }), () => {
        resign.close();
        send("match.resign", { side });
      }),
    ]),
    button(msg("Keep playing"), () => resign.close()),
  ]);
  const score = h("p", { class: "acey-score" });
  const note = addMessage("match");
  const next = button(
    "",
    once(() => send("match.next")),
  );
  slots.bar.append(score);
  slots.dock.append(next);
  const showNote = whenChanged((/** @type {string} */ text) => {
    note(text || null);
    if (text) announce(text);
  });

  return (data, { behind }) => {
    resign.opener.hidden = !data?.resign.length;
    if (resign.opener.hidden) resign.close();
    const [target, white = 0, black = 0] = data?.score ?? [];
    score.hidden = !target;
    score.textContent = target
      ? msg("White {white}, Black {black} (to {target})", { white, black, target })
      : "";
    const offer = behind ? null : data?.next;
    next.hidden = !offer;
    next.textContent = offer?.label ?? "";
    setAttributes(next, { "aria-disabled": offer?.asked });
    next.classList.toggle("acey-primary", !offer?.asked);
    showNote(offer?.note ?? "");
  };
}
