// The 36 rolls beside the board: which of them work and, on a click, how.
/** @import { NoData } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { dieIcon } from "../board/dice.js";
import { button, fill, h, select } from "../dom.js";
import { msg } from "../words.js";

const QUIET_MS = 350;

/** @type {Panel<NoData>} */
export function mountOdds({ slots, host, ask, announce, setMarks, signal }) {
  const questions = h("select", { "aria-label": msg("Which rolls let this happen?") });
  const summary = h("p");
  const table = h("div", { class: "acey-grid", role: "group", "aria-label": msg("The 36 rolls") });
  const how = h("p");
  const card = h("div", { class: "acey-card acey-advice" }, questions, summary, table, how);
  slots.side.prepend(card);
  /** @type {string | undefined} */
  let wanted;
  let shown = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  signal.addEventListener("abort", () => clearTimeout(timer));
  questions.onchange = async () => {
    wanted = questions.value;
    await refresh();
    announce(`${summary.textContent}`);
  };

  async function refresh() {
    const asked = shown;
    const { data } = await ask("odds.grid", { question: wanted });
    if (!data || asked !== shown) return;
    fill(questions, [...select(data.questions, data.question).options]);
    questions.value = data.question;
    fill(summary, h("b", {}, data.summary));
    fill(how, msg("Pick a roll to see how."));
    const highlights = data.blots;
    setMarks("odds", { highlights });
    const cells = data.rolls.map(({ works, how: text, arrows }, index) => {
      const [first, second] = [Math.floor(index / 6) + 1, (index % 6) + 1];
      const roll = `${first}-${second}`;
      const show = () => {
        fill(how, text);
        announce(text);
        setMarks("odds", { arrows, highlights });
        for (const cell of cells) cell.ariaPressed = `${cell === cells[index]}`;
      };
      return button([dieIcon(data.side, first), dieIcon(data.side, second)], show, {
        "aria-label": works ? msg("{roll} works", { roll }) : msg("{roll} does not work", { roll }),
        "data-works": works,
        tabindex: index ? -1 : 0,
      });
    });
    fill(table, cells);
    card.ariaBusy = "false";
  }

  // One tab stop, with arrow keys inside it.
  table.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 }[event.key];
    if (!step) return;
    const cells = [...table.querySelectorAll("button")];
    cells[cells.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
    event.preventDefault();
  });

  return (data, { snapshot }) => {
    card.hidden = !data || !host.options().show_odds;
    const now = card.hidden ? "" : JSON.stringify([snapshot.game, snapshot.position]);
    if (now === shown) return;
    shown = now;
    setMarks("odds", null);
    card.ariaBusy = "true";
    clearTimeout(timer);
    // Counting takes the kernel a moment, which a run of quick moves should not wait for.
    if (now) timer = setTimeout(refresh, QUIET_MS);
  };
}
