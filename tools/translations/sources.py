"""Extracting the template from Python, the front end, the course and the notebooks.

Babel's own readers of Python and JavaScript miss a message that is another's field, so it is given
these instead.
"""

import ast
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

import nbformat
from babel.messages.catalog import Catalog
from babel.messages.extract import extract

from acey_widgets.lessons.course.catalog import FOLDER as COURSE
from acey_widgets.lessons.translation import read_built_in
from acey_widgets.text import front_end
from acey_widgets.text.messages import Message
from acey_widgets.text.template import COUNTS, FIELD
from tools.environment import ROOT
from tools.translations import notebooks

_KEYWORDS: Any = {"msg": (1,), "pmsg": ((1, "c"), 2), "nmsg": (1, 2), "npmsg": ((1, "c"), 2, 3)}
_Found = tuple[int, str, tuple[str, ...], list[str]]
"""A line, the function, its texts, and comments for translators."""


def blank(locale: str | None = None) -> Catalog:
    """A catalogue whose header does not change from day to day."""
    day = datetime(2026, 1, 1, tzinfo=UTC)
    return Catalog(
        locale,
        project="acey-widgets",
        version="1",
        header_comment="# The messages of acey-widgets. docs/translating.md has the glossary.",
        creation_date=day,
        revision_date=day,
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def template() -> Catalog:
    """Every message. Raises `ValueError` for one that is marked wrongly."""
    found = blank()
    method: Any
    for method, paths in (
        (_python, sorted((ROOT / "acey_widgets").rglob("*.py"))),
        (_javascript, [ROOT / "js" / name for name in front_end.index()["files"]]),
        (_course, sorted(COURSE.rglob("*.toml"))),
        (_notebook, sorted((ROOT / "notebooks").glob("*.ipynb"))),
    ):
        for path in paths:
            with path.open("rb") as file:
                for _, text, comments, context in extract(method, file, _KEYWORDS):
                    place: Any = (path.relative_to(ROOT).as_posix(), None)
                    found.add(text, None, [place], auto_comments=comments, context=context)
    for message in found:
        # Babel guesses these. Editors would then refuse `{Side}` and choices, which are allowed.
        message.flags -= {"python-format", "python-brace-format"}
    return found


def _python(file: IO[bytes], *_: object, **__: object) -> Iterator[_Found]:
    source = file.read()
    calls = [
        (node, node.func.id)
        for node in ast.walk(ast.parse(source if b"msg(" in source else ""))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        if node.func.id in _KEYWORDS
    ]
    for call, name in sorted(calls, key=lambda each: (each[0].lineno, each[0].col_offset)):
        where = f"{file.name}:{call.lineno}"
        given = call.args[: len(_KEYWORDS[name])]
        texts = tuple(str(each.value) for each in given if isinstance(each, ast.Constant))
        if len(texts) != len(_KEYWORDS[name]):
            raise ValueError(f"{where}: a message's text must be written out, with no f-string.")
        counts = name.startswith("n")
        used = {field["name"] for text in texts for field in FIELD.finditer(text)} - {None}
        used -= COUNTS if counts else set()
        passed = {each.arg for each in call.keywords}
        if (passed or counts) and None not in passed and passed != used:
            raise ValueError(f"{where}: the text has the fields {used}, but is given {passed}.")
        yield call.lineno, name, texts, []


def _javascript(file: IO[bytes], *_: object, **__: object) -> Iterator[_Found]:
    """js/messages.js has found them, during the build."""
    path = Path(file.name).relative_to(ROOT / "js").as_posix()
    for context, text, plural in front_end.index()["files"][path]:
        name = "pmsg" if context else "nmsg" if plural else "msg"
        yield 1, name, tuple(filter(None, (context, text, plural))), []


def _course(file: IO[bytes], *_: object, **__: object) -> Iterator[_Found]:
    def walk(value: object, place: str) -> Iterator[_Found]:
        if isinstance(value, Message):
            yield 1, "msg", (str.__str__(value),), [place.strip()]
        elif isinstance(value, dict):
            for key, item in value.items():
                yield from walk(item, f"{value.get('id', place)} {key}")
        elif isinstance(value, list):
            for item in value:
                yield from walk(item, place)

    return walk(read_built_in(Path(file.name)), "")


def _notebook(file: IO[bytes], *_: object, **__: object) -> Iterator[_Found]:
    v4: Any = nbformat.v4
    for text in notebooks.texts(v4.reads(file.read().decode())):
        yield 1, "pmsg", (notebooks.CONTEXT, text), []
