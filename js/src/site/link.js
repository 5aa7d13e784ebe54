// "Link to this": the address of what is on show, and the HTML that embeds it.
/** @import { Panel } from "../panels/context.js" */
/** @import { Answer } from "../server/channels.js" */
import { field, h } from "../dom.js";
import { msg } from "../words.js";

/** @type {(label: string, text: string) => HTMLElement} */
function toCopy(label, text) {
  const box = h("textarea", { readonly: true, rows: 3 }, text);
  box.onfocus = () => box.select();
  return h("div", { class: "acey-to-copy" }, field(label, box));
}

/** @type {(askQuery: () => Promise<Answer<string>>) => Panel} */
export const linkPanel =
  (askQuery) =>
  ({ addDrawer }) => {
    async function build() {
      const { data, refused } = await askQuery();
      if (!data) return [h("p", {}, refused)];
      const src = new URL(`play.html?${data}`, location.href).href;
      const style = "width: 100%; height: 640px; border: 0";
      const frame = h("iframe", { src, title: document.title, allow: "fullscreen", style });
      return [
        toCopy(msg("This link opens what is on show now."), src),
        toCopy(
          msg("To show it inside a web page of your own, paste this into that page's HTML."),
          frame.outerHTML,
        ),
      ];
    }
    addDrawer(msg("Link to this"), build, "more");
    return () => {};
  };
