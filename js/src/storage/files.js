// Handing text to the user as a file, and taking a file from them.
import { h } from "../dom.js";

const LINK_LIFE_MS = 60_000;

/** @type {(text: string, type: string, extension: string) => string} Returns the file's name. */
export function download(text, type, extension) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const stamp = local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  const name = `acey-deucey-${stamp}.${extension}`;
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  return name;
}

/** @param {Blob} file */
export const inBase64 = async (file) =>
  btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (b) => String.fromCharCode(b)).join(""),
  );
