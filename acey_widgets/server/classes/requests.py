"""Reading what a class's pages send. Nothing in it is trusted."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias, TypeVar

from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

Message: TypeAlias = Mapping[str, object]
Value = TypeVar("Value")


def required(message: Message, name: str, kind: type[Value]) -> Value:
    """A field of this type."""
    if not isinstance(value := message.get(name), kind):
        raise Refused(
            msg("The page sent a request without a valid {name!r}, so nothing changed.", name=name)
        )
    return value


def optional(message: Message, name: str, kind: type[Value]) -> Value | None:
    """A field of this type, or None if it is left out."""
    return None if message.get(name) is None else required(message, name, kind)
