"""What the course covers: its topics, and every rule and ruling that a lesson can teach."""

from types import MappingProxyType

TOPICS = MappingProxyType(
    {
        "board": "The board",
        "entry": "Entering",
        "movement": "Moving",
        "hitting": "Hitting",
        "doubles": "Doubles",
        "acey-deucey": "Acey-deucey",
        "bear-off": "Bearing off",
        "quiz": "Quiz",
        "first-game": "Your first game",
    }
)
"""The built-in topics in order, each with its title."""

RULES = MappingProxyType(
    {
        "numbering": "Each side counts the points down from 24 to 1 along its own route.",
        "direction": "Checkers travel one way only, and the two sides travel opposite ways.",
        "home-board": "A side's last six points are its home board.",
        "all-wait": "In both variants the game begins with an empty board.",
        "who-starts": "One die each picks who starts, and ties are thrown again.",
        "fresh-roll": "The starter does not play the opening dice, but throws two new ones.",
        "entry": "A die brings a waiting checker in that many points from the edge.",
        "move-before-all-in": "A checker on the board may move though others are waiting.",
        "one-die-one-move": "Every die is a move of its own.",
        "closed-point": "Nobody lands where two or more opposing checkers stand.",
        "open-route": "A checker that uses both dice must be able to stop in between.",
        "no-stack-limit": "Any number of one side's checkers may share a point.",
        "both-dice": "Every die that can be played has to be.",
        "larger-die": "When either die could be played but not both, the larger is.",
        "no-pass": "A turn cannot be passed by choice.",
        "within-a-stage": "The duty to use every die looks no further than the current stage.",
        "hit": "Landing on a blot sends it to the bar.",
        "hit-entering": "A checker can hit as it enters.",
        "bar-first": "The bar is emptied before anything else moves or enters.",
        "bar-blocked": "While a checker is stuck on the bar, the remaining dice are lost.",
        "bar-is-not-waiting": "Waiting checkers hold nobody up, but one on the bar does.",
        "hit-bearing-off": "A side that is bearing off can still be hit.",
        "doubles": "A double is played four times.",
        "plain-doubles": "An American double earns nothing more.",
        "complement": "A European double is followed by four moves of seven minus its number.",
        "doubles-reroll": "A European double, played out in full, earns another roll.",
        "acey-deucey": "After playing 1-2, in either order, a side names a double and plays it.",
        "one-and-two": "A 1 or a 2 without the other is an ordinary roll.",
        "acey-deucey-reroll": "In both variants, an acey-deucey finishes with another roll.",
        "named-complement": "A European named double brings its complement too.",
        "chains": "The extra roll can start a new chain, any number of times.",
        "forfeit": "A stage that is cut short cancels all the stages after it.",
        "blocked-double": "A blocked double may be named, at the price of the rest of the turn.",
        "all-home": "Bearing off needs all fifteen home or off, at the moment of each move.",
        "bear-off": "A die takes a checker off the point with its number.",
        "move-inside": "In the American game a die may move a checker within the home board.",
        "high-die": "In the American game a die too big for any checker takes the rearmost.",
        "exact-number": "In the European game nothing but a point's own number bears off from it.",
        "lost-die": "A European die that finds its point empty is lost; the other is still played.",
        "lost-die-forfeits": "A die lost that way cancels the later stages.",
        "freeze": "In the European game checkers stop moving forward once all are home.",
        "freeze-begins": "The freeze starts the moment the last checker arrives, even mid-roll.",
        "freeze-lifts": "The freeze ends when a checker is hit.",
        "win": "The fifteenth checker off ends the game on the spot.",
        "one-point": "A win scores one point, however far behind the loser is.",
        "no-lock": "Play never leaves both sides shut out on the bar.",
        "enter-all-first": "House rule: everyone enters before anyone moves on.",
        "per-checker": "House rule: the winner scores the loser's remaining checkers.",
    }
)
"""Every rule and ruling, by the name that a lesson's `teaches` uses."""
