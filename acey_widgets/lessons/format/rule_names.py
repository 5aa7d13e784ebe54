"""Every rule and ruling that a lesson can say it teaches."""

from types import MappingProxyType

from acey_widgets.engine.rules import Rules
from acey_widgets.lessons.format.conditions import NOTHING, holds
from acey_widgets.text.messages import msg

RULES = MappingProxyType(
    {
        "numbering": msg("Each side counts the points down from 24 to 1 along its own route."),
        "direction": msg("Checkers travel one way only, and the two sides travel opposite ways."),
        "home-board": msg("A side's last six points are its home board."),
        "all-wait": msg("The game begins with an empty board."),
        "who-starts": msg("One die each picks who starts, and ties are thrown again."),
        "fresh-roll": msg("The starter does not play the opening dice, but throws two new ones."),
        "entry": msg("A die brings a waiting checker in that many points from the edge."),
        "move-before-all-in": msg("A checker on the board may move though others are waiting."),
        "one-die-one-move": msg("Every die is a move of its own."),
        "closed-point": msg("Nobody lands where two or more opposing checkers stand."),
        "open-route": msg("A checker that uses both dice must be able to stop in between."),
        "no-stack-limit": msg("Any number of one side's checkers may share a point."),
        "both-dice": msg("Every die that can be played has to be."),
        "larger-die": msg("When either die could be played but not both, the larger is."),
        "no-pass": msg("A turn cannot be passed by choice."),
        "within-a-stage": msg("The duty to use every die looks no further than the current stage."),
        "hit": msg("Landing on a blot sends it to the bar."),
        "hit-entering": msg("A checker can hit as it enters."),
        "bar-first": msg("The bar is emptied before anything else moves or enters."),
        "bar-blocked": msg("While a checker is stuck on the bar, the remaining dice are lost."),
        "bar-is-not-waiting": msg("A checker on the bar stops all others. A waiting one does not."),
        "hit-bearing-off": msg("A side that is bearing off can still be hit."),
        "doubles": msg("A double is played four times."),
        "plain-doubles": msg("A double earns nothing more."),
        "complement": msg("A double is followed by four moves of seven minus its number."),
        "doubles-reroll": msg("A double, played out in full, earns another roll."),
        "acey-deucey": msg(
            "After playing 1-2, in either order, a side names a double and plays it."
        ),
        "one-and-two": msg("A 1 or a 2 without the other is an ordinary roll."),
        "acey-deucey-reroll": msg("An acey-deucey finishes with another roll."),
        "plain-acey-deucey": msg("An acey-deucey earns no extra roll."),
        "named-complement": msg("A named double brings its complement too."),
        "chains": msg("The extra roll can start a new chain, any number of times."),
        "forfeit": msg("A stage that is cut short cancels all the stages after it."),
        "blocked-double": msg(
            "A blocked double may be named, at the price of the rest of the turn."
        ),
        "all-home": msg("Bearing off needs all fifteen home or off, at the moment of each move."),
        "bear-off": msg("A die takes a checker off the point with its number."),
        "move-inside": msg("A die may move a checker within the home board."),
        "high-die": msg("A die too big for any checker takes the rearmost."),
        "exact-number": msg("Nothing but a point's own number bears off from it."),
        "lost-die": msg(
            "A die that can neither bear off nor move is lost; the other is still played."
        ),
        "lost-die-forfeits": msg("A die lost that way cancels the later stages."),
        "freeze": msg("Checkers stop moving forward once all are home."),
        "freeze-begins": msg(
            "The freeze starts the moment the last checker arrives, even mid-roll."
        ),
        "freeze-lifts": msg("The freeze ends when a checker is hit."),
        "win": msg("The fifteenth checker off ends the game on the spot."),
        "one-point": msg("A win scores one point, however far behind the loser is."),
        "no-lock": msg("Play never leaves both sides shut out on the bar."),
        "enter-all-first": msg("House rule: everyone enters before anyone moves on."),
        "cross-after-entering": msg("House rule: nobody crosses to 12 or below while one waits."),
        "start-roll": msg("House rule: it takes a certain roll to bring the first checker in."),
        "per-checker": msg("House rule: the winner scores the loser's remaining checkers."),
    }
)
"""Every rule and ruling, by the name that a lesson's `teaches` uses."""

_NEEDS = {
    "move-before-all-in": "not enter_all_first",
    "bar-is-not-waiting": "not enter_all_first",
    "within-a-stage": "doubles_complement",
    "plain-doubles": "not doubles_complement and not doubles_reroll",
    "complement": "doubles_complement",
    "doubles-reroll": "doubles_reroll",
    "acey-deucey-reroll": "acey_deucey_reroll",
    "plain-acey-deucey": "not acey_deucey_reroll",
    "named-complement": "acey_deucey_complement",
    "chains": "acey_deucey_reroll or doubles_reroll",
    "move-inside": "not freeze_when_home",
    "high-die": "not exact_bear_off",
    "exact-number": "exact_bear_off",
    "lost-die": "exact_bear_off or freeze_when_home",
    "lost-die-forfeits": (
        "freeze_when_home or exact_bear_off and doubles_complement"
        " or exact_bear_off and doubles_reroll"
    ),
    "freeze": "freeze_when_home",
    "freeze-begins": "freeze_when_home",
    "freeze-lifts": "freeze_when_home",
    "one-point": "scoring is single",
    "enter-all-first": "enter_all_first",
    "cross-after-entering": "cross_after_entering and not enter_all_first",
    "start-roll": "start_roll",
    "per-checker": "scoring is per_checker",
}


def is_in_force(rule: str, rules: Rules) -> bool:
    """Whether one of `RULES` is so under these options. Any other name, such as a theme's, is."""
    return holds(_NEEDS.get(rule, NOTHING), rules)
