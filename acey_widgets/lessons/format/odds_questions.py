"""What a lesson's `odds` asks of the engine: `{ hit = 18, by = "black" }`."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from acey_widgets.analysis.odds import rolls
from acey_widgets.analysis.odds.turns import turns_to_bear_off
from acey_widgets.engine.position import blots_to_hit
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side, as_side, mirror
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.scenario import Scenario
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_OF_ONE_ROLL = ("hit", "enter", "play_all")
_QUESTIONS = (*_OF_ONE_ROLL, "off_within", "mean_turns")


@dataclass(frozen=True, slots=True)
class OddsQuestion:
    """One figure about a position."""

    name: str
    number: int | None
    """The point to hit on, in the learner's numbering; or how many checkers, or turns."""
    negated: bool
    by: Side
    learner: Side
    chain: bool

    @property
    def counts_rolls(self) -> bool:
        """Whether the figure is so many of the 36 rolls."""
        return self.name in _OF_ONE_ROLL

    def figure(self, state: State) -> Fraction:
        """The chance, or the mean number of turns."""
        if self.counts_rolls:
            chance = self._chance_of_roll(state)
            return 1 - chance if self.negated else chance
        turns = turns_to_bear_off(state.position, self.by, state.rules)
        figure = turns.within(self.number) if self.number else turns.mean
        return Fraction(figure)

    def _chance_of_roll(self, state: State) -> Fraction:
        position, rules, number = state.position, state.rules, self.number
        if self.name == "enter":
            return rolls.enter(position, self.by, rules, checkers=number or 1, chain=self.chain)
        if self.name == "play_all":
            return rolls.play_all(position, self.by, rules, chain=self.chain)
        point = number if number is None or self.by is self.learner else mirror(number)
        if point is not None and point not in blots_to_hit(position, self.by):
            raise Refused(
                msg(
                    "{side} has no blot on the learner's {point}-point.",
                    side=self.by.opponent.noun,
                    point=number,
                )
            )
        return rolls.hit(position, self.by, point, rules, chain=self.chain)


def read_odds(value: object, scenario: Scenario) -> OddsQuestion:
    """A table with one question, or just the question's name."""
    if isinstance(value, str):
        value = {fields.one_of(value, _QUESTIONS): True}
    keys = fields.table(value, (*_QUESTIONS, "by", "chain"))
    asked = [name for name in _QUESTIONS if name in keys]
    if len(asked) != 1:
        raise Refused(msg("give exactly one of {keys}.", keys=", ".join(_QUESTIONS)))
    name, given, number = asked[0], keys[asked[0]], None
    with fields.inside(name):
        if name == "off_within" or (name in ("hit", "enter") and not isinstance(given, bool)):
            number = fields.count(given, 1, 15 if name == "enter" else 24)
        elif not fields.switch(given) and name == "mean_turns":
            raise Refused(msg("it can only be true."))
    with fields.inside("by"):
        by = as_side(keys.get("by", scenario.side))
    with fields.inside("chain"):
        chain = fields.switch(keys.get("chain", True))
        if not chain and name not in _OF_ONE_ROLL:
            raise Refused(msg("a turn always includes its whole chain."))
    return OddsQuestion(name, number, given is False, by, scenario.side, chain)
