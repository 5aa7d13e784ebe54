// The offer to let a race finish by itself, and the way to stop it.
/** @import { Panel } from "./context.js" */
import { button } from "../dom.js";
import { msg } from "../words.js";

/** @type {Panel} */
export function mountRace({ slots, host, ask, announce }) {
  const toggle = button("", (event) => {
    if (event.detail < 2) ask("game.finish", { on: host.snapshot().pace?.race === "offered" });
  });
  toggle.hidden = true;
  slots.dock.append(toggle);

  return (_, { snapshot: { pace, doubles } }) => {
    const race = pace?.race;
    if (race && !toggle.textContent) announce(msg("It is a race now, and can finish by itself."));
    // The six doubles need the room.
    toggle.hidden = !race || (race === "offered" && doubles.length > 0);
    toggle.textContent = race
      ? race === "offered"
        ? msg("Finish the race for me")
        : msg("Stop")
      : "";
  };
}
