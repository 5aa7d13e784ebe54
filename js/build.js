// Bundles the front end into the Python package. With --check, fails if that copy is stale.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

// Every board on a page is sent its own copy.
const BUDGET_BYTES = 100_000;

// Properties that only our own code reads, and never by a string, so the widgets shorten them.
const SHORTENED =
  /^(add(Message|MenuItem|Drawer)|set(Marks|Picker|Option)|on(Decision|Snapshot|Options|Reply)|announce|controller|gesture|slots|portrait|behind)$/;

const WIDGETS = [
  { in: "src/widget.js", out: "board" },
  { in: "src/styles/index.css", out: "board" },
  { in: "src/styles/pair.css", out: "pair" },
  { in: "src/menu.js", out: "menu" },
  { in: "src/styles/menu.css", out: "menu" },
  { in: "src/marimo-box.js", out: "marimo-box" },
];
// Plain scripts: JupyterHub does not count a request for a module as signed in.
const PAGES = [
  { in: "src/server/page.js", out: "page" },
  { in: "src/server/page.css", out: "page" },
  { in: "src/site/page.js", out: "site" },
  { in: "src/site/page.css", out: "site" },
  { in: "src/site/worker.js", out: "site-worker" },
  { in: "src/site/service-worker.js", out: "site-offline" },
  { in: "src/saved/replay.js", out: "replay" },
  { in: "src/saved/replay.css", out: "replay" },
  { in: "src/classes/student.js", out: "student" },
  { in: "src/classes/student.css", out: "student" },
  { in: "src/classes/teacher.js", out: "teacher" },
  { in: "src/classes/teacher.css", out: "teacher" },
];

/** @type {(entryPoints: typeof PAGES, format: "esm" | "iife") => Promise<import("esbuild").OutputFile[]>} */
async function bundle(entryPoints, format) {
  const { outputFiles } = await build({
    absWorkingDir: dirname(fileURLToPath(import.meta.url)),
    entryPoints,
    outdir: "../acey_widgets/static",
    bundle: true,
    minify: true,
    mangleProps: entryPoints === WIDGETS ? SHORTENED : undefined,
    format,
    target: ["es2022", "chrome111", "firefox115", "safari16"],
    write: false,
  });
  return outputFiles;
}
const outputFiles = [...(await bundle(WIDGETS, "esm")), ...(await bundle(PAGES, "iife"))];

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8").replaceAll("\r\n", "\n") !== text) {
    console.error(`${basename(path)} is stale: run "npm run build" in js/ and commit the result.`);
    process.exitCode = 1;
  }
}

const board = outputFiles.filter(({ path }) => basename(path).startsWith("board."));
const size = board.reduce((sum, file) => sum + file.contents.length, 0);
console.log(`JS and CSS: ${size} of ${BUDGET_BYTES} bytes`);
if (size >= BUDGET_BYTES) process.exitCode = 1;
