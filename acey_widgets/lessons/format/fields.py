"""Readers for the simple values in a lesson. Each raises a ValueError that says what it wants."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from acey_widgets.engine.terms import as_place, quoted, suggestion, whole_number
from acey_widgets.text.languages import as_tag
from acey_widgets.text.messages import Message, joined, msg, pmsg
from acey_widgets.text.refused import Refused

T = TypeVar("T")

MAX_TEXT = 10_000
MAX_ITEMS = 100


class LessonError(Refused):
    """A lesson or a lesson file cannot be read. The message says where and why."""


@contextmanager
def inside(where: str) -> Iterator[None]:
    """Start the message of any ValueError in the block with where it was found."""
    try:
        yield
    except ValueError as error:
        raise LessonError(joined([where, error], ": ")) from None


def lesson_called(name: object) -> str:
    """Where a fault is, for `inside`: "lesson 'pair'"."""
    return pmsg("where a fault is", "lesson {name}", name=quoted(name))


def spelt(name: str) -> str:
    """A key or keyword without regard to case, or to how its words are joined."""
    plain = unicodedata.normalize("NFKC", name).lower()
    return "_".join(plain.replace("-", " ").replace("\u2013", " ").split())


def text(value: object) -> str:
    """Prose. A line break is a space, and a blank line starts a paragraph."""
    if isinstance(value, Message):
        return value
    if not isinstance(value, str):
        raise Refused(msg("expected text in quotes, not {given}.", given=quoted(value)))
    if len(value) > MAX_TEXT:
        raise Refused(msg("text is at most {most:,} characters long.", most=MAX_TEXT))
    lines = "\n".join(" ".join(line.split()) for line in value.splitlines())
    paragraphs = (" ".join(paragraph.split()) for paragraph in lines.split("\n\n"))
    # A lone surrogate could be neither sent to a browser nor saved.
    return "\n\n".join(filter(None, paragraphs)).encode(errors="replace").decode()


def language(value: object) -> str:
    """A language's tag. There need be no catalogue for it."""
    if (tag := as_tag(value)) is None:
        raise Refused(
            msg('expected a short code such as "es" or "pt-BR", not {given}.', given=quoted(value))
        )
    return tag


def switch(value: object) -> bool:
    """True or false."""
    if isinstance(value, str) and value.lower() in ("true", "false"):
        raise Refused(msg("write {word} without quotes.", word=value.lower()))
    if not isinstance(value, bool):
        raise Refused(msg("expected true or false, not {given}.", given=quoted(value)))
    return value


def count(value: object, least: int = 1, most: int = 15) -> int:
    """A small whole number."""
    number = whole_number(value)
    if number is None or not least <= number <= most:
        raise Refused(
            msg(
                "expected a whole number from {least} to {most}, not {given}.",
                least=least,
                most=most,
                given=quoted(value),
            )
        )
    return number


def point(value: object) -> int:
    """One of the 24 points."""
    if not isinstance(place := as_place(value), int):
        raise Refused(msg("expected a point from 1 to 24, not {given}.", given=quoted(value)))
    return place


def one_of(value: object, choices: Iterable[str]) -> str:
    """One of a few keywords."""
    known = {spelt(choice): choice for choice in choices}
    if isinstance(value, str) and spelt(value) in known:
        return known[spelt(value)]
    options = ", ".join(known.values())
    hint = suggestion(value, known.values())
    raise Refused(
        msg("{given} is not one of {options}.", given=quoted(value), options=options) + hint
    )


def several(value: object, read: Callable[[object], T], most: int = MAX_ITEMS) -> tuple[T, ...]:
    """A list. A single item needs no brackets."""
    items = list(value) if isinstance(value, list | tuple | set | frozenset) else [value]
    if len(items) > most:
        raise Refused(msg("a list here has at most {most:,} items.", most=most))
    return tuple(map(read, items))


def table(value: object, keys: Iterable[str]) -> dict[str, object]:
    """A table with only known keys. A misspelt one gets a suggestion."""
    known = list(keys)
    if not isinstance(value, Mapping):
        raise Refused(
            msg(
                "expected a table like {example}, not {given}.",
                example=f"{{ {known[0]} = ... }}",
                given=quoted(value),
            )
        )
    found: dict[str, object] = {}
    for given, item in value.items():
        key = spelt(given) if isinstance(given, str) else ""
        if key not in known:
            hint = suggestion(key, known) or " " + msg(
                "The keys are {keys}.", keys=", ".join(known)
            )
            raise Refused(msg("there is no key {key}.", key=quoted(given)) + hint)
        if key in found:
            raise Refused(msg("the key {key!r} is given twice.", key=key))
        found[key] = item
    return found
