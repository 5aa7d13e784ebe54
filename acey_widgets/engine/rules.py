"""A set of rules is a frozen record of options. Each option is declared here and nowhere else."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, TypeVar

from acey_widgets.engine.rule_option import RuleOption
from acey_widgets.engine.scoring import SCORINGS, Scoring
from acey_widgets.engine.terms import quoted, suggestion
from acey_widgets.text.messages import joined, msg, pmsg
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import listed

_Value = TypeVar("_Value", bool, str)


def _option(
    default: _Value, *, label: str, topic: str, meanings: Mapping[Any, str | Scoring]
) -> _Value:
    """A field that carries its `RuleOption`. The default is what older records mean."""
    return field(default=default, metadata={"label": label, "topic": topic, "meanings": meanings})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options a game is played under. The defaults are the American game.

    Make house rules with `dataclasses.replace(AMERICAN, exact_bear_off=True)`.
    """

    doubles_complement: bool = _option(
        False,
        label=msg("A double is followed by its complement"),
        topic=pmsg("after: Here they part", "the complement"),
        meanings={
            True: msg("A double is followed by its complement: four moves of 7 minus its number."),
            False: msg("A double is four moves, and no complement follows."),
        },
    )
    doubles_reroll: bool = _option(
        False,
        label=msg("A double earns another roll"),
        topic=pmsg("after: Here they part", "rolling again after a double"),
        meanings={
            True: msg("A double played in full earns another roll."),
            False: msg("A double earns no extra roll."),
        },
    )
    acey_deucey_complement: bool = _option(
        False,
        label=msg("A named double is followed by its complement"),
        topic=pmsg("after: Here they part", "the named double's complement"),
        meanings={
            True: msg("The double named after 1-2 is followed by its complement."),
            False: msg("The double named after 1-2 has no complement."),
        },
    )
    acey_deucey_reroll: bool = _option(
        True,
        label=msg("Acey-deucey earns another roll"),
        topic=pmsg("after: Here they part", "rolling again after acey-deucey"),
        meanings={
            True: msg("Acey-deucey played in full earns another roll."),
            False: msg("Acey-deucey earns no extra roll."),
        },
    )
    exact_bear_off: bool = _option(
        False,
        label=msg("Only the exact number bears off"),
        topic=pmsg("after: Here they part", "exact bearing off"),
        meanings={
            True: msg("Only the exact number bears a checker off."),
            False: msg("A die higher than the farthest checker bears that checker off."),
        },
    )
    freeze_when_home: bool = _option(
        False,
        label=msg("No moving once all checkers are home"),
        topic=pmsg("after: Here they part", "the freeze"),
        meanings={
            True: msg("Once all are home, checkers no longer move forward."),
            False: msg("Checkers may still move inside the home board."),
        },
    )
    enter_all_first: bool = _option(
        False,
        label=msg("All checkers enter before any other move"),
        topic=pmsg("after: Here they part", "entering first"),
        meanings={
            True: msg("Every waiting checker enters before any other moves."),
            False: msg("Checkers may move while others still wait."),
        },
    )
    cross_after_entering: bool = _option(
        False,
        label=msg("No crossing to the far side while checkers wait"),
        topic=pmsg("after: Here they part", "crossing while checkers wait"),
        meanings={
            True: msg("While any of a side's checkers waits, none moves to its points 12 to 1."),
            False: msg("Waiting checkers do not keep the others from crossing to points 12 to 1."),
        },
    )
    start_roll: str = _option(
        "any",
        label=msg("The roll needed to start"),
        topic=pmsg("after: Here they part", "the roll needed to start"),
        meanings={
            "any": msg("Any roll brings a side's first checker in."),
            "six": msg("A side needs a roll with a 6 to bring its first checker in."),
            "double": msg("A side needs a double or a 1-2 to bring its first checker in."),
        },
    )
    scoring: str = _option(
        "single",
        label=msg("Scoring"),
        topic=pmsg("after: Here they part", "scoring"),
        meanings=SCORINGS,
    )

    def __post_init__(self) -> None:
        for name, option in RULE_OPTIONS.items():
            option.check(getattr(self, name))

    @property
    def name(self) -> str | None:
        """What just these rules are called, such as "navy", or None if they have no name."""
        return _NAME_OF.get(self)

    @property
    def code(self) -> str:
        """One word that `as_rules` reads back: the name, or as "american.exact_bear_off"."""
        changes = (word_for(*change) for change in self.house_rules.items())
        return self.name or ".".join([self.variant, *changes])

    @property
    def variant(self) -> str:
        """The name of the variant these rules are closest to. For labels, never for play."""
        return _closest_variant(self)

    @property
    def house_rules(self) -> dict[str, bool | str]:
        """The options that differ from that variant's."""
        return self._changes_from(VARIANTS[self.variant])

    def _changes_from(self, other: Rules) -> dict[str, bool | str]:
        mine = {name: getattr(self, name) for name in OPTIONS}
        return {name: value for name, value in mine.items() if value != getattr(other, name)}

    def __str__(self) -> str:
        if self.name:
            return RULE_SET_NAMES[self.name]
        return msg("{variant} with house rules", variant=VARIANT_NAMES[self.variant])


RULE_OPTIONS = {each.name: RuleOption(each.name, **each.metadata) for each in fields(Rules)}
OPTIONS = tuple(RULE_OPTIONS)

AMERICAN = Rules()
"""The American game, and the default: a double is four moves, and a high die may bear off."""
EUROPEAN = Rules(
    doubles_complement=True,
    doubles_reroll=True,
    acey_deucey_complement=True,
    exact_bear_off=True,
    freeze_when_home=True,
)
"""The European game: complements, another roll after a double, and an exact bear-off."""
NAVY = Rules(doubles_reroll=True, exact_bear_off=True)
"""The American game with another roll after a double, and an exact bear-off."""

VARIANTS = {"american": AMERICAN, "european": EUROPEAN}
VARIANT_NAMES = {
    "american": pmsg("a variant", "American"),
    "european": pmsg("a variant", "European"),
}

RULE_SETS = {**VARIANTS, "navy": NAVY}
"""All the rules that have a name. One is added here alone, with its title and summary below."""
RULE_SET_NAMES = {**VARIANT_NAMES, "navy": pmsg("a variant", "Navy")}
RULE_SET_SUMMARIES = {
    "american": msg("The simpler game: a double is four moves, and only a 1-2 earns another roll."),
    "european": msg(
        "The wilder game: doubles earn extra moves too, and the finish needs exact rolls."
    ),
    "navy": msg("The US Navy's game: doubles earn another roll, and the finish needs exact rolls."),
}
"""What tells each from the others, for someone who knows none."""
_NAME_OF = {rules: name for name, rules in RULE_SETS.items()}


@cache
def _closest_variant(rules: Rules) -> str:
    return min(VARIANTS, key=lambda name: len(rules._changes_from(VARIANTS[name])))


def word_for(option: str, value: bool | str) -> str:
    """One option's value as a part of a `code`."""
    if isinstance(value, str):
        return f"{option}-{value}"
    return option if value else f"no-{option}"


_CHANGES: dict[str, tuple[str, Any]] = {
    word_for(name, value): (name, value)
    for name, option in RULE_OPTIONS.items()
    for value in option.meanings
}


def rules_in_words(rules: Rules) -> str:
    """As "American rules", or "American with house rules"."""
    return msg("{variant} rules", variant=rules) if rules.name else str(rules)


def house_rules_in_words(rules: Rules) -> str:
    """A sentence for each way in which they differ from the nearer variant."""
    return joined(RULE_OPTIONS[name].sentences[value] for name, value in rules.house_rules.items())


def as_rules(rules: object) -> Rules:
    """Read `Rules`, or the name or the `code` of some, in any case."""
    if isinstance(rules, Rules):
        return rules
    name, *words = rules.strip().lower().split(".") if isinstance(rules, str) else [""]
    if name in RULE_SETS:
        if unknown := next((word for word in words if word not in _CHANGES), None):
            lack = msg("There is no house rule {given}.", given=quoted(unknown))
            raise Refused(lack + suggestion(unknown, _CHANGES))
        return replace(RULE_SETS[name], **dict(_CHANGES[word] for word in words if word))
    raise Refused(
        msg(
            "There is no variant {given}: choose {names}, or pass Rules.",
            given=quoted(rules),
            names=listed(map(repr, RULE_SETS), "or"),
        )
        + suggestion(rules, RULE_SETS)
    )
