// What a screen reader hears.
/** @import { State } from "../state/controller.js" */
import { h } from "../dom.js";
import { msg, pmsg } from "../words.js";

const MOST_MESSAGES = 12;

/** @param {string} place */
function placeInWords(place) {
  if (place === "bar") return pmsg("a place to move from or to", "bar");
  if (place === "waiting") return pmsg("a place to move from or to", "waiting");
  if (place === "off") return pmsg("a place to move from or to", "off");
  return pmsg("a place to move from or to", "{point}", { point: place });
}

/** @type {(state: State, withTargets: boolean) => string} */
export function pickInWords({ routes, selected }, withTargets) {
  const targets = routes.flatMap((route) => (route.source === selected ? route.target : []));
  const picked = msg("Picked up a checker from {place}.", { place: placeInWords(`${selected}`) });
  const places = [...new Set(targets)].map(placeInWords).join(", ");
  return withTargets ? `${picked} ${msg("It can go to {places}.", { places })}` : picked;
}

export function createAnnouncer() {
  // Each sentence is a new node, so that a quick run of events is read in order and none is lost.
  const element = h("div", {
    class: "acey-spoken",
    role: "log",
    "aria-label": msg("Announcements"),
  });
  return {
    element,
    /** @type {import("./context.js").Context["announce"]} */
    announce(text, lang) {
      if (!text) return;
      element.append(h("p", { lang }, text));
      if (element.childElementCount > MOST_MESSAGES) element.firstElementChild?.remove();
    },
  };
}
