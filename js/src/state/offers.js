// Unpacks the routes and refusals that Python worked out for this position.
/** @import { Offers, Refusal, Side } from "../protocol.js" */
/** @import { Place, Route } from "../types.js" */
import { PLACES } from "./places.js";

/** @type {(text: string) => string[]} */
const words = (text) => text.split(" ").filter(Boolean);

/** Reads "13 3:10* 1:9": from 13, a 3 to 10 that hits, then a 1 to 9.
 * @type {(offers: Offers | null) => Route[]} */
export function routesOf(offers) {
  return (offers?.routes ?? []).map((text) => {
    const [source, ...rest] = words(text);
    const steps = rest.map((word) => ({
      die: +word[0],
      target: word.slice(2).replace("*", ""),
      hit: word.endsWith("*"),
    }));
    return { source, target: steps[steps.length - 1].target, steps };
  });
}

/** @type {(offers: Offers, index: number) => Refusal} */
export function refusalAt(offers, index) {
  const [[form], numbers, places, dice] = offers.refusals[index].split("|").map(words);
  const [reason, text] = offers.forms[+form];
  return {
    reason,
    text: text.replace(/#/g, () => `${numbers.shift()}`),
    places: places.map((word) => [
      /** @type {Side} */ (word[0] === "w" ? "white" : "black"),
      word.slice(1),
    ]),
    dice: dice.map(Number),
  };
}

/** Why a checker cannot be picked up at `source`, or, given `target`, be put down there.
 * @type {(offers: Offers, source: Place, target?: Place) => Refusal | null} */
export function refusalFor(offers, source, target) {
  const row = target ? offers.drop[source] : offers.pick;
  const index = +words(row)[PLACES.indexOf(target ?? source)];
  return index < 0 ? null : refusalAt(offers, index);
}

/** @type {(text: string, reason?: string) => Refusal} */
export const plainRefusal = (text, reason = "refused") => ({ reason, text, places: [], dice: [] });
