"""The short codes of tables and classes, and the limit on guessing them."""

from __future__ import annotations

import secrets
import unicodedata

from acey_widgets.server.channel import Visitor
from acey_widgets.server.database import Database
from acey_widgets.server.limits import Limits, RateLimit
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 8
_LOOK_ALIKES = str.maketrans("OIL", "011")


class TooManyGuesses(Refused):
    """No code is looked up for now, right or wrong."""


def letters_of(typed: str) -> str:
    """Case, spaces and dashes do not matter in a code, and O, I and L are 0, 1 and 1."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper().translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, plain))


def tidy(typed: str) -> str:
    """A code as it is stored and shown: "7KQ2-M9XD"."""
    letters = letters_of(typed)
    return f"{letters[: LENGTH // 2]}-{letters[LENGTH // 2 :]}"


class CodeManager:
    """One space of codes, so that one box takes them all. A `kind` names the page it opens."""

    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._by_visitor = RateLimit(limits.wrong_codes_per_visitor)
        self._by_address = RateLimit(limits.wrong_codes_per_address)
        self._by_all = RateLimit(limits.wrong_codes)

    def new(self, kind: str) -> str:
        """A code that is not in use."""
        while True:
            code = tidy("".join(secrets.choice(LETTERS) for _ in range(LENGTH)))
            insert = "INSERT OR IGNORE INTO codes VALUES (?, ?)"
            if self._database.execute(insert, (code, kind)).rowcount:
                return code

    def release(self, code: str) -> None:
        """From now on the code opens nothing."""
        self._database.execute("DELETE FROM codes WHERE code = ?", (code,))

    def look_up(self, typed: str, visitor: Visitor, kind: str | None = None) -> tuple[str, str]:
        """The tidy code and its kind, or `Refused`. Only wrong codes count, so a class can join.

        Let those who already have a place in without asking here.
        """
        buckets = {self._by_visitor: visitor.id, self._by_address: visitor.address}
        buckets[self._by_all] = ""
        if not (visitor.is_owner or all(each.has_room(key) for each, key in buckets.items())):
            raise TooManyGuesses(
                msg("Too many wrong codes were tried. Wait a minute, and try again.")
            )
        code = tidy(typed)
        row = self._database.execute("SELECT kind FROM codes WHERE code = ?", (code,)).fetchone()
        if row and kind in (None, row[0]):
            return code, row[0]
        for each, key in buckets.items():
            each.spend(key)
        raise Refused(msg("No game or class has that code. Check it, or ask for a new one."))

    def sweep(self) -> None:
        """Forget wrong guesses that no longer count."""
        self._by_visitor.sweep()
        self._by_address.sweep()
