"""Tables as CSV that Excel and pandas open."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections.abc import Iterable

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def csv_text(rows: Iterable[Iterable[str | int]]) -> str:
    """The text to save as UTF-8. Without its byte-order mark, Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return f"\ufeff{text.getvalue()}"


def _inert(cell: str | int) -> str | int:
    """A spreadsheet runs a formula even if it is in quotes, but not after an apostrophe."""
    plain = unicodedata.normalize("NFKC", str(cell)).lstrip()
    return f"'{cell}" if isinstance(cell, str) and plain.startswith(_STARTS_A_FORMULA) else cell
