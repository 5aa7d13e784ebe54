// The front end's messages. Python sends their translations into one language, which are known
// before any module runs, so a constant may hold a message.
/** @import { Words } from "./protocol.js" */

/**
 * @template {string} Text
 * @typedef {Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never} Names
 */
/**
 * @template {string} Name
 * @typedef {[Name] extends [never] ? [] : [Record<Name, string | number>]} Fields
 */

/** With none, as in the tests, it speaks English. @type {Words} */
const words =
  // @ts-expect-error: build.js declares it around each bundle.
  typeof WORDS === "object" ? WORDS : { language: "en", languages: {}, plurals: "", messages: {} };

export const { language, languages } = words;

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A translation's `{Side}` is `{side}` with a capital letter.
 * @type {(text: string, fields?: Record<string, string | number>) => string} */
const filled = (text, fields = {}) =>
  text.replace(/\{(\w)(\w*)\}/g, (written, first, rest) => {
    const value = `${fields[first.toLowerCase() + rest] ?? written}`;
    return first < "a" ? capitalised(value) : value;
  });

/** A whole sentence or label, with named fields.
 * @type {<Text extends string>(text: Text, ...fields: Fields<Names<Text>>) => string} */
export const msg = (text, ...[fields]) => filled(words.messages[text]?.[0] ?? text, fields);

/** For English that has several meanings. The context says which.
 * @type {<Text extends string>(context: string, text: Text, ...fields: Fields<Names<Text>>) => string} */
export const pmsg = (context, text, ...[fields]) =>
  filled(words.messages[`${context}|${text}`]?.[0] ?? text, fields);

/** For a message that depends on a number, which is its field `{n}`.
 * @type {<Text extends string>(one: string, many: Text, n: number, ...fields: Fields<Exclude<Names<Text>, "n">>) => string} */
export const nmsg = (one, many, n, ...[fields]) =>
  filled(
    words.messages[one]?.[+words.plurals[n < 200 ? n : 100 + (n % 100)]] ?? (n === 1 ? one : many),
    { n, ...fields },
  );
