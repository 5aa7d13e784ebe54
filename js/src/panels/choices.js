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
export function mountChoices({ slots, controller, send, announce, onDecision }) {
  const doubles = h("div", { class: "acey-doubles", role: "group", "aria-label": "Name a double" });
  const routeChoices = h("div", {
    class: "acey-choices",
    role: "group",
    "aria-label": "Which way?",
  });
  slots.dock.append(doubles, routeChoices);
  /** @type {HTMLElement | undefined} */
  let asked;
  let touched = false;
  onDecision(() => {
    touched = true;
  });

  const showDoubles = whenChanged((/** @type {[Side, Snapshot["doubles"]]} */ [side, offers]) =>
    fill(
      doubles,
      offers.map(({ number, moves, loses, note }) =>
        button(
          [
            h("span", { class: "acey-spoken" }, `Double ${number}: `),
            h("span", {}, dieIcon(side, number), dieIcon(side, number)),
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
      const question = "These ways give different results. Which do you want?";
      if (routes) announce(question);
      fill(routeChoices, routes && h("p", {}, question), options);
    },
  );

  return (_, { snapshot, behind, choices, refusal }) => {
    showDoubles([snapshot.side, behind ? [] : snapshot.doubles]);
    showWays([choices, refusal?.choices]);
    // On a phone the question may open below the fold. Only one's own move may scroll the page.
    const open = [routeChoices, doubles].find((question) => question.hasChildNodes());
    if (open && open !== asked && touched) open.scrollIntoView({ block: "nearest" });
    asked = open;
    if (open) touched = false;
  };
}
