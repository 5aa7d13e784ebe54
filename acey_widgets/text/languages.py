"""Which languages there are. A language is a compiled gettext catalogue, such as es.mo."""

from __future__ import annotations

import gettext
import os
import re
import reprlib
import struct
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from acey_widgets.text.pseudo import PSEUDO, PseudoCatalogue

ENGLISH = "en"
FOLDER = Path(__file__).with_name("locale")
MORE_FOLDERS = "ACEY_LOCALE_PATH"
"""The environment variable that names folders with further catalogues."""
PRESET = "ACEY_LANGUAGE"
"""The environment variable by which a command tells the kernels that it starts."""

_TAG = re.compile(r"([a-z]{2,3})((?:-[a-z0-9]{2,8}){0,3})")


def as_tag(given: object) -> str | None:
    """A language's tag in its usual spelling, such as "pt-BR", or None if it is no tag."""
    plain = given.strip().lower().replace("_", "-") if isinstance(given, str) else ""
    if not (tag := _TAG.fullmatch(plain)):
        return None
    parts = [part.title() if len(part) == 4 else part.upper() for part in tag[2].split("-")[1:]]
    return "-".join([tag[1], *parts])


@cache
def _files(more: str) -> dict[str, Path]:
    folders = [FOLDER, *(Path(each).expanduser() for each in more.split(os.pathsep) if each)]
    paths = (path for folder in folders for path in sorted(folder.glob("*.mo")))
    return {tag: path for path in paths if (tag := as_tag(path.stem))}


def compiled() -> dict[str, Path]:
    """Each language's catalogue."""
    return _files(os.environ.get(MORE_FOLDERS, ""))


def available() -> list[str]:
    """The tags of the languages on offer, English first."""
    return list(dict.fromkeys([ENGLISH, *compiled()]))


def closest(wanted: Iterable[object]) -> str | None:
    """The first of these that is on offer. "es-MX" finds "es", and "pt" finds "pt-BR"."""
    offered = available()
    for tag in filter(None, map(as_tag, wanted)):
        if tag in (*offered, PSEUDO):
            return tag
        if kin := [each for each in offered if each.split("-")[0] == tag.split("-")[0]]:
            return min(kin, key=len)
    return None


def preset() -> str | None:
    """The language that a command or `use_language` was given, if any."""
    return os.environ.get(PRESET) or None


def use_language(language: str) -> None:
    """From now on, boards and diagrams are in this language unless they are given another."""
    os.environ[PRESET] = as_language(language)


def as_language(given: object) -> str:
    """Read a language that is on offer. None is English, unless a command has preset another."""
    if given is None:
        given = preset() or ENGLISH
    if (language := closest([given])) is None:
        choices = ", ".join(map(repr, available()))
        raise ValueError(f"There is no language {reprlib.repr(given)}: choose one of {choices}.")
    catalogue(language)
    return language


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """A language's messages. Any that it lacks stay English."""
    if language == PSEUDO:
        return PseudoCatalogue()
    path = compiled().get(language)
    if path is None or language == ENGLISH:
        return gettext.NullTranslations()
    try:
        with path.open("rb") as file:
            return gettext.GNUTranslations(file)
    except (OSError, ValueError, LookupError, struct.error):
        raise ValueError(f"{path} is not a compiled catalogue. Compile its .po again.") from None


def plural_form(language: str, number: int) -> int:
    """Which of the language's plural forms goes with a number, from 0."""
    rule = getattr(catalogue(language), "plural", None)
    return int(rule(number) if rule else number != 1)
