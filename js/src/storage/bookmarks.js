// Where each course was left, so that a reload returns there. Python writes and checks the content.
/** @import { Bookmark } from "../protocol.js" */
import { readJson, writeJson } from "./stored.js";

const KEY = "acey-widgets.bookmarks.1";
const MOST_COURSES = 50;

/** Oldest first. @returns {[course: string, bookmark: Bookmark][]} */
function stored() {
  const pairs = readJson(KEY);
  return Array.isArray(pairs) ? pairs.filter((pair) => pair?.length === 2) : [];
}

/** @param {string} course */
export const storedBookmark = (course) => new Map(stored()).get(course);

/** @type {(course: string, bookmark: Bookmark) => void} */
export function storeBookmark(course, bookmark) {
  const all = [...stored().filter(([key]) => key !== course), [course, bookmark]];
  writeJson(KEY, all.slice(-MOST_COURSES));
}
