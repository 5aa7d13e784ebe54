"""A variant is a frozen record of options."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Literal

from acey_widgets.engine.terms import quoted, suggestion

SCORINGS = ("single", "per_checker")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options a game is played under. The defaults are the American game.

    Make house rules with `dataclasses.replace(AMERICAN, exact_bear_off=True)`.
    """

    doubles_complement: bool = False
    """A rolled double is followed by four moves of 7 minus its number."""
    doubles_reroll: bool = False
    """A rolled double ends in another roll."""
    acey_deucey_complement: bool = False
    """The double named after 1-2 is followed by its complement."""
    acey_deucey_reroll: bool = True
    """An acey-deucey ends in another roll."""
    exact_bear_off: bool = False
    """Only the exact number bears a checker off."""
    freeze_when_home: bool = False
    """Once all of a side's checkers are home, they no longer move forward."""
    enter_all_first: bool = False
    """Waiting checkers all enter before any other moves. The bar still comes first."""
    scoring: Literal["single", "per_checker"] = "single"
    """One point a game, or one for each checker the loser has not borne off."""

    def __post_init__(self) -> None:
        for name in SWITCHES:
            if not isinstance(value := getattr(self, name), bool):
                raise ValueError(f"{name} is True or False, not {quoted(value)}.")
        if self.scoring not in SCORINGS:
            raise ValueError(
                f"scoring is 'single' or 'per_checker', not {quoted(self.scoring)}."
                + suggestion(self.scoring, SCORINGS)
            )

    @property
    def variant(self) -> str:
        """The name of the variant these rules are closest to. For labels, never for play."""
        return min(VARIANTS, key=lambda name: len(self._changes_from(VARIANTS[name])))

    @property
    def house_rules(self) -> dict[str, bool | str]:
        """The options that differ from that variant's."""
        return self._changes_from(VARIANTS[self.variant])

    def _changes_from(self, other: Rules) -> dict[str, bool | str]:
        mine = {name: getattr(self, name) for name in OPTIONS}
        return {name: value for name, value in mine.items() if value != getattr(other, name)}

    def __str__(self) -> str:
        return self.variant.title() + (" with house rules" if self.house_rules else "")


OPTIONS = tuple(field.name for field in fields(Rules))
SWITCHES = tuple(name for name in OPTIONS if name != "scoring")

AMERICAN = Rules()
EUROPEAN = Rules(
    doubles_complement=True,
    doubles_reroll=True,
    acey_deucey_complement=True,
    exact_bear_off=True,
    freeze_when_home=True,
)
VARIANTS = {"american": AMERICAN, "european": EUROPEAN}


def as_rules(rules: object) -> Rules:
    """Read `Rules`, or a variant's name in any case."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and (name := rules.strip().lower()) in VARIANTS:
        return VARIANTS[name]
    raise ValueError(
        f"There is no variant {quoted(rules)}: choose 'american' or 'european', or pass Rules."
        + suggestion(rules, VARIANTS)
    )
