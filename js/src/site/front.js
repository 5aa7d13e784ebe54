// The site's front page holds its text in every language. This shows one, with the switch.
import { languageSwitch, reloadIn } from "../language-switch.js";
import { rememberLanguage } from "../storage/language.js";
import { language } from "../words.js";

/** @param {string} chosen */
function choose(chosen) {
  rememberLanguage(chosen);
  reloadIn(chosen);
}

for (const main of document.querySelectorAll("main")) {
  if (main.lang !== language) main.remove();
  else main.hidden = false;
}
document.querySelector("main")?.prepend(languageSwitch(choose));
const play = /** @type {HTMLAnchorElement} */ (document.querySelector("[href='play.html']"));
if (new URLSearchParams(location.search).has("language")) play.search = `language=${language}`;
