// What a screen reader hears.
import { h } from "./dom.js";

const KEPT = 12;

export function createAnnouncer() {
  // Each sentence is a new node, so that a quick run of events is read in order and none is lost.
  const element = h("div", { class: "acey-spoken", role: "log", "aria-label": "Announcements" });
  return {
    element,
    /** @param {string} text */
    announce(text) {
      if (!text) return;
      element.append(h("p", {}, text));
      if (element.childElementCount > KEPT) element.firstElementChild?.remove();
    },
  };
}
