// Answers from the cache that offline.js fills. It knows no build, so it is never out of date.
// JupyterLite's service worker may follow in the same file, and gets every other request.
import { FILES, openCache, PAGES } from "./built.js";

/** A network that is there but does not answer is no better than none. */
const PATIENCE_MS = 4000;

/**
 * TypeScript cannot hold a page's types and a service worker's in one project.
 * @typedef {{ request: Request, respondWith: (response: Promise<Response>) => void }} FetchEvent
 * @typedef {object} Scope
 * @property {() => void} skipWaiting
 * @property {{ claim: () => void }} clients
 * @property {(type: string, listener: (event: FetchEvent) => void) => void} addEventListener
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const root = new URL(".", location.href).href;

/** @param {string} path */
const kept = async (path) => (await openCache().catch(() => null))?.match(path);

/** The network comes first, so a rebuilt site shows at the next visit.
 * @type {(request: Request, page: string) => Promise<Response>} */
async function newest(request, page) {
  const fresh = fetch(request, { cache: "no-cache" });
  const answered = fresh.then(
    ({ status }) => status < 500,
    () => false,
  );
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return (await Promise.race([answered, late])) ? fresh : ((await kept(page)) ?? fresh);
}

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("activate", () => scope.clients.claim());
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const [path] = request.url.slice(root.length).split(/[?#]/);
  // Some hosts drop the ".html" from an address.
  const page = PAGES.find((each) => [path, `${path || "index"}.html`].includes(each));
  if (path.startsWith(FILES)) event.respondWith(kept(path).then((file) => file ?? fetch(request)));
  else if (page && request.mode === "navigate") event.respondWith(newest(request, page));
});
