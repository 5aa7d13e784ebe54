// The Hint button, the tutor's word, and the drawer that switches the coach's parts on.
/** @import { CoachView, Hint } from "../protocol.js" */
/** @import { Panel } from "./context.js" */
import { button, fill, h, primaryButton, whenChanged } from "../dom.js";
import { msg } from "../words.js";
import { optionSwitch } from "./option-switch.js";

/** @type {Panel<CoachView>} */
export function mountCoach(context) {
  const { slots, places, host, send, announce, setMarks, addMessage, addDrawer } = context;
  const [advise, warn] = [addMessage("advice"), addMessage("tutor")];
  const plays = h("div", { class: "acey-plays", role: "group", "aria-label": msg("Best plays") });
  const tutor = h("div", { class: "acey-row" });
  const hint = () => send("coach.hint");
  const thinkAgain = () => send("coach.think_again");
  const undoThenHint = async () => (await thinkAgain()).ok && hint();
  const ask = button(msg("Hint"), hint, { "data-key": "h" });
  places.hint.append(ask);
  slots.dock.append(tutor, plays);

  const showHint = whenChanged((/** @type {[Hint | null, boolean]} */ [data, naming]) => {
    fill(plays);
    advise();
    setMarks("coach", null);
    if (!data) return;
    const why = data.reasons.join(" ");
    const caveat = h("small", {}, data.caveat);
    if (data.undo) {
      fill(plays, primaryButton(msg("Take back"), undoThenHint));
      advise(why, " ", caveat);
      return announce(`${why} ${data.caveat} ${msg("Choose Take back.")}`);
    }
    /** @param {number} chosen */
    const point = (chosen) => {
      setMarks("coach", { arrows: data.options[chosen].arrows });
      for (const [index, each] of options.entries()) each.ariaPressed = `${index === chosen}`;
      const { text, later, chance } = data.options[chosen];
      const ranking = naming && h("span", { class: "acey-ranking" }, ` ${ranked.join(" · ")}.`);
      const rest = `${why} ${later}`;
      advise(h("b", {}, text), ranking, ` ${rest} `, caveat);
      announce(msg("Hint: {hint}", { hint: `${text} ${chance}. ${rest} ${data.caveat}` }));
    };
    const options = data.options.map(({ label, chance }, index) =>
      button([h("b", {}, label), " ", h("span", {}, chance)], () => point(index)),
    );
    fill(plays, options);
    // On a phone the doubles take the place of the plays' buttons.
    const ranked = data.options.map(({ label, chance }) => `${label} ${chance}`);
    point(0);
  });

  const showTutor = whenChanged((/** @type {string[] | null} */ reasons) => {
    tutor.hidden = !reasons;
    warn(reasons?.join(" "));
    if (!reasons) return;
    fill(
      tutor,
      primaryButton(msg("Think again"), thinkAgain),
      button(msg("Show a hint"), undoThenHint),
      button(msg("Play on"), () => send("coach.play_on")),
    );
    announce(`${reasons.join(" ")} ${msg("Choose Think again, Show a hint or Play on.")}`);
  });

  const switches = [
    optionSwitch(host, "tutor", msg("Tutor: stop me before a clear mistake")),
    optionSwitch(host, "notation", msg("Notation: write moves like 13/8")),
    optionSwitch(host, "show_odds", msg("Odds: show which rolls work")),
  ];
  const drawer = addDrawer(
    msg("Coach"),
    () => [
      ...switches.map(({ row }) => row),
      button(
        msg("Review the game so far"),
        () => {
          drawer.close();
          send("review.show");
        },
        { hidden: !host.snapshot().panels.review },
      ),
    ],
    "more",
  );

  return (data, { snapshot }) => {
    showHint([data?.hint ?? null, snapshot.doubles.length > 0]);
    ask.hidden = !data || snapshot.bots > 1;
    ask.ariaDisabled = `${!snapshot.offers && !snapshot.doubles.length}`;
    drawer.opener.hidden = !data;
    showTutor(data?.stopped ?? null);
    for (const each of switches) each.refresh();
  };
}
