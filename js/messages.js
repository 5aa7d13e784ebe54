// Finds the messages in the source, and puts a number in the place of each one's English.
import { readdirSync, readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL(".", import.meta.url));
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const TEXT = String.raw`(?:${STRING})(?:\s*\+\s*(?:${STRING}))*`;
const CALL = new RegExp(
  String.raw`\b(?:msg\(\s*(${TEXT})|([np])msg\(\s*(${TEXT}),\s*(${TEXT}))(?=\s*[,)])|\b[np]?msg\(`,
  "g",
);

/** Each message, as JSON of its context, text and plural. Its place is its number.
 * @type {string[]} */
const messages = [];
/** @type {Record<string, number[]>} */
const files = {};
/** @type {Map<string, string>} */
const numbered = new Map();

/** @type {(literals: string) => string} */
const read = (literals) => new Function(`return ${literals}`)();

const sources = readdirSync(`${ROOT}src`, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".js") && name !== "words.js")
  .map((name) => `src/${name.replaceAll(sep, "/")}`)
  .sort();
for (const name of sources) {
  const source = readFileSync(ROOT + name, "utf8");
  const replaced = source.replace(CALL, (_, only, kind, first, second, at) => {
    if (!only && !kind) {
      const line = source.slice(0, at).split("\n").length;
      throw new Error(`${name}:${line}: a message's text must be written out, in plain quotes.`);
    }
    const parts = only
      ? [null, only, null]
      : kind === "p"
        ? [first, second, null]
        : [null, first, second];
    const key = JSON.stringify(parts.map((part) => part && read(part)));
    if (!messages.includes(key)) messages.push(key);
    const number = messages.indexOf(key);
    files[name] = [...(files[name] ?? []), number];
    return only ? `msg(${number}` : kind === "p" ? `pmsg(0,${number}` : `nmsg(${number},0`;
  });
  numbered.set(name, replaced);
}

/** @type {import("esbuild").Plugin} */
export const numberMessages = {
  name: "number-messages",
  setup(build) {
    build.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const contents = numbered.get(relative(ROOT, path).replaceAll(sep, "/"));
      return contents === undefined ? null : { contents };
    });
  },
};

/** The text of words.json, given each bundle's source files.
 * @param {Record<string, string[]>} inputs */
export function wordsIndex(inputs) {
  const bundles = Object.entries(inputs).map(([bundle, names]) => [
    bundle,
    [...new Set(names.flatMap((name) => files[name] ?? []))],
  ]);
  const all = messages.map((key) => JSON.parse(key));
  return `${JSON.stringify({ messages: all, files, bundles: Object.fromEntries(bundles) })}\n`;
}
