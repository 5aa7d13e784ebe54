"""What Sphinx adds to the pages, which stay plain Markdown so that they read well anywhere.

A page asks for each in a comment: `<!-- contents -->`, `<!-- code: HEADING -->` for the cell under
a heading of "Build your own", and `<!-- replay -->`.
"""

from __future__ import annotations

import inspect
import re
import shutil
import sys
from pathlib import Path
from typing import Any

import nbformat
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.inspect import signature, stringify_signature
from traitlets import HasTraits, TraitType

from tools.environment import ROOT
from tools.manual import diagrams

NOTEBOOKS = ROOT / "notebooks"
GALLERY = NOTEBOOKS / "build-your-own.ipynb"
_FRAME = (
    '<iframe src="chain.html" title="A replay of one European acey-deucey" '
    'style="width:100%;height:600px;border:0"></iframe>'
)
_log = logging.getLogger(__name__)


def _copy_notebooks(app: Sphinx) -> None:
    """Sphinx reads nothing outside its folder."""
    copies = Path(app.srcdir, "notebooks")
    copies.mkdir(exist_ok=True)
    for path in set(NOTEBOOKS.glob("*.ipynb")) - {NOTEBOOKS / "play-page.ipynb"}:
        text = path.read_text("utf-8").replace("](../docs/", "](../")
        (copies / path.name).write_text(text, "utf-8")


def _finish(app: Sphinx, error: Exception | None) -> None:
    shutil.rmtree(Path(app.srcdir, "notebooks"))
    diagrams.chain_replay().save(Path(app.outdir, "chain.html"), title="One acey-deucey")


def _fill_in(app: Sphinx, name: str, source: list[str]) -> None:
    page = source[0].replace("](../notebooks/", "](notebooks/").replace("<!-- replay -->", _FRAME)
    page = re.sub(r"<!-- code: (.*) -->", lambda asked: _gallery_code(asked[1]), page)
    source[0] = page.replace("<!-- contents -->", _contents(page))


def _gallery_code(heading: str) -> str:
    reader: Any = nbformat
    cells = reader.read(GALLERY, as_version=4).cells
    start = next(i for i, cell in enumerate(cells) if f"# {heading}\n" in cell.source + "\n")
    code = next(cell for cell in cells[start:] if cell.cell_type == "code")
    return f"```python\n{code.source}\n```"


def _contents(page: str) -> str:
    """The sidebar: each section of the page, with the pages that it links to."""
    trees = []
    for section in page.split("\n## ")[1:]:
        pages = dict.fromkeys(re.findall(r"\]\(([\w-]+)\.md\)", section))
        lines = [":hidden:", f":caption: {section.splitlines()[0]}", *pages]
        trees.append("\n".join(["```{toctree}", *lines, "```"]))
    tutorials = "```{toctree}\n:hidden:\n:glob:\n:caption: Notebooks\nnotebooks/*\n```"
    return "\n\n".join([*trees, tutorials])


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
    """A widget's would be that of traitlets' `__new__`, which takes anything."""
    if what != "class" or not issubclass(value, HasTraits):
        return None
    whole = signature(value.__init__, bound_method=True)
    return stringify_signature(whole, show_return_annotation=False), None


def _require_words(app: Sphinx, what: str, name: str, value: Any, _: Any, lines: list[str]) -> None:
    """The reference is what is promised. A field may go by its name, type and class's words."""
    described = value.help if isinstance(value, TraitType) else any(lines) or what == "attribute"
    if not described:
        _log.warning("%s is public, and has no description.", name)


def _class_in_hand(app: Sphinx) -> type | None:
    document = app.env.current_document
    found = getattr(sys.modules.get(document.autodoc_module), document.autodoc_class, None)
    return found if isinstance(found, type) else None


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _copy_notebooks)
    app.connect("source-read", _fill_in)
    app.connect("autodoc-skip-member", _is_left_out)
    app.connect("autodoc-process-signature", _own_signature)
    app.connect("autodoc-process-docstring", _require_words)
    app.connect("build-finished", _finish)
