"""Turning a message from the browser into a typed intent. Nothing in it is trusted."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache
from types import UnionType
from typing import (
    Any,
    ClassVar,
    Generic,
    TypeVar,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from acey_widgets.engine.terms import Side
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

Answer = TypeVar("Answer")

INTENTS: dict[str, type[Intent[Any]]] = {}
"""Every intent that a board takes, by the name that it is sent under."""
REQUESTS: dict[str, type[Intent[Any]]] = {}
"""The same for what a page asks of its carrier. Each is there once its module is imported."""


@dataclass_transform(frozen_default=True)
class Intent(Generic[Answer]):
    """Something that the browser asks for. A subclass lists its fields, as a dataclass does.

    A `query` changes nothing that a click could depend on, so it is answered at any revision.
    An `automatic` one is sent by the browser's timer, and not by the person.
    """

    wire_name: ClassVar[str]
    is_query: ClassVar[bool]
    is_automatic: ClassVar[bool]
    registry: ClassVar = INTENTS

    def __init_subclass__(
        cls, name: str = "", query: bool = False, automatic: bool = False
    ) -> None:
        cls.wire_name, cls.is_query, cls.is_automatic = name, query, automatic
        if name:
            cls.registry[name] = dataclass(frozen=True)(cls)


class Request(Intent[Answer]):
    """An intent for a lobby, a table or a class. It has no revision, and is never repeated."""

    registry: ClassVar = REQUESTS


@cache
def fields_of(name: str) -> dict[str, tuple[Any, bool]]:
    """For the intent of this name, each field's type and whether it must be given."""
    kind: Any = INTENTS.get(name) or REQUESTS[name]
    types = get_type_hints(kind)
    return {each.name: (types[each.name], each.default is MISSING) for each in fields(kind)}


def read_intent(
    content: Mapping[str, object], among: Mapping[str, type[Intent[Any]]] = INTENTS
) -> Intent[Any]:
    """The intent in a message. Raises `Refused` unless it is just as it is declared."""
    name = content.get("intent")
    if not isinstance(name, str) or name not in among:
        raise Refused(msg("This board does not understand that request, so nothing changed."))
    given = {}
    for field, (kind, required) in fields_of(name).items():
        if required or content.get(field) is not None:
            try:
                given[field] = _read(content.get(field), kind)
            except ValueError:
                raise Refused(
                    msg(
                        "The board sent a request without a valid {field!r}, so nothing changed.",
                        field=field,
                    )
                ) from None
    return among[name](**given)


def _read(value: Any, kind: Any) -> Any:
    container, parts = get_origin(kind), get_args(kind)
    if container is UnionType:
        plain = type(value) in parts
        return value if plain else _read(value, parts[0])
    if kind is Side:
        return Side(value)
    if kind is not object and type(value) is not (container or kind):
        raise ValueError(value)
    if container is list:
        return [_read(item, parts[0]) for item in value]
    if container is dict:
        return {_read(key, parts[0]): _read(item, parts[1]) for key, item in value.items()}
    return value
