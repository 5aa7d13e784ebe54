"""How an intent finds the method that handles it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar, get_type_hints

from acey_widgets.session.protocol.reading import Intent
from acey_widgets.text.refused import Refused


class Handler:
    """A method `on_...(self, intent: X)` handles the intent `X`, and returns its answer.

    For slow work it returns a `Job` that leads to the answer. Unless the intent is a query, the
    job's result is dropped if the board has changed meanwhile. To turn the intent down it raises
    `Refused`, and whatever it did to the game is undone.
    """

    _methods: ClassVar[dict[type, str]]

    def __init_subclass__(cls) -> None:
        names = (name for name in dir(cls) if name.startswith("on_"))
        cls._methods = {get_type_hints(getattr(cls, name))["intent"]: name for name in names}

    def method_for(self, intent: Intent[Any]) -> Callable[..., object] | None:
        """The method that handles this intent, if there is one."""
        name = self._methods.get(type(intent))
        return getattr(self, name) if name else None


def refuse_if(sentence: str | None) -> None:
    """Turn the intent down, if there is a reason to."""
    if sentence:
        raise Refused(sentence)
