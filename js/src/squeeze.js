// Making text fit a place of fixed size, as a language with longer words needs.
import { setAttributes } from "./dom.js";

/** @param {Element} element */
export const overflows = (element) =>
  element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;

/** Takes the least `data-squeeze` that will do, and says whether any did. The styles give each
 * step its smaller type. @type {(element: Element, tooBig?: (element: Element) => boolean) => boolean} */
export const squeeze = (element, tooBig = overflows) =>
  [null, 1, 2].some((step) => {
    setAttributes(element, { "data-squeeze": step });
    return !tooBig(element);
  });
