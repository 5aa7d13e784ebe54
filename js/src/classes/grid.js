// Each student against each exercise. Cells change in place, so a screen reader keeps its place.
/** @import { Cell, ExerciseColumn, StudentRow } from "../protocol.js" */
import { button, fill, h, select, setAttributes, whenChanged } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { labelled, spoken } from "./parts.js";

const HINTS = pmsg("the initial of: hints", "h");
const SHOWN = pmsg("the initial of: Show me", "s");
const STUCK = pmsg("a student", "stuck");
const LEGEND = [
  ["solved", "✓3", msg("solved, in 3 tries")],
  ["missed", "×2", msg("2 wrong or refused tries")],
  ["helped", `${HINTS} ${SHOWN}`, msg("hints, Show me")],
  ["open", "", pmsg("an exercise", "open now")],
  ["stuck", "!", STUCK],
];

/** @param {StudentRow} row */
const solvedBy = (row) => row.cells.filter((cell) => cell?.[0]).length;
/** The rows come in the order of their names, which settles a tie.
 * @type {Record<string, [string, (one: StudentRow, other: StudentRow) => number]>} */
const ORDERS = {
  name: [msg("Name"), () => 0],
  progress: [msg("Fewest solved first"), (one, other) => solvedBy(one) - solvedBy(other)],
  stuck: [msg("Stuck first"), (one, other) => Number(!one.stuck) - Number(!other.stuck)],
};

/** @param {Cell | null} cell */
export function cellInWords(cell) {
  if (!cell) return pmsg("an exercise", "Not begun.");
  const [solved, tries, refused, hints, shown] = cell;
  return [
    solved ? pmsg("an exercise", "Solved.") : pmsg("an exercise", "Not solved."),
    tries && msg("Tries: {tries}.", { tries }),
    refused && msg("Refused moves: {refused}.", { refused }),
    hints && msg("Hints: {hints}.", { hints }),
    shown && msg("Show me: {shown}.", { shown }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(element: HTMLElement, cell: Cell | null, open: boolean, stuck: boolean) => void} */
function drawCell(element, cell, open, stuck) {
  const [solved, tries, refused, hints, shown] = cell ?? [false, 0, 0, 0, 0];
  const misses = tries + refused;
  const state = stuck ? "stuck" : solved ? "solved" : misses ? "missed" : cell && "helped";
  const mark = solved
    ? `✓${tries > 1 ? tries : ""}`
    : `${stuck ? "!" : misses ? "×" : ""}${misses || ""}`;
  const now = stuck ? pmsg("a student", "Stuck.") : open ? pmsg("an exercise", "Open now.") : "";
  const words = `${now} ${cellInWords(cell)}`.trim();
  setAttributes(element, { "data-state": state, "data-open": open });
  const help = h("small", {}, [hints && HINTS, shown && SHOWN].filter(Boolean).join(" "));
  fill(element, h("span", { "aria-hidden": true, title: words }, mark, help), spoken(words));
}

/** @type {(id: string, count: number, open: (id: string) => void) => { element: HTMLElement, update: (row: StudentRow) => void }} */
function createRow(id, count, open) {
  const name = button("", () => open(id), { class: "class-name", "aria-haspopup": "dialog" });
  const total = h("td", { class: "class-total" });
  const cells = Array.from({ length: count }, () => h("td"));
  const draws = cells.map((element) =>
    whenChanged((/** @type {[Cell | null, boolean, boolean]} */ data) =>
      drawCell(element, ...data),
    ),
  );
  const drawName = whenChanged((/** @type {[string, string]} */ [text, note]) =>
    fill(name, h("bdi", {}, text), note && h("small", {}, ` ${note}`)),
  );
  const drawTotal = whenChanged((/** @type {number} */ solved) => fill(total, solved));
  return {
    element: h("tr", {}, h("th", { scope: "row" }, name), total, cells),
    update(row) {
      const notes = [row.stuck && STUCK, !row.here && pmsg("a student", "away")];
      drawName([row.name, notes.filter(Boolean).join(", ")]);
      drawTotal(solvedBy(row));
      draws.forEach((draw, index) => {
        const open = row.here && row.at === index;
        draw([row.cells[index], open, row.at === index && Boolean(row.stuck)]);
      });
    },
  };
}

/** @param {ExerciseColumn[]} exercises */
function heading(exercises) {
  const starts = exercises.flatMap((each, i) => (each.topic === exercises[i - 1]?.topic ? [] : i));
  const topics = starts.map((start, i) => {
    const { topic } = exercises[start];
    const colspan = (starts[i + 1] ?? exercises.length) - start;
    return h("td", { colspan, title: topic }, topic);
  });
  const numbers = exercises.map(({ title }, index) =>
    h("th", { scope: "col", title }, index + 1, spoken(`. ${title}`)),
  );
  const first = [msg("Student"), pmsg("how many exercises", "Solved")].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return h(
    "thead",
    {},
    h("tr", { class: "class-topics", "aria-hidden": true }, h("td", { colspan: 2 }), topics),
    h("tr", {}, first, numbers),
  );
}

/** @type {(exercises: ExerciseColumn[], open: (id: string) => void, firstOrder?: string) => { element: HTMLElement, order: () => string, update: (students: StudentRow[]) => void }} */
export function createGrid(exercises, open, firstOrder = "name") {
  const body = h("tbody");
  /** @type {Map<string, ReturnType<typeof createRow>>} */
  const rows = new Map();
  const label = msg("Each student against each exercise");
  const table = h("table", { class: "class-grid", "aria-label": label }, heading(exercises), body);
  const legend = LEGEND.map(([state, mark, words]) =>
    h("span", {}, h("b", { "data-state": state, "data-open": state === "open" }, mark), words),
  );
  const order = select(
    Object.entries(ORDERS).map(([value, [words]]) => [value, words]),
    firstOrder,
  );
  /** @type {StudentRow[]} */
  let latest = [];
  order.onchange = () => update(latest);

  /** @param {StudentRow[]} students */
  function update(students) {
    latest = students;
    const had = /** @type {HTMLElement | null} */ (document.activeElement);
    for (const [id, row] of rows) {
      if (students.some((student) => student.id === id)) continue;
      row.element.remove();
      rows.delete(id);
    }
    [...students].sort(ORDERS[order.value][1]).forEach((student, index) => {
      const row = rows.get(student.id) ?? createRow(student.id, exercises.length, open);
      rows.set(student.id, row);
      row.update(student);
      const there = body.children[index] ?? null;
      if (there !== row.element) body.insertBefore(row.element, there);
    });
    if (body.contains(had)) had?.focus({ preventScroll: true });
  }
  return {
    element: h(
      "div",
      { class: "class-stack" },
      h(
        "div",
        { class: "acey-row" },
        labelled(msg("Sort by"), order),
        h("p", { class: "class-legend", "aria-hidden": true }, legend),
      ),
      h(
        "div",
        { class: "class-scroll", role: "region", "aria-label": msg("Grid"), tabindex: 0 },
        table,
      ),
    ),
    order: () => order.value,
    update,
  };
}
