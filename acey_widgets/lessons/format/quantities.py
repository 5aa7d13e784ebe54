"""Numbers as people type or dictate them: 11/36, "11 out of 36", 0,31 or 1 - (5/6)^2."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.format.arithmetic import OPERAND, NotArithmetic, calculate
from acey_widgets.lessons.format.number_words import in_figures
from acey_widgets.text.messages import joined, msg, pmsg
from acey_widgets.text.refused import Refused

MAX_LENGTH = 100
ROLLS = 36

_LONGEST_RESULT = 20
_SIGNS = str.maketrans(
    "\u2044\u2215\u00f7\\\u2212\u2013\u066b\u066a\u00d7\u00b7\u22c5\u2248[]{}", "////--,%***=()()"
)
# NFKC would run an 8 and the sign for a half together as 81/2, and make 62 of 6 squared.
_RAISED = "[\u2070\u00b9\u00b2\u00b3\u2074-\u2079]"
_FRACTION_SIGN = re.compile(f"[\u00bc-\u00be\u2150-\u215e]|{_RAISED}+[/\u2044][\u2080-\u2089]")
_EXPONENT = re.compile(rf"(?<=[\d)\]])(?<!{_RAISED})\u207b?{_RAISED}+")
_LABEL = re.compile(r"^[a-z] ?(?:\([^()]*\))? ?=")
_RESTATED = re.compile(r"(.*[\d%]) ?\( ?([^()]+?) ?\)")
_MULTIPLE = re.compile(r"(?:.*[-+*] ?)?\d+\([^()%]+\)")
_DOTTED = r"[1-9]\d{0,2}(?:\.\d{3})+"
_WHOLE = rf"\d{{1,3}}(?:,\d{{3}})+|{_DOTTED}(?=$| ?/ ?{_DOTTED}$)|\d+"
_FRACTION = re.compile(rf"(?:(\d+) )?({_WHOLE}) ?[/|] ?({_WHOLE})")
_DECIMAL = re.compile(r"(% ?)?(\d+|(?=[.,]))(?:[.,](\d+))? ?(%)?")
_RATIO = re.compile(r"\d+ ?: ?\d+.*")
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_THOUSANDS_BELOW_THE_LINE = re.compile(r"(?<=[/|]) ?[1-9]\d{0,2}(?:[.,]\d{3})+(?!\d)")
_OPERAND = re.compile(r"\d+ \d+/\d+|\d*[.,]?\d+")


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number, and how it was written."""

    value: Fraction
    form: Literal["whole", "fraction", "decimal", "percent"]
    text: str
    """The same form in its usual spelling: "11/36", "0.31", "31%"."""
    places: int = 0
    """The decimal places of `value` that were given: 31% has two."""
    is_partial: bool = False
    """Whether the text that it came from has more, which could not be read."""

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
    """Read a number, or the whole of its text. The sides of "11/36 = 31%" must agree."""
    if isinstance(given, bool) or not isinstance(given, str | int | float | Fraction):
        raise Refused(
            msg('expected a number such as 12, "11/36" or "31%", not {given}.', given=quoted(given))
        )
    text = f"{given:.12f}".rstrip("0").rstrip(".") if isinstance(given, float) else str(given)
    if len(text) > MAX_LENGTH:
        raise Refused(msg("A number is at most {most} characters long.", most=MAX_LENGTH))
    if not text.strip():
        raise Refused(msg("Type a number first."))
    for figures in in_figures(_LABEL.sub("", _plain(text))):
        with suppress(NotArithmetic):
            sides = [side.strip() for side in figures.split("=") if side.strip()]
            return _agreed([form for side in sides for form in _forms(side)])
    raise Refused(
        msg("Cannot read {text} as a number. Write it like 7, 2/9, 0.22 or 22%.", text=quoted(text))
    )


def read_authors_quantity(given: object) -> Quantity:
    """In a lesson file a remark may stand beside the number, as in "11/36 (one point open)"."""
    try:
        return read_quantity(given)
    except Refused:
        for part in re.split(r"[=\u2248()]", given) if isinstance(given, str) else ():
            with suppress(Refused):
                return replace(read_quantity(part), is_partial=True)
        raise


def _plain(text: str) -> str:
    spelt = _EXPONENT.sub(r"^\g<0>", _FRACTION_SIGN.sub(r" \g<0>", text))
    normal = unicodedata.normalize("NFKC", spelt).lower().translate(_SIGNS)
    return " ".join("".join(c for c in normal if unicodedata.category(c) != "Cf").split())


def _forms(text: str) -> list[Quantity]:
    """One number or sum, or two where a bracket says it in another way: "31% (11/36)"."""
    restated = _RESTATED.fullmatch(text)
    if not restated or _MULTIPLE.fullmatch(text):
        return [_one_form(text)]
    if restated[1] == restated[2]:
        raise NotArithmetic  # "5/6(5/6)" is more likely a product, but of what?
    return [_one_form(restated[1]), _one_form(restated[2])]


def _one_form(text: str) -> Quantity:
    return _number(text) or _sum(text)


def _agree(one: Quantity, other: Quantity) -> bool:
    """Either may be the other rounded, or a count of the rolls that make that chance."""
    return any(
        a.rounds(b.value) or (b.form == "whole" and a.rounds(b.value / ROLLS))
        for a, b in ((one, other), (other, one))
    )


def _agreed(forms: list[Quantity]) -> Quantity:
    """The first exact form, or else the one with most places."""
    if not forms:
        raise NotArithmetic
    best = max(forms, key=lambda form: (form.form in ("whole", "fraction"), form.places))
    for other in forms:
        if not _agree(best, other):
            raise Refused(
                msg("{one} and {other} are not the same. Give one answer.", one=best, other=other)
            )
    return best


def _sum(text: str) -> Quantity:
    """A sum with decimals in it gives a decimal if it can, so that "1 - 0.69" counts as 0.31."""
    if any(map(str.isalpha, text)):
        raise NotArithmetic  # before any figure is refused: another language may know the words
    text = _THOUSANDS_BELOW_THE_LINE.sub(lambda found: re.sub("[,.]", "", found[0]), text)
    operands = [number for each in _OPERAND.findall(text) if (number := _number(each))]
    value = calculate(_OPERAND.sub(OPERAND, text), [each.value for each in operands])
    written = str(value)
    if given := max(each.places for each in operands) + 2 * ("%" in text):
        ends = (n for n in range(given, _LONGEST_RESULT) if (value * 10**n).denominator == 1)
        if places := next(ends, 0):
            units, decimals = divmod(int(abs(value) * 10**places), 10**places)
            written = f"{'-' * (value < 0)}{units}.{decimals:0{places}}"
    if len(written) <= _LONGEST_RESULT and (number := _number(written)):
        return number
    return Quantity(value, "whole" if value.denominator == 1 else "fraction", text)


def _number(text: str) -> Quantity | None:
    sign, text = ("-", text[1:].lstrip()) if text.startswith("-") else ("", text.lstrip("+"))
    if _RATIO.fullmatch(text):
        raise Refused(msg("Odds such as 7 to 2 can be read two ways. Write a fraction, like 2/9."))
    if _THOUSANDS.fullmatch(text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise Refused(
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
            raise Refused(msg("A fraction cannot have 0 below the line."))
        written = f"{sign}{units * bottom + top}/{bottom}"
        return Quantity(Fraction(written), "fraction", written)
    if not (decimal_ := _DECIMAL.fullmatch(text)):
        return None
    before, whole, tail, after = decimal_.groups(default="")
    written = f"{sign}{int(whole or 0)}" + (f".{int(tail):0{len(tail)}}" if tail else "")
    if before or after:
        return Quantity(Fraction(written) / 100, "percent", f"{written}%", len(tail) + 2)
    return Quantity(Fraction(written), "decimal" if tail else "whole", written, len(tail))
