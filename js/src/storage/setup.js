// What was last chosen where a game starts, on the no-code page. Storage may be refused.
/** @import { FrontPage, SetupForm } from "../protocol.js" */
import { readJson, readText, writeJson, writeText } from "./stored.js";

const PREFIX = "acey-widgets:setup:1:";

/**
 * The fields, by the key that holds them. Rules and seats are kept under those that the page began
 * with, so that a page set up for another variant or level opens with its own.
 * @type {(page: FrontPage) => [string, (keyof SetupForm)[]][]}
 */
const keysOf = (page) => [
  [`rules:${page.rules}`, ["variant", "options"]],
  [`seats:${page.seats}`, ["players", "names"]],
  ["length", ["short", "match"]],
  ["pace", ["quick"]],
];

/** @type {(page: FrontPage) => Partial<SetupForm>} */
export function recall(page) {
  const stored = keysOf(page).flatMap(([key, names]) => {
    const fields = readJson(PREFIX + key);
    return names.flatMap((name) => (fields?.[name] == null ? [] : [[name, fields[name]]]));
  });
  return Object.fromEntries(stored);
}

/** @type {(page: FrontPage, chosen: { [Name in keyof SetupForm]?: unknown }) => void} */
export function remember(page, chosen) {
  for (const [key, names] of keysOf(page)) {
    if (!(names[0] in chosen)) continue;
    const fields = Object.fromEntries(names.map((name) => [name, chosen[name]]));
    writeJson(PREFIX + key, fields);
  }
}

/** Leaves a variant for the next form that opens in this tab or, given none, takes what was left.
 * @param {string} [variant] */
export function handOverVariant(variant = "") {
  const left = readText(`${PREFIX}variant`, "sessionStorage");
  writeText(`${PREFIX}variant`, variant, "sessionStorage");
  return left;
}
