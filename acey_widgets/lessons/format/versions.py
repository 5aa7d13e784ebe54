"""The keys `needs` and `under`: which rules a lesson holds under, and how it reads under them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from acey_widgets.engine.rules import AMERICAN, VARIANTS, Rules, as_rules
from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.conditions import Condition, read_condition
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

COMMON_KEYS = (
    *("id", "title", "topic", "kind", "puzzle", "teaches", "theme", "variant", "both"),
    *("house_rules", "position", "side", "opening", "dice", "rolled", "played", "replies"),
    *("text", "task", "hints", "success", "miss", "explain", "aids", "arrows", "highlights"),
    *("language", "needs", "under"),
)
"""Those that every kind of exercise has."""
_OF_EVERY_VERSION = ("variant", "both", "needs", "under", "language")


class Versions:
    """A lesson's keys as they are written, which may say more than one thing."""

    def __init__(self, written: dict[str, object], known_keys: Iterable[str]) -> None:
        self.written = written
        with fields.inside("needs"):
            given = written.get("needs")
            self.needs = None if given is None else read_condition(given)
            plainest = self.needs.plainest_rules() if self.needs else AMERICAN
        with fields.inside("under"):
            changeable = [key for key in known_keys if key not in _OF_EVERY_VERSION]
            self._changes = _read_changes(written.get("under"), changeable)
        with fields.inside("variant"):
            given = written.get("variant")
            self.rules = plainest if given is None else _read_rules(given)
            """Those that it is set to. Its own `house_rules` are laid over them."""
            if self.needs and not self.needs.holds(self.rules):
                raise Refused(
                    msg("the lesson needs {condition}.", condition=quoted(self.needs.text))
                )

    def in_force(self, rules: Rules) -> tuple[str, ...]:
        """The conditions of `under` that these rules meet."""
        return tuple(each.text for each, _ in self._changes if each.holds(rules))

    def keys_under(self, rules: Rules) -> dict[str, object]:
        """Where several tables of `under` change one key, the last counts.

        One that gives a `kind` asks its own question, so the former kind's keys are left behind.
        """
        keys = dict(self.written)
        for condition, changes in self._changes:
            if condition.holds(rules):
                if "kind" in changes:
                    keys = {key: value for key, value in keys.items() if key in COMMON_KEYS}
                keys |= changes
        return keys

    def is_one_in_both_variants(self) -> bool:
        """Whether it is set to a variant, and its `needs` make it the same lesson in the other."""
        variants = VARIANTS.values()
        return (
            self.needs is not None
            and self.rules in variants
            and all(map(self.needs.holds, variants))
            and len({str(self.keys_under(rules).get("id")) for rules in variants}) == 1
        )

    def changed(self, keys: Mapping[str, object]) -> dict[str, object]:
        """The written keys with these in their place, in every version. `under` adds to its own."""
        under = {
            condition.text: {key: value for key, value in changes.items() if key not in keys}
            for condition, changes in self._changes
        }
        of_the_kind = {key: value for key, value in keys.items() if key not in COMMON_KEYS}
        for text in self.in_force(self.rules):
            if "kind" in under[text]:  # which would leave these behind
                under[text] |= of_the_kind
        with fields.inside("under"):
            for condition, changes in _tables(keys.get("under")):
                under[condition.text] = under.pop(condition.text, {}) | dict(changes)
        return {**self.written, **keys, **({"under": under} if under else {})}


def _tables(value: object) -> list[tuple[Condition, Mapping[str, object]]]:
    if value is None:
        return []
    if not isinstance(value, Mapping) or not all(isinstance(v, Mapping) for v in value.values()):
        raise Refused(
            msg(
                "expected a table like {example}, not {given}.",
                example='{ exact_bear_off = { success = "..." } }',
                given=quoted(value),
            )
        )
    conditions = fields.several(list(value), read_condition)
    return list(zip(conditions, value.values(), strict=True))


def _read_changes(value: object, keys: list[str]) -> list[tuple[Condition, dict[str, object]]]:
    return [(condition, fields.table(changes, keys)) for condition, changes in _tables(value)]


def _read_rules(value: object) -> Rules:
    is_a_name = isinstance(value, str) and "." not in value
    return as_rules(fields.spelt(str(value)) if is_a_name else value)
