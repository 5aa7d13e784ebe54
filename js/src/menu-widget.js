// The no-code page's menu as an anywidget. `App` shows the boards.
/** @import { RenderProps } from "@anywidget/types" */
import { addressHasAny, mountMenu } from "./menu.js";
import { frameIfNotLive } from "./not-live.js";
import { lastLanguage, rememberLanguage } from "./storage/language.js";
import { language, msg } from "./words.js";

export { inLanguage } from "./in-language.js";

const PATIENCE_MS = 6000;
const SILENT = msg("Python is not answering. Reload the page, or open its link again.");

/** @param {RenderProps<{ page: string, cover: string, problem: string, address_keys: string[], follows_browser: boolean }>} view */
export function render({ model, el }) {
  const closing = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const menu = mountMenu(
    frameIfNotLive(model, el) ?? el,
    {
      cover: model.get("cover"),
      page: () => model.get("page"),
      go(page) {
        if (page === model.get("page")) return;
        clearTimeout(timer);
        timer = setTimeout(() => menu.say(SILENT), PATIENCE_MS);
        model.send({ page });
      },
      speak(chosen) {
        rememberLanguage(chosen);
        model.send({ language: chosen });
      },
    },
    closing.signal,
  );
  function draw() {
    clearTimeout(timer);
    menu.explain(model.get("problem"));
    menu.draw();
  }
  draw();
  const events = ["change:page", "change:problem"];
  for (const event of events) model.on(event, draw);

  const wanted = [lastLanguage() || [], navigator.languages].flat();
  if (model.get("follows_browser") && !wanted[0]?.startsWith(language)) model.send({ wanted });
  if (!addressHasAny(model.get("address_keys"))) menu.goBack();
  if (location.search) model.send({ address: location.search });
  return () => {
    closing.abort();
    clearTimeout(timer);
    for (const event of events) model.off(event, draw);
  };
}
