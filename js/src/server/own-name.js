// The box for a player's own name, which this browser remembers. Storage may be refused.
import { h } from "../dom.js";

const KEY = "acey-widgets:name";

export function nameInput() {
  const input = h("input", { autocomplete: "nickname" });
  try {
    input.value = localStorage.getItem(KEY) ?? "";
    input.oninput = () => localStorage.setItem(KEY, input.value);
  } catch {}
  return input;
}
