// Questions the board asks: which double to name, and which route to take.
/** @import { Panel } from "./context.js" */
/** @import { Side, Snapshot } from "../protocol.js" */
/** @import { Route, Step } from "../types.js" */
import { dieIcon } from "../board/dice.js";
import { button, fill, h, once, whenChanged } from "../dom.js";
import { msg, nmsg } from "../words.js";

/** @type {(earlier: string, step: Step) => string} */
function withStep(earlier, { die, target: point, hit }) {
  if (!earlier) {
    if (point === "off") return msg("Use the {die} to bear off", { die });
    if (hit) return msg("Use the {die} to hit on {point}", { die, point });
    return msg("Use the {die} to the {point}-point", { die, point });
  }
  if (point === "off") return msg("{earlier}, then the {die} to bear off", { earlier, die });
  if (hit) return msg("{earlier}, then the {die} to hit on {point}", { earlier, die, point });
  return msg("{earlier}, then the {die} to the {point}-point", { earlier, die, point });
}

/** @type {Panel} */
export function mountChoices({ slots, controller, send, announce }) {
  const doubles = h("div", {
    class: "acey-doubles",
    role: "group",
    "aria-label": msg("Name a double"),
  });
  const routeChoices = h("div", {
    class: "acey-choices",
    role: "group",
    "aria-label": msg("Which way?"),
  });
  slots.dock.append(doubles, routeChoices);

  const showDoubles = whenChanged((/** @type {[Side, Snapshot["doubles"]]} */ [side, offers]) =>
    fill(
      doubles,
      offers.map(({ number, moves, loses, note }) =>
        button(
          [
            h("span", { class: "acey-spoken" }, msg("Double {number}:", { number }), " "),
            dieIcon(side, number),
            h("strong", {}, moves ? nmsg("{n} move", "{n} moves", moves) : msg("no moves"), " "),
            h("small", {}, note),
          ],
          once(() => send("game.name", { number })),
          { "data-double": number, "data-loses": loses },
        ),
      ),
    ),
  );
  const showWays = whenChanged(
    (/** @type {[Route[] | null, string[] | undefined]} */ [routes, typed]) => {
      const options = [
        ...(routes ?? []).map((route) =>
          button(route.steps.reduce(withStep, ""), () => controller.choose(route)),
        ),
        ...(typed ?? []).map((text) => button(text, () => send("game.play", { text }))),
      ];
      const question = msg("Which way? The results differ.");
      if (routes) announce(question);
      fill(routeChoices, routes && h("p", {}, question), options);
    },
  );

  return (_, { snapshot, behind, choices, refusal }) => {
    showDoubles([snapshot.side, behind ? [] : snapshot.doubles]);
    showWays([choices, refusal?.choices]);
  };
}
