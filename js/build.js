// Bundles the front end into the Python package. With --check, fails if that copy is stale.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { numberMessages, wordsIndex } from "./messages.js";

// Of the board's script and styles, gzipped.
const BUDGET_BYTES = 60_000;

// Properties that only our own code reads, and never by a string, so the widgets shorten them.
const SHORTENED =
  /^(add(Message|MenuItem|Drawer)|set(Marks|Picker|Option)|on(Decision|Snapshot|Options|Reply)|announce|controller|gesture|slots|portrait|behind|along|between|neighbour|opener|picker|diceBox|dieSeat|spotAt)$/;

const WORDED_WIDGETS = [
  { in: "src/widget.js", out: "board" },
  { in: "src/menu.js", out: "menu" },
];
const WIDGETS = [
  { in: "src/styles/index.css", out: "board" },
  { in: "src/styles/pair.css", out: "pair" },
  { in: "src/styles/menu.css", out: "menu" },
  { in: "src/marimo-box.js", out: "marimo-box" },
];
// Plain scripts: JupyterHub does not count a request for a module as signed in.
const PAGES = [
  { in: "src/server/page.js", out: "page" },
  { in: "src/server/page.css", out: "page" },
  { in: "src/site/page.js", out: "site" },
  { in: "src/site/page.css", out: "site" },
  { in: "src/site/front.js", out: "site-front" },
  { in: "src/site/worker.js", out: "site-worker" },
  { in: "src/site/service-worker.js", out: "site-offline" },
  { in: "src/saved/replay.js", out: "replay" },
  { in: "src/saved/replay.css", out: "replay" },
  { in: "src/classes/student.js", out: "student" },
  { in: "src/classes/student.css", out: "student" },
  { in: "src/classes/teacher.js", out: "teacher" },
  { in: "src/classes/teacher.css", out: "teacher" },
];

const FOLDER = dirname(fileURLToPath(import.meta.url));
const STATIC = join(FOLDER, "../acey_widgets/static");
/** Each script's source files. @type {Record<string, string[]>} */
const inputs = {};

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: FOLDER,
    outdir: STATIC,
    bundle: true,
    minify: true,
    target: ["es2022", "chrome111", "firefox115", "safari16"],
    plugins: [numberMessages],
    ...options,
    metafile: true,
    write: false,
  });
  for (const [path, output] of Object.entries(metafile.outputs)) {
    if (path.endsWith(".js")) inputs[basename(path, ".js")] ??= Object.keys(output.inputs);
  }
  return outputFiles;
}

/** A widget whose code runs once its model's words are known.
 * @param {(typeof WIDGETS)[number]} entry */
async function inLanguage(entry) {
  const [{ path, text }] = await bundle({
    entryPoints: [entry],
    format: "esm",
    mangleProps: SHORTENED,
  });
  const body = text.replace(/export\{([\w$]+) as render\};\s*$/, "return $1");
  const contents = `import { inLanguage } from "./src/in-language.js";
    export default inLanguage((WORDS) => { ${body} });`;
  const stdin = { contents, resolveDir: FOLDER };
  return (await bundle({ stdin, outdir: undefined, outfile: path, format: "esm" }))[0];
}

const outputFiles = [
  ...(await Promise.all(WORDED_WIDGETS.map(inLanguage))),
  ...(await bundle({ entryPoints: WIDGETS, format: "esm" })),
  ...(await bundle({
    entryPoints: PAGES,
    format: "iife",
    inject: ["src/page-words.js"],
  })),
];
const sorted = Object.fromEntries(Object.entries(inputs).sort());
const index = { path: join(STATIC, "words.json"), text: wordsIndex(sorted) };

for (const { path, text } of [...outputFiles, index]) {
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8").replaceAll("\r\n", "\n") !== text) {
    console.error(`${basename(path)} is stale: run "npm run build" in js/ and commit the result.`);
    process.exitCode = 1;
  }
}

const board = outputFiles.filter(({ path }) => basename(path).startsWith("board."));
const size = board.reduce((sum, file) => sum + gzipSync(file.contents).length, 0);
console.log(`JS and CSS, gzipped: ${size} of ${BUDGET_BYTES} bytes`);
if (size >= BUDGET_BYTES) process.exitCode = 1;
