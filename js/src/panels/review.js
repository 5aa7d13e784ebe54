// A game's win chance as a chart, and its worst moves.
/** @import { ReviewView, Side } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, h, svg } from "../dom.js";
import { opponent, sideNoun } from "../state/places.js";
import { language, msg, pmsg } from "../words.js";

const [WIDTH, HEIGHT, LEFT, TOP] = [600, 170, 46, 14];

/** @type {(name: string, chances: number[], marks: number[]) => SVGElement} */
function drawChart(name, chances, marks) {
  /** @param {number} chance */
  const y = (chance) => TOP + (HEIGHT - 2 * TOP) * (1 - chance);
  /** @param {number} index */
  const x = (index) => LEFT + ((WIDTH - LEFT - TOP) * index) / Math.max(chances.length - 1, 1);
  const line = chances.map((chance, index) => [x(index), y(chance)]).join(" ");
  return svg(
    "svg",
    { class: "acey-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": name },
    [0, 0.5, 1].flatMap((level) => [
      svg("path", { d: `M${LEFT} ${y(level)}H${WIDTH - TOP}` }),
      svg(
        "text",
        { x: 22, y: y(level), dy: ".35em" },
        level.toLocaleString(language, { style: "percent" }),
      ),
    ]),
    svg("polyline", { points: line }),
    marks.map((index, rank) =>
      svg(
        "g",
        { transform: `translate(${x(index)} ${y(chances[index])})` },
        svg("circle", { r: 11 }),
        svg("text", { dy: ".35em" }, rank + 1),
      ),
    ),
  );
}

/** @type {Panel<ReviewView>} */
export function mountReview({ root, slots, send, announce, addDrawer }) {
  const card = h("div", { class: "acey-review" });
  const sheet = addDrawer(pmsg("of a game", "Review"), () => [card]);
  sheet.opener.hidden = true;
  const offer = button(msg("Review this game"), () => review());
  slots.dock.append(offer);
  root.addEventListener("acey-review", () => review());
  /** The game that the chart is of. It comes back after one of its moves is retried. */
  let charted = "";
  let retrying = false;

  /** @param {Side} [side] */
  async function review(side) {
    const { data } = await send("review.show", { side });
    if (!data) return;
    const name = msg("{side}'s win chance, move by move", { side: sideNoun(data.side) });
    /** @param {number} number */
    const retry = async (number) => {
      if ((await send("review.retry", { number })).ok) sheet.close();
    };
    const worst = data.worst.map((text, number) =>
      h(
        "li",
        {},
        text,
        " ",
        data.retry &&
          button(msg("Retry move {number}", { number: number + 1 }), () => retry(number)),
      ),
    );
    const charts = data.chances.length > 0;
    const other = opponent(data.side);
    fill(
      card,
      h(
        "div",
        {},
        charts && h("b", {}, name),
        charts && drawChart(name, data.chances, data.marks),
        h("p", {}, data.summary),
      ),
      h(
        "div",
        {},
        worst.length
          ? h("ol", {}, worst)
          : h("p", {}, msg("No choice was costly enough to retry.")),
        button(msg("Review {side}", { side: sideNoun(other) }), () => review(other)),
      ),
    );
    charted = data.subject;
    sheet.open();
    announce(data.summary);
  }

  return (data, { snapshot, behind }) => {
    if (data?.subject !== charted) sheet.close();
    else if (retrying && !snapshot.panels.retry) sheet.open();
    retrying = Boolean(snapshot.panels.retry);
    offer.hidden = !data || snapshot.phase !== "over" || behind || Boolean(snapshot.panels.retry);
  };
}
