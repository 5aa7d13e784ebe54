// The page's line to Python: it downloads the packs, feeds the worker, and tells how far it is.
/** @import { Socket } from "../server/channels.js" */
/** @import { Built } from "./built.js" */
/** @import { Loading } from "./loading.js" */
import { createChannels } from "../server/channels.js";
import { language, msg } from "../words.js";
import { keepPack, keepPage } from "./offline.js";

const STOPPED = msg("Python has stopped. Reload the page, or try a newer browser.");
const NOT_DOWNLOADED = msg("The game could not be loaded. Check your connection, and try again.");

/** @type {(pack: Built["packs"][0], arrived: (bytes: number) => void) => Promise<Blob>} */
async function download({ path, bytes }, arrived) {
  const response = await fetch(path);
  const counter = new TransformStream({
    transform(chunk, onward) {
      arrived(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counter)).blob();
  // A network's sign-in page can stand in for any file, and must not be kept as that file.
  if (!response.ok || content.size !== bytes) throw new Error(`${path} did not arrive whole.`);
  return content;
}

/** Channels may be opened at once, and are answered when Python is ready.
 * @type {(built: Built, loading: Loading) => Socket} */
export function startPython(built, loading) {
  const worker = new Worker(built.worker, { type: "module" });
  /** Held back until the worker has its packs. @type {string[] | null} */
  let early = [];
  const channels = createChannels((message) => {
    const text = JSON.stringify(message);
    if (early) early.push(text);
    else worker.postMessage(text);
    return true;
  });

  worker.onerror = () => loading.fail(NOT_DOWNLOADED);
  worker.onmessage = ({ data }) => {
    if (typeof data === "string") channels.deliver(data);
    else if (data.started) loading.started();
    else loading.fail(STOPPED);
  };
  worker.postMessage(`${location.search}&language=${language}`);

  async function feed() {
    const keeping = [];
    for (const pack of built.packs) {
      const content = await download(pack, loading.arrived);
      worker.postMessage(content);
      keeping.push(keepPack(pack.path, content).catch(() => {}));
    }
    for (const text of early ?? []) worker.postMessage(text);
    early = null;
    Promise.all(keeping)
      .then(() => keepPage(built))
      .catch(() => {});
  }
  feed().catch(() => loading.fail(NOT_DOWNLOADED));
  return channels;
}
