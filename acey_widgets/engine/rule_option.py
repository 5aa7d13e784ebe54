"""How a field of `Rules` declares its values and its wording."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from acey_widgets.engine.scoring import Scoring
from acey_widgets.engine.terms import quoted, suggestion
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import listed


@dataclass(frozen=True, slots=True)
class RuleOption:
    """One field of `Rules`, for the code that checks, stores, offers or explains it."""

    name: str
    label: str
    """What a form calls it."""
    topic: str
    """What a comparison calls it, after "Here they part:"."""
    meanings: Mapping[Any, str | Scoring]

    @property
    def sentences(self) -> dict[bool | str, str]:
        """Each allowed value, with the whole sentence that says it."""
        return {
            value: meaning if isinstance(meaning, str) else meaning.sentence
            for value, meaning in self.meanings.items()
        }

    @property
    def is_switch(self) -> bool:
        """Whether its values are True and False. Otherwise they are words."""
        return True in self.meanings

    def check(self, value: object) -> None:
        """Refuse a value that is not allowed."""
        if isinstance(value, bool | str) and value in self.meanings:
            return
        allowed = listed(map(repr, self.meanings), "or")
        hint = "" if self.is_switch else suggestion(value, self.meanings)
        raise Refused(
            msg(
                "{option} is {allowed}, not {given}.",
                option=self.name,
                allowed=allowed,
                given=quoted(value),
            )
            + hint
        )
