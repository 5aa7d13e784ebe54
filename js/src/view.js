// One view of a board: lays out its parts and connects them.
/** @import { Context, Picker } from "./panels/context.js" */
/** @import { Controller } from "./state/controller.js" */
/** @import { Decision } from "./state/selection.js" */
/** @import { Marks, Snapshot } from "./protocol.js" */
/** @import { Host } from "./types.js" */

import { declareColors } from "./board/colors.js";
import { createStage } from "./board/stage.js";
import { focused, h, setAttributes, whenChanged } from "./dom.js";
import { watchKeys } from "./input/keyboard.js";
import { createAnnouncer, pickInWords } from "./panels/announcer.js";
import { createDrawers } from "./panels/drawers.js";
import { mountFullScreen } from "./panels/full-screen.js";
import { ALWAYS, mountOnFirstUse, PANEL_NAMES } from "./panels/index.js";
import { createMessages } from "./panels/messages.js";
import { squeeze } from "./squeeze.js";
import { createController } from "./state/controller.js";
import { placeOf, SIDES } from "./state/places.js";
import { followThemeAndWidth } from "./theme-and-width.js";
import { language, msg } from "./words.js";

const TWO_SHORT_ROWS_PX = 80;
const BESIDE_THE_BOARD = ["messages", "moves", "typing", "panels"];
/** Panels that store games or open forms, which a board with no menu must not do unasked. */
const OF_THE_MENU = ["keeper", "record", "setup", "tools"];
/** Without these a move could not be finished, or a fault would go unseen. */
const NEVER_LEFT_OUT = ".acey-doubles, .acey-choices, .acey-failure, .acey-connection";
const FIXED_IN_SIZE = ".acey-status, .acey-chain, .acey-place > *, .acey-menu-button";

/** @type {(parent: HTMLElement, host: Host, signal: AbortSignal) => Controller} */
export function mountBoard(parent, host, signal) {
  /** @type {(name: string, ...children: HTMLElement[]) => HTMLElement} */
  const part = (name, ...children) => h("div", { class: `acey-${name}` }, children);
  const { fittings } = host;
  const without = fittings?.without ?? [];
  /** @param {string} control */
  const has = (control) => !without.includes(control);
  const slots = {
    top: part("top"),
    bar: part("bar"),
    intro: part("intro"),
    task: part("task"),
    head: part("head"),
    under: part("under"),
    answers: part("answers"),
    dock: part("dock"),
    side: part("side"),
  };
  const [show, hint, undo, roll, done] = [1, 2, 3, 4, 5].map(() => part("place"));
  const places = { show, hint, undo, roll, done };
  /** @type {Map<string, Marks>} */
  const marks = new Map();
  /** @type {(Picker | null)[]} */
  const pickers = [];
  const picker = () =>
    fittings?.movable() === false ? { gesture() {} } : (pickers[1] ?? pickers[0]);
  /** @type {((decision: Decision) => void)[]} */
  const decisionListeners = [];
  /** @type {((snapshot: Snapshot) => void)[]} */
  const snapshotListeners = [];
  /** @type {string | null} */
  let wasSelected = null;
  let spokenStatus = host.snapshot().status;

  const { element: spoken, announce } = createAnnouncer();
  // Only where someone is at work, or a notebook's boards would all talk at once.
  const sayMarks = whenChanged((/** @type {string} */ words) => {
    if (fittings && root.contains(focused(root))) announce(words);
  });
  const frame = part("frame");
  const drawers = createDrawers(frame);
  const messages = createMessages(slots, drawers.add);
  const foot = part("foot", messages.element, slots.dock, slots.side);
  const controller = createController(host, signal, {
    draw,
    announce,
    arrows: () => [host.snapshot().marks, ...marks.values()].flatMap((each) => each.arrows ?? []),
    arrived(snapshot) {
      const step = snapshot.pace?.step;
      const repeats = snapshot.status === spokenStatus && (!snapshot.say || step);
      const status = repeats || step === "roll" ? "" : snapshot.status;
      spokenStatus = snapshot.status;
      announce(
        `${snapshot.say} ${snapshot.bot || snapshot.say.includes(status) ? "" : status}`.trim(),
      );
      sayMarks(`${snapshot.marks.words ?? ""} ${snapshot.marks.caption ?? ""}`.trim());
      for (const listener of snapshotListeners) listener(snapshot);
    },
    decided(decision) {
      if (decision.select && !decision.choose) {
        announce(pickInWords(controller.state(), host.options().show_targets));
      }
      for (const listener of decisionListeners) listener(decision);
    },
  });
  const stage = createStage({
    gesture(gesture) {
      if ("tap" in gesture || gesture.slip)
        reportClick("tap" in gesture ? gesture.tap : gesture.to);
      (picker() ?? controller).gesture(gesture);
    },
    dice() {
      const { whyNot } = controller.state().snapshot;
      if (!whyNot.roll) has("roll") && controller.command("roll");
      else if (!whyNot.confirm) has("done") && controller.command("confirm");
      else controller.swapDice();
    },
    redraw: draw,
    rolls: has("roll"),
  });
  frame.append(
    slots.top,
    part("title", slots.bar, messages.whole),
    drawers.opener,
    slots.task,
    slots.head,
    part("table", stage.element),
    slots.under,
    slots.answers,
    part("places", ...Object.values(places)),
    foot,
  );
  const root = h(
    "div",
    {
      class: "acey acey-board",
      lang: language,
      role: "group",
      "aria-label": msg("Acey-deucey"),
      tabindex: -1,
      "data-without": without.join(" ") || null,
      "data-alone": BESIDE_THE_BOARD.every((control) => !has(control)),
      "data-boxed": fittings?.hasHeight,
      "data-lm-suppress-shortcuts": true,
      "data-jp-suppress-context-menu": true,
    },
    frame,
    drawers.element,
    spoken,
  );
  declareColors(root);

  /** @type {Context} */
  const context = {
    root,
    has,
    slots,
    places,
    host,
    controller,
    signal,
    announce,
    send: controller.send,
    ask: controller.ask,
    addMessage: messages.add,
    addMenuItem: drawers.addItem,
    addDrawer: drawers.add,
    dismiss: () => drawers.close() || leaveFullScreen(),
    onDecision: (listener) => decisionListeners.push(listener),
    onSnapshot: (listener) => snapshotListeners.push(listener),
    setMarks(owner, value) {
      marks.set(owner, value ?? {});
      drawStage();
    },
    marks,
    setPicker(value, layer = 0) {
      pickers[layer] = value;
      drawStage();
    },
  };
  const always = [...ALWAYS, ...(host.panels ?? [])].map((mount) => mount(context));
  const published = PANEL_NAMES.filter(
    (name) => has("menu") || ((has("panels") || has("hint")) && !OF_THE_MENU.includes(name)),
  ).map((name) => mountOnFirstUse(name, context));
  if (without.length)
    stage.element.append(
      h("div", { class: "acey-over" }, [...foot.querySelectorAll(NEVER_LEFT_OUT)]),
    );
  const steerFocus = watchKeys(context, stage);
  const leaveFullScreen = mountFullScreen(context);
  const showRefusal = whenChanged(drawers.showRefusal);

  /** A point is in the numbering on show, and a tray is its owner's. @param {string} spot */
  function reportClick(spot) {
    const side = [controller.state().scene.side, ...SIDES].find((each) => placeOf(each, spot));
    if (side) fittings?.report("click", { side, place: placeOf(side, spot) });
  }

  /** On a phone the explanation shares the messages' area, which then stands before the task.
   * The order in the document follows, for keys and screen readers. */
  function arrange() {
    const tight = "tight" in root.dataset;
    const wordsFirst = tight && slots.task.hasChildNodes();
    if (wordsFirst && foot.nextSibling !== slots.task) slots.task.before(foot);
    if (!wordsFirst && frame.lastChild !== foot) frame.append(foot);
    if (!tight && slots.intro.parentNode !== frame) slots.task.before(slots.intro);
    if (tight && !foot.contains(slots.intro))
      messages.element.firstElementChild?.append(slots.intro);
    setAttributes(root, { "data-words-first": wordsFirst });
    for (const each of frame.querySelectorAll(FIXED_IN_SIZE)) squeeze(each);
    const doubles = /** @type {HTMLElement} */ (frame.querySelector(".acey-doubles"));
    squeeze(doubles, () => wordsFirst && doubles.offsetHeight > TWO_SHORT_ROWS_PX);
    messages.fit(tight);
  }

  function drawStage(state = controller.state()) {
    stage.draw(state, host.options(), {
      portrait: root.dataset.layout === "portrait",
      marks: [state.snapshot.marks, ...marks.values()],
      picker: picker(),
    });
  }

  function draw() {
    if (signal.aborted) return;
    const state = controller.state();
    const { phase, revision } = state.snapshot;
    const hadFocus = root.contains(focused(root));
    drawStage(state);
    for (const update of always) update(null, state);
    for (const update of published) update(state);
    setAttributes(root, {
      "data-phase": phase,
      "data-turn": state.scene.turn,
      "data-revision": revision,
      "data-busy": state.busy,
      "data-automatic": state.snapshot.bot || Boolean(state.snapshot.pace?.step),
      "data-connection": state.connection,
    });
    showRefusal(state.refusal?.text ?? state.failure);
    drawers.showLasting(state.cutOff);
    // Measuring makes the browser lay out the whole page, which a bare board has no need of.
    if (has("status") || has("menu") || !root.dataset.alone) arrange();
    if (state.selected !== wasSelected) fittings?.selected(state.selected);
    wasSelected = state.selected;
    // If the focused button has just gone, the next key must not land on Jupyter's shortcuts.
    const active = /** @type {HTMLElement | null} */ (focused(root));
    if (hadFocus && !(root.contains(active) && active?.getClientRects().length)) {
      root.focus({ preventScroll: true });
    }
    steerFocus(state);
  }

  parent.append(root);
  signal.addEventListener("abort", () => root.remove());
  followThemeAndWidth(root, signal, draw);
  controller.start();
  return controller;
}
