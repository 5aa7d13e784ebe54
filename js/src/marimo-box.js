// An ipywidgets box in marimo, which has none: each child in an element with its layout's style.
/** @import { RenderProps } from "@anywidget/types" */

/**
 * @typedef {Record<string, string>} Style
 * @typedef {{ classes: string[], style: Style, children: { widget: string, style: Style }[] }} Contents
 */

/** @type {(element: HTMLElement, style: Style) => void} */
function setStyle(element, style) {
  element.style.cssText = "";
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
}

/** @param {RenderProps<{ contents: Contents }>} view */
function render({ model, el, host, signal }) {
  const box = el.appendChild(document.createElement("div"));
  const places = model.get("contents").children.map(() => document.createElement("div"));
  box.append(...places);
  const drawn = new Set();

  function draw() {
    const { classes, style, children } = model.get("contents");
    box.className = classes.join(" ");
    setStyle(box, style);
    children.forEach(async ({ widget, style }, index) => {
      setStyle(places[index], style);
      // A board starts to act and to speak when it is drawn, so a hidden one waits.
      if (style.display === "none" || drawn.has(widget)) return;
      drawn.add(widget);
      await (await host.getWidget(widget)).render({ el: places[index], signal });
    });
  }
  model.on("change:contents", draw);
  draw();
}

export default { render };
