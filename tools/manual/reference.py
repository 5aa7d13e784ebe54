"""What the reference lists of the package, and its refusal of a name with no description."""

from __future__ import annotations

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from types import ModuleType
from typing import Any

from sphinx.application import Sphinx
from sphinx.ext.napoleon.docstring import GoogleDocstring
from sphinx.pycode import ModuleAnalyzer
from sphinx.util import logging
from sphinx.util.inspect import signature, stringify_signature
from traitlets import HasTraits, TraitType

from acey_widgets.engine.rules import AMERICAN, RULE_OPTIONS

_log = logging.getLogger(__name__)


def _is_left_out(app: Sphinx, what: str, name: str, member: Any, skip: bool, _: Any) -> bool | None:
    """What a class has from ipywidgets or Python, or from a class with an entry of its own."""
    owner = _class_in_hand(app) if what != "module" else None
    if skip or owner is None:
        return None
    homes = [
        each for each in owner.__mro__ if name in {*vars(each), *inspect.get_annotations(each)}
    ]
    if not homes:
        return None
    module = sys.modules[app.env.current_document.autodoc_module]
    has_entry = homes[0] is not owner and homes[0].__name__ in module.__all__
    return has_entry or not homes[-1].__module__.startswith("acey_widgets") or None


def _own_signature(
    app: Sphinx, what: str, name: str, value: Any, *_: Any
) -> tuple[str, None] | None:
    """A widget's would be that of traitlets' `__new__`. A result with private fields needs none."""
    if what == "class" and is_dataclass(value) and _takes_private_fields(value):
        return "", None
    if what != "class" or not issubclass(value, HasTraits):
        return None
    whole = signature(value.__init__, bound_method=True)
    return stringify_signature(whole, show_return_annotation=False), None


def _takes_private_fields(kind: Any) -> bool:
    return any(name.startswith("_") for name in inspect.signature(kind).parameters)


def _read_args(app: Sphinx, what: str, name: str, value: Any, _: Any, lines: list[str]) -> None:
    """Only of what is called: elsewhere Napoleon takes the words before a colon for a type."""
    if what in ("class", "function", "method"):
        lines[:] = GoogleDocstring(lines).lines()


def _add_words(app: Sphinx, what: str, name: str, value: Any, _: Any, lines: list[str]) -> None:
    """What has no docstring that autodoc can find."""
    owner, _dot, member = name.rpartition(".")
    if what == "module":
        lines += ["", *_constants(value)]
    elif owner == "acey_widgets.Rules" and member in RULE_OPTIONS:
        lines += [f"- `{key!r}`: {words}" for key, words in RULE_OPTIONS[member].sentences.items()]
        lines += ["", f"By default `{getattr(AMERICAN, member)!r}`.", ""]


def _constants(module: ModuleType) -> Iterator[str]:
    """An entry for each, with the words that follow it in the module that it is imported from."""
    for statement in ast.parse(inspect.getsource(module)).body:
        if not isinstance(statement, ast.ImportFrom):
            continue
        for name in (each.name for each in statement.names if each.name in module.__all__):
            value = getattr(module, name)
            if callable(value) or inspect.ismodule(value):
                continue
            words = ModuleAnalyzer.for_module(str(statement.module)).find_attr_docs()
            if ("", name) not in words:
                _log.warning("%s is public, and has no description.", name)
            yield f".. py:data:: {name}"
            if isinstance(value, int | float | tuple):
                yield f"   :value: {value!r}"
            yield from (f"   {line}" for line in ["", *words.get(("", name), []), ""])
            if isinstance(value, Mapping):
                for key, meaning in value.items():
                    yield f"   - `{key!r}`: {getattr(meaning, 'advice', meaning)}"
                yield ""


def _require_words(app: Sphinx, what: str, name: str, value: Any, _: Any, lines: list[str]) -> None:
    """The reference is what is promised. A field may go by its name, type and class's words."""
    described = value.help if isinstance(value, TraitType) else any(lines) or what == "attribute"
    if not described or any(line.startswith("Alias for field") for line in lines):
        _log.warning("%s is public, and has no description.", name)


def _class_in_hand(app: Sphinx) -> type | None:
    document = app.env.current_document
    found = getattr(sys.modules.get(document.autodoc_module), document.autodoc_class, None)
    return found if isinstance(found, type) else None


def setup(app: Sphinx) -> None:
    app.connect("autodoc-skip-member", _is_left_out)
    app.connect("autodoc-process-signature", _own_signature)
    app.connect("autodoc-process-docstring", _read_args)
    app.connect("autodoc-process-docstring", _add_words)
    app.connect("autodoc-process-docstring", _require_words)
