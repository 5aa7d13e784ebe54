"""A lesson file's text as TOML, after what editors and word processors have done to it."""

from __future__ import annotations

import re
import tomllib
from typing import Any

from acey_widgets.lessons.format import toml_faults
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MAX_DOTS = 200

_HEADING = re.compile(
    r"^[ \t]*\[\[?[ \t]*lessons?(?: +[0-9]+)?[ \t]*\]\]?(?=[ \t]*(?:#|$))", re.I | re.M
)
_PART_HEADING = re.compile(r"^([ \t]*\[\[?[ \t]*)lessons?\.", re.I | re.M)
_ODD_SPACES = re.compile("[\u00a0\u2007\u2009\u202f\u3000]")
_FENCE = re.compile(r"^```(?:toml)?[ \t]*$", re.MULTILINE)  # pasted from a chat or a web page
_CURLY = str.maketrans("\u201c\u201d\u201e", '"""')
_SINGLY_CURLED = re.compile("(?<==)( *)\u2018([^\u2018]*)\u2019 *$")


def parse(text: str) -> dict[str, Any]:
    """The document, or a refusal that names the cause."""
    _refuse_other_documents(text.lstrip()[:20].lower())
    text = _FENCE.sub("", _ODD_SPACES.sub(" ", text))
    # The time that tomllib takes grows with the square of the parts in a dotted key.
    if any(line.count(".") > MAX_DOTS for line in text.split("\n")):
        raise Refused(
            msg("a line has at most {most} full stops. Break the long line up.", most=MAX_DOTS)
        )
    try:
        return _as_written_or_mended(text)
    except RecursionError:
        raise Refused(msg("its brackets are nested too deeply.")) from None
    except tomllib.TOMLDecodeError as error:
        raise Refused(toml_faults.explain(_mended(text), error)) from None


def heading_lines(text: str) -> list[int]:
    """The number of the line on which each lesson begins."""
    lines = _ODD_SPACES.sub(" ", text).split("\n")
    return [number for number, line in enumerate(lines, 1) if _HEADING.match(line)]


def _refuse_other_documents(start: str) -> None:
    if not start:
        raise Refused(msg("it is empty."))
    if start.startswith(("<!doctype", "<html", "<?xml")):
        raise Refused(msg("it was saved as a web page. Save the lessons alone, as plain text."))
    if start.startswith("{"):
        raise Refused(msg("it is JSON, such as a notebook, and a lesson file is TOML."))


def _as_written_or_mended(text: str) -> dict[str, Any]:
    """Mending could touch a teacher's own words, so it is done only where it is needed."""
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_mended(text))
    spellings = sum(key.lower() in ("lesson", "lessons") for key in document)
    return tomllib.loads(_with_plain_headings(text)) if spellings > 1 else document


def _mended(text: str) -> str:
    # A word processor curls the quotes around text. Lines with straight ones are left alone.
    lines = (line if '"' in line else _straightened(line) for line in text.split("\n"))
    return _with_plain_headings("\n".join(lines))


def _straightened(line: str) -> str:
    return _SINGLY_CURLED.sub(r'\1"\2"', line.rstrip()).translate(_CURLY)


def _with_plain_headings(text: str) -> str:
    return _PART_HEADING.sub(r"\1lesson.", _HEADING.sub("[[lesson]]", text))
