"""What the drills on doubles and on acey-deucey share: playing a chain out, and asking about it."""

from __future__ import annotations

from acey_widgets.engine import packed
from acey_widgets.engine.dice import Roll
from acey_widgets.engine.plays import Play
from acey_widgets.engine.position import LANE, Position, to_packed
from acey_widgets.lessons.drills.dealer import ME, Dealer
from acey_widgets.lessons.drills.drill import Keys, about_to_roll, choices, written

_TURNS = {
    (2, False): "Two moves, and the turn ends",
    (4, False): "Four moves, and the turn ends",
    (4, True): "Four moves, then another roll",
    (6, False): "Six moves, and the turn ends",
    (6, True): "Six moves, then another roll",
    (8, True): "Eight moves, then another roll",
    (10, True): "Ten moves, then another roll",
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
        if rest := in_full(dealer, play.result, 7 - number, complement=False):
            return [play, *rest]
    return []


def what_it_gives(
    position: Position, roll: Roll, script: list[object], right: Turn, wrong: list[Turn], rule: str
) -> Keys:
    """Asks what a roll is worth when every die can be played. The script must bear it out."""
    moves, again = right
    earned = {"earn": "roll_again"}
    answers = {_TURNS[turn]: turn == right for turn in sorted({right, *wrong})}
    return {
        "title": "What does this roll give?",
        **about_to_roll(position, roll, *script),
        "task": f"You are about to roll {written(roll)}. If you play every die, what do you get?",
        "choices": choices(answers, "Not in this variant. Go through the roll stage by stage."),
        "goal": {"moves": moves} | (earned if again else {"not": earned}),
        "hints": [rule],
        "success": rule,
    }
