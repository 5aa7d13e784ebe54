// How to use the board, and the position in words.
/** @import { Panel } from "./context.js" */
import { button, fill, h } from "../dom.js";
import { KEYS, positionInWords } from "../input/keyboard.js";
import { msg } from "../words.js";

/** @type {Panel} */
export function mountHelp({ addDrawer, host, controller, announce }) {
  addDrawer(
    msg("Help"),
    () => {
      const position = h("p");
      const say = () => {
        const words = positionInWords(controller.state());
        fill(position, words);
        announce(words);
      };
      return [
        h(
          "p",
          {},
          msg("Bring your checkers in, take them round to your home board, and bear them off."),
          " ",
          host.options().one_click || host.snapshot().pace?.quick
            ? msg(
                "Tap a checker to move it by the first die, and tap the dice to swap them. Or drag it.",
              )
            : msg("Pick a checker and then where it should go, or drag it."),
          " ",
          msg("Try anything: if a move is not allowed, the board says why."),
        ),
        button(msg("Describe the position"), say),
        position,
        h(
          "dl",
          { class: "acey-keys" },
          KEYS.flatMap(([k, does]) => [h("dt", {}, k), h("dd", {}, does)]),
        ),
      ];
    },
    "more",
  );
  return () => {};
}
