// A course's progress: kept in the browser, and carried by a code.
/** @import { CourseView } from "../protocol.js" */
/** @import { Context } from "./context.js" */
import { button, fill, form, h, whenChanged } from "../dom.js";
import { forgetHistory } from "../storage/history.js";
import { KEPT, NOT_STORED, storageRisk } from "../storage/keeping.js";
import { storeMarks, takeCodes } from "../storage/progress.js";
import { syncProgress } from "../storage/progress-sync.js";
import { handOverVariant } from "../storage/setup.js";
import { msg, pmsg } from "../words.js";

/** @type {(context: Context) => (course: CourseView | null) => void} */
export function mountProgress({ host, slots, send, ask, addDrawer, announce, signal }) {
  /** @type {CourseView | null} */
  let now = null;
  let saved = true;
  const sync = syncProgress(ask, signal);
  const risk = () => storageRisk(host.snapshot(), saved);

  /** @param {string} code */
  async function addCode(code) {
    const reply = await send("lesson.code", { code });
    if (!reply.data) return reply;
    storeMarks(reply.data.marks);
    if (reply.data.rules) handOverVariant(reply.data.rules);
    announce(msg("Your progress has been added."));
    return reply;
  }
  // A course that has just opened first takes in what this browser has stored, which would make
  // the code's intent stale. Any answer from Python comes after that.
  queueMicrotask(() => takeCodes((code) => ask("lesson.map").then(() => addCode(code)), signal));

  /** @param {HTMLElement} result */
  function codeForm(result) {
    const input = h("input", { autocomplete: "off", spellcheck: "false", maxlength: 20000 });
    async function submit() {
      const { ok, refusal } = await addCode(input.value);
      if (ok) await progress.open();
      else fill(result, refusal?.text);
    }
    const label = h("label", {}, msg("Have a code from before?"), " ", input);
    return form(submit, label, h("button", { class: "acey-button" }, msg("Use this code")));
  }

  function forgetButton() {
    let sure = false;
    const forget = button(msg("Forget my progress"), async (event) => {
      if (event.detail > 1) return;
      if (!sure) {
        sure = true;
        return announce(`${fill(forget, msg("Really forget it? Press again")).textContent}`);
      }
      const { data } = await send("lesson.forget");
      if (data) {
        storeMarks([], data.marks);
        forgetHistory();
      }
      progress.close();
    });
    return forget;
  }

  const progress = addDrawer(msg("Progress"), async () => {
    const code = (await send("lesson.map")).data?.code;
    if (!code || !now) return [];
    const result = h("p");
    const copy = button(msg("Copy the code"), async () => {
      const copied = await navigator.clipboard?.writeText(code).then(
        () => true,
        () => false,
      );
      announce(
        `${fill(copy, copied ? pmsg("the code", "Copied") : msg("Select the code to copy it")).textContent}`,
      );
    });
    return [
      h(
        "p",
        {},
        h(
          "b",
          {},
          msg("You have solved {solved} of {all}.", { solved: now.marks.length, all: now.count }),
          " ",
        ),
        risk() ?? KEPT,
      ),
      h("p", {}, msg("To go on anywhere, copy this code or write it down:")),
      h("code", { class: "acey-code" }, code),
      copy,
      codeForm(result),
      result,
      forgetButton(),
    ];
  });

  const reminder = slots.dock.appendChild(button("", progress.open));
  const showSaved = whenChanged((/** @type {boolean} */ stored) => {
    fill(progress.opener, stored ? msg("Progress") : msg("Progress (not saved here)"));
    fill(
      reminder,
      stored ? msg("Get my progress code") : msg("Not saved here! Get my progress code"),
    );
    if (!stored) announce(NOT_STORED);
  });
  return (course) => {
    now = course;
    progress.opener.hidden = !course;
    saved = sync(course?.marks);
    showSaved(saved);
    reminder.hidden = !(course && risk() && host.snapshot().panels.lesson?.status === "solved");
  };
}
