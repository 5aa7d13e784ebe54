"""A made-up language for tests: English, 40% longer, with no plain letter left in it."""

from __future__ import annotations

import gettext
from functools import cache
from string import ascii_lowercase

from acey_widgets.text.template import FIELD

PSEUDO = "en-XA"
GROWTH = 0.4

_MARKED = "áƀçðéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýž"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _MARKED + _MARKED.upper())


class PseudoCatalogue(gettext.NullTranslations):
    """Has every message, so any plain letter on a page is text that was never marked."""

    def gettext(self, message: str) -> str:
        return _disguised(message)

    def pgettext(self, context: str, message: str) -> str:
        return _disguised(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return _disguised(msgid1 if n == 1 else msgid2)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self.ngettext(msgid1, msgid2, n)


@cache
def _disguised(text: str) -> str:
    """Letters are doubled evenly, so that words grow and lines break as in a real language."""
    in_fields = {index for field in FIELD.finditer(text) for index in range(*field.span())}
    letters = [i for i, each in enumerate(text) if each.isalpha() and i not in in_fields]
    extra = min(len(letters), round(GROWTH * (len(text) - len(in_fields))))
    doubled = {letters[step * len(letters) // extra] for step in range(extra)}
    return "".join(
        each if i in in_fields else (each + each.lower() * (i in doubled)).translate(_LETTERS)
        for i, each in enumerate(text)
    )
