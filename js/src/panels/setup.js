// Starting again: the New game form, and the same game over.
/** @import { SetupView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
/** @import { NewGame } from "./game-form.js" */
/** @import { AskForRules } from "./rules-chooser.js" */
import { button, h, primaryButton, whenChanged } from "../dom.js";
import { NOTHING_TO_RESUME } from "../storage/games.js";
import { handOverVariant, recall, remember } from "../storage/setup.js";
import { msg } from "../words.js";
import { gameForm } from "./game-form.js";

const SHORT_GAME_ACTIONS = 20;

/** @type {Panel<SetupView>} */
export function mountSetup({ root, slots, host, send, ask, addDrawer, addMenuItem }) {
  const page = host.snapshot().panels.setup?.page;
  const unbegun = () => host.snapshot().panels.setup?.unbegun;
  /** @type {AskForRules} */
  const askForRules = (fields) => ask("rules.form", fields);
  const drawer = addDrawer(msg("New game"), async () => {
    const { data } = await send("setup.form");
    if (!data) return [];
    const kept = page && unbegun() ? recall(page) : {};
    const variant = (page && handOverVariant()) || kept.variant;
    const rules = (variant && (await askForRules({ variant })).data) || data.rules;
    return [gameForm({ ...data, ...kept, rules }, askForRules, start)];
  });
  /** @param {NewGame} fields */
  async function start(fields) {
    if (!(await send("setup.start", fields)).ok) return;
    if (page) remember(page, fields);
    drawer.close();
  }
  if (page) {
    root.addEventListener(NOTHING_TO_RESUME, () => unbegun() && drawer.open());
    // The pace is a switch in View too, and holds for a game that is resumed.
    let { quick } = host.options();
    if (recall(page).quick === !quick) queueMicrotask(() => host.setOption("quick", !quick));
    host.onOptions(() => {
      if (quick === host.options().quick) return;
      quick = !quick;
      remember(page, { quick });
    });
  }

  /** @param {MouseEvent} event */
  const restart = (event) => {
    warning.close();
    if (event.detail < 2) send("setup.again");
  };
  const warning = addDrawer(msg("Start over"), () => [
    h("p", {}, msg("Starting over throws away the moves made so far.")),
    button(msg("Yes, start over"), restart),
  ]);
  const over = addMenuItem(msg("Start over"), restart);
  const again = primaryButton(msg("Play again"), restart);
  slots.dock.append(again);

  // The opening form must not cover a game that Python has begun.
  const closeOnceBegun = whenChanged((/** @type {boolean} */ begun) => begun && drawer.close());

  return (data, { snapshot, behind }) => {
    if (page) closeOnceBegun(!data?.unbegun);
    drawer.opener.hidden = !data;
    const long = snapshot.log.first > SHORT_GAME_ACTIONS;
    over.hidden = !data?.restart || long;
    warning.opener.hidden = !data?.restart || !long;
    again.hidden = !data?.restart || snapshot.phase !== "over" || behind;
  };
}
