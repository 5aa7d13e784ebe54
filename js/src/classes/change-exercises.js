// Mending, adding and removing exercises while the class is at work.
/** @import { Ask, Socket } from "../server/channels.js" */
import { button, fill, h, submitButton } from "../dom.js";
import { msg } from "../words.js";
import { exerciseChooser } from "./exercise-chooser.js";
import { form, openDialog } from "./parts.js";

/** @type {(root: HTMLElement, socket: Socket, ask: Ask) => Promise<unknown>} */
export async function openExercises(root, socket, ask) {
  const { data, refused } = await ask("exercises.read");
  const problem = h("p", { class: "class-problem", role: "alert" }, refused);
  const chooser = data && exerciseChooser(root, socket, ask, data);
  async function handOut() {
    const answer = await ask("exercises.set", await chooser?.chosen());
    if (answer.refused) fill(problem, answer.refused).scrollIntoView({ block: "nearest" });
    else dialog.close();
  }
  const kept = msg(
    "Results stay with each exercise whose problem is the same, whatever its words. Put one back, and its results come back too.",
  );
  const dialog = openDialog(
    root,
    msg("Change the exercises"),
    form(
      handOut,
      chooser?.elements,
      problem,
      h("small", {}, kept),
      h(
        "div",
        { class: "acey-row" },
        button(msg("Cancel"), () => dialog.close()),
        chooser && submitButton(msg("Hand them out")),
      ),
    ),
  );
  return dialog;
}
