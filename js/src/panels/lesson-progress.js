// A course's contents, and its progress: kept in the browser, and carried by a code.
/** @import { Context } from "./context.js" */
/** @import { ContentsRow, LessonView } from "../protocol.js" */
import { button, fill, h, whenChanged } from "../dom.js";
import { storeMarks } from "../storage/progress.js";
import { syncProgress } from "../storage/progress-sync.js";

/** @type {(context: Context) => (exercise: LessonView) => void} */
export function mountProgress({ send, ask, addDrawer, announce, signal }) {
  /** @type {LessonView | undefined} */
  let now;
  let saved = true;
  const sync = syncProgress(ask, signal);
  const fetchContents = async () => (await send("lesson.contents")).data;

  /** @param {ContentsRow} row */
  function entry([index, title, variant, solved]) {
    const open = () => {
      contents.close();
      send("lesson.go", { index });
    };
    const tick = h("span", { "aria-hidden": true }, solved ? "✓" : "");
    const spoken = solved && h("span", { class: "acey-spoken" }, ", solved");
    const label = [tick, h("span", {}, `${title} `), h("small", {}, variant), spoken];
    return h("li", {}, button(label, open, { "aria-current": index === now?.index }));
  }

  const contents = addDrawer("Contents", async () => {
    const topics = (await fetchContents())?.topics ?? [];
    return topics.map(({ title, lessons }) =>
      h(
        "details",
        { class: "acey-contents", open: lessons.some(([index]) => index === now?.index) },
        h("summary", {}, `${title}: ${lessons.filter((row) => row[3]).length}/${lessons.length}`),
        h("ol", {}, lessons.map(entry)),
      ),
    );
  });

  /** @param {HTMLElement} result */
  function codeForm(result) {
    const input = h("input", { autocomplete: "off", spellcheck: "false", maxlength: 20000 });
    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      const { data, refusal } = await send("lesson.code", { code: input.value });
      if (!data) return fill(result, refusal?.text);
      storeMarks(data.marks);
      await progress.open();
      announce("Your progress has been added.");
    }
    const label = h("label", {}, "Have a code from before? ", input);
    return h("form", { onsubmit }, label, h("button", { class: "acey-button" }, "Use this code"));
  }

  function forgetButton() {
    let sure = false;
    const forget = button("Forget my progress", async (event) => {
      if (event.detail > 1) return;
      if (!sure) {
        sure = true;
        return announce(`${fill(forget, "Really forget it? Press again").textContent}`);
      }
      const { data } = await send("lesson.forget");
      if (data) storeMarks([], data.marks);
      progress.close();
    });
    return forget;
  }

  const progress = addDrawer("Progress", async () => {
    const code = (await fetchContents())?.code;
    if (!code || !now) return [];
    const result = h("p");
    const where = saved
      ? "This browser remembers it. To go on elsewhere, copy this code or write it down:"
      : "This browser will not store it. Before you leave, copy this code or write it down:";
    const copy = button("Copy the code", async () => {
      const copied = await navigator.clipboard?.writeText(code).then(
        () => true,
        () => false,
      );
      announce(`${fill(copy, copied ? "Copied" : "Select the code to copy it").textContent}`);
    });
    return [
      h("p", {}, h("b", {}, `You have solved ${now.marks.length} of ${now.count}. `), where),
      h("code", { class: "acey-code" }, code),
      copy,
      codeForm(result),
      result,
      forgetButton(),
    ];
  });

  const nameOpener = whenChanged((/** @type {string} */ text) => fill(progress.opener, text));
  return (exercise) => {
    now = exercise;
    saved = sync(exercise.marks);
    nameOpener(saved ? "Progress" : "Progress (not saved here)");
  };
}
