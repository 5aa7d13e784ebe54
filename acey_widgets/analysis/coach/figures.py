"""Win chances in words, so that a calculated figure is never taken for an estimate."""

from collections.abc import Iterable

from acey_widgets.engine.rules import VARIANTS, Rules
from acey_widgets.text.messages import msg, pmsg


def in_words(chance: float, calculated: bool) -> str:
    """What a play wins. Only a game that is won is called certain."""
    if chance == 1:
        return pmsg("what a play wins", "the game")
    if not 0.01 <= chance <= 0.99:
        return (
            pmsg("what a play wins", "over 99%")
            if chance > 0.5
            else pmsg("what a play wins", "under 1%")
        )
    if calculated:
        return pmsg("what a play wins", "{chance:.0%}", chance=chance)
    return pmsg("what a play wins", "about {chance:.0%}", chance=chance)


def caveat(calculated: Iterable[bool], rules: Rules) -> str:
    """How far to trust some win chances, given which of them are calculated."""
    kinds = set(calculated)
    if False not in kinds:
        return msg("Win chances are calculated.")
    if rules in VARIANTS.values():
        if True in kinds:
            return msg(
                "Win chances are calculated where both sides are home, and estimates elsewhere."
            )
        return msg("Win chances are estimates.")
    if True in kinds:
        return msg(
            "Win chances are calculated where both sides are home. Elsewhere they are rough "
            "estimates: the coach did not learn these house rules."
        )
    return msg("Win chances are rough estimates: the coach did not learn these house rules.")
