"""A notebook in another language: its prose, comments and captions change, and its code does not.

Each paragraph, comment and caption is a message in the language's catalogue.
"""

import ast
import copy
import io
import re
import tokenize
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

from acey_widgets.text.languages import catalogue

CONTEXT = "a notebook"
_PARAGRAPH = re.compile(r"```.*?```|\S.*?(?=\n\n|\Z)", re.DOTALL)
_LITERAL = re.compile(r"""f?("{3}|"|')(?P<words>.*)\1""", re.DOTALL)
_KIT_IMPORT = re.compile(r"^from acey_widgets import .*", re.MULTILINE)
_LABELS = ("axis", "caption", "description", "label")
Span = tuple[int, int]


def texts(notebook: Any) -> list[str]:
    """All that needs a translation, in order."""
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    _reworded(notebook, note)
    return found


def in_language(notebook: Any, language: str) -> Any:
    """A copy whose boards speak that language, wherever it is opened."""
    entries = catalogue(language)
    translated = _reworded(notebook, lambda text: entries.pgettext(CONTEXT, text))
    translated.metadata["language"] = language
    for cell in translated.cells:
        if cell.cell_type == "code":
            cell.source = _with_language(cell.source, language)
    return translated


def _with_language(code: str, language: str) -> str:
    """A cell that imports the kit can be run first, so each of them sets the language."""
    if not _KIT_IMPORT.search(code):
        return code
    lines = code.split("\n")
    imports = [
        each for each in ast.parse(code).body if isinstance(each, ast.Import | ast.ImportFrom)
    ]
    setting = ["from acey_widgets import use_language", "", f'use_language("{language}")']
    end = imports[-1].end_lineno
    return "\n".join([*lines[:end], *setting, *lines[end:]])


def _reworded(notebook: Any, reword: Callable[[str], str]) -> Any:
    result = copy.deepcopy(notebook)
    if "title" in result.metadata:
        result.metadata.title = reword(result.metadata.title)
    for cell in result.cells:
        spans = _in_code(cell.source) if cell.cell_type == "code" else _paragraphs(cell.source)
        pieces, done = [], 0
        for start, end in sorted(spans):
            if re.search(r"[A-Za-z]{2}", text := cell.source[start:end]):
                pieces += [cell.source[done:start], reword(text)]
                done = end
        cell.source = "".join(pieces) + cell.source[done:]
    return result


def _paragraphs(markdown: str) -> Iterator[Span]:
    return (each.span() for each in _PARAGRAPH.finditer(markdown) if not each[0].startswith("```"))


def _in_code(code: str) -> Iterator[Span]:
    lines = code.split("\n")
    starts = [0, 0, *accumulate(len(line) + 1 for line in lines)]

    def offset(line: int, utf8_column: int) -> int:
        return starts[line] + len(lines[line - 1].encode()[:utf8_column].decode())

    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT:
            start = starts[token.start[0]] + token.start[1]
            yield start + len("# "), start + len(token.string)
    node: Any
    for node in _worded_literals(ast.parse(code)):
        ends = offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)
        if literal := _LITERAL.fullmatch(code, *ends):
            yield literal.span("words")


def _worded_literals(node: ast.AST, is_shown: bool = False) -> Iterator[ast.AST]:
    """Strings that are printed, are labels or start with a capital. Others are the kit's terms."""
    if isinstance(node, ast.JoinedStr | ast.Constant):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        values = (part.value for part in parts if isinstance(part, ast.Constant))
        words = "".join(value for value in values if isinstance(value, str))
        if words[:1].isupper() or (is_shown and re.search("[a-z]{2}", words)):
            yield node
        return
    prints = isinstance(node, ast.Call) and ast.unparse(node.func) == "print"
    is_label = isinstance(node, ast.keyword) and node.arg in _LABELS
    for child in ast.iter_child_nodes(node):
        yield from _worded_literals(child, prints or is_label)
