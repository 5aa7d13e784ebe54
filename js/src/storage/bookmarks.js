// Where each course was left, so that a reload returns there. Python writes and checks the content.
/** @import { Bookmark } from "../protocol.js" */

const KEY = "acey-widgets.bookmarks.1";
const MOST_COURSES = 50;

/** Oldest first. @returns {[course: string, bookmark: Bookmark][]} */
function stored() {
  try {
    return [...new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"))];
  } catch {
    return [];
  }
}

/** @param {string} course */
export const storedBookmark = (course) => new Map(stored()).get(course);

/** @type {(course: string, bookmark: Bookmark) => void} */
export function storeBookmark(course, bookmark) {
  const all = [...stored().filter(([key]) => key !== course), [course, bookmark]];
  try {
    localStorage.setItem(KEY, JSON.stringify(all.slice(-MOST_COURSES)));
  } catch {
    // The Progress item says that this browser keeps nothing.
  }
}
