// What the build has told the page, and where the page keeps its files for use offline.

/**
 * Written by cli/static_site/light_page.py.
 * @typedef {object} Built
 * @property {Record<string, string>} covers The picture of the welcome, in each language.
 * @property {string[]} keys Those with which an address chooses what to open.
 * @property {string} worker
 * @property {{ path: string, bytes: number }[]} packs
 */

export const FILES = "play-files/";
export const PAGES = ["play.html", "index.html"];

/** Sites in two folders of one host each have their own. Plain HTTP has none, so this rejects. */
export const openCache = async () => caches.open(`acey-widgets:${new URL(".", location.href)}`);
