// Choosing the page's language. Each is listed under its own name.
import { h } from "./dom.js";
import { language, languages, msg } from "./words.js";

/** @type {(choose: (language: string) => void) => HTMLSelectElement} */
export function languageSwitch(choose) {
  const options = Object.entries(languages).map(([tag, name]) =>
    h("option", { value: tag, lang: tag, selected: tag === language }, name),
  );
  const list = h("select", { class: "acey-language", "aria-label": msg("Language") }, options);
  list.onchange = () => choose(list.value);
  return list;
}

/** For a page whose words come with it. @param {string} chosen */
export function reloadIn(chosen) {
  const address = new URL(location.href);
  address.searchParams.set("language", chosen);
  location.replace(address);
}
