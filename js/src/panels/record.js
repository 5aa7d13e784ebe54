// The Save drawer, and the offer to resume. The record is kept here, so it outlives the kernel.
/** @import { RecordView, Snapshot, Storage } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, focused, h, primaryButton, whenChanged } from "../dom.js";
import { whyTooLarge } from "../limits.js";
import { SIDES, sideLabel } from "../state/places.js";
import { asPng, download, inBase64 } from "../storage/files.js";
import * as storage from "../storage/games.js";
import { KEPT, NOT_STORED, storageRisk } from "../storage/keeping.js";
import { holdGames, openOnPage } from "../storage/open-games.js";
import { language, msg, pmsg } from "../words.js";

/** Dates follow the reader's region where the browser names one for this language. */
const LOCALE = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

/** @type {(...file: Parameters<typeof download>) => string} */
export const saveAndSay = (...file) => msg("Saved as {file}.", { file: download(...file) });

/** @param {{ about: string, time: number }} game */
export const inWords = ({ about, time }) =>
  `${about}, ${new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" })}`;

/** @type {Panel<RecordView>} */
export function mountRecord(context) {
  const { root, slots, host, send, ask, addDrawer, onSnapshot, announce, signal } = context;
  /** @type {string[]} */
  let lines = [];
  let serial = -1;
  /** What Python last said of the game that `lines` record. @type {Storage | null} */
  let held = null;
  let stored = true;
  let declined = false;
  const hold = holdGames(signal);
  const text = () => `${lines.join("\n")}\n`;

  /** @param {Snapshot} snapshot */
  async function follow({ panels: { record } }) {
    if (!record) return offer();
    hold(record.storage ?? {});
    const fits = record.lines && (!record.first || record.serial === serial + 1);
    const patch = fits || record.serial === serial ? record : (await ask("record.text")).data;
    const latest = host.snapshot().panels.record;
    // A newer snapshot has its own call.
    if (!patch || patch.serial !== latest?.serial) return;
    if (patch.serial !== serial) lines = [...lines.slice(0, patch.first), ...(patch.lines ?? [])];
    [serial, held] = [patch.serial, latest.storage];
    store();
    warn();
    offer();
  }

  async function downloadGame() {
    if (serial < 0) await follow(host.snapshot());
    return saveAndSay(text(), "text/plain", "txt");
  }
  const shortcut = button(msg("Download"), async () => announce(await downloadGame()), {
    class: "acey-button acey-whole",
  });
  slots.bar.after(shortcut);
  const showUnsaved = whenChanged(context.addMessage("unsaved", "alert"));
  function warn() {
    const atRisk =
      held?.keep && host.snapshot().panels.record && storageRisk(host.snapshot(), stored);
    shortcut.toggleAttribute("data-due", Boolean(atRisk));
    showUnsaved(atRisk === NOT_STORED && atRisk);
  }

  function store() {
    if (!held) return;
    const { key, kind, rules, keep } = held;
    if (!keep) return storage.forget(key);
    const { names } = host.snapshot();
    const [white, black] = SIDES.map((side) => names[side] ?? sideLabel(side));
    const about = msg("{rules}, {white} v {black}", { rules, white, black });
    stored = storage.store({ key, kind, about, text: text(), time: Date.now() });
  }

  /** The game goes on under a new key, so a board that still has the old one is not disturbed.
   * @param {storage.StoredGame} game */
  async function resume(game) {
    if (!(await send("record.resume", { text: game.text, seats: game.seats })).ok) return;
    await follow(host.snapshot());
    if (stored && host.snapshot().panels.record) storage.forget(game.key);
    drawer.close();
  }

  const showEncoding = context.addMessage("encoding", "status");
  context.onDecision(() => showEncoding());
  /** @param {File} file */
  async function openFile(file) {
    const tooLarge = whyTooLarge(file, host.mostBytes);
    if (tooLarge) return context.controller.refuse(tooLarge);
    const { ok, data: notice } = await send("record.open", { file: await inBase64(file) });
    if (!ok) return;
    drawer.close();
    showEncoding(notice);
    announce(msg("Opened {file}.", { file: file.name }));
  }
  root.ondragover = root.ondrop = (event) => {
    if (drawer.opener.hidden || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file && event.type === "drop") openFile(file);
  };

  const banner = h("div", { class: "acey-resume acey-card acey-row" });
  const showOffer = whenChanged((/** @type {storage.StoredGame | undefined} */ game) => {
    if (banner.contains(focused(root))) root.focus({ preventScroll: true });
    if (!game) {
      banner.remove();
      return root.dispatchEvent(new Event(storage.NOTHING_TO_RESUME));
    }
    const words = msg("You have an unfinished game: {game}.", { game: inWords(game) });
    const decline = () => {
      declined = true;
      storage.markLeft(game.key);
      offer();
    };
    fill(
      banner,
      h("p", {}, words),
      primaryButton(msg("Resume that game"), () => resume(game)),
      button(msg("No thanks"), decline),
    );
    if (!banner.parentNode) announce(words);
    slots.dock.append(banner);
  });
  function offer() {
    // Before the record is read, "nothing to resume" would open the form over the offer.
    if (serial < 0 && host.snapshot().panels.record) return;
    const wanted = held?.unused && !declined && host.snapshot().panels.record;
    const games = wanted ? (storage.list() ?? []) : [];
    const open = openOnPage();
    const alike = games.filter((game) => game.kind === held?.kind && !open.includes(game.key));
    showOffer(alike.find((game) => !game.left && game.text !== text()));
  }

  /** @param {(svg: string) => unknown} then */
  async function picture(then) {
    /** @param {"arrows" | "highlights"} kind */
    const own = (kind) =>
      [...context.marks.values()].flatMap((each) => /** @type {string[][]} */ (each[kind] ?? []));
    const { data } = await send("record.picture", {
      arrows: own("arrows"),
      highlights: own("highlights"),
    });
    if (data) then(data);
  }

  const draw = context.addMenuItem(msg("Draw arrows"), () => send("sketch.open"), "more");
  const drawer = addDrawer(
    msg("Save"),
    () => {
      const note = h("p", { role: "status" });
      /** @type {(...file: Parameters<typeof download>) => unknown} */
      const save = (...file) => fill(note, saveAndSay(...file));
      const chooser = h("input", { type: "file", accept: ".txt,text/plain", hidden: true });
      chooser.onchange = () => {
        const file = chooser.files?.[0];
        chooser.value = "";
        if (file) openFile(file);
      };
      const games = storage.list();
      const others = held ? (games ?? []).filter((game) => !held?.open.includes(game.key)) : [];
      const summary = h("summary", {}, msg("Other unfinished games"));
      /** @type {HTMLElement[]} */
      const rows = others.map((game, index) => {
        const remove = () => {
          storage.forget(game.key);
          summary.focus();
          rows[index].remove();
          announce(pmsg("a game", "Deleted."));
        };
        const words = inWords(game);
        return h(
          "div",
          { class: "acey-resume acey-row", role: "group", "aria-label": words },
          h("p", {}, words),
          button(pmsg("a stored game", "Resume"), () => resume(game)),
          button(msg("Delete"), remove),
        );
      });
      const keeping = storageRisk(host.snapshot(), Boolean(games) && stored) ?? KEPT;
      return [
        button(msg("Download the game"), async () => fill(note, await downloadGame())),
        button(msg("Open a game"), () => chooser.click()),
        button(msg("Save the picture"), () => picture((svg) => save(svg, "image/svg+xml", "svg"))),
        button(msg("Save the picture as PNG"), () =>
          picture(async (svg) => save(await asPng(svg), "image/png", "png")),
        ),
        button(msg("Save a replay for the web"), async () => {
          const { data } = await send("record.page");
          if (data) save(data, "text/html", "html");
        }),
        chooser,
        fill(note, held && keeping),
        ...(rows.length ? [h("details", {}, summary, rows)] : []),
      ];
    },
    "more",
  );

  addEventListener(storage.GAMES_CHANGED, offer, { signal });
  addEventListener("storage", offer, { signal });
  onSnapshot(follow);
  queueMicrotask(() => follow(host.snapshot()));
  return (data) => {
    draw.hidden = drawer.opener.hidden = !data;
    if (!data) drawer.close();
    warn();
  };
}
