"""A language's .po and .mo files: bringing them up to date, and finding their faults."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from acey_widgets.text.languages import FOLDER
from acey_widgets.text.template import COUNTS, FIELD, FORM, field_name

TEMPLATE = FOLDER / "messages.pot"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(catalogue: Catalog, template: Catalog) -> Catalog:
    """With the template's messages. Reworded English needs a new translation."""
    catalogue.update(template, no_fuzzy_matching=True)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
    return catalogue


def as_po(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    # Without Babel's version, which would make every catalogue stale at each of its releases.
    lines = file.getvalue().splitlines(keepends=True)
    return b"".join(line for line in lines if not line.startswith(b'"Generated-By:'))


def as_mo(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def forms(text: object) -> list[str]:
    """A message's English or its translation: one text, or one for each plural form."""
    return [str(each or "") for each in (text if isinstance(text, list | tuple) else [text])]


def is_missing(message: Message) -> bool:
    return bool(message.id) and (message.fuzzy or not all(forms(message.string)))


def faults(message: Message) -> Iterator[str]:
    """What a translation has done to the fields and the bold marks."""
    english = forms(message.id)
    in_browser = any(name.startswith("js/") for name, _ in message.locations)
    counts = set() if not message.pluralizable else {"n"} if in_browser else COUNTS
    specs = {
        field["name"]: field["spec"]
        for text in english
        for field in FIELD.finditer(text)
        if field["name"]
    }
    for text in forms(message.string):
        used = set()
        for field in filter(lambda field: field["name"], FIELD.finditer(text)):
            name, is_choice = field_name(field["name"], specs), "|" in (field["spec"] or "")
            if name not in {*specs, *counts}:
                yield f"there is no field {field[0]}"
            elif is_choice and in_browser:
                yield f"the front end makes no choices, as in {field[0]}"
            elif not is_choice and field["spec"] != specs.get(name):
                yield f"{field[0]} has another format than in English"
            if not is_choice:
                used.add(name)
        for name in sorted(specs.keys() - used - counts):
            yield f"the field {{{name}}} is left out"
        if _stray_braces(FORM.sub("", text)) != _stray_braces(english[-1]):
            yield "a brace belongs to no field"
        if text.count("**") % 2 != english[-1].count("**") % 2:
            yield "a ** is not closed"


def _stray_braces(text: str) -> list[str]:
    return [each for each in FIELD.sub("", text) if each in "{}"]
