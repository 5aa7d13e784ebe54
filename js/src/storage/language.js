// The language last chosen in this browser.
import { readText, writeText } from "./stored.js";

const KEY = "acey-widgets:language";

export const lastLanguage = () => readText(KEY);

/** @param {string} chosen */
export const rememberLanguage = (chosen) => writeText(KEY, chosen);
