// Pairing the class, and the results of its games.
/** @import { Command } from "./parts.js" */
/** @import { GameRow, Named, Standing, TeacherView } from "../protocol.js" */
import { button, field, fill, h, select, submitButton, whenChanged } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { confirmFirst, form, gamesOver, labelled } from "./parts.js";

/** @type {(caption: string, headings: string[], rows: (string | number)[][]) => HTMLElement} */
const table = (caption, headings, rows) =>
  h(
    "table",
    { class: "class-table" },
    h("caption", {}, caption),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) =>
        h(
          "tr",
          {},
          row.map((text) => h("td", {}, text)),
        ),
      ),
    ),
  );

/** @type {(games: GameRow[], index: number) => HTMLElement} */
const round = (games, index) =>
  table(
    msg("Round {number}", { number: index + 1 }),
    [msg("White"), msg("Black"), msg("Result")],
    games,
  );

/** @param {Standing[]} rows */
const standings = (rows) =>
  rows.length > 0 &&
  table(
    msg("Standings, over all rounds"),
    [msg("Student"), msg("Games"), pmsg("games", "Won")],
    rows,
  );

/** @type {(root: HTMLElement, prefix: string, command: Command) => { element: HTMLElement, update: (view: TeacherView) => void }} */
export function createGames(root, prefix, command) {
  const lengths = /** @type {Named[]} */ ([
    ["short", msg("Short: five checkers a side")],
    ["full", msg("Full: fifteen checkers a side")],
  ]);
  const length = select(lengths, "short");
  const lengthField = labelled(msg("Game"), length);
  const joinIn = h("input", { type: "checkbox" });
  const joinInField = field(msg("I play too"), joinIn);
  const ownGame = h("a", { class: "acey-button", target: "_blank" }, msg("Go to your game"));
  const pair = submitButton("");
  const count = h("p", { role: "status" });
  let unfinished = false;
  const end = () => command("round.end");
  const warn = () =>
    confirmFirst(
      root,
      msg("End the games?"),
      msg("Those that are not over have no result."),
      pmsg("games", "End them"),
      end,
    );
  const stop = button(
    msg("Back to the exercises"),
    (e) => e.detail > 1 || (unfinished ? warn() : end()),
  );
  const start = form(
    () => command("round.start", { short: length.value === "short", with_teacher: joinIn.checked }),
    count,
    h("div", { class: "acey-row" }, lengthField, joinInField, ownGame, pair, stop),
  );
  const results = h("div", { class: "class-rounds" });
  const drawControls = whenChanged(
    (/** @type {[number[] | null, number, string | null]} */ [games, free, ownTable]) => {
      const hadFocus = start.contains(document.activeElement);
      unfinished = Boolean(games && games[0] < games[1]);
      [lengthField.hidden, stop.hidden, pair.hidden] = [
        Boolean(games),
        !games,
        Boolean(games && !free),
      ];
      [joinInField.hidden, ownGame.hidden] = [Boolean(ownTable) || pair.hidden, !ownTable];
      ownGame.href = `${prefix}table/${ownTable}`;
      fill(pair, games ? msg("Pair those with no game ({free})", { free }) : msg("Pair everyone"));
      const usual = msg(
        "Everyone who is here gets an opponent. The odd one out plays the computer.",
      );
      fill(count, games ? gamesOver(games) : usual);
      if (hadFocus && document.activeElement?.closest("[hidden]")) (games ? stop : length).focus();
    },
  );
  const drawRounds = whenChanged((/** @type {[Standing[], GameRow[][]]} */ [rows, rounds]) =>
    fill(results, standings(rows), rounds.map(round).reverse()),
  );
  return {
    element: h("div", { class: "class-stack" }, start, results),
    update(view) {
      drawControls([view.games, view.free, view.ownTable]);
      drawRounds([view.standings, view.rounds]);
    },
  };
}
