// Around the board: whose turn it is, the turn's chain, pip counts and the caption.
/** @import { Panel } from "./context.js" */
/** @import { Scene } from "../protocol.js" */
import { fill, h, setAttributes, unbroken, whenChanged } from "../dom.js";
import { sideNoun } from "../state/places.js";
import { msg, pmsg } from "../words.js";

/** @type {Record<string, [sign: string, spoken: string]>} */
const STAGE = {
  earlier: ["", pmsg("a stage of the turn", "played before")],
  done: ["✓", pmsg("a stage of the turn", "done")],
  current: ["▸", pmsg("a stage of the turn", "now")],
  coming: ["", pmsg("a stage of the turn", "to come")],
  cut: ["✕", pmsg("a stage of the turn", "cut short")],
  forfeited: ["", pmsg("a stage of the turn", "forfeited")],
};

/** A long name is cut short on the screen, so that it cannot push out what there is to do.
 * @type {(text: string, names: string[]) => (string | HTMLElement)[]} */
function withShortNames(text, names) {
  const name = names
    .filter((each) => each && text.includes(each))
    .sort((a, b) => b.length - a.length)[0];
  if (!name) return [text];
  return text
    .split(name)
    .flatMap((rest, index) => [
      ...(index ? [h("span", { class: "acey-name" }, name)] : []),
      ...withShortNames(rest, names),
    ]);
}

/** @type {Panel} */
export function mountHeading({ root, slots, host, addMessage }) {
  const status = h("p", { class: "acey-status" });
  const chain = h("ol", { class: "acey-chain", "aria-label": msg("This turn") });
  const facts = h("p", { class: "acey-facts" });
  const caption = h("p", { class: "acey-caption" });
  const strip = h("div", { class: "acey-strip" }, chain);
  slots.head.append(status, strip);
  slots.bar.append(facts);
  const asMessage = addMessage("captioned");

  const showChain = whenChanged((/** @type {Scene["chain"]} */ stages) =>
    fill(
      chain,
      stages.map(({ label, status }) =>
        h(
          "li",
          { "data-status": status, "aria-current": status === "current" ? "step" : null },
          h("span", { "aria-hidden": true }, STAGE[status][0]),
          h(status === "forfeited" ? "s" : "span", {}, unbroken(label)),
          h("span", { class: "acey-spoken" }, `, ${STAGE[status][1]}`),
        ),
      ),
    ),
  );
  const showFacts = whenChanged((/** @type {string} */ text) => fill(facts, text || null));
  // A phone has no room under the board.
  const showCaption = whenChanged((/** @type {[string, boolean]} */ [text, tight]) => {
    fill(caption, text || null);
    asMessage(text && tight ? caption : null);
    if (!tight) slots.under.append(caption);
    else if (!text) caption.remove();
  });
  const showStatus = whenChanged((/** @type {[string, string[]]} */ [text, names]) =>
    fill(status, h("span", {}, withShortNames(text, names))),
  );

  return (_, { scene, snapshot, behind }) => {
    const words = behind
      ? msg("{side} is playing.", { side: sideNoun(scene.turn) })
      : snapshot.status;
    showStatus([words, Object.values(snapshot.names)]);
    setAttributes(status, { "data-side": snapshot.phase !== "opening" && scene.turn });
    showChain(scene.chain);
    const pips = msg("Pips: White {white}, Black {black}", scene.pips);
    const shown = [snapshot.rules, host.options().show_pips && pips];
    showFacts(shown.filter(Boolean).join(" · "));
    showCaption([snapshot.marks.caption ?? "", "tight" in root.dataset]);
  };
}
