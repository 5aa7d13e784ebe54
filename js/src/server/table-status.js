// What a shared table adds to a board: who is away, the invitation, the free seat and hints.
/** @import { Panel } from "../panels/context.js" */
/** @import { Side, TableStatus } from "../protocol.js" */
/** @import { Answer, Ask } from "./channels.js" */
import {
  button,
  field,
  fill,
  form,
  h,
  primaryButton,
  problemLine,
  submitButton,
  whenChanged,
} from "../dom.js";
import { opponent, sideNoun } from "../state/places.js";
import { msg, nmsg, pmsg } from "../words.js";
import { invitationCard } from "./invitation.js";
import { nameInput } from "./own-name.js";

/** A reload is not an absence. */
const AWAY_AFTER_MS = 2500;
const UNNAMED = {
  white: pmsg("one person who gave no name, in a sentence", "White"),
  black: pmsg("one person who gave no name, in a sentence", "Black"),
};

/**
 * @param {() => TableStatus} status
 * @param {Ask} ask
 * @param {(redraw: () => void) => void} onChange
 * @returns {Panel}
 */
export const tableStatusPanel = (status, ask, onChange) => (context) => {
  const { host, slots, addDrawer, addMenuItem, addMessage, announce, signal } = context;
  /** @param {Side} side */
  const nameOf = (side) => host.snapshot().names[side] ?? UNNAMED[side];
  const refusal = addMessage("table-refusal");
  /** @param {Answer} answer */
  function showRefusal({ refused }) {
    refusal(refused).dataset.tone = "wrong";
    if (refused) announce(refused);
  }

  const invite = addDrawer(msg("Invite"), async () => {
    const { data, refused } = await ask("table.invitation");
    if (!data) return [h("p", {}, refused)];
    const words = status().free
      ? msg("Send your friend the link, or let them scan it.")
      : msg("Anyone with the link can watch this game.");
    return [h("p", {}, words), invitationCard(data)];
  });
  const seat = addDrawer(msg("Take the free seat"), () => {
    const { about, free, wantsHints } = status();
    const side = free ?? "black";
    const name = nameInput();
    const hints = h("input", { type: "checkbox" });
    const problem = problemLine();
    async function submit() {
      const { refused } = await ask("table.sit", { name: name.value, hints: hints.checked });
      fill(problem, refused);
    }
    const inviter = { name: nameOf(opponent(side)) };
    const invites = msg("{name} invites you to play {side}.", { ...inviter, side: sideNoun(side) });
    return [
      form(
        submit,
        h("p", {}, `${invites} ${about}`),
        field(msg("Your name"), name),
        wantsHints.length > 0 &&
          field(msg("Allow hints for both, as {name} would like", inviter), hints),
        problem,
        submitButton(pmsg("take a seat at a table", "Play")),
        button(msg("Just watch"), () => seat.close()),
      ),
    ];
  });
  const wantsHints = () => status().wantsHints.some((side) => side === status().side);
  const hints = addMenuItem("", () =>
    ask("table.hints", { wanted: !wantsHints() }).then(showRefusal),
  );
  const closing = addDrawer(
    msg("Close this table"),
    () => [
      h("p", {}, msg("Its link will stop working, and its games will be deleted.")),
      button(pmsg("a table", "Yes, close it"), () => {
        closing.close();
        ask("table.close").then(showRefusal);
      }),
    ],
    "more",
  );
  /** @param {"table.go_on" | "table.claim"} request */
  const settle = (request) => () => {
    deserted.close();
    ask(request).then(showRefusal);
  };
  const isOver = () => host.snapshot().phase === "over";
  const deserted = addDrawer(msg("Stop waiting"), () => [
    h("p", {}, msg("{name} has not come back.", { name: nameOf(longAway[0] ?? "black") })),
    primaryButton(msg("Go on against the computer"), settle("table.go_on")),
    ...(isOver() ? [] : [button(msg("End the game, as my win"), settle("table.claim"))]),
  ]);
  /** When, by this page's clock, the player need wait no longer. */
  let waitEnds = Infinity;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let ticking;
  function followWait() {
    const { wait } = status();
    waitEnds = wait === null ? Infinity : Date.now() + wait * 1000;
    clearInterval(ticking);
    if (wait !== null) ticking = setInterval(draw, 1000);
  }
  const offerWaysOn = whenChanged((/** @type {boolean} */ isDue) => {
    deserted.opener.hidden = !isDue;
    if (isDue && !isOver()) deserted.open();
    else deserted.close();
  });
  const due = primaryButton("", () => (status().side ? invite : seat).open());
  const presence = h("p", { class: "acey-presence" });
  slots.dock.append(due);
  slots.bar.append(presence);

  const note = addMessage("table-news");
  /** @param {string} words */
  const say = (words) => {
    note(words || null);
    if (words) announce(words);
  };
  const absence = addMessage("absence");
  const showAbsence = whenChanged((/** @type {string} */ words) => {
    absence(words || null).dataset.tone = "miss";
  });
  /** @type {Side[]} */
  let longAway = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const followAbsence = whenChanged((/** @type {Side[]} */ away) => {
    const back = longAway.filter((side) => !away.includes(side));
    longAway = longAway.filter((side) => away.includes(side));
    for (const side of back) announce(msg("{name} is back.", { name: nameOf(side) }));
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const side of away) {
        if (!longAway.includes(side)) announce(msg("{name} is away.", { name: nameOf(side) }));
      }
      longAway = away;
      draw();
    }, AWAY_AFTER_MS);
  });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    clearInterval(ticking);
  });

  let before = status();
  /** @param {TableStatus} now */
  function tellNews(now) {
    const other = opponent(now.side ?? "white");
    const asks = (/** @type {TableStatus} */ { wantsHints }) => wantsHints.includes(other);
    if (before.free && !now.free) {
      invite.close();
      seat.close();
      const guest = before.free;
      say(
        guest === now.side
          ? msg("You play {side}.", { side: sideNoun(guest) })
          : msg("{name} has joined.", { name: nameOf(guest) }),
      );
    } else if (now.allowsHints !== before.allowsHints) {
      say(now.allowsHints ? msg("Hints are on for both players.") : msg("Hints are off."));
    } else if (now.side && asks(now) !== asks(before)) {
      const name = nameOf(other);
      say(asks(now) ? msg("{name} would like hints. You can agree in the menu.", { name }) : "");
    } else if (wantsHints() && before.wantsHints.length < now.wantsHints.length) {
      say(msg("Hints will be on once the other player agrees."));
    }
    before = now;
  }

  function draw() {
    const now = status();
    const { side, free, watchers, allowsHints } = now;
    followAbsence(now.away);
    invite.opener.hidden = !now.mayInvite;
    seat.opener.hidden = Boolean(side) || !free;
    closing.opener.hidden = !now.mayClose;
    due.hidden = !free;
    due.textContent = side ? msg("Invite") : msg("Take the free seat");
    hints.hidden = !side;
    const refuse = allowsHints ? msg("Turn hints off") : msg("Stop asking for hints");
    const want = now.wantsHints.length ? msg("Agree to hints") : msg("Ask for hints");
    hints.textContent = wantsHints() ? refuse : want;
    const minutes = Math.ceil((waitEnds - Date.now()) / 60_000);
    const isWaiting = longAway.length > 0 && now.wait !== null;
    const absent = longAway.map((each) =>
      msg("{name} is away. Their seat is kept.", { name: nameOf(each) }),
    );
    if (isWaiting && minutes > 0 && !isOver()) {
      absent.push(
        nmsg(
          "In {n} minute you can go on without them.",
          "In {n} minutes you can go on without them.",
          minutes,
        ),
      );
    }
    showAbsence(absent.join(" "));
    offerWaysOn(isWaiting && minutes <= 0);
    presence.textContent = side ? msg("Watchers: {watchers}", { watchers }) : msg("Watching");
    presence.hidden = side ? !watchers : Boolean(free);
  }

  onChange(() => {
    tellNews(status());
    followWait();
    draw();
  });
  context.onSnapshot(({ say }) => {
    if (say) for (const message of [note, refusal]) message();
  });
  followWait();
  draw();
  if (status().free) queueMicrotask(() => due.click());
  return () => {};
};
