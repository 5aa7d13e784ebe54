// Building elements. Strings only ever become text nodes, so nobody's words can become markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, unknown>} Attributes "on…" adds a listener; null and false omit. */

/** @type {(element: Element, attributes: Attributes) => void} */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const absent = value == null || (value === false && !name.startsWith("aria-"));
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (absent) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const kept = children.flat().filter((child) => child != null && child !== false);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  return fill(element, ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  return fill(element, ...children);
}

/** @type {(label: Child | Child[], onclick: (event: MouseEvent) => void, more?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, more) =>
  h("button", { type: "button", class: "acey-button", onclick, ...more }, label);

/** The one that the page leads to. @type {typeof button} */
export const primaryButton = (label, onclick, more) =>
  button(label, onclick, { class: "acey-button acey-primary", ...more });

/** @param {string} label */
export const submitButton = (label) => h("button", { class: "acey-button acey-primary" }, label);

/** A double click must not also press whatever takes the button's place.
 * @type {(action: () => unknown) => (event: MouseEvent) => unknown} */
export const once = (action) => (event) => event.detail > 1 || action();

/** SVG from Python, as an image, in which nothing can run.
 * @type {(drawing: string, alt: string) => HTMLImageElement} */
export const picture = (drawing, alt) =>
  h("img", { src: `data:image/svg+xml,${encodeURIComponent(drawing)}`, alt });

/** A form that stays on the page.
 * @type {(submit: () => unknown, ...children: (Child | Child[])[]) => HTMLFormElement} */
export function form(submit, ...children) {
  const element = h("form", {}, ...children);
  element.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return element;
}

/** Where to say why something was not done. A screen reader hears it. @param {Child} [words] */
export const problemLine = (words) =>
  h("p", { class: "acey-notice", "data-tone": "wrong", role: "alert" }, words);

/** @type {(label: string, input: HTMLElement) => HTMLLabelElement} */
export function field(label, input) {
  const boxFirst = input.matches("[type=checkbox], [type=radio]");
  const parts = [h("span", {}, unbroken(label)), input];
  return h("label", { class: "acey-field" }, boxFirst ? parts.reverse() : parts);
}

/** @type {(choices: [value: string, label: string][], value: string) => HTMLSelectElement} */
export const select = (choices, value) =>
  h(
    "select",
    {},
    choices.map(([each, label]) => h("option", { value: each, selected: each === value }, label)),
  );

/**
 * Returns a function that calls `draw` only when its data has changed, which keeps focus and
 * spares screen readers a repeat.
 * @template T
 * @param {(data: T) => unknown} draw
 */
export function whenChanged(draw) {
  /** @type {string | undefined} */
  let drawn;
  return (/** @type {T} */ data) => {
    const key = JSON.stringify([data]);
    if (key === drawn) return;
    drawn = key;
    draw(data);
  };
}

/** The focused element, also inside a shadow root. @param {Element} near */
export const focused = (near) => /** @type {Document} */ (near.getRootNode()).activeElement;

/** A label that may wrap between words, but not inside "1-2" or "6-point". It is not for running
 * text, where a screen reader would stop at each piece. @param {string} label */
export const unbroken = (label) =>
  label
    .split(/(\d+-\w+)/)
    .map((part, index) => (index % 2 ? h("span", { class: "acey-unbroken" }, part) : part));
