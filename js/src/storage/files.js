// Handing text to the user as a file, and taking a file from them.
import { h } from "../dom.js";

const LINK_LIFE_MS = 60_000;

/** @type {(content: BlobPart, type: string, extension: string) => string} Returns the file's name. */
export function download(content, type, extension) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const stamp = local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  const name = `acey-deucey-${stamp}.${extension}`;
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  return name;
}

/** At twice its stated size, which is sharp on a projector. @type {(svg: string) => Promise<Blob>} */
export async function asPng(svg) {
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = h("canvas", { width: image.width * 2, height: image.height * 2 });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob(/** @type {BlobCallback} */ (done)));
}

/** @param {Blob} file */
export const inBase64 = async (file) =>
  btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (b) => String.fromCharCode(b)).join(""),
  );
