// What a screen reader hears.
/** @import { State } from "../state/controller.js" */
import { h } from "../dom.js";

const MOST_MESSAGES = 12;

/** @type {(state: State, withTargets: boolean) => string} */
export function pickInWords({ routes, selected }, withTargets) {
  const targets = routes.flatMap((route) => (route.source === selected ? route.target : []));
  const where = withTargets ? ` It can go to ${[...new Set(targets)].join(", ")}.` : "";
  return `Picked up a checker from ${selected}.${where}`;
}

export function createAnnouncer() {
  // Each sentence is a new node, so that a quick run of events is read in order and none is lost.
  const element = h("div", { class: "acey-spoken", role: "log", "aria-label": "Announcements" });
  return {
    element,
    /** @param {string} text */
    announce(text) {
      if (!text) return;
      element.append(h("p", {}, text));
      if (element.childElementCount > MOST_MESSAGES) element.firstElementChild?.remove();
    },
  };
}
