// "Link to this": the address of what is on show, and the HTML that embeds it.
/** @import { Panel } from "../panels/context.js" */
/** @import { Answer } from "./channels.js" */
import { field, h } from "../dom.js";
import { msg } from "../words.js";

/** @type {(label: string, text: string) => HTMLElement} */
function toCopy(label, text) {
  const box = h("textarea", { readonly: true, rows: 3 }, text);
  box.onfocus = () => box.select();
  return h("div", { class: "acey-to-copy" }, field(label, box));
}

/** @type {(askQuery: () => Promise<Answer<string>>, page: { home: string, embeds?: boolean }) => Panel} */
export const linkPanel =
  (askQuery, { home, embeds }) =>
  ({ addDrawer }) => {
    async function build() {
      const { data, refused } = await askQuery();
      if (!data) return [h("p", {}, refused)];
      const src = `${home}?${data}`;
      const link = toCopy(msg("This link opens what is on show now."), src);
      if (!embeds) return [link];
      const style = "width: 100%; height: 640px; border: 0";
      const frame = h("iframe", { src, title: document.title, allow: "fullscreen", style });
      return [
        link,
        toCopy(
          msg("To show it inside a web page of your own, paste this into that page's HTML."),
          frame.outerHTML,
        ),
      ];
    }
    addDrawer(msg("Link to this"), build, "more");
    return () => {};
  };
