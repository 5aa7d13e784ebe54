// Pairing the class, and the results of its games.
/** @import { Command } from "./parts.js" */
/** @import { GameRow, Named, TeacherView } from "../protocol.js" */
import { button, fill, h, select, submitButton, whenChanged } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { confirmFirst, form, gamesOver, labelled } from "./parts.js";

/** @type {(games: GameRow[], index: number) => HTMLElement} */
const round = (games, index) =>
  h(
    "table",
    { class: "class-table" },
    h("caption", {}, msg("Round {number}", { number: index + 1 })),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        [msg("White"), msg("Black"), msg("Result")].map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      {},
      games.map((game) =>
        h(
          "tr",
          {},
          game.map((text) => h("td", {}, text)),
        ),
      ),
    ),
  );

/** @type {(root: HTMLElement, command: Command) => { element: HTMLElement, update: (view: TeacherView) => void }} */
export function createGames(root, command) {
  const lengths = /** @type {Named[]} */ ([
    ["short", msg("Short: five checkers a side")],
    ["full", msg("Full: fifteen checkers a side")],
  ]);
  const length = select(lengths, "short");
  const start = form(
    () => command("round.start", { short: length.value === "short" }),
    h("p", {}, msg("Everyone who is here gets an opponent. The odd one out plays the computer.")),
    h(
      "div",
      { class: "acey-row" },
      labelled(msg("Game"), length),
      submitButton(msg("Pair everyone")),
    ),
  );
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
  const running = h("div", { class: "acey-row" }, count, stop);
  const results = h("div", { class: "class-rounds" });
  const drawCount = whenChanged((/** @type {number[] | null} */ games) => {
    const hadFocus = start.contains(document.activeElement) || stop === document.activeElement;
    unfinished = Boolean(games && games[0] < games[1]);
    [start.hidden, running.hidden] = [Boolean(games), !games];
    fill(count, games && gamesOver(games));
    if (hadFocus) (games ? stop : length).focus();
  });
  const drawRounds = whenChanged((/** @type {GameRow[][]} */ rounds) =>
    fill(results, rounds.map(round).reverse()),
  );
  return {
    element: h("div", { class: "class-stack" }, start, running, results),
    update(view) {
      drawCount(view.games);
      drawRounds(view.rounds);
    },
  };
}
