// Roll, Undo and Done. They keep their places, so that a double click cannot press two of them.
/** @import { Panel } from "./context.js" */
/** @import { Command } from "../state/controller.js" */
import { button, setAttributes } from "../dom.js";
import { msg, pmsg } from "../words.js";

/** @type {[Command, string][]} */
export const COMMANDS = [
  ["roll", pmsg("roll the dice", "Roll")],
  ["undo", msg("Undo")],
  ["confirm", msg("Done")],
];

/** @type {Panel} */
export function mountActions({ slots, places, controller, host }) {
  // A button that is not due stays pressable, and then says why not.
  const buttons = COMMANDS.map(([command, label]) =>
    button(
      label,
      (event) => (event.detail > 1 && command !== "undo") || controller.command(command),
      {
        "data-command": command,
      },
    ),
  );
  const pause = button("", () => host.setOption("paused", !host.options().paused));
  places.roll.append(buttons[0]);
  places.undo.append(buttons[1]);
  places.done.append(buttons[2]);
  slots.dock.append(pause);

  return (_, { snapshot, behind }) => {
    COMMANDS.forEach(([command], index) => {
      const due = !snapshot.whyNot[command] && !behind;
      setAttributes(buttons[index], { "aria-disabled": !due });
      buttons[index].classList.toggle(
        "acey-primary",
        due && command !== "undo" && !snapshot.pace?.step,
      );
    });
    const { paused } = host.options();
    pause.hidden =
      snapshot.phase === "over" ||
      !(snapshot.bots > 1 || (paused && (snapshot.bots || snapshot.pace?.quick)));
    pause.textContent = paused ? pmsg("after a pause", "Resume") : msg("Pause");
  };
}
