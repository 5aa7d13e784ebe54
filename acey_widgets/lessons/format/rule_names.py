"""Every rule and ruling that a lesson can say it teaches."""

from types import MappingProxyType

from acey_widgets.text.messages import msg

RULES = MappingProxyType(
    {
        "numbering": msg("Each side counts the points down from 24 to 1 along its own route."),
        "direction": msg("Checkers travel one way only, and the two sides travel opposite ways."),
        "home-board": msg("A side's last six points are its home board."),
        "all-wait": msg("In both variants the game begins with an empty board."),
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
        "bar-is-not-waiting": msg("Waiting checkers hold nobody up, but one on the bar does."),
        "hit-bearing-off": msg("A side that is bearing off can still be hit."),
        "doubles": msg("A double is played four times."),
        "plain-doubles": msg("An American double earns nothing more."),
        "complement": msg("A European double is followed by four moves of seven minus its number."),
        "doubles-reroll": msg("A European double, played out in full, earns another roll."),
        "acey-deucey": msg(
            "After playing 1-2, in either order, a side names a double and plays it."
        ),
        "one-and-two": msg("A 1 or a 2 without the other is an ordinary roll."),
        "acey-deucey-reroll": msg("In both variants, an acey-deucey finishes with another roll."),
        "named-complement": msg("A European named double brings its complement too."),
        "chains": msg("The extra roll can start a new chain, any number of times."),
        "forfeit": msg("A stage that is cut short cancels all the stages after it."),
        "blocked-double": msg(
            "A blocked double may be named, at the price of the rest of the turn."
        ),
        "all-home": msg("Bearing off needs all fifteen home or off, at the moment of each move."),
        "bear-off": msg("A die takes a checker off the point with its number."),
        "move-inside": msg("In the American game a die may move a checker within the home board."),
        "high-die": msg("In the American game a die too big for any checker takes the rearmost."),
        "exact-number": msg(
            "In the European game nothing but a point's own number bears off from it."
        ),
        "lost-die": msg(
            "A European die that finds its point empty is lost; the other is still played."
        ),
        "lost-die-forfeits": msg("A die lost that way cancels the later stages."),
        "freeze": msg("In the European game checkers stop moving forward once all are home."),
        "freeze-begins": msg(
            "The freeze starts the moment the last checker arrives, even mid-roll."
        ),
        "freeze-lifts": msg("The freeze ends when a checker is hit."),
        "win": msg("The fifteenth checker off ends the game on the spot."),
        "one-point": msg("A win scores one point, however far behind the loser is."),
        "no-lock": msg("Play never leaves both sides shut out on the bar."),
        "enter-all-first": msg("House rule: everyone enters before anyone moves on."),
        "per-checker": msg("House rule: the winner scores the loser's remaining checkers."),
    }
)
"""Every rule and ruling, by the name that a lesson's `teaches` uses."""
