// What build.js gives a page as its `WORDS`. The server sends one language, which it has chosen.
// A static page has no server to choose, so it holds them all.
/** @import { Words } from "./protocol.js" */
import { lastLanguage } from "./storage/language.js";

function choose() {
  const element = /** @type {HTMLElement} */ (document.getElementById("acey-words"));
  /** @type {Words[]} */
  const offered = JSON.parse(`${element.textContent}`);
  const asked = new URLSearchParams(location.search).get("language");
  const wanted = [asked, lastLanguage(), element.dataset.preset, ...navigator.languages];
  /** @param {string} tag */
  const base = (tag) => tag.split(/[-_]/)[0].toLowerCase();
  const [words = offered[0]] = wanted.flatMap((tag) => [
    ...offered.filter(({ language }) => language === tag),
    ...offered.filter(({ language }) => tag && base(language) === base(tag)),
  ]);
  document.documentElement.lang = words.language;
  return words;
}

export const WORDS = /* @__PURE__ */ choose();
