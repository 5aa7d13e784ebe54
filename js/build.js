// Bundles the front end into the Python package. With --check, fails if that copy is stale.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

// Every board on a page is sent its own copy.
const BUDGET_BYTES = 100_000;

const { outputFiles } = await build({
  absWorkingDir: dirname(fileURLToPath(import.meta.url)),
  entryPoints: [
    { in: "src/widget.js", out: "board" },
    { in: "src/styles/index.css", out: "board" },
    { in: "src/menu.js", out: "menu" },
    { in: "src/styles/menu.css", out: "menu" },
    { in: "src/server/page.js", out: "page" },
    { in: "src/server/page.css", out: "page" },
    { in: "src/classes/student.js", out: "student" },
    { in: "src/classes/student.css", out: "student" },
    { in: "src/classes/teacher.js", out: "teacher" },
    { in: "src/classes/teacher.css", out: "teacher" },
  ],
  outdir: "../acey_widgets/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16"],
  write: false,
});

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
