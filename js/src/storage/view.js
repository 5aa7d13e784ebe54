// The choices made under View, on the no-code page. docs/formats.md has the format.
/** @import { Options } from "../protocol.js" */
import { readJson, watchKey, writeJson } from "./stored.js";

const KEY = "acey-widgets:view:1";

/** Only those that the person has changed. @type {() => Partial<Options>} */
export const storedView = () => ({ ...readJson(KEY) });

/** @type {(name: keyof Options, value: boolean | number) => void} */
export function storeViewChoice(name, value) {
  writeJson(KEY, { ...storedView(), [name]: value });
  dispatchEvent(new Event(KEY));
}

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export const watchView = (listener, signal) => watchKey(KEY, listener, signal);
