// Text from a lesson: paragraphs of runs, in which every second run is bold.
/** @import { Formula, LessonView, MathNode } from "../protocol.js" */
import { fill, h, setAttributes } from "../dom.js";

/** @typedef {LessonView["text"]} Prose */

/** @type {(run: Prose[0][0]) => (string | Formula)[]} */
const piecesOf = (run) => (typeof run === "string" ? [run] : run);

/** The browser typesets MathML by itself. @type {(node: unknown) => Element | string} */
function typeset(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children] = /** @type {MathNode} */ (node);
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  setAttributes(element, attributes);
  return fill(element, children.map(typeset));
}

/** @type {(prose: Prose, lang?: string | null) => HTMLElement[]} */
export const paragraphs = (prose, lang) =>
  prose.map((runs) => {
    const drawn = runs.map((run) =>
      piecesOf(run).map((x) => (typeof x === "string" ? x : typeset(x[1]))),
    );
    return h("p", { lang }, ...drawn.map((run, i) => (i % 2 ? h("b", {}, run) : run)));
  });

/** @param {Prose} prose */
export const plain = (prose) =>
  prose
    .map((runs) =>
      runs
        .flatMap(piecesOf)
        .map((x) => (typeof x === "string" ? x : x[0]))
        .join(""),
    )
    .join(" ");
