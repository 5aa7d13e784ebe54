// Taps and drags, by mouse, pen or touch.
/** @import { Xy } from "../board/geometry.js" */
/** @import { Spot } from "../types.js" */

const DRAG_THRESHOLD_PX = 7;

/**
 * @param {Map<Spot, HTMLElement>} buttons
 * @param {object} on
 * @param {(spot: Spot) => void} on.tap
 * @param {(spot: Spot) => boolean} on.lift Says whether there is a checker to carry.
 * @param {(client: Xy) => void} on.carry
 * @param {(from: Spot, client: Xy | null) => void} on.drop With null if the drag was cancelled.
 */
export function watchPointer(buttons, on) {
  /** @type {{ id: number, start: Xy, state: "down" | "dragging" | "refused" } | null} */
  let press = null;
  let ignoreClick = false;

  for (const [spot, button] of buttons) {
    // Keys and screen readers click too, with no pointer event before.
    button.addEventListener("click", (event) => {
      if (!ignoreClick || !event.detail) on.tap(spot);
      ignoreClick = false;
    });
    button.addEventListener("pointerdown", (event) => {
      if (event.button || !event.isPrimary) return;
      ignoreClick = false;
      press = { id: event.pointerId, start: [event.clientX, event.clientY], state: "down" };
      button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", ({ pointerId, pointerType, clientX, clientY }) => {
      if (press?.id !== pointerId) return;
      const far = Math.hypot(clientX - press.start[0], clientY - press.start[1]);
      // A finger that starts on no checker of its own is scrolling the page.
      const scrolling = pointerType === "touch" && !button.dataset.movable && !button.dataset.grip;
      const box = button.getBoundingClientRect();
      const inside =
        clientX > box.left && clientX < box.right && clientY > box.top && clientY < box.bottom;
      // A hurried click on a target often slides a little. Only a movable checker drags at once.
      const wobble = inside && (button.dataset.target || !button.dataset.movable);
      if (press.state === "down" && far > DRAG_THRESHOLD_PX && !scrolling && !wobble) {
        press.state = on.lift(spot) ? "dragging" : "refused";
      }
      if (press.state === "dragging") on.carry([clientX, clientY]);
    });
    // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    button.addEventListener("touchmove", (event) => {
      if (press?.state === "dragging") event.preventDefault();
    });
    /** @param {PointerEvent} event */
    const finish = (event) => {
      if (press?.id !== event.pointerId) return;
      const { state } = press;
      press = null;
      ignoreClick = state !== "down";
      if (state !== "dragging") return;
      on.drop(spot, event.type === "pointerup" ? [event.clientX, event.clientY] : null);
    };
    button.addEventListener("pointerup", finish);
    button.addEventListener("pointercancel", finish);
  }
}
