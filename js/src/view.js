// One view of a board: lays out its parts and connects them.
/** @import { Context, Picker } from "./panels/context.js" */
/** @import { Decision } from "./state/selection.js" */
/** @import { Marks, Snapshot } from "./protocol.js" */
/** @import { Host } from "./types.js" */

import { createStage } from "./board/stage.js";
import { focused, h, setAttributes } from "./dom.js";
import { watchKeys } from "./input/keyboard.js";
import { createAnnouncer, pickInWords } from "./panels/announcer.js";
import { createDrawers } from "./panels/drawers.js";
import { createFullScreen } from "./panels/full-screen.js";
import { ALWAYS, mountOnFirstUse, PANEL_NAMES } from "./panels/index.js";
import { createController } from "./state/controller.js";
import { followThemeAndWidth } from "./theme-and-width.js";

/** @type {(parent: HTMLElement, host: Host, signal: AbortSignal) => void} */
export function mountBoard(parent, host, signal) {
  /** @param {string} name */
  const slot = (name) => h("div", { class: `acey-${name}` });
  const slots = {
    top: slot("top"),
    head: slot("head"),
    under: slot("under"),
    dock: slot("dock"),
    side: slot("side"),
    tools: slot("tools"),
    below: slot("below"),
  };
  /** @type {Map<string, Marks>} */
  const marks = new Map();
  /** @type {Picker | null} */
  let picker = null;
  /** @type {((decision: Decision) => void)[]} */
  const decisionListeners = [];
  /** @type {((snapshot: Snapshot) => void)[]} */
  const snapshotListeners = [];
  let spokenStatus = host.snapshot().status;

  const { element: spoken, announce } = createAnnouncer();
  const drawers = createDrawers(slots.tools);
  const controller = createController(host, signal, {
    draw,
    announce,
    arrived(snapshot) {
      const status = snapshot.status === spokenStatus && !snapshot.say ? "" : snapshot.status;
      spokenStatus = snapshot.status;
      announce(
        `${snapshot.say} ${snapshot.bot || snapshot.say.includes(status) ? "" : status}`.trim(),
      );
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
    gesture: (gesture) => (picker ?? controller).gesture(gesture),
    dice() {
      const { whyNot } = controller.state().snapshot;
      if (!whyNot.roll) controller.command("roll");
      else if (!whyNot.confirm) controller.command("confirm");
      else controller.swapDice();
    },
    redraw: draw,
  });
  const root = h(
    "div",
    {
      class: "acey",
      role: "group",
      "aria-label": "Acey-deucey",
      tabindex: -1,
      "data-lm-suppress-shortcuts": true,
      "data-jp-suppress-context-menu": true,
    },
    slots.top,
    h("div", { class: "acey-main" }, slots.head, stage.element, slots.under),
    h("div", { class: "acey-aside" }, slots.dock, slots.side, slots.tools, drawers.element),
    slots.below,
    spoken,
  );
  const fullScreen = createFullScreen(root, signal);

  /** @type {Context} */
  const context = {
    root,
    slots,
    host,
    controller,
    signal,
    announce,
    send: controller.send,
    ask: controller.ask,
    addDrawer: drawers.add,
    dismiss: () => drawers.close() || fullScreen.leave(),
    onDecision: (listener) => decisionListeners.push(listener),
    onSnapshot: (listener) => snapshotListeners.push(listener),
    setMarks(owner, value) {
      marks.set(owner, value ?? {});
      drawStage();
    },
    setPicker(value) {
      picker = value;
      drawStage();
    },
  };
  const always = ALWAYS.map((mount) => mount(context));
  const published = PANEL_NAMES.map((name) => mountOnFirstUse(name, context));
  const steerFocus = watchKeys(context, stage);
  slots.tools.append(fullScreen.toggle);

  function drawStage(state = controller.state()) {
    stage.draw(state, host.options(), {
      portrait: root.dataset.layout === "portrait",
      marks: [state.snapshot.marks, ...marks.values()],
      picking: Boolean(picker),
      dragAny: Boolean(picker?.drags),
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
      "data-turn": state.scene.side,
      "data-revision": revision,
      "data-busy": state.busy,
      "data-connection": state.connection,
    });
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
}
