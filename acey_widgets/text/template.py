"""The fields of a message's text. docs/translating.md describes them for translators."""

import re
from collections.abc import Container

FIELD = re.compile(r"\{\{|\}\}|\{(?P<name>\w+)(?P<repr>!r)?(?::(?P<spec>[^{}]*))?\}")
FORM = re.compile(r"\{#([1-9])\}$")
"""Ends a term's translation, to say which choice agrees with it: "las blancas{#2}"."""
COUNTS = frozenset({"n", "count"})
"""A plural message's number, in digits and in words. A translation may use either or neither."""


def field_name(written: str, known: Container[str]) -> str:
    """The field that a translation means. `{Side}` is `{side}` with a capital letter."""
    return written if written in known else written[0].lower() + written[1:]
