// Finds the messages in the source, so that Python can send each bundle its own.
import { readFileSync } from "node:fs";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const TEXT = String.raw`(?:${STRING})(?:\s*\+\s*(?:${STRING}))*`;
const CALL = new RegExp(
  String.raw`\b(?:msg\(\s*(${TEXT})|([np])msg\(\s*(${TEXT}),\s*(${TEXT}))(?=\s*[,)])|\b[np]?msg\(`,
  "g",
);

/** @type {(literals: string) => string} */
const read = (literals) => new Function(`return ${literals}`)();

/** Each as its context, text and plural. @param {string} name */
function messagesIn(name) {
  const source = readFileSync(new URL(name, import.meta.url), "utf8");
  return [...source.matchAll(CALL)].map(({ 1: only, 2: kind, 3: first, 4: second, index }) => {
    if (only) return [null, read(only), null];
    if (kind === "p") return [read(first), read(second), null];
    if (kind === "n") return [null, read(first), read(second)];
    const line = source.slice(0, index).split("\n").length;
    throw new Error(`${name}:${line}: a message's text must be written out, in plain quotes.`);
  });
}

/** The text of words.json, given each bundle's source files.
 * @param {Record<string, string[]>} inputs */
export function wordsIndex(inputs) {
  const names = [...new Set(Object.values(inputs).flat())].sort();
  const found = names.map((name) => [name, messagesIn(name)]);
  const files = Object.fromEntries(found.filter(([, messages]) => messages.length));
  const bundles = Object.keys(inputs)
    .sort()
    .map((bundle) => [bundle, inputs[bundle].filter((name) => name in files)]);
  return `${JSON.stringify({ files, bundles: Object.fromEntries(bundles) })}\n`;
}
