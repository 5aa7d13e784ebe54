// The board's state in the browser: turns gestures into intents, and says what to draw. No DOM.
/** @import { Marks, Refusal, Snapshot } from "../protocol.js" */
/** @import { Host, IntentResult, Place, Route, Send } from "../types.js" */
/** @import { Unfinished } from "./restart.js" */
/** @import { Decision, Gesture, Stuck } from "./selection.js" */

import { whyTooLong } from "../limits.js";
import { msg } from "../words.js";
import { plainRefusal } from "./offers.js";
import { createOutbox } from "./outbox.js";
import { pauseBefore, speedOf } from "./pauses.js";
import { createPlayback, sameScene } from "./playback.js";
import { afterRestart } from "./restart.js";
import { decide, decideAfter, lookAhead, startsAnArrow } from "./selection.js";

const STALE = msg(
  "The board changed before that arrived, so it was not played. Look, and try again.",
);
const MOVES = ["game.move", "game.play"];

/**
 * @typedef {"roll" | "undo" | "confirm"} Command
 * @typedef {ReturnType<typeof createController>} Controller
 * @typedef {ReturnType<Controller["state"]>} State
 */

/**
 * @param {Host} host
 * @param {AbortSignal} signal
 * @param {object} view
 * @param {() => void} view.draw
 * @param {(text: string) => void} view.announce
 * @param {(snapshot: Snapshot) => void} view.arrived Called for every snapshot, in order.
 * @param {(decision: Decision) => void} view.decided
 * @param {() => NonNullable<Marks["arrows"]>} view.arrows Those on show, from any source.
 */
export function createController(host, signal, view) {
  let latest = host.snapshot();
  /** @type {Place | null} */
  let selected = null;
  /** @type {Stuck | undefined} */
  let stuck;
  /** @type {Route[] | null} */
  let choices = null;
  /** @type {Refusal | null} */
  let refusal = null;
  /** @type {string | null} */
  let failure = null;
  /** What became of input that a restart cut off. It stays until something is done. @type {string | null} */
  let cutOff = null;
  /** @type {"fine" | "slow" | "silent"} */
  let connection = "fine";
  /** @type {Route | null} */
  let played = null;
  let swapped = false;
  /** Once an arrow is followed, a tap only picks a checker up until these dice are played: the
   * arrows go at the first move, and the player goes on from memory. */
  let isFollowing = false;
  /** Whether the intent on its way was sent by the timer, and not by the player. */
  let timerAsked = false;
  let statusBefore = "";
  /** Input that must wait for Python's answer. `run` returns false if it has to wait longer.
   * @type {{ run: () => boolean, drop?: () => void }[]} */
  const waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const speed = () => speedOf(latest, host.options());
  const playback = createPlayback(latest, signal, { speed, show });
  const outbox = createOutbox(host, signal, {
    answered(reply, intent) {
      if (reply.failure) failure = reply.failure;
      if (!reply.ok) for (const input of waiting.splice(0)) input.drop?.();
      if (reply.refusal && MOVES.includes(intent)) host.fittings?.report("refusal", reply.refusal);
      if (reply.refusal) refuse(reply.refusal);
      // With two views open, both ask the computer to move and one of them is too late.
      else if (reply.stale && !timerAsked) refuse(plainRefusal(STALE));
      if (!timerAsked && latest.cause === reply.reply) cutOff = null;
      timerAsked = false;
      while (waiting[0]?.run()) waiting.shift();
      show();
    },
    failed(text) {
      failure = text;
      view.draw();
    },
    connection(state) {
      if (state === connection) return;
      connection = state;
      view.draw();
    },
  });

  const outlook = () => lookAhead(latest, outbox.pending(), outbox.settled() || timerAsked);

  function show() {
    view.draw();
    clearTimeout(timer);
    const intent = latest.bot ? "game.bot" : latest.pace?.step && "game.auto";
    const waits = host.options().paused || playback.behind() || !outbox.idle() || signal.aborted;
    if (!intent || waits) return;
    timer = setTimeout(() => {
      timerAsked = true;
      outbox.send(intent);
    }, pauseBefore(latest, statusBefore) / speed());
  }

  /** @param {Refusal} why */
  function refuse(why) {
    refusal = why;
    view.announce(why.text);
  }

  /** Python has not seen this input, so it cannot know that a lost snapshot caused the refusal.
   * @param {Refusal} why */
  function refuseHere(why) {
    refuse(why);
    outbox.ask("mode.check", { revision: latest.revision, refused: why.reason });
  }

  /** Runs input now if it can, and otherwise in order once Python has answered.
   * @param {() => boolean} run
   * @param {() => void} [drop] Called instead if what it was waiting behind is refused. */
  function whenReady(run, drop) {
    // Watching the computer is not interrupted; one's own turn needs the present position.
    if (!latest.bot) playback.catchUp();
    if (outbox.idle()) failure = null;
    if (waiting.length || !run()) waiting.push({ run, drop });
    show();
  }

  /** @param {Route} route */
  function move(route) {
    [selected, choices, refusal, played] = [null, null, null, route];
    const dice = route.steps.map((step) => step.die);
    outbox.send("game.move", { source: route.source, dice }, route);
  }

  /** The dice in the order they lie, which is the order one-click moves try them in.
   * @param {Snapshot["dice"]} dice */
  const laidOut = (dice) => (swapped && dice.length === 2 ? [...dice].reverse() : dice);

  /** @type {(intent: string, fields?: object, check?: () => string | null) => Promise<IntentResult>} */
  const send = (intent, fields, check) =>
    new Promise((resolve) =>
      whenReady(
        () => {
          if (!outbox.idle()) return false;
          const whyNot = check?.() ?? whyTooLong({ fields }, host.mostBytes);
          [selected, choices, refusal] = [null, null, null];
          if (whyNot) refuseHere(plainRefusal(whyNot, "not_now"));
          resolve(whyNot ? { ok: false } : outbox.send(intent, fields));
          return true;
        },
        () => resolve({ ok: false }),
      ),
    );

  host.onSnapshot(() => {
    const before = latest;
    latest = host.snapshot();
    if (latest.revision === before.revision) return;
    statusBefore = before.status;
    const alreadyShown = outbox.acknowledge();
    const sameGame = latest.game === before.game;
    if (!alreadyShown && (latest.say || !sameGame))
      [selected, choices, refusal] = [null, null, null];
    if (!sameGame || !sameScene(before, latest)) stuck = undefined;
    if (!latest.offers || !sameGame) isFollowing = false;
    if (!latest.offers) [selected, choices, swapped] = [null, null, false];
    view.arrived(latest);
    const ownDoing = !outbox.idle() && !timerAsked && !latest.frames.length;
    playback.add(latest, alreadyShown || ownDoing || !sameGame);
    outbox.finish();
  });
  host.onOptions(show);
  signal.addEventListener("abort", () => clearTimeout(timer));

  return {
    start: show,
    ask: /** @type {Send} */ (outbox.ask),
    send: /** @type {Send} */ (send),
    state() {
      const behind = playback.behind();
      const { scene, snapshot, routes } = behind
        ? { ...playback.current(), routes: [] }
        : outlook();
      const busy = !outbox.idle() || behind;
      const view = { ...scene, dice: laidOut(scene.dice) };
      const rest = { selected, choices, refusal, failure, cutOff, connection, played };
      return { scene: view, snapshot, routes, behind, busy, ...rest };
    },
    /** @param {Gesture} gesture */
    gesture: (gesture) =>
      whenReady(() => {
        const order = laidOut(latest.dice).map(([, face]) => face);
        if (startsAnArrow(latest.side, gesture, view.arrows())) isFollowing = true;
        const isQuick = host.options().one_click || latest.pace?.quick;
        const oneClick = isQuick && !isFollowing ? order : null;
        const decision = stuck
          ? decideAfter(outlook(), stuck, gesture, oneClick)
          : decide(outlook(), selected, gesture, oneClick);
        if (decision.wait) return false;
        stuck = decision.stuck;
        [selected, choices, refusal] = [decision.select ?? null, decision.choose ?? null, null];
        if (decision.move) move(decision.move);
        if (decision.refusal) (decision.counted ? refuse : refuseHere)(decision.refusal);
        if (decision.refusal && !decision.counted)
          host.fittings?.report("refusal", decision.refusal);
        view.decided(decision);
        return true;
      }),
    /** Picks up a checker, or puts it down, because Python says so. @param {Place | null} place */
    select(place) {
      const wanted = outlook().routes.some((route) => route.source === place) ? place : null;
      if (wanted === selected) return;
      [selected, choices, refusal] = [wanted, null, null];
      show();
    },
    /** @param {Route} route */
    choose(route) {
      move(route);
      show();
    },
    /** @param {Command} command */
    command: (command) => send(`game.${command}`, {}, () => latest.whyNot[command]),
    /** Puts the checker down and clears any message. Returns whether there was anything to do. */
    cancel() {
      const anything = Boolean(selected || refusal || failure);
      [selected, choices, refusal, failure, stuck] = [null, null, null, null, undefined];
      show();
      return anything;
    },
    /** Shows a refusal that is the browser's own. @param {string} text */
    refuse(text) {
      refuse(plainRefusal(text));
      show();
    },
    /** The player's input that has had no answer, for the view that follows a restart.
     * @returns {Unfinished} */
    unfinished: () => ({
      snapshot: latest,
      intents: timerAsked ? [] : outbox.unanswered(),
      hasMore: waiting.length > 0,
    }),
    /** Plays it if that is safe, and otherwise says what became of it.
     * @type {(unfinished: Unfinished, wasSent: boolean) => Promise<void>} */
    async takeOver(unfinished, wasSent) {
      const { again, words } = afterRestart(unfinished, wasSent, latest);
      const sent = again.map(({ content, route }) => outbox.send(content.intent, content, route));
      show();
      await Promise.all(sent);
      cutOff = words;
      show();
    },
    swapDice() {
      swapped = !swapped;
      show();
    },
  };
}
