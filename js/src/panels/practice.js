// Endless practice: the way in and out, and which rules are mastered.
/** @import { MasteryRow, PracticeView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, h, whenChanged } from "../dom.js";
import { summaries } from "../storage/finished-games.js";
import { storedOutcomes, storeOutcomes, watchHistory } from "../storage/history.js";
import { msg, nmsg, pmsg } from "../words.js";

const SIGNS = { mastered: "✓", missed: "!", learning: "○", new: "○" };

/** On every board, since a move that is refused in a game counts too. @type {Panel} */
export function mountHistory({ host }) {
  host.onReply(({ outcomes, reply }) => outcomes && storeOutcomes(outcomes, `${reply}`));
  return () => {};
}

/** @param {MasteryRow[]} rows */
const mastered = (rows) => rows.filter(([, standing]) => standing === "mastered").length;
/** @param {MasteryRow[]} rows */
const meter = (rows) =>
  h("progress", { value: mastered(rows), max: rows.length, "aria-hidden": true });

/** @type {Panel<PracticeView>} */
export function mountPractice(context) {
  const { slots, send, ask, announce, addDrawer, addMenuItem, addMessage, signal } = context;
  const restore = () => ask("practice.history", { outcomes: storedOutcomes() });
  watchHistory(restore, signal);
  if (storedOutcomes().length) restore();
  const restorePuzzles = () => ask("practice.puzzles", { games: summaries() });
  if (summaries().length) restorePuzzles();

  /** @type {(label: string, topic?: string) => HTMLButtonElement} */
  const start = (label, topic) =>
    button(label, () => {
      sheet.close();
      send("practice.open", { topic });
    });

  const sheet = addDrawer(msg("Practice"), async () => {
    restorePuzzles();
    const { data } = await send("practice.mastery");
    if (!data) return [];
    const { topics, toMaster, rules } = data;
    /** @param {MasteryRow[]} rows */
    const list = (rows) =>
      h(
        "ul",
        { class: "acey-skills" },
        rows.map(([sentence, standing, streak]) =>
          h(
            "li",
            { "data-standing": standing },
            h("b", { "aria-hidden": true }, SIGNS[standing]),
            h("span", {}, `${sentence} `),
            h(
              "small",
              {},
              standing === "mastered"
                ? pmsg("a rule", "mastered")
                : msg("{number} of {all}", { number: streak, all: toMaster }),
            ),
          ),
        ),
      );
    const all = topics.flatMap((topic) => topic.rows);
    const missed = all.filter(([, standing]) => standing === "missed");
    const go = start(missed.length ? msg("Practise my mistakes") : msg("Start practising"));
    go.classList.add("acey-primary");
    return [
      h(
        "p",
        {},
        h(
          "b",
          {},
          msg("{rules}: {mastered} of {all} mastered.", {
            rules,
            mastered: mastered(all),
            all: all.length,
          }),
          " ",
        ),
        nmsg(
          "It takes {n} right answer, at the first try and with no hint.",
          "It takes {n} right answers in a row, at the first try and with no hint.",
          toMaster,
        ),
      ),
      h("p", {}, data.puzzles),
      go,
      list(missed),
      ...topics.map(({ id, title, rows }) =>
        h(
          "details",
          { class: "acey-contents" },
          h("summary", {}, `${title}: ${mastered(rows)}/${rows.length}`, meter(rows)),
          list(rows),
          start(msg("Practise this topic"), id),
        ),
      ),
    ];
  });
  const leave = addMenuItem("", () => send("mode.leave"));
  const shortcut = button(msg("Practice"), sheet.open, {
    class: "acey-button acey-whole",
    "data-due": true,
  });
  slots.bar.after(shortcut);
  const say = addMessage("mastered");
  const celebrate = whenChanged((/** @type {string | null | undefined} */ rule) => {
    if (!rule) return say();
    const headline = pmsg("before a rule", "Mastered:");
    say(h("p", {}, h("b", {}, `★ ${headline} `), rule)).dataset.tone = "right";
    announce(`${headline} ${rule}`);
  });

  return (data, { behind }) => {
    sheet.opener.hidden = !data;
    shortcut.hidden = leave.hidden = !data?.leave;
    leave.textContent = data?.leave ?? "";
    celebrate(behind ? null : data?.mastered);
  };
}
