const KEY = "acey-widgets:language";

/** The language last chosen in this browser. @param {string} [chosen] To be kept from now on. */
export function lastLanguage(chosen) {
  try {
    return chosen ? localStorage.setItem(KEY, chosen) : localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
