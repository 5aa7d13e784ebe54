// Text from a lesson: paragraphs of runs, in which every second run is bold.
/** @import { LessonView } from "../protocol.js" */
import { h } from "../dom.js";

/** @typedef {LessonView["text"]} Prose */

/** @type {(prose: Prose, lang?: string | null) => HTMLElement[]} */
export const paragraphs = (prose, lang) =>
  prose.map((runs) => h("p", { lang }, ...runs.map((run, i) => (i % 2 ? h("b", {}, run) : run))));

/** @param {Prose} prose */
export const plain = (prose) => prose.map((runs) => runs.join("")).join(" ");
