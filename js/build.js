// Bundles the front end into the Python package. With --check, fails if that copy is stale.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { wordsIndex } from "./messages.js";

// Of the board's script and styles, gzipped.
const BUDGET_BYTES = 60_000;

const WORDED_WIDGETS = [
  { in: "src/widget.js", out: "board" },
  { in: "src/menu-widget.js", out: "menu" },
];
const WIDGETS = [
  { in: "src/styles/index.css", out: "board" },
  { in: "src/loader.js", out: "loader" },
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
    // Names are kept and lines are short, so that a stack trace can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    target: ["es2022", "chrome111", "firefox115", "safari16"],
    ...options,
    metafile: true,
    write: false,
  });
  for (const [path, output] of Object.entries(metafile.outputs)) {
    if (path.endsWith(".js")) inputs[basename(path, ".js")] = Object.keys(output.inputs);
  }
  return outputFiles;
}

const outputFiles = [
  // Such a widget's code is a function of its words: see in-language.js.
  ...(await bundle({
    entryPoints: WORDED_WIDGETS,
    format: "iife",
    globalName: "widget",
    banner: { js: "function load(WORDS) {" },
    footer: { js: "return widget; }\nexport default load().inLanguage(load);" },
  })),
  ...(await bundle({ entryPoints: WIDGETS, format: "esm" })),
  ...(await bundle({
    entryPoints: PAGES,
    format: "iife",
    inject: ["src/page-words.js"],
  })),
];
const index = { path: join(STATIC, "words.json"), text: wordsIndex(inputs) };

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
