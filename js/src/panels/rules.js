// The card of the rules in force, and the choice of rules on a course's first screen.
/** @import { Drawer, Panel } from "./context.js" */
import { button, form, h, submitButton } from "../dom.js";
import { download } from "../storage/files.js";
import { msg, pmsg } from "../words.js";
import { rulesChooser, rulesRows } from "./rules-chooser.js";

/** The event that opens the questions. */
export const ASK_RULES = "acey-ask-rules";

/** @type {Panel<object>} */
export function mountRules({ root, send, ask, addDrawer, announce }) {
  const title = pmsg("a menu item", "Rules");
  async function save() {
    const { data } = await send("rules.page");
    if (data) announce(msg("Saved as {file}.", { file: download(data, "text/html", "html") }));
  }
  async function card() {
    const { data } = await send("rules.card");
    if (!data) return [];
    const sections = data.sections.map(([heading, text]) =>
      h("p", {}, h("b", {}, heading), h("br"), text),
    );
    return [h("h3", {}, data.title), button(msg("Save a card to print"), save), ...sections];
  }
  addDrawer(title, card, "more");

  /** @type {Drawer} */
  const choice = addDrawer(title, async () => {
    const { data } = await send("rules.form", {});
    if (!data) return [];
    const chooser = rulesChooser(data, (fields) => ask("rules.form", fields));
    chooser.fold.open = true;
    const sheet = form(
      () => choice.close(),
      rulesRows(chooser),
      submitButton(msg("Learn these rules")),
    );
    // Each answer counts at once, so that closing the sheet loses none.
    sheet.onchange = () => send("rules.choose", { variant: chooser.code() });
    return [sheet];
  });
  choice.opener.remove();
  root.addEventListener(ASK_RULES, choice.open);
  return () => {};
}
