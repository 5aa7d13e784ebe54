// Keeping the page for use offline. Where a browser refuses that, the page works as it is.
/** @import { Built } from "./built.js" */
import { FILES, openCache, PAGES } from "./built.js";

/** @type {(path: string, content: Blob) => Promise<void>} */
export async function keepPack(path, content) {
  const cache = await openCache();
  if (!(await cache.match(path))) await cache.put(path, new Response(content));
}

/**
 * Call it once the packs are kept. A page is stored only after all that it needs, and an earlier
 * build goes last, so the cache holds a whole site at every moment.
 * @param {Built} built
 */
export async function keepPage({ worker, packs }) {
  const scope = new URL(".", location.href).href;
  const linked = [...document.querySelectorAll("script[src], link[rel=stylesheet]")];
  const own = linked.map((each) => `${each.getAttribute("src") ?? each.getAttribute("href")}`);
  const files = [...own.filter((path) => path.startsWith(FILES)), worker];
  files.push(...packs.map(({ path }) => path));
  const cache = await openCache();
  for (const path of files) if (!(await cache.match(path))) await cache.add(path);

  for (const page of PAGES) {
    const response = await fetch(page, { cache: "no-cache" });
    const text = await response.text();
    // The site may have been built again since this page was opened.
    const fits = page !== PAGES[0] || files.every((path) => text.includes(path));
    if (!response.ok || !fits) return;
    await cache.put(page, new Response(text, { headers: { "Content-Type": "text/html" } }));
  }
  const wanted = [...files, ...PAGES].map((path) => scope + path);
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);

  // Last, as a request made while one worker replaces another can stall the change in Chromium.
  // JupyterLite registers the same script at an address of its own, and may be using it now.
  const registered = await navigator.serviceWorker.getRegistration(scope);
  if (registered?.scope === scope) await registered.update();
  else await navigator.serviceWorker.register("service-worker.js");
}
