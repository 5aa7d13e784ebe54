"""The code of a student's bot, out of a notebook that also plays games and draws boards."""

from __future__ import annotations

import ast
import json
import re
import symtable
from collections.abc import Iterator

MAX_BYTES = 50_000_000
"""Far above a Python file's, since a notebook holds its pictures."""

_MAGIC = re.compile(r"^([ \t]*)(?:%{1,2}[a-zA-Z]|![^=]|\?|[\w.]+\?{1,2}$|\w+ *= *[%!]).*", re.M)
_DEFINES = re.compile(r"^(?:def |class )?(\w+) *(?:[(:]|=[^=])(.*)", re.M)
_BOT_CLASSES = ("Player", "Greedy")


def bot_source(text: str, file: str) -> str:
    """The bot's definitions, and those statements of any cell that they depend on, in order."""
    statements, broken = list[ast.stmt](), list[tuple[str, str]]()
    for number, cell in enumerate(_code_cells(text, file), 1):
        try:
            statements += _parsed(cell)
        except SyntaxError as error:
            where = f"in code cell {number}, on line {error.lineno}"
            broken.append((cell, f"{file} has a syntax error {where}: {error.msg}."))
    bots = _bot_names(statements)
    needed, kept = _dependencies(statements, bots)
    # A scratch cell may be broken. But an older version of the bot must not play in its place.
    for cell, problem in broken:
        defined = _DEFINES.findall(cell)
        is_bot = (name in {"score", *needed} or "Player" in rest for name, rest in defined)
        if not bots or any(is_bot):
            raise ValueError(problem)
    kept.sort(key=lambda each: getattr(each, "module", None) != "__future__")
    return "\n".join(map(ast.unparse, kept))


def _code_cells(text: str, file: str) -> list[str]:
    try:
        cells = json.loads(text)["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError(f"{file} is not a notebook. Save it again from Jupyter.") from None


def _parsed(cell: str) -> list[ast.stmt]:
    try:
        compile(cell, "cell", "exec", dont_inherit=True)
    except SyntaxError:
        cell = _MAGIC.sub(r"\1pass", cell)
        compile(cell, "cell", "exec", dont_inherit=True)
    return ast.parse(cell).body


def _bot_names(statements: list[ast.stmt]) -> set[str]:
    """What `files.py` would choose among, as far as that shows without running anything."""
    classes = set[str]()
    for each in statements:
        if isinstance(each, ast.ClassDef):
            bases = {ast.unparse(base).rpartition(".")[2] for base in each.bases}
            classes |= {each.name} if bases & {*_BOT_CLASSES, *classes} else set()
    functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
    return (
        classes
        or {"score"} & {name for each in statements for name in _changed(each)}
        or {each.name for each in functions if len(each.args.args) == 2}
    )


def _dependencies(statements: list[ast.stmt], names: set[str]) -> tuple[set[str], list[ast.stmt]]:
    setters: dict[str, list[ast.stmt]] = {}
    imported = {name for each in statements if _is_import(each) for name in _changed(each)}
    for statement in statements:
        # `players.named(...)` changes no module, though `weights.update(...)` changes its dict.
        for name in {*_changed(statement), *(set(_called_on(statement)) - imported)}:
            setters.setdefault(name, []).append(statement)
    needed, kept, waiting = set[str](), set[ast.stmt](), [*names, "*", "annotations"]
    while waiting:
        if (name := waiting.pop()) not in needed:
            needed.add(name)
            for statement in set(setters.get(name, ())) - kept:
                kept.add(statement)
                waiting += _globals_read(symtable.symtable(ast.unparse(statement), "cell", "exec"))
    return needed, [each for each in statements if each in kept]


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _changed(node: ast.AST) -> Iterator[str]:
    """The global names that a statement sets, or sets a part of."""
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            yield name
        case ast.alias(name=name, asname=other):
            yield other or name.partition(".")[0]
        case (
            ast.Name(ctx=ast.Store())
            | ast.Subscript(ctx=ast.Store())
            | ast.Attribute(ctx=ast.Store())
        ):
            yield from _root(node)
        case ast.comprehension() | ast.Lambda():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _changed(child)


def _called_on(statement: ast.stmt) -> Iterator[str]:
    """The names whose methods it calls for their effect, as in `table.append(1)`."""
    if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
        for node in ast.walk(statement):
            match node:
                case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
                    yield from _root(method)


def _root(node: ast.AST) -> Iterator[str]:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def _globals_read(scope: symtable.SymbolTable) -> Iterator[str]:
    for symbol in scope.get_symbols():
        if symbol.is_referenced() and (symbol.is_global() or scope.get_type() == "module"):
            yield symbol.get_name()
    for inner in scope.get_children():
        yield from _globals_read(inner)
