// What a teacher seldom needs: who may join and by which address, and closing or deleting the class.
/** @import { Command } from "./parts.js" */
/** @import { TeacherMessage } from "../protocol.js" */
import { button, field, fill, h, once, select, whenChanged } from "../dom.js";
import { msg, pmsg } from "../words.js";
import { confirmFirst, labelled, openDialog } from "./parts.js";

/** Returns the function that keeps it up to date.
 * @type {(root: HTMLElement, prefix: string, first: Required<TeacherMessage>, command: Command) => (now: Required<TeacherMessage>) => void} */
export function openSettings(root, prefix, first, command) {
  let latest = first;
  /** @param {"locked" | "asks_number"} name */
  function tickBox(name) {
    const box = h("input", { type: "checkbox" });
    box.onchange = async () => {
      if (!(await command("class.set_joining", { [name]: box.checked })))
        box.checked = !box.checked;
    };
    return box;
  }
  const [locked, asksNumber] = [tickBox("locked"), tickBox("asks_number")];
  const joining = h("div", { class: "class-stack" });
  const toggle = button(
    "",
    once(() => command("class.set_open", { is_open: !latest.view.open })),
  );
  const erase = () =>
    confirmFirst(
      root,
      msg("Delete {title}?", { title: first.view.title }),
      msg(
        "Every name, result and game is deleted for good. Download the results first if you need them.",
      ),
      msg("Delete the class"),
      () => command("class.delete"),
    );
  const dialog = openDialog(
    root,
    msg("Class settings"),
    field(msg("Lock the class to new names"), locked),
    field(msg("Ask for a student number"), asksNumber),
    joining,
    h("p", { class: "class-problem", role: "alert" }),
    h(
      "div",
      { class: "acey-row" },
      toggle,
      button(msg("Delete"), erase, { class: "acey-button class-danger" }),
      h("a", { href: `${prefix}class` }, msg("All classes")),
    ),
    button(msg("Back to the class"), () => dialog.close()),
  );

  const drawJoining = whenChanged((/** @type {[string, string[]]} */ [link, addresses]) => {
    const hadFocus = joining.contains(document.activeElement);
    const chooser = select(
      addresses.map((each) => [each, each]),
      new URL(link).hostname,
    );
    chooser.onchange = () => command("class.set_joining", { address: chooser.value });
    fill(
      joining,
      addresses.length > 1 && labelled(msg("This computer's address, for the QR code"), chooser),
      h("a", { class: "class-link", href: link, target: "_blank" }, link),
    );
    if (hadFocus) chooser.focus();
  });
  const drawBoxes = whenChanged((/** @type {boolean[]} */ ticks) => {
    [locked.checked, asksNumber.checked] = ticks;
  });
  /** @param {Required<TeacherMessage>} now */
  function update(now) {
    latest = now;
    const { view, invitation, addresses } = now;
    drawBoxes([view.locked, view.asksNumber]);
    toggle.textContent = view.open ? msg("Close the class") : pmsg("a class", "Open it again");
    drawJoining([invitation.link, addresses]);
  }
  update(first);
  return update;
}
