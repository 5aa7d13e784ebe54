"""Text that can be said again in another language.

A `Message` is an English string that remembers its entry in the catalogues and its fields. So it
can be kept, cached, raised or pickled with no reader in mind, and is translated on its way out.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar, cast

from acey_widgets.text.languages import ENGLISH, catalogue, closest, plural_form, preset
from acey_widgets.text.template import FIELD, FORM, field_name

Data = TypeVar("Data")

_NUMBER = (int, float)
_SEQUENCES = (list, tuple)
_PLAIN = frozenset({str, int, float, bool, type(None)})
"""Nearly all of a snapshot, which is passed over without a call."""
_reader: ContextVar[str | None] = ContextVar("language", default=None)


class Message(str):
    """`str()`, `+` and `format` keep it a message. F-strings and other methods give plain text."""

    source: _Entry | _Joined | _Derived
    language = ENGLISH
    form = 0
    """Which of a translation's choices agrees with it."""
    _latest: Message | None = None
    """Its last translation. Most of a snapshot's messages were in the one before."""

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_latest"}

    def __str__(self) -> str:
        return self

    def __add__(self, other: str) -> str:
        return joined((self, other), "") if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> str:
        return joined((other, self), "") if isinstance(other, str) else NotImplemented

    def format(self, /, **fields: object) -> str:  # type: ignore[override]
        """Fill in a message that was marked without its fields."""
        assert isinstance(self.source, _Entry)
        return _from_entry(self.source.context, self.source.text, None, fields)


def msg(text: str, /, **fields: object) -> str:
    """A whole sentence or label, with named fields as in `str.format`."""
    return _from_entry(None, text, None, fields)


def pmsg(context: str, text: str, /, **fields: object) -> str:
    """As `msg`, for English that has several meanings. The context says which."""
    return _from_entry(context, text, None, fields)


def nmsg(one: str, many: str, n: int, /, **fields: object) -> str:
    """A message that depends on a number: `{n}` is that in digits, and `{count}` in words."""
    return _from_entry(None, one, many, {**fields, "n": n, "count": spelt_out(n)})


def npmsg(context: str, one: str, many: str, n: int, /, **fields: object) -> str:
    """As `nmsg`, with a context."""
    return _from_entry(context, one, many, {**fields, "n": n, "count": spelt_out(n)})


def data_msg(text: str) -> str:
    """A message that is extracted from a data file, and not from the code."""
    return _from_entry(None, text, None, {})


def joined(parts: Iterable[object], joint: str = " ") -> str:
    """Whole messages or users' text, one after another. Empty ones and None are left out."""
    kept = tuple(text for part in parts if part is not None and (text := _english(part)))
    if not any(isinstance(part, Message) for part in kept):
        return joint.join(kept)
    return kept[0] if len(kept) == 1 else _made(joint.join(kept), _Joined(kept, joint))


def derived(change: Callable[[str], str], text: str) -> str:
    """`change(text)`, done afresh in each language. `change` is a module's function."""
    if not isinstance(text, Message):
        return change(text)
    return _made(change(_english(text)), _Derived(change, text))


def capitalised(text: str) -> str:
    """With a capital first letter, in any language."""
    return derived(_capital, text)


def spelt_out(number: int) -> str:
    """A count as a sentence gives it: "no", "two", "24"."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def translated(text: str, language: str) -> str:
    """A message in that language, which can be translated again. Other text stays as it is."""
    if not isinstance(text, Message) or text.language == language:
        return text
    if (message := text._latest) is None or message.language != language:
        words, form = text.source.words(language)
        message = _made(words, text.source)
        message.language, message.form = language, form
        text._latest = message
    return message


def localised(data: Data, language: str) -> Data:
    """A copy of dicts, lists and tuples, with each message in them translated."""
    return cast("Data", _localised(data, language))


def _localised(data: object, language: str) -> object:
    if isinstance(data, Message):
        return data if data.language == language else translated(data, language)
    if isinstance(data, dict):
        return {k: v if type(v) in _PLAIN else _localised(v, language) for k, v in data.items()}
    if isinstance(data, _SEQUENCES) and not _PLAIN.issuperset(map(type, data)):
        items = [v if type(v) in _PLAIN else _localised(v, language) for v in data]
        return items if isinstance(data, list) else tuple.__new__(type(data), items)
    return data.copy() if isinstance(data, list) else data


def as_data(text: object) -> Any:
    """JSON from which `from_data` makes the message again. Other text and numbers stay as they are.

    A `derived` message comes back as plain English, unless it was only `capitalised`.
    """
    source = text.source if isinstance(text, Message) else None
    if isinstance(source, _Entry):
        fields = {name: as_data(value) for name, value in source.fields.items()}
        return {"entry": source[:3], "fields": fields}
    if isinstance(source, _Joined):
        return {"parts": [*map(as_data, source.parts)], "joint": source.joint}
    if source and source.change is _capital:
        return {"capitalised": as_data(source.text)}
    return _english(text) if source else text


def from_data(data: Any) -> Any:
    """What `as_data` was given."""
    match data:
        case {"entry": [context, text, plural], "fields": fields}:
            return _from_entry(context, text, plural, {k: from_data(v) for k, v in fields.items()})
        case {"parts": parts, "joint": joint}:
            return joined(map(from_data, parts), joint)
        case {"capitalised": text}:
            return capitalised(from_data(text))
    return data


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Say who is to read what a block lays out. Only `shown` looks at it."""
    token = _reader.set(language)
    try:
        yield
    finally:
        _reader.reset(token)


def reader_language() -> str:
    """The language of the innermost `speaking`, and outside any the preset one, or English."""
    return _reader.get() or ((given := preset()) and closest([given])) or ENGLISH


def shown(text: str) -> str:
    """Plain text for the present reader, to be cut up, measured, printed or put in markup.

    The result is in one language for good, so nothing keeps it.
    """
    return str.__str__(translated(text, reader_language()))


class _Entry(NamedTuple):
    context: str | None
    text: str
    plural: str | None
    fields: dict[str, Any]

    def english(self) -> str:
        text = self.plural if self.plural and self.fields["n"] != 1 else self.text
        return text.format_map(self.fields) if self.fields else text

    def words(self, language: str) -> tuple[str, int]:
        entries = catalogue(language)
        if self.plural and self.context:
            text = entries.npgettext(self.context, self.text, self.plural, self.fields["n"])
        elif self.plural:
            text = entries.ngettext(self.text, self.plural, self.fields["n"])
        elif self.context:
            text = entries.pgettext(self.context, self.text)
        else:
            text = entries.gettext(self.text)
        form = FORM.search(text)
        text = text[: form.start()] if form else text
        try:
            if self.fields:
                text = FIELD.sub(lambda field: self._filled(field, language), text)
        except (LookupError, ValueError):  # A catalogue from outside has passed no check.
            return self.english(), 0
        return text, int(form[1]) - 1 if form else 0

    def _filled(self, field: re.Match[str], language: str) -> str:
        if not field["name"]:
            return field[0][0]
        name, spec = field_name(field["name"], self.fields), field["spec"] or ""
        value = self.fields[name]
        if isinstance(value, str):
            value = translated(value, language)
        if "|" in spec:
            is_count = isinstance(value, int)
            form = plural_form(language, value) if is_count else getattr(value, "form", 0)
            return spec.split("|")[form]
        if isinstance(value, str):
            text = format(repr(value) if field["repr"] else value, spec)
        else:
            text = _figure(format(value, spec), language)
        return text if name == field["name"] else _capital(text)


class _Joined(NamedTuple):
    parts: tuple[str, ...]
    joint: str

    def words(self, language: str) -> tuple[str, int]:
        return self.joint.join(translated(part, language) for part in self.parts), 0


class _Derived(NamedTuple):
    change: Callable[[str], str]
    text: Message

    def words(self, language: str) -> tuple[str, int]:
        text = translated(self.text, language)
        return self.change(text), getattr(text, "form", 0)


def _made(words: str, source: _Entry | _Joined | _Derived) -> Message:
    message = Message(str.__str__(words))
    message.source = source
    return message


def _from_entry(context: str | None, text: str, plural: str | None, fields: dict[str, Any]) -> str:
    # Anything but a number becomes text now, so that a message never changes and always pickles.
    fixed = {k: v if isinstance(v, _NUMBER) else _english(v) for k, v in fields.items()}
    entry = _Entry(context, text, plural, fixed)
    return _made(entry.english(), entry)


def _english(value: object) -> str:
    return translated(str(value), ENGLISH)


def _capital(text: str) -> str:
    return re.sub(r"^\W*\w", lambda start: start[0].upper(), text)


def _figure(english: str, language: str) -> str:
    """A formatted number, with the language's own separators and per cent sign."""
    if english.isdigit():
        return english
    marks = {ord(mark): translated(mark, language) for mark in _SEPARATORS}
    digits = english.removesuffix("%").translate(marks)
    if not english.endswith("%"):
        return digits
    return translated(pmsg("a percentage", "{number}%", number=digits), language)


_SEPARATORS = (pmsg("before a number's decimals", "."), pmsg("between a number's thousands", ","))
_NUMBERS = (
    pmsg("a count", "no"),
    pmsg("a count", "one"),
    pmsg("a count", "two"),
    pmsg("a count", "three"),
    pmsg("a count", "four"),
    pmsg("a count", "five"),
    pmsg("a count", "six"),
    pmsg("a count", "seven"),
    pmsg("a count", "eight"),
    pmsg("a count", "nine"),
    pmsg("a count", "ten"),
    pmsg("a count", "eleven"),
    pmsg("a count", "twelve"),
    pmsg("a count", "thirteen"),
    pmsg("a count", "fourteen"),
    pmsg("a count", "fifteen"),
)
