"""Why one play is better than another: only differences that can be counted on the board."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from acey_widgets.analysis.odds import rolls
from acey_widgets.engine import packed
from acey_widgets.engine.choices import is_race
from acey_widgets.engine.position import LANE, Position, to_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import CHECKERS, HOME, POINTS, Side, mirror, pips_from_off
from acey_widgets.text.messages import capitalised, msg, nmsg, npmsg
from acey_widgets.text.wording import checkers

NO_SIMPLE_REASON = msg("The counts show no simple reason; it is the computer's judgement alone.")
ONLY_CALCULATION = msg("The counts show no simple reason; it takes calculating every roll to come.")
BEST = msg("The best play")
LATER = msg("The counts so far show no simple reason; it may lie in the rest of the roll.")


class _Kind(NamedTuple):
    more_is_better: bool
    least_gap: int
    """The least that is worth a mention."""
    sentence: str
    """The play `A` has the count `a`, and the play `B` has `b`."""
    counted: Callable[[int], str] = str
    if_a_is_none: str = ""
    if_b_is_none: str = ""


def _moves(count: int) -> str:
    return nmsg("{count} move", "{count} moves", count)


def _points(count: int) -> str:
    return npmsg("on the board", "{count} point", "{count} points", count)


def _blocking_points(count: int) -> str:
    return nmsg("{count} blocking point", "{count} blocking points", count)


def _home_points(count: int) -> str:
    return nmsg("{count} home point", "{count} home points", count)


# Most telling first.
_KINDS = {
    "wins": _Kind(
        True,
        1,
        msg("{A} wins the game; {B} does not."),
        if_a_is_none=msg("{A} does not win the game; {B} does."),
    ),
    "rolls_again": _Kind(
        True,
        1,
        msg("{A} earns another roll; {B} loses a die and ends the turn."),
        if_a_is_none=msg("{A} loses a die and ends the turn; {B} earns another roll."),
    ),
    "moves": _Kind(
        True, 1, msg("{A} names a double that gives {a}; {B} one that gives {b}."), _moves
    ),
    "hits": _Kind(
        True,
        1,
        msg("{A} hits {a}; {B} hits {b}."),
        checkers,
        if_a_is_none=msg("{A} hits no checkers; {B} hits {b}."),
        if_b_is_none=msg("{A} hits {a}; {B} hits no checkers."),
    ),
    "shots": _Kind(
        False,
        2,
        msg(
            "{A} leaves a blot to be hit by {a} of 36 rolls; {B} leaves one to be hit by {b} of 36."
        ),
        if_a_is_none=(
            msg(
                "{A} leaves no blot that can be hit; "
                "{B} leaves a blot to be hit by {b} of 36 rolls."
            )
        ),
        if_b_is_none=(
            msg(
                "{A} leaves a blot to be hit by {a} of 36 rolls; "
                "{B} leaves no blot that can be hit."
            )
        ),
    ),
    "off": _Kind(True, 1, msg("{A} leaves {a} to bear off; {B} leaves {b}."), checkers),
    "bar": _Kind(
        False,
        1,
        msg("{A} leaves {a} on the bar; {B} leaves {b}."),
        checkers,
        if_a_is_none=msg("{A} leaves no checkers on the bar; {B} leaves {b}."),
        if_b_is_none=msg("{A} leaves {a} on the bar; {B} leaves no checkers."),
    ),
    "home_points": _Kind(
        True,
        1,
        msg("{A} holds {a} in the home board; {B} holds {b}."),
        _points,
        if_a_is_none=msg("{A} holds no points in the home board; {B} holds {b}."),
        if_b_is_none=msg("{A} holds {a} in the home board; {B} holds no points."),
    ),
    "points": _Kind(
        True,
        1,
        msg("{A} holds {a}; {B} holds {b}."),
        _blocking_points,
        if_a_is_none=msg("{A} holds no blocking points; {B} holds {b}."),
        if_b_is_none=msg("{A} holds {a}; {B} holds no blocking points."),
    ),
    "prime": _Kind(True, 2, msg("{A} has a wall of {a} in a row; {B} has {b} in a row."), _points),
    "spread": _Kind(
        True, 1, msg("{A} has checkers on {a} for the exact bear-off; {B} is on {b}."), _home_points
    ),
    "outside": _Kind(
        False,
        1,
        msg("{A} leaves {a} to bring home; {B} leaves {b}."),
        checkers,
        if_a_is_none=msg("{A} leaves no checkers to bring home; {B} leaves {b}."),
        if_b_is_none=msg("{A} leaves {a} to bring home; {B} leaves no checkers."),
    ),
    "pips": _Kind(False, 4, msg("{A} leaves {a} pips to go; {B} leaves {b}.")),
}


@dataclass(frozen=True, slots=True)
class Difference:
    """One count in which two plays differ, on the boards that they lead to."""

    kind: str
    """What is counted, such as "pips"."""
    better: int
    """The count after the play that the coach prefers."""
    worse: int
    """The count after the other play."""

    @property
    def supports(self) -> bool:
        """Whether it speaks for the preferred play. If not, it is that play's price."""
        return (self.better > self.worse) == _KINDS[self.kind].more_is_better

    def sentence(self, better: str, worse: str) -> str:
        """The difference in words, given what to call each play.

        :meta private:
        """
        kind, counts = _KINDS[self.kind], (self.better, self.worse)
        special = kind.if_a_is_none if not self.better else "" if self.worse else kind.if_b_is_none
        numbers = [CHECKERS - count if self.kind == "off" else count for count in counts]
        a, b = map(kind.counted, numbers)
        subject = capitalised(better)
        return (special or kind.sentence).format(A=subject, B=worse, a=a, b=b)


def measure(
    start: Position, end: Position, side: Side, rules: Rules, rolls_again: bool | None
) -> dict[str, int]:
    """Count what matters after a play. A count that means nothing here is left out.

    `rolls_again` is None in the middle of a roll.
    """
    own, their = end.checkers(side), end.checkers(side.opponent)
    if own.get("off") == CHECKERS:
        return {"wins": 1}
    counts = {
        "wins": 0,
        "hits": their.get("bar", 0) - start.count(side.opponent, "bar"),
        "off": own.get("off", 0),
        "bar": own.get("bar", 0),
        "pips": end.pips(side),
    }
    if rolls_again is not None:
        counts["rolls_again"] = int(rolls_again)
    if rolls_again is False:
        counts["shots"] = rolls.hit_grid(end, side.opponent, rules=rules).count
    their_rear = mirror(max(map(pips_from_off, their)))
    blocking = [point for point in POINTS if point > their_rear and own.get(point, 0) > 1]
    outside = sum(count for place, count in own.items() if pips_from_off(place) > 6)
    if not is_race(end):
        counts["points"] = len(blocking)
        wall = "".join("x" if point in blocking else " " for point in POINTS)
        counts["prime"] = max(map(len, wall.split()), default=0)
        if their_rear == 0:
            counts["home_points"] = sum(point in HOME for point in blocking)
    else:
        counts["outside"] = outside
    if rules.exact_bear_off and outside <= 4:
        counts["spread"] = sum(point in own for point in HOME)
    if rules.exact_bear_off and not outside:
        del counts["pips"]  # A checker on the 1-point is then no nearer to off than one on the 6.
    return counts


def differences(better: dict[str, int], worse: dict[str, int]) -> tuple[Difference, ...]:
    """The counts that both plays have and that differ enough to mention, most telling first."""
    return tuple(
        Difference(kind, better[kind], worse[kind])
        for kind, each in _KINDS.items()
        if kind in better and kind in worse and abs(better[kind] - worse[kind]) >= each.least_gap
    )


def between_doubles(state: State, better: int, worse: int) -> tuple[Difference, ...]:
    """What can be counted between two namings before a checker is moved."""
    position, lane = to_packed(state.position), LANE[state.mover]

    def measured(number: int) -> dict[str, int]:
        dice = (number,) * 4
        results, moves = packed.results(position, lane, dice, state.rules)
        wins = any(packed.has_won(each, lane) for each in results)
        return {"wins": 1} if wins else {"wins": 0, "moves": moves}

    return differences(measured(better), measured(worse))


def no_reason(calculated: bool) -> str:
    """The admission that no count favours the better play."""
    return ONLY_CALCULATION if calculated else NO_SIMPLE_REASON


def explain(
    found: tuple[Difference, ...], better: str, worse: str, otherwise: str = NO_SIMPLE_REASON
) -> tuple[str, ...]:
    """Up to two reasons for the better play, or else `otherwise`; then its price."""
    reasons = [each.sentence(better, worse) for each in found if each.supports][:2]
    prices = [each.sentence(better, worse) for each in found if not each.supports][:1]
    return (
        *(reasons or [otherwise]),
        *(msg("There is a price. {price}", price=price) for price in prices),
    )
