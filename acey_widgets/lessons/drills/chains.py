"""What the drills on doubles and on acey-deucey share: playing a chain out, and asking about it."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from acey_widgets.engine import packed
from acey_widgets.engine.dice import Roll, complement_of, write_roll
from acey_widgets.engine.plays import Play
from acey_widgets.engine.position import LANE, Position, to_packed
from acey_widgets.lessons.drills.dealer import ME, Dealer
from acey_widgets.lessons.drills.drill import Keys, about_to_roll, choices
from acey_widgets.text.messages import msg

_TURNS = {
    (2, False): msg("Two moves, and the turn ends"),
    (4, False): msg("Four moves, and the turn ends"),
    (4, True): msg("Four moves, then another roll"),
    (6, False): msg("Six moves, and the turn ends"),
    (6, True): msg("Six moves, then another roll"),
    (8, False): msg("Eight moves, and the turn ends"),
    (10, False): msg("Ten moves, and the turn ends"),
    (8, True): msg("Eight moves, then another roll"),
    (10, True): msg("Ten moves, then another roll"),
}
Turn = tuple[int, bool]
"""How many moves a roll gives, and whether another roll follows."""


def fits(dealer: Dealer, position: Position, number: int) -> bool:
    """Whether all four moves of a double can be played."""
    return packed.playable(to_packed(position), LANE[ME], (number,) * 4, dealer.rules) == 4


def in_full(dealer: Dealer, position: Position, number: int, *, complement: bool) -> list[Play]:
    """A way to play all of a double, and then all of its complement if it has one, or nothing."""
    if not fits(dealer, position, number):
        return []
    plays = dealer.plays(position, (number, number))
    if not complement:
        return [dealer.pick(plays)]
    for play in dealer.some(plays, len(plays)):
        if rest := in_full(dealer, play.result, complement_of(number), complement=False):
            return [play, *rest]
    return []


def to_the_end(
    dealer: Dealer,
    plays: Iterable[Play],
    number: int,
    passes: Callable[[Position], object],
    *,
    complement: bool,
) -> list[Play]:
    """One of these plays of a double and any complement it earns, if some such line passes."""
    for play in plays:
        earned = complement and len(play.steps) == 4
        rests = (
            dealer.plays(play.result, (complement_of(number), complement_of(number)))
            if earned
            else []
        )
        if rest := next((each for each in rests if passes(each.result)), None):
            return [play, rest]
        if not rests and passes(play.result):
            return [play]
    return []


def what_it_gives(
    position: Position, roll: Roll, script: list[object], right: Turn, wrong: list[Turn], rule: str
) -> Keys:
    """Asks what a roll is worth when every die can be played. The script must bear it out."""
    moves, again = right
    earned = {"earn": "roll_again"}
    answers = {_TURNS[turn]: turn == right for turn in sorted({right, *wrong})}
    return {
        "title": msg("What does this roll give?"),
        **about_to_roll(position, roll, *script),
        "task": msg(
            "You are about to roll {roll}. If you play every die, what do you get?",
            roll=write_roll(roll),
        ),
        "choices": choices(
            answers, msg("Not in this variant. Go through the roll stage by stage.")
        ),
        "goal": {"moves": moves} | (earned if again else {"not": earned}),
        "hints": [rule],
        "success": rule,
    }
