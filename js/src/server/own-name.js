// The box for a player's own name, which this browser remembers.

import { h } from "../dom.js";
import { readText, writeText } from "../storage/stored.js";

const KEY = "acey-widgets:name";

export function nameInput() {
  const input = h("input", { autocomplete: "nickname", value: readText(KEY) });
  input.oninput = () => writeText(KEY, input.value);
  return input;
}
