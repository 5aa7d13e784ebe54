"""The game's own words, and every text in which a learner can meet them."""

import re
from typing import NamedTuple

from acey_widgets import Game, players
from acey_widgets.lessons import Kind, search
from acey_widgets.lessons.kinds.game_advice import advice
from acey_widgets.lessons.kinds.illegal_move import expected_refusal
from tests.lessons.support import play


class Term(NamedTuple):
    pattern: str
    introduced_in: str
    """The exercises that may be the first to use it, each setting it in bold."""
    in_backgammon: bool = False

    def used_in(self, text):
        return re.search(rf"\b(?:{self.pattern})\b", text, re.IGNORECASE)

    def bold_in(self, text):
        return any(map(self.used_in, text.split("**")[1::2]))


_DOUBLES = "entry-start doubles-four doubles-european-underside"
_ACEY = "acey-name acey-european-complement"
GLOSSARY = {
    "checker": Term("checkers?", "board-checkers entry-first", True),
    "waiting": Term("waiting", "board-checkers entry-first"),
    "point": Term("points?", "board-points entry-first", True),
    "die": Term("die", "board-who-starts entry-first", True),
    "home": Term("home", "board-home off-first", True),
    "bear off": Term("(bears?|bearing|borne|bore)( \\w+)? off", "board-finish off-first", True),
    "enter": Term("enter(s|ed|ing)?", "entry-first", True),
    "make a point": Term(
        "(makes?|making|made) a point|points? made", "entry-pair entry-closed", True
    ),
    "closed": Term("close[sd]", "entry-closed", True),
    "open": Term("open", "entry-closed", True),
    "house rule": Term("house rules?", "entry-all-first entry-cross"),
    "wall": Term("walls?", "move-puzzle", True),
    "blot": Term("blots?", "hit-blots hit-first", True),
    "hit": Term("hit(s|ting)?", "hit-first", True),
    "bar": Term("bar", "hit-first entry-first", True),
    "cover": Term("cover(ing)?", "hit-european-cover", True),
    "double": Term("doubles?", _DOUBLES, True),
    "complement": Term("complements?", "doubles-european-underside acey-european-complement"),
    "stage": Term(
        "stages?",
        "acey-roll-again acey-ends acey-european-order acey-half-played "
        "doubles-european-complement doubles-european-forfeit",
    ),
    "forfeit": Term("forfeit(s|ed)?", "acey-half-played doubles-european-forfeit"),
    # With two capitals it is the game's name.
    "acey-deucey": Term("acey-(?-i:d)eucey", f"acey-which-roll {_ACEY}"),
    "name a double": Term("(?<!the )nam(e|ed|ing)", _ACEY),
    "chain": Term("chains?", "acey-chain acey-european-chain"),
    "exact": Term("exact numbers?|(?<=\\*)exact|^exact$", "off-european-exact"),
    "freeze": Term("freezes?|frozen", "off-european-freeze"),
    "one tap": Term("one tap", "game-short"),
    "Off": Term("(?-i:(?<=\\*)Off|^Off$)", "entry-first"),
    "Novice": Term("novice", "game-short"),
    "Done": Term("(?-i:Done)", "game-short"),
    "pips": Term("pips?", "strategy-american-count strategy-european-count"),
    "anchor": Term("anchors?", "strategy-american-anchor strategy-european-anchor"),
    "never taught": Term("prize|variants?", ""),
    "not of this game": Term("gammons?|cube", "", True),
}


def written(lesson):
    """What the author wrote to be said in answer to the learner."""
    return [
        lesson.success,
        lesson.miss,
        *(mistake.say for mistake in lesson.mistakes),
        *(choice.why for choice in lesson.choices),
    ]


def generated(lesson):
    """What the kit says itself: for Show me, a miss or a refused move, and in a guided game."""
    attempt = lesson.start()
    if lesson.kind is Kind.GAME:
        return _advice(attempt)
    attempt.show()
    said = [attempt.feedback.text]
    if lesson.kind is Kind.DO and (wrong := search.failure(lesson)):
        attempt.retry()
        play(attempt, wrong.commands)
        said.append(attempt.feedback.text)
    if refusal := expected_refusal(lesson):
        said.append(refusal.message)
    return said


def _advice(attempt):
    said = set()
    for seed in range(4):
        game, player = Game(attempt.game.rules, seed=seed), players.named("random", seed=seed)
        while game.winner is None:
            said.add(advice(game.state, attempt.lesson.side))
            player.act(game)
    return sorted(said)


def everything(lesson):
    """Every text that a learner can meet in an exercise."""
    asked = [lesson.title, lesson.text, lesson.task, *(each.text for each in lesson.choices)]
    return [*asked, *lesson.hints, *written(lesson), *generated(lesson)]
