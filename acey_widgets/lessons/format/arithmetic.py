"""Exact arithmetic on typed figures: four operations, whole powers, brackets and per cent."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MAX_DIGITS = 1000
"""Above or below a fraction's line, at any step."""
OUT_OF = "|"
"""Stands for words such as "of". They divide only whole numbers: "1/2 of 36" is not 1/72."""
OPERAND = "#"

_TOO_LARGE = 10**MAX_DIGITS
_SHAPE = re.compile(r"[-+*/^|%()# ]+")
_OPERATIONS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


class NotArithmetic(Exception):
    """The signs make no sum, or one that could be meant in two ways."""


def calculate(shape: str, operands: Sequence[Fraction]) -> Fraction:
    """The value of a shape such as "# - (#/#)^#". A ValueError says why a sum has none."""
    if not _SHAPE.fullmatch(shape) or "//" in shape or shape.count(OPERAND) != len(operands):
        raise NotArithmetic
    # A number times a bracket needs no sign, unless it is unclear what is below the line.
    source = re.sub(r"((?:^|[-+*(]) ?#|\) ?)(?=\()", r"\1*", shape)
    source = source.replace("^", "**").replace(OUT_OF, "//").replace("%", ".percent ")
    source = source.replace(OPERAND, " n{} ").format(*range(len(operands)))
    try:
        # Python's parser only finds the order of operations. Nothing is run.
        return _value(ast.parse(source.strip(), mode="eval").body, operands)
    except SyntaxError:
        raise NotArithmetic from None
    except ZeroDivisionError:
        raise Refused(msg("A fraction cannot have 0 below the line.")) from None


def _value(node: ast.expr, operands: Sequence[Fraction]) -> Fraction:
    match node:
        case ast.Name(name):
            return operands[int(name[1:])]
        case ast.Attribute(number):
            return _value(number, operands) / 100
        case ast.UnaryOp(sign, number):
            return _value(number, operands) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(_, ast.Div() | ast.Pow(), ast.Attribute()):
            raise NotArithmetic  # the sign in "1100/36%" may be meant for the whole
        case ast.BinOp(left, sign, right):
            result = _combined(_value(left, operands), sign, _value(right, operands))
            if _height(result) >= _TOO_LARGE:
                raise _too_large()
            return result
    raise NotArithmetic


def _combined(left: Fraction, sign: ast.operator, right: Fraction) -> Fraction:
    if isinstance(sign, ast.Pow):
        if right.denominator != 1:
            raise Refused(msg("A power must be a whole number."))
        if (_height(left).bit_length() - 1) * abs(right) > _TOO_LARGE.bit_length():
            raise _too_large()
        return left**right.numerator
    if isinstance(sign, ast.FloorDiv):
        if left.denominator != 1 or right.denominator != 1:
            raise NotArithmetic
        return left / right
    return _OPERATIONS[type(sign)](left, right)


def _height(number: Fraction) -> int:
    return max(abs(number.numerator), number.denominator)


def _too_large() -> Refused:
    return Refused(msg("That needs more than {most:,} digits to work out.", most=MAX_DIGITS))
