// Python, off the page's thread. It is sent the query and three packs, and then only JSON text.

/**
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files
 * @typedef {{ mkdirTree: (path: string) => void, writeFile: (path: string, content: Uint8Array) => void }} Disk
 * @typedef {{ receive: (text: string) => void }} Carrier
 * @typedef {(post: (text: string) => void, query: string, lessons: string) => Carrier} MakeCarrier
 * @typedef {{ FS: Disk, pyimport: (name: string) => { Carrier: MakeCarrier } }} Pyodide
 */

const NEWLINE = 10;
const EMPTY_ZIP = Uint8Array.of(80, 75, 5, 6, ...Array(18).fill(0));

/** @type {ReadableStream<unknown>} */
const messages = new ReadableStream({
  start: (queue) => addEventListener("message", ({ data }) => queue.enqueue(data)),
});
const reader = messages.getReader();
const next = async () => (await reader.read()).value;

/** Reads what `_pack` of cli/static_site/light_page.py writes. @returns {Promise<Files>} */
async function nextPack() {
  const packed = /** @type {Blob} */ (await next()).stream();
  const plain = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await plain.arrayBuffer());
  let end = bytes.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const listing = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(
    listing.map(([name, size]) => {
      end += size;
      return [name, bytes.subarray(end - size, end)];
    }),
  );
}

/** @type {(system: Disk, files: Files) => void} */
function install(system, files) {
  for (const [name, content] of files) {
    system.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    system.writeFile(`/${name}`, content);
  }
}

/** @type {(files: Files) => Promise<Pyodide>} */
async function startPython(files) {
  /** @type {(name: string, type?: string) => Blob} */
  function take(name, type) {
    const content = new Blob([files.get(name) ?? ""], { type });
    files.delete(name);
    return content;
  }
  /** @param {string} name */
  const script = (name) => import(URL.createObjectURL(take(name, "text/javascript")));
  const [loader, module] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  const wasm = take("pyodide.asm.wasm", "application/wasm");
  // Pyodide takes its binary and its library only by fetching them. The library is installed loose.
  self.fetch = async (address) => new Response(`${address}`.endsWith(".wasm") ? wasm : EMPTY_ZIP);
  return loader.loadPyodide({
    indexURL: new URL(".", location.href).href,
    createPyodideModule: module.default,
    lockFileContents: await take("pyodide-lock.json").text(),
    env: { PYTHONPATH: "/python" },
    fsInit: (/** @type {Disk} */ system) => install(system, files),
  });
}

async function run() {
  const query = `${await next()}`;
  const python = await startPython(await nextPack());
  postMessage({ started: true });
  install(python.FS, await nextPack());
  const { Carrier } = python.pyimport("acey_widgets.worker.carrier");
  install(python.FS, await nextPack());
  const carrier = Carrier((text) => postMessage(text), query, "/lessons");
  for (;;) carrier.receive(`${await next()}`);
}

run().catch((error) => {
  console.error(error);
  postMessage({ failed: true });
});

export {};
