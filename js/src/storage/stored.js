// Reading and writing the browser's storage, which may be full, damaged or refused outright.

/** @typedef {"localStorage" | "sessionStorage"} Area By name, since even looking one up can throw. */

/** @type {(key: string, area?: Area) => string | null} */
export function readText(key, area = "localStorage") {
  try {
    return globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

/** Says whether it was kept. @type {(key: string, text: string, area?: Area) => boolean} */
export function writeText(key, text, area = "localStorage") {
  try {
    globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Null if nothing readable is there. Its shape is the caller's to check. @param {string} key */
export function readJson(key) {
  try {
    return JSON.parse(`${readText(key)}`);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => boolean} */
export const writeJson = (key, value) => writeText(key, JSON.stringify(value));

/** Calls back when another tab changes the key, or this page sends an event of that name.
 * @type {(key: string, listener: () => void, signal: AbortSignal) => void} */
export function watchKey(key, listener, signal) {
  addEventListener(key, listener, { signal });
  addEventListener("storage", (event) => event.key === key && listener(), { signal });
}
