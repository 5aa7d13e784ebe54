// Keeping each finished game, and "My games": the list of them, and the report.
/** @import { Button, KeptGameRow, KeeperView, NoData } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, h, whenChanged } from "../dom.js";
import * as kept from "../storage/finished-games.js";
import { storedOutcomes } from "../storage/history.js";
import { NOT_STORED, storageRisk } from "../storage/keeping.js";
import { msg, pmsg } from "../words.js";
import { drawBlocks, drawButtons, sendFor } from "./blocks.js";
import { inWords, saveAndSay } from "./record.js";

const LOST_AFTER_MS = 5000;
/** So many games stand above the report. */
const ROWS_ON_SHOW = 3;

/** Asks Python for one piece of the review after another, so that a move waits for one at most.
 * @type {Panel<KeeperView>} */
export function mountKeeper({ host, ask, addMessage, signal }) {
  const warn = addMessage("unkept", "alert");
  let askedAt = 0;
  let moments = 0;

  async function work(receipt = "") {
    const moment = moments;
    askedAt = Date.now();
    const { data } = await ask("keeper.work", { receipt });
    askedAt = 0;
    if (data?.game && !kept.keepFinished(data.game)) warn(NOT_STORED);
    if (!signal.aborted && (data?.more || moment !== moments)) work(data?.receipt);
  }
  const follow = whenChanged((/** @type {string | undefined} */ moment) => {
    if (!moment) return;
    warn();
    moments++;
    // A finished game is fetched at once, before Play again can take its place.
    if (host.snapshot().phase === "over" || Date.now() - askedAt > LOST_AFTER_MS) work();
  });
  return (data) => follow(data?.moment);
}

/** @type {Panel<NoData>} */
export function mountMyGames({ host, send, announce, addDrawer }) {
  /** @param {string} [key] */
  const find = (key) => kept.finishedGames().find((game) => game.key === key);
  const list = async () => {
    await send("practice.history", { outcomes: storedOutcomes() });
    return (await send("games.list", { games: kept.summaries() })).data;
  };

  /** @param {Button} pressed */
  async function press(pressed) {
    const { text, side, analysis } = find(pressed.game) ?? {};
    const { ok, data } = await sendFor(send, pressed, { text, side, scores: analysis?.scores });
    if (data) announce(saveAndSay(`${data}`, "text/plain", "toml"));
    else if (ok) drawer.close();
  }

  /** @type {(label: string, games: () => { key: string }[]) => HTMLElement} */
  function deleter(label, games) {
    const element = button(label, (event) => {
      if (event.detail > 1) return;
      if (element.textContent === label)
        return announce(`${fill(element, msg("Really delete? Press again")).textContent}`);
      games().forEach(kept.forgetFinished);
      announce(pmsg("a game", "Deleted."));
      drawer.open();
    });
    return element;
  }

  /** @param {KeptGameRow} row */
  function drawRow({ key, title, buttons }) {
    const { text = "", time = 0 } = find(key) ?? {};
    return h(
      "details",
      { class: "acey-contents" },
      h("summary", {}, inWords({ about: title, time })),
      h(
        "div",
        { class: "acey-row" },
        drawButtons(buttons, press),
        button(msg("Download"), () => announce(saveAndSay(text, "text/plain", "txt"))),
        deleter(msg("Delete"), () => [{ key }]),
      ),
    );
  }

  const drawer = addDrawer(msg("My games"), async () => {
    let data = await list();
    for (const game of data?.stale.map(find) ?? []) {
      const analysis = game && (await send("games.analyse", game)).data;
      if (analysis) kept.keepFinished({ ...game, analysis });
    }
    if (data?.stale.length) data = await list();
    if (!data) return [];
    const rows = data.rows.map(drawRow);
    const earlier = h(
      "details",
      { class: "acey-contents", hidden: !rows[ROWS_ON_SHOW] },
      h("summary", {}, msg("Earlier games")),
      rows.splice(ROWS_ON_SHOW),
    );
    const [about, ...report] = drawBlocks(data.report, press);
    return [
      about,
      ...rows,
      earlier,
      ...report,
      h("p", {}, storageRisk(host.snapshot(), true)),
      ...(rows[1] ? [deleter(msg("Delete all"), kept.finishedGames)] : []),
    ];
  });
  return (data) => {
    drawer.opener.hidden = !data;
    if (!data) drawer.close();
  };
}
