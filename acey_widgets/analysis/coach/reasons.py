"""Why one play is better than another: only differences that can be counted on the board."""

from __future__ import annotations

from dataclasses import dataclass

from acey_widgets.analysis.odds import rolls
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS, HOME, POINTS, Side, pips_from_off
from acey_widgets.text.wording import counted

NO_SIMPLE_REASON = "The counts show no simple reason; it is the computer's judgement alone."
ONLY_CALCULATION = "The counts show no simple reason; it takes calculating every roll to come."

# For each kind, most telling first: whether more is better, and the least gap worth a mention.
_KINDS = {
    "wins": (True, 1),
    "rolls_again": (True, 1),
    "hits": (True, 1),
    "shots": (False, 2),
    "off": (True, 1),
    "bar": (False, 1),
    "home_points": (True, 1),
    "points": (True, 1),
    "prime": (True, 2),
    "spread": (True, 1),
    "outside": (False, 1),
    "pips": (False, 4),
}
_PHRASES = {
    "hits": ("hits {}", "checker"),
    "off": ("leaves {} to bear off", "checker"),
    "bar": ("leaves {} on the bar", "checker"),
    "home_points": ("holds {} in the home board", "point"),
    "points": ("holds {}", "blocking point"),
    "prime": ("has a wall of {} in a row", "point"),
    "spread": ("has checkers on {} for the exact bear-off", "home point"),
    "outside": ("leaves {} to bring home", "checker"),
}


@dataclass(frozen=True, slots=True)
class Difference:
    """One count in which two plays differ, taken where each one's roll ends."""

    kind: str
    better: int
    """The count after the play that the coach prefers."""
    worse: int

    @property
    def supports(self) -> bool:
        """Whether it speaks for the preferred play. If not, it is that play's price."""
        return (self.better > self.worse) == _KINDS[self.kind][0]

    def sentence(self, better: str, worse: str) -> str:
        """The difference in words, given what to call each play."""
        text = f"{better} {_phrase(self.kind, self.better)}; {worse} "
        return f"{text[0].upper()}{text[1:]}{_phrase(self.kind, self.worse)}."


def _phrase(kind: str, count: int) -> str:
    if kind == "wins":
        return "wins the game" if count else "does not"
    if kind == "rolls_again":
        return "earns another roll" if count else "loses a die and ends the turn"
    if kind == "shots":
        if count == 0:
            return "leaves no blot that can be hit"
        return f"leaves a blot to be hit by {count} of 36 rolls"
    if kind == "pips":
        return f"leaves {count} pips to go"
    phrase, noun = _PHRASES[kind]
    return phrase.format(counted(CHECKERS - count if kind == "off" else count, noun))


def measure(
    start: Position, end: Position, side: Side, rules: Rules, rolls_again: bool
) -> dict[str, int]:
    """Count what matters after a play. A count that means nothing here is left out."""
    own, their = end.checkers(side), end.checkers(side.opponent)
    if own.get("off") == CHECKERS:
        return {"wins": 1}
    counts = {
        "wins": 0,
        "rolls_again": int(rolls_again),
        "hits": their.get("bar", 0) - start.count(side.opponent, "bar"),
        "off": own.get("off", 0),
        "bar": own.get("bar", 0),
        "pips": end.pips(side),
    }
    if not rolls_again:
        counts["shots"] = rolls.hit_grid(end, side.opponent, rules=rules).count
    their_rear = 25 - max(map(pips_from_off, their))
    blocking = [point for point in POINTS if point > their_rear and own.get(point, 0) > 1]
    contact = max(map(pips_from_off, own)) > their_rear
    outside = sum(count for place, count in own.items() if pips_from_off(place) > 6)
    if contact:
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
        for kind, (_, gap) in _KINDS.items()
        if kind in better and kind in worse and abs(better[kind] - worse[kind]) >= gap
    )


def explain(
    found: tuple[Difference, ...], better: str, worse: str, calculated: bool = False
) -> tuple[str, ...]:
    """Up to two reasons for the better play, or an admission that there is none; then its price."""
    reasons = [each.sentence(better, worse) for each in found if each.supports][:2]
    prices = [each.sentence(better, worse) for each in found if not each.supports][:1]
    return (
        *(reasons or [ONLY_CALCULATION if calculated else NO_SIMPLE_REASON]),
        *(f"The price: {price[0].lower()}{price[1:]}" for price in prices),
    )
