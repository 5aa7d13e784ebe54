"""TeX between dollar signs: as MathML for a browser to typeset, and as plain text for the rest."""

from __future__ import annotations

import html
import re
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# As in pandoc, so that "$5 or $10" stays as it is.
_FORMULA = re.compile(r"(?<![\\$])(\$\$?)(?=[^\s$])((?:\\.|[^\\$\n]){1,500}?)(?<!\s)\1(?![\d$])")
# Nothing that links, loads or styles.
_TAGS = frozenset(
    {"math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mfrac", "msqrt", "mroot", "mstyle"}
    | {"msub", "msup", "msubsup", "munder", "mover", "munderover", "mtable", "mtr", "mtd"}
)
_ATTRIBUTES = frozenset({"stretchy", "linethickness", "mathvariant", "accent", "displaystyle"})
_SPACED = frozenset("=≈≠≤≥<>+\N{MINUS SIGN}\N{MULTIPLICATION SIGN}⋅·±→")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class MathNode(NamedTuple):
    """An element of MathML. Each of `children` is text, or another node."""

    tag: str
    attributes: dict[str, str]
    children: list[object]


class Formula(NamedTuple):
    """One formula, in both forms."""

    plain: str
    mathml: MathNode


def with_formulas(text: str) -> list[str | Formula]:
    """The text in pieces. TeX that cannot be read stays as it was written."""
    pieces, end = list[str | Formula](), 0
    for match in _FORMULA.finditer(text):
        if formula := _read(match[2]):
            pieces += [text[end : match.start()].replace(r"\$", "$"), formula]
            end = match.end()
    return [piece for piece in (*pieces, text[end:].replace(r"\$", "$")) if piece]


def readable(text: str) -> str:
    r"""For where nothing is typeset: `$\frac{17}{36}$` becomes "17/36"."""
    if "$" not in text:
        return text
    return "".join(each if isinstance(each, str) else each.plain for each in with_formulas(text))


def markup(node: object) -> str:
    """A node as HTML."""
    if not isinstance(node, MathNode):
        return html.escape(str(node))
    attributes = "".join(f' {name}="{html.escape(each)}"' for name, each in node.attributes.items())
    return f"<{node.tag}{attributes}>{''.join(map(markup, node.children))}</{node.tag}>"


@lru_cache(maxsize=256)
def _read(tex: str) -> Formula | None:
    bare = re.sub(r"\\.", "", tex)
    if bare.count("{") != bare.count("}"):  # The converter would drop what is unclosed.
        return None
    # It reads a large table of symbols when it is imported, and most lessons have no formula.
    converter = import_module("latex2mathml.converter")
    try:
        element = converter.convert_to_element(tex)
        return Formula(" ".join(_plain(element).split()), _node(element))
    except Exception:  # It has a dozen errors for bad TeX, with no common base.
        return None


def _text(element: Element) -> str:
    return html.unescape(element.text or "")


def _node(element: Element) -> MathNode:
    attributes = {name: value for name, value in element.items() if name in _ATTRIBUTES}
    if element.tag == "mspace":
        attributes["width"] = "0.25em"
    children: list[object] = [*map(_node, element)] or [_text(element)]
    return MathNode(element.tag if element.tag in _TAGS else "mrow", attributes, children)


def _plain(element: Element) -> str:
    parts, text = [_plain(child) for child in element], _text(element)
    match element.tag, parts:
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{top} C {bottom}"
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)}/{_grouped(bottom)}"
        case "msup" | "mover", [base, high]:
            return base + _raised(high)
        case "msub" | "munder", [base, low]:
            return f"{base}_{_grouped(low)}"
        case "msubsup" | "munderover", [base, low, high]:
            return f"{base}_{_grouped(low)}{_raised(high)} "
        case "msqrt", _:
            return f"√{_grouped(''.join(parts))}"
        case "mroot", [base, degree]:
            return f"{_grouped(base)}^(1/{_grouped(degree)})"
        case "mtr" | "mtable", _:
            return (", " if element.tag == "mtr" else "; ").join(parts)
        case "mspace", _:
            return " "
    # Beside a number or a letter, a fraction needs brackets: 2(1/6) is not 21/6.
    for index, child in enumerate(element):
        beside = "".join(parts[:index])[-1:] + "".join(parts[index + 1 :])[:1].strip(")")
        if child.tag == "mfrac" and "/" in parts[index] and re.search(r"[\w/)]", beside):
            parts[index] = f"({parts[index]})"
    return f" {text} " if element.tag == "mo" and text in _SPACED else text + "".join(parts)


def _grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\d.]+|\w", text) else f"({text})"


def _raised(text: str) -> str:
    return text.translate(_RAISED) if text.isdecimal() else f"^{_grouped(text)}"
