// Getting about a course: the map with its demonstrations, and the bookmark that a reload follows.
/** @import { Bookmark, CourseView } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, h, whenChanged } from "../dom.js";
import { storeBookmark, storedBookmark } from "../storage/bookmarks.js";
import { msg, pmsg } from "../words.js";
import { mountProgress } from "./lesson-progress.js";

const PATIENCE_MS = 2000;

/** @type {Panel<CourseView>} */
export function mountCourse(context) {
  const { root, slots, send, ask, addDrawer } = context;

  const map = addDrawer(msg("Map"), async () => {
    const { data } = await send("lesson.map");
    if (!data) return [];
    /** @param {() => unknown} action */
    const closing = (action) => () => {
      map.close();
      action();
    };
    const change = closing(() => send("lesson.tracks"));
    const heading = data.track
      ? [
          h(
            "p",
            { class: "acey-row acey-track" },
            h("b", {}, data.track),
            button(pmsg("the track", "Change"), change),
          ),
        ]
      : data.title
        ? [h("p", {}, h("b", {}, data.title))]
        : [];
    const topics = data.topics.map(({ title, lessons, demos }) => {
      const rows = lessons.map(([index, name, variant, solved]) => {
        const tick = h("span", { "aria-hidden": true }, solved ? "✓" : "○");
        const spoken =
          solved && h("span", { class: "acey-spoken" }, ", ", pmsg("an exercise", "solved"));
        const label = [tick, h("span", {}, `${name} `), h("small", {}, variant), spoken];
        const open = closing(() => send("lesson.go", { index }));
        return h("li", {}, button(label, open, { "aria-current": index === data.open }));
      });
      const [value, max] = [lessons.filter((row) => row[3]).length, lessons.length];
      const bar = h("progress", { value, max, "aria-hidden": true });
      return h(
        "details",
        { class: "acey-contents", open: lessons.some(([index]) => index === data.open) },
        h("summary", {}, `${title}: ${value}/${max}`, bar),
        demos.map(({ label, ...demo }) =>
          button(
            label,
            closing(() => send("lesson.demo", demo)),
          ),
        ),
        h("ol", {}, rows),
      );
    });
    return [...heading, ...topics];
  });
  const shortcut = button(msg("Map"), map.open, {
    class: "acey-button acey-whole",
    "data-due": true,
  });
  slots.bar.after(shortcut);
  const keepProgress = mountProgress(context);

  /** Until Python has answered, what is on show may be the wrong page. @param {string} key */
  async function reopen(key) {
    const bookmark = storedBookmark(key);
    if (!bookmark) return;
    root.classList.add("acey-reopening");
    setTimeout(() => root.classList.remove("acey-reopening"), PATIENCE_MS);
    await ask("lesson.reopen", bookmark);
    root.classList.remove("acey-reopening");
  }
  let key = "";
  const keepPlace = whenChanged(
    (/** @type {Bookmark | null} */ bookmark) => bookmark && storeBookmark(key, bookmark),
  );

  return (data) => {
    shortcut.hidden = map.opener.hidden = !data?.chosen;
    keepProgress(data);
    if (!data) return;
    if (!key) reopen(data.key);
    key = data.key;
    keepPlace(data.bookmark);
  };
}
