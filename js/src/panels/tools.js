// The "Tools" drawer: the way into the replay and the editor, dice by hand, and the dice audit.
/** @import { AuditTable, ToolsView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, h } from "../dom.js";
import { msg } from "../words.js";
import { mountHandDice } from "./hand-dice.js";
import { optionSwitch } from "./option-switch.js";

/** @param {AuditTable} audit */
const auditTable = ({ caption, columns, rows }) =>
  h(
    "table",
    { class: "acey-audit" },
    h("caption", {}, caption),
    h(
      "tr",
      {},
      columns.map((column) => h("th", { scope: "col" }, column)),
    ),
    rows.map(([what, ...counts]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, what),
        counts.map((count) => h("td", {}, count)),
      ),
    ),
  );

/** @type {Panel<ToolsView>} */
export function mountTools(context) {
  const { host, send, addDrawer, announce } = context;
  const updateHandDice = mountHandDice(context);
  const byHand = optionSwitch(host, "hand_dice", msg("Enter dice by hand"));

  const drawer = addDrawer(
    msg("Tools"),
    () => {
      /** @type {(label: string, panel: "replay" | "editor") => HTMLElement} */
      const opener = (label, panel) =>
        button(
          label,
          () => {
            drawer.close();
            send(`${panel}.open`);
          },
          { hidden: !host.snapshot().panels.tools?.[panel] },
        );
      const result = h("div");
      /** @param {boolean} fresh */
      const audit = (fresh) => async () => {
        const { data } = await send("tools.audit", { fresh });
        if (!data) return;
        fill(result, auditTable(data), h("p", {}, data.summary));
        result.scrollIntoView({ block: "nearest" });
        announce(`${data.caption}. ${data.summary}`);
      };
      return [
        opener(msg("Replay this game"), "replay"),
        opener(msg("Set up a position"), "editor"),
        byHand.row,
        h(
          "fieldset",
          {},
          h("legend", {}, msg("Are the dice fair?")),
          h(
            "div",
            { class: "acey-actions" },
            button(msg("This game"), audit(false)),
            button(msg("Fresh rolls"), audit(true)),
          ),
        ),
        result,
      ];
    },
    "more",
  );

  return (data, state) => {
    drawer.opener.hidden = !data;
    byHand.row.hidden = !data?.handDice;
    byHand.refresh();
    updateHandDice(data, state);
  };
}
