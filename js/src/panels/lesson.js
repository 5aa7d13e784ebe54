// A course's open exercise: its words, its answers, feedback, hints and the way on.
/** @import { LessonView } from "../protocol.js" */
/** @import { Context, Panel } from "./context.js" */
/** @import { Prose } from "./prose.js" */
import { button, fill, focused, form, h, once, setAttributes, whenChanged } from "../dom.js";
import { isPoint } from "../state/places.js";
import { language, msg, pmsg } from "../words.js";
import { paragraphs, plain } from "./prose.js";

const RESET_PAUSE_MS = 700;
/** @type {Record<string, string>} */
const HEADLINES = { solved: `✓ ${msg("Well done")}`, missed: msg("Legal, but not quite") };
/** A lost game counts too. @type {typeof HEADLINES} */
const GAME_HEADLINES = { solved: `✓ ${msg("Game finished")}` };
/** What is drawn while a page, a demonstration or a game covers the exercise.
 * @type {Partial<LessonView>} */
const COVERED = {
  id: "",
  index: 0,
  title: "",
  text: [],
  task: [],
  choices: [],
  tally: [],
  hints: [],
  feedback: null,
  refused: null,
  onward: null,
  answeredBy: "moving",
  status: "solved",
  entryCount: true,
};

/** Tells Python when the board refuses the move that the learner was asked to try.
 * @type {(context: Context, current: () => LessonView) => void} */
function watchRefusals({ onDecision, send }, current) {
  /** @type {string | null | undefined} */
  let held;
  onDecision(({ refusal, tried, select }) => {
    const { refused, status } = current();
    const from = held;
    held = select;
    if (!refused || status !== "trying") return;
    const [source, target, reason] = refused;
    // A tap on one's own checker picks it up, which here may be the very move asked for.
    if (from === source && (select ?? tried?.source) === target) {
      send("lesson.try", { source, target });
    } else if (tried?.source && refusal) {
      const stuck = tried.source === source && !tried.target;
      if (stuck || refusal.reason === reason)
        send("lesson.try", { source: tried.source, target: tried.target });
    }
  });
}

/** @type {Panel<LessonView>} */
export function mountLesson(context) {
  const { root, slots, places, send, announce, host, addMessage, addMenuItem } = context;
  /** @type {LessonView} */
  let now;
  const trail = h("div", { class: "acey-trail" });
  const title = h("h2", { tabindex: -1 });
  const { answers } = slots;
  const kinds = ["tally", "old-hints", "hint", "feedback"];
  const [noted, hintedBefore, hinted, answered] = kinds.map((kind) => addMessage(kind));
  /** @type {(name: string, label: string, action: () => unknown) => HTMLButtonElement} */
  const control = (name, label, action) => button(label, once(action), { "data-lesson": name });
  const skip = addMenuItem("", () => send("lesson.next"));
  const back = addMenuItem(pmsg("to the exercise before", "Back"), () =>
    send("lesson.go", { index: now.index - 1 }),
  );
  const restart = addMenuItem(msg("Start again"), () => send("lesson.retry"));
  const reading = () => now.answeredBy === "reading" && now.status === "trying";
  /** @type {(forward: boolean, otherwise: "lesson.next" | "lesson.retry") => () => unknown} */
  const turnOr = (forward, otherwise) => () => {
    typed.reset();
    return reading() ? send("lesson.turn", { forward }) : send(otherwise);
  };
  const next = control("next", "", turnOr(true, "lesson.next"));
  const retry = control("retry", "", turnOr(false, "lesson.retry"));
  // The whole keyboard, because a phone's number pad has neither / nor %.
  const placeholder = msg("Your answer");
  const input = h("input", { "aria-label": placeholder, placeholder });
  const check = h("button", { class: "acey-button" }, pmsg("an answer", "Check"));
  const typed = form(() => send("lesson.write", { text: input.value }), input, check);
  typed.lang = language;
  const hint = control("hint", "", () => now.hintsLeft && send("lesson.hint"));
  const show = control("show", msg("Show me"), async () => {
    const { index, moved, wholeGame, status } = now;
    // The learner sees the starting position for a moment before the solution is played on it.
    if (!wholeGame && (moved || status !== "trying")) {
      await send("lesson.retry");
      await new Promise((done) => setTimeout(done, RESET_PAUSE_MS / host.options().speed));
    }
    if (now.index === index && !context.signal.aborted) send("lesson.show");
  });
  next.classList.add("acey-primary");
  hint.dataset.key = "h";
  places.show.append(show);
  places.hint.append(hint);
  places.undo.append(retry);
  places.roll.append(next);
  slots.bar.append(title, trail);
  setAttributes(answers, { role: "group", "aria-label": msg("Answers") });

  watchRefusals(context, () => now);
  const hasFocus = () => root.contains(focused(root));

  const showTrail = whenChanged((/** @type {unknown} */ _key) => {
    const { topic, place, steps, rules } = now;
    const dots = [...steps].map((step, i) =>
      h("i", { "data-solved": step === "1", "data-open": i === place }),
    );
    const label = msg("{solved} of {all} solved", {
      solved: steps.replaceAll("0", "").length,
      all: steps.length,
    });
    const nth = msg("{number} of {all}", { number: place + 1, all: steps.length });
    const bar = h("span", { class: "acey-dots", role: "img", "aria-label": label }, dots);
    const where = h("span", { class: "acey-where" }, h("b", {}, topic), ` · ${nth} · `);
    fill(trail, h("span", {}, where, rules), bar);
  });
  const showWords = whenChanged((/** @type {unknown} */ _key) => {
    fill(title, now.title).hidden = trail.hidden = !now.id;
    // Through a whole game it is the status that says what to do.
    const task = paragraphs(now.task);
    fill(slots.intro, paragraphs(now.text), now.wholeGame && task);
    fill(slots.task, !now.wholeGame && task);
    for (const part of [title, slots.intro, slots.task, answers]) {
      setAttributes(part, { lang: now.language });
    }
    if (!now.id || !hasFocus()) return;
    title.focus({ preventScroll: true });
    const way = /choosing|typing|reading/.test(now.answeredBy)
      ? ""
      : ` ${msg("The N key goes to the board.")}`;
    announce(`${plain(now.text)} ${plain(now.task)}${way}`, now.language);
  });
  const showAnswers = whenChanged(
    (/** @type {[number, string[], boolean]} */ [, texts, typing]) => {
      typed.reset();
      fill(
        answers,
        typing && typed,
        texts.map((text, index) =>
          button(
            text,
            once(() => now.status === "trying" && send("lesson.choose", { index })),
          ),
        ),
      );
    },
  );
  const showTally = whenChanged((/** @type {Prose} */ tally) => noted(paragraphs(tally)));
  const showHint = whenChanged((/** @type {Prose[]} */ hints) => {
    const latest = hints.at(-1);
    hintedBefore(hints.slice(0, -1).flatMap((each) => paragraphs(each, now.language)));
    hinted(latest && paragraphs(latest, now.language));
    if (latest) announce(msg("Hint: {hint}", { hint: plain(latest) }), now.language);
  });
  const showFeedback = whenChanged((/** @type {unknown[]} */ [shown]) => {
    const said = shown ? now.feedback : null;
    const done = now.status === "solved" && !now.onward;
    const closing = done ? msg("That was the last one here, and you have solved them all!") : null;
    const headlines = now.wholeGame ? GAME_HEADLINES : HEADLINES;
    const headline = headlines[now.status] ?? (said?.tone === "miss" ? msg("Not quite") : null);
    if (!said) return answered();
    const ending = closing && h("p", {}, h("b", {}, closing));
    answered(
      headline && h("h3", {}, headline),
      paragraphs(said.text, now.language),
      ending,
    ).dataset.tone = said.tone;
    announce(
      `${headline ? `${headline}.` : ""} ${plain(said.text)} ${closing ?? ""}`.trim(),
      now.language,
    );
    if (hasFocus() && now.status !== "trying") {
      (next.hidden ? retry : next).focus({ preventScroll: true });
    }
  });
  const setPointing = whenChanged((/** @type {boolean} */ pointing) => {
    /** @param {string} spot */
    const point = (spot) => {
      const [side, place] = isPoint(spot) ? ["white", spot] : spot.split("-");
      send("lesson.point", { side: side === "white" ? "white" : "black", place });
    };
    context.setPicker(pointing ? { gesture: (g) => point("tap" in g ? g.tap : g.from) } : null);
  });

  return (given, { behind }) => {
    const data = given ?? { ...now, ...COVERED };
    now = data;
    const { answeredBy, wholeGame, status, index } = data;
    const [trying, solved] = [status === "trying", status === "solved"];
    setAttributes(root, {
      "data-exercise": given?.id,
      "data-answered-by": given?.answeredBy,
      "data-whole-game": given && `${wholeGame}`,
      "data-status": given?.status,
      "data-moved": given?.moved,
    });
    root.classList.toggle("acey-uncounted", !data.entryCount);
    showTrail([index, data.steps, data.topic, data.rules]);
    showWords([index, data.id, data.title, data.text, data.task, data.rules]);
    showAnswers([index, data.choices.map(([text]) => text), answeredBy === "typing"]);
    input.readOnly = !trying;
    check.classList.toggle("acey-primary", trying);
    data.choices.forEach(([text, verdict], i) => {
      const label =
        verdict &&
        (verdict === "right"
          ? msg("{answer} (right)", { answer: text })
          : msg("{answer} (wrong)", { answer: text }));
      setAttributes(answers.children[i], { "data-verdict": verdict, "aria-label": label });
      setAttributes(answers.children[i], { "aria-disabled": !trying && !verdict });
    });
    back.hidden = index === 0;
    skip.hidden = !data.onward;
    restart.hidden = !trying || !data.moved || wholeGame;
    skip.textContent =
      data.steps[data.place] === "1" ? pmsg("to the exercise after", "Forward") : msg("Skip");
    // Each is set once, because hiding a button even for a moment takes its focus away.
    next.hidden = !reading() && (!solved || !data.onward || behind);
    next.textContent = data.step < data.lastStep ? msg("Next step") : (data.onward ?? msg("Done"));
    retry.hidden = reading() ? !data.lastStep : trying || behind || !given;
    const again = wholeGame ? msg("Play again") : msg("Do it again");
    const anew = status === "found" ? msg("Find another") : solved ? again : msg("Try again");
    retry.textContent = reading() ? msg("Previous step") : anew;
    retry.classList.toggle("acey-primary", !trying && !solved);
    setAttributes(retry, { "aria-disabled": reading() && !data.step });
    hint.hidden = solved || (!data.hintsLeft && !data.hints.length && !wholeGame);
    hint.textContent = data.hints.length && data.hintsLeft ? msg("Next hint") : msg("Hint");
    setAttributes(hint, { "aria-disabled": !data.hintsLeft });
    show.hidden = solved || reading();
    showTally(data.tally);
    showHint(solved ? [] : data.hints);
    // A game's advice is about the present, so the last stays while earlier moves are shown.
    // Before the first roll it would only cover the introduction.
    const advises = wholeGame && trying;
    const shown = advises ? data.moved : !behind || reading();
    if (!(advises && behind)) showFeedback([shown, data.feedback, data.answers, status, index]);
    setPointing(answeredBy === "pointing" && trying);
  };
}
