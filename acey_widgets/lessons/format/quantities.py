"""Numbers as people type or dictate them: 11/36, "11 out of 36", 0,31 or "31 por ciento"."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.format.number_words import in_figures
from acey_widgets.text.messages import joined, msg, pmsg

MAX_LENGTH = 60

_SIGNS = str.maketrans("\u2044\u2215\u00f7\\\u2212\u2013\u066b\u066a", "////--,%")
# NFKC would run an 8 and the sign for a half together as 81/2.
_FRACTION_SIGN = re.compile("(?=[\u00bc-\u00be\u2150-\u215e])")
_RESTATED = re.compile(r"[=\u2248()]")
_WHOLE = r"\d{1,3}(?:,\d{3})+|[1-9]\d{0,2}(?:\.\d{3})+$|\d+"
_FRACTION = re.compile(rf"(?:(\d+) )?({_WHOLE}) ?/ ?({_WHOLE})")
_DECIMAL = re.compile(r"(% ?)?(\d+|(?=[.,]))(?:[.,](\d+))? ?(%)?")
_RATIO = re.compile(r"\d+ ?: ?\d+.*")
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number, and how it was written."""

    value: Fraction
    form: Literal["whole", "fraction", "decimal", "percent"]
    text: str
    """The same form in its usual spelling: "11/36", "0.31", "31%"."""
    places: int = 0
    """The decimal places of `value` that were given: 31% has two."""

    def __str__(self) -> str:
        return as_written(self.text)

    def rounds(self, exact: Fraction) -> bool:
        """Whether this is `exact`, rounded to the places given or, from three on, cut off there."""
        if self.form in ("whole", "fraction"):
            return self.value == exact
        unit = Fraction(1, 10**self.places)
        cut_off = self.places > 2 and 0 <= abs(exact) - abs(self.value) < unit
        return abs(self.value - exact) <= unit / 2 or (cut_off and exact * self.value > 0)

    def stands_for(self, exact: Fraction) -> bool:
        """Whether it `rounds` it, and with enough digits to tell it from its neighbours."""
        room = min(exact, 1 - exact) if 0 <= exact <= 1 else abs(exact)
        near = self.places >= 2 and abs(self.value - exact) <= room / 10
        return self.value == exact or (near and self.rounds(exact))


def as_written(number: str) -> str:
    """Such as "30.6%", with the decimal mark and the per cent sign of whoever reads it."""
    whole, point, decimals = number.removesuffix("%").partition(".")
    digits = joined([whole, point and pmsg("before a number's decimals", "."), decimals], "")
    return pmsg("a percentage", "{number}%", number=digits) if number.endswith("%") else digits


def read_quantity(given: object) -> Quantity:
    """Read a number, or its text. Of "11/36 = 31%", the first part that can be read counts."""
    if isinstance(given, bool) or not isinstance(given, str | int | float | Fraction):
        raise ValueError(
            msg('expected a number such as 12, "11/36" or "31%", not {given}.', given=quoted(given))
        )
    text = f"{given:.12f}".rstrip("0").rstrip(".") if isinstance(given, float) else str(given)
    if len(text) > MAX_LENGTH:
        raise ValueError(msg("A number is at most {most} characters long.", most=MAX_LENGTH))
    if not text.strip():
        raise ValueError(msg("Type a number first."))
    for part in _RESTATED.split(_plain(text)):
        for figures in in_figures(part.strip()):
            if quantity := _read(figures):
                return quantity
    raise ValueError(
        msg("Cannot read {text} as a number. Write it like 7, 2/9, 0.22 or 22%.", text=quoted(text))
    )


def _plain(text: str) -> str:
    normal = unicodedata.normalize("NFKC", _FRACTION_SIGN.sub(" ", text)).lower().translate(_SIGNS)
    return " ".join("".join(c for c in normal if unicodedata.category(c) != "Cf").split())


def _read(text: str) -> Quantity | None:
    sign, text = ("-", text[1:].lstrip()) if text.startswith("-") else ("", text.lstrip("+"))
    if _RATIO.fullmatch(text):
        raise ValueError(
            msg("Odds such as 7 to 2 can be read two ways. Write a fraction, like 2/9.")
        )
    if _THOUSANDS.fullmatch(text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise ValueError(
            msg(
                "{text} can be read two ways. Write {whole} or {decimal}.",
                text=text,
                whole=whole,
                decimal=decimal,
            )
        )
    if fraction := _FRACTION.fullmatch(text):
        units, top, bottom = (int(re.sub("[,.]", "", part or "0")) for part in fraction.groups())
        if not bottom:
            raise ValueError(msg("A fraction cannot have 0 below the line."))
        written = f"{sign}{units * bottom + top}/{bottom}"
        return Quantity(Fraction(written), "fraction", written)
    if not (decimal_ := _DECIMAL.fullmatch(text)):
        return None
    before, whole, tail, after = decimal_.groups(default="")
    written = f"{sign}{int(whole or 0)}" + (f".{int(tail):0{len(tail)}}" if tail else "")
    if before or after:
        return Quantity(Fraction(written) / 100, "percent", f"{written}%", len(tail) + 2)
    return Quantity(Fraction(written), "decimal" if tail else "whole", written, len(tail))
