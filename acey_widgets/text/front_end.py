"""The translations that the front end is sent. Its bundles hold the English."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any, TypedDict

from acey_widgets.text.languages import ENGLISH, available, catalogue, plural_form
from acey_widgets.text.messages import pmsg, translated
from acey_widgets.text.template import FORM

_OWN_NAME = pmsg("the name of this catalogue's language, in that language", "English")
_NUMBERS_SENT = 200
"""Above that, a number takes the plural form of 100 plus its last two digits."""


class Words(TypedDict):
    """A bundle's messages in one language, each with all its plural forms.

    A message's key is its English, after "CONTEXT|" if it has one. What is not here stays English.

    `plurals` has a digit for each number: the form that it takes. `languages` are those on offer,
    each with its own name.
    """

    language: str
    languages: dict[str, str]
    plurals: str
    messages: dict[str, list[str]]


@cache
def index() -> dict[str, Any]:
    """What js/build.js found: each source file's messages, and each bundle's files."""
    found: dict[str, Any] = json.loads((files("acey_widgets") / "static/words.json").read_bytes())
    return found


@cache
def words_for(bundle: str, language: str) -> Words:
    """All that static/BUNDLE.js says."""
    entries = catalogue(language)
    forms = [plural_form(language, number) for number in range(_NUMBERS_SENT)]
    examples = [forms.index(form) if form in forms else 0 for form in range(max(forms) + 1)]

    def said(context: str | None, text: str, plural: str | None) -> list[str]:
        if plural:
            return [entries.ngettext(text, plural, number) for number in examples]
        return [entries.pgettext(context, text) if context else entries.gettext(text)]

    used = [each for name in index()["bundles"][bundle] for each in index()["files"][name]]
    return {
        "language": language,
        "languages": {each: translated(_OWN_NAME, each) for each in available()},
        "plurals": "".join(map(str, forms)),
        "messages": {
            f"{context}|{text}" if context else text: [
                FORM.sub("", form) for form in said(context, text, plural)
            ]
            for context, text, plural in used
            if language != ENGLISH
        },
    }


def words_element(bundle: str, languages: Iterable[str], preset: str = "") -> str:
    """The HTML in which a page's script finds its words. `preset` outranks the browser."""
    words = json.dumps([words_for(bundle, each) for each in languages], separators=(",", ":"))
    inert = words.replace("<", r"\u003c")
    attributes = f'type="application/json" id="acey-words" data-preset="{preset}"'
    return f"<script {attributes}>{inert}</script>"
