// Questions the board asks: which double to name, and which route to take.
/** @import { Panel } from "./context.js" */
/** @import { Side, Snapshot } from "../protocol.js" */
/** @import { Route } from "../types.js" */
import { dieIcon } from "../board/dice.js";
import { button, fill, h, whenChanged } from "../dom.js";

/** @param {Route} route */
function inWords({ steps }) {
  const stops = steps.map(
    ({ die, target, hit }) =>
      `${die} ${target === "off" ? "to bear off" : `to ${hit ? "hit on " : "the "}${target}${hit ? "" : "-point"}`}`,
  );
  return `Use the ${stops.join(", then the ")}`;
}

/** @type {Panel} */
export function mountChoices({ slots, controller, send, announce }) {
  const doubles = h("div", { class: "acey-doubles", role: "group", "aria-label": "Name a double" });
  const routeChoices = h("div", {
    class: "acey-choices",
    role: "group",
    "aria-label": "Which way?",
  });
  slots.dock.append(doubles, routeChoices);

  const showDoubles = whenChanged((/** @type {[Side, Snapshot["doubles"]]} */ [side, offers]) =>
    fill(
      doubles,
      offers.map(({ number, moves, loses, note }) =>
        button(
          [
            h("span", { class: "acey-spoken" }, `Double ${number}: `),
            dieIcon(side, number),
            h("strong", {}, `${moves || "no"} move${moves === 1 ? "" : "s"} `),
            h("small", {}, note),
          ],
          (event) => event.detail > 1 || send("game.name", { number }),
          { "data-double": number, "data-loses": loses },
        ),
      ),
    ),
  );
  const showWays = whenChanged(
    (/** @type {[Route[] | null, string[] | undefined]} */ [routes, typed]) => {
      const options = [
        ...(routes ?? []).map((route) => button(inWords(route), () => controller.choose(route))),
        ...(typed ?? []).map((text) => button(text, () => send("game.play", { text }))),
      ];
      const question = "Which way? The results differ.";
      if (routes) announce(question);
      fill(routeChoices, routes && h("p", {}, question), options);
    },
  );

  return (_, { snapshot, behind, choices, refusal }) => {
    showDoubles([snapshot.side, behind ? [] : snapshot.doubles]);
    showWays([choices, refusal?.choices]);
  };
}
