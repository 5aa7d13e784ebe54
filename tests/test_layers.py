"""import-linter lets the lower layers import display/. This holds them to the one allowed way."""

import ast
import re
from pathlib import Path

import acey_widgets

PACKAGE = Path(acey_widgets.__file__).parent


def imports_outside_repr_methods(node):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import | ast.ImportFrom):
            yield ast.unparse(child)
        elif not (isinstance(child, ast.FunctionDef) and re.fullmatch(r"_repr_\w+_", child.name)):
            yield from imports_outside_repr_methods(child)


def offences(pattern, paths):
    return [
        f"{path.name}: {statement}"
        for path in paths
        for statement in imports_outside_repr_methods(ast.parse(path.read_text(encoding="utf-8")))
        if re.search(pattern, statement)
    ]


def test_engine_and_analysis_reach_display_only_to_draw_themselves_in_a_notebook():
    lower = [*PACKAGE.glob("engine/**/*.py"), *PACKAGE.glob("analysis/**/*.py")]
    assert lower
    assert offences(r"\bdisplay\b", lower) == []


def test_the_package_imports_nothing_that_pyodide_lacks():
    paths = set(PACKAGE.rglob("*.py"))
    assert offences(r"\b(numpy|numba|pandas|matplotlib)\b", paths) == []
    assert offences(r"\bmultiprocessing\b", paths - set(PACKAGE.glob("server/*.py"))) == []
