// What was last chosen where a game starts, on the no-code page. Storage may be refused.
/** @import { FrontPage, SetupForm } from "../protocol.js" */
import { readJson, readText, writeJson, writeText } from "./stored.js";

/** @typedef {Omit<SetupForm, "rules"> & { variant: string }} Choices */

const PREFIX = "acey-widgets:setup:1:";

/**
 * The fields, by the key that holds them. Rules and seats are kept under those that the page began
 * with, so that a page set up for another variant or level opens with its own.
 * @type {(page: FrontPage) => [string, (keyof Choices)[]][]}
 */
const keysOf = (page) => [
  [`rules:${page.rules}`, ["variant"]],
  [`seats:${page.seats}`, ["players", "names"]],
  ["length", ["short", "match"]],
  ["pace", ["quick"]],
];

/** An earlier release kept a variant and each option. They become the code of those rules.
 * @param {FrontPage} page */
function recallRules(page) {
  const [now, former] = [page.rules, page.formerRules].map((key) =>
    readJson(`${PREFIX}rules:${key}`),
  );
  const { variant, options } = now ?? former ?? {};
  const words = Object.entries(options ?? {}).map(([name, value]) =>
    typeof value === "boolean" ? `${value ? "" : "no-"}${name}` : `${name}-${value}`,
  );
  return variant && [variant, ...words].join(".");
}

/** @type {(page: FrontPage) => Partial<Choices>} */
export function recall(page) {
  const stored = keysOf(page).flatMap(([key, names]) => {
    const fields = readJson(PREFIX + key);
    return names.flatMap((name) => (fields?.[name] == null ? [] : [[name, fields[name]]]));
  });
  return { ...Object.fromEntries(stored), variant: recallRules(page) };
}

/** @type {(page: FrontPage, chosen: { [Name in keyof Choices]?: unknown }) => void} */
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
