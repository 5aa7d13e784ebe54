"""How many turns a side needs to bear off."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from acey_widgets.analysis.arguments import as_count
from acey_widgets.analysis.bearoff import endings
from acey_widgets.analysis.bearoff.table import CERTAIN
from acey_widgets.analysis.result_table import ResultTable
from acey_widgets.engine.position import LANE, Position, as_position, to_packed
from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.terms import Side, as_side
from acey_widgets.text.messages import msg, pmsg


@dataclass(frozen=True, slots=True, repr=False)
class Turns:
    """The distribution of turns to bear off. A turn includes its chain and its extra rolls."""

    side: Side
    chances: dict[int, float]
    """For each number of turns that can happen, the chance of needing just so many."""

    @property
    def mean(self) -> float:
        """The average number of turns."""
        return sum(turns * chance for turns, chance in self.chances.items())

    def within(self, turns: int) -> float:
        """The chance of needing at most so many turns."""
        most = as_count(turns, "turns", least=0)
        return min(1.0, sum((share for each, share in self.chances.items() if each <= most), 0.0))

    @property
    def summary(self) -> str:
        """The answer in words."""
        return msg(
            "By calculation, {side} needs {mean:.2f} turns on average to bear off, if the "
            "opponent neither hits nor blocks.",
            side=self.side.noun,
            mean=self.mean,
        )

    @property
    def likely(self) -> dict[int, float]:
        """`chances`, without the far ends that would be shown as 0.0%.

        :meta private:
        """
        shown = [turns for turns, chance in self.chances.items() if chance >= 0.0005]
        return {turns: self.chances.get(turns, 0.0) for turns in range(shown[0], shown[-1] + 1)}

    def _table(self) -> ResultTable:
        rows = tuple(
            (str(turns), *(msg("{share:.1%}", share=each) for each in (chance, self.within(turns))))
            for turns, chance in self.likely.items()
        )
        columns = (
            pmsg("a column of results", "Turns"),
            pmsg("a column of results", "Just so many"),
            pmsg("a column of results", "At most"),
        )
        return ResultTable(self.summary, columns, rows, ())

    def __repr__(self) -> str:
        return str(self._table())

    def _repr_html_(self) -> str:
        from acey_widgets.display.reports import turns_html

        return turns_html(self, self._table())


def turns_to_bear_off(
    position: Position | str, side: Side | str, rules: Rules | str = AMERICAN
) -> Turns:
    """How many turns a side that is home needs, if it plays for the fewest on average."""
    position, side, rules = as_position(position), as_side(side), as_rules(rules)
    if not position.all_home(side):
        raise ValueError(
            f"{side.title()} is not bearing off yet: all fifteen checkers must be home or off. "
            "Those that a position does not list are waiting, so write it like '6 1 off(13)'."
        )
    left = (CERTAIN, *endings.unfinished(to_packed(position), LANE[side], rules), 0)
    ways = enumerate(before - after for before, after in pairwise(left))
    return Turns(side, {turns: count / CERTAIN for turns, count in ways if count})
