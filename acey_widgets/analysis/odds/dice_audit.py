"""Are the dice fair? Counts beside what fair dice would give."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from acey_widgets.analysis.arguments import as_count
from acey_widgets.analysis.intervals import chi_square_tail
from acey_widgets.analysis.result_table import ResultTable, in_digits
from acey_widgets.engine.dice import ROLLS, DiceSupply, Roll, as_roll
from acey_widgets.engine.events import Rolled
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import FACES, Side, as_side, quoted, whole_number
from acey_widgets.text.messages import joined, msg, nmsg, pmsg

# The chi-square test wants about five of each kind: 15 rolls for faces, 180 for each double.
_ENOUGH_FOR_FACES, _ENOUGH_FOR_ROLLS = 15, 180


@dataclass(frozen=True, slots=True, repr=False)
class DiceAudit:
    """The result of `dice_audit`."""

    counts: dict[Roll, int]
    """How often each of the 21 rolls fell, with the larger die first."""

    @property
    def rolls(self) -> int:
        """How many rolls were counted."""
        return sum(self.counts.values())

    @property
    def faces(self) -> dict[int, int]:
        """How many dice showed each number."""
        return {f: sum(roll.count(f) * n for roll, n in self.counts.items()) for f in FACES}

    @property
    def doubles(self) -> int:
        """How many rolls were doubles."""
        return sum(self.counts[face, face] for face in FACES)

    @property
    def acey_deuceys(self) -> int:
        """How many rolls were a 1 and a 2."""
        return self.counts[2, 1]

    @property
    def p_value(self) -> float | None:
        """How often fair dice stray at least this far, by a chi-square test; None if too few.

        From 180 rolls it tests the 21 rolls, and so also doubles. Below that, the six faces.
        """
        if self.rolls < _ENOUGH_FOR_FACES:
            return None
        if self.rolls < _ENOUGH_FOR_ROLLS:
            cells = [(seen, self.rolls / 3) for seen in self.faces.values()]
        else:
            cells = [(n, self.rolls * len(set(roll)) / 36) for roll, n in self.counts.items()]
        return chi_square_tail(sum((seen - due) ** 2 / due for seen, due in cells), len(cells) - 1)

    @property
    def summary(self) -> str:
        """The verdict in words."""
        if (p := self.p_value) is None:
            return msg("Too few rolls to judge: it takes at least {n}.", n=_ENOUGH_FOR_FACES)
        if p < 0.001:
            return msg(
                "Fair dice stray this far less than once in 1,000 audits. These look unfair."
            )
        verdict = (
            msg("That is unusual: count some new rolls.")
            if p < 0.05
            else msg("Nothing is unusual.")
        )
        share = msg("{share:.1%}", share=p) if p < 0.05 else msg("{share:.0%}", share=p)
        return joined(
            [msg("Fair dice stray at least this far in {share} of audits.", share=share), verdict]
        )

    @property
    def rows(self) -> list[dict[str, int | float | str]]:
        """Each count and its expectation, as `pandas.DataFrame` takes them."""
        return [
            {"what": str.__str__(what), "seen": seen, "expected": due}
            for what, seen, due in self._lines()
        ]

    def _lines(self) -> list[tuple[str, int, float]]:
        return [
            *(
                (msg("Dice showing {face}", face=face), seen, self.rolls / 3)
                for face, seen in self.faces.items()
            ),
            (pmsg("a row of results", "Doubles"), self.doubles, self.rolls / 6),
            (pmsg("a row of results", "Acey-deuceys"), self.acey_deuceys, self.rolls / 18),
        ]

    def _table(self) -> ResultTable:
        rows = tuple(
            (what, in_digits(seen), msg("{number:,.1f}", number=due))
            for what, seen, due in self._lines()
        )
        caption = nmsg("{n:,} roll of two dice", "{n:,} rolls of two dice", self.rolls)
        columns = (
            pmsg("a column of results", "Count"),
            pmsg("a column of results", "Seen"),
            pmsg("a column of results", "Expected"),
        )
        return ResultTable(caption, columns, rows, (self.summary,))

    def __repr__(self) -> str:
        return str(self._table())

    def _repr_html_(self) -> str:
        from acey_widgets.display.reports import audit_html

        return audit_html(self, self._table())


def dice_audit(
    source: Game | int | Iterable[Game | Roll | str] = 3600,
    *,
    side: Side | str | None = None,
    seed: int | None = None,
) -> DiceAudit:
    """Count dice against expectation.

    Args:
        source: a game; a list of games or of rolls; or how many fresh rolls to draw from the
            same dice that games use.
        side: count only this side's rolls in a game. Opening rolls are never counted.
        seed: makes fresh rolls repeatable.
    """
    owner = None if side is None else as_side(side)
    rolls: Iterable[Roll]
    if whole_number(source) is not None:
        rolls = map(DiceSupply.of(seed, None).roll, range(as_count(source, "The number of rolls")))
    elif isinstance(source, Game):
        rolls = _rolls_in(source, owner)
    elif isinstance(source, Iterable) and not isinstance(source, str):
        rolls = (roll for item in source for roll in _rolls_in(item, owner))
    else:
        raise ValueError(f"Audit a game, a list of rolls or a number, not {quoted(source)}.")
    counts = Counter((max(roll), min(roll)) for roll in rolls)
    return DiceAudit({roll: counts[roll] for roll in ROLLS})


def _rolls_in(item: object, side: Side | None) -> list[Roll]:
    if not isinstance(item, Game):
        return [as_roll(item)]
    return [e.dice for e in item.events if isinstance(e, Rolled) and side in (None, e.side)]
