"""What Sphinx adds to the pages, which stay plain Markdown so that they read well anywhere.

A page asks for each in a comment: `<!-- contents -->`, `<!-- code: HEADING -->` for the cell under
a heading of "Build your own", and `<!-- replay -->`.
"""

from __future__ import annotations

import json
import re
import shutil
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import nbformat
from sphinx.application import Sphinx

from tools.environment import ROOT
from tools.manual import diagrams

NOTEBOOKS = ROOT / "notebooks"
GALLERY = NOTEBOOKS / "build-your-own.ipynb"
_ABOUT_THE_TOOLBAR = re.compile(r"[^.\n]*►►.*?\.(?: If it asks.*)?")
_STILL = (
    "*This is a still copy of a notebook. To run its cells and play on its boards, open it with "
    "[`acey learn`](../hosting-computer.md#the-notebooks).*"
)
_FRAME = (
    '<iframe src="chain.html" title="A replay of one European acey-deucey" allow="fullscreen *" '
    'style="width:100%;height:600px;border:0"></iframe>'
)


def _copy_notebooks(app: Sphinx) -> None:
    """Sphinx reads nothing outside its folder."""
    copies = Path(app.srcdir, "notebooks")
    copies.mkdir(exist_ok=True)
    for path in set(NOTEBOOKS.glob("*.ipynb")) - {NOTEBOOKS / "play-page.ipynb"}:
        (copies / path.name).write_text(_as_page(path), "utf-8")


def _as_page(path: Path) -> str:
    """The notebook with no word of a toolbar, and with alternative text for its pictures."""
    notebook = json.loads(path.read_text("utf-8").replace("](../docs/", "](../"))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = _ABOUT_THE_TOOLBAR.sub("", "".join(cell["source"]))
        pictures = (each.get("data", {}).get("image/svg+xml") for each in cell.get("outputs", []))
        if words := [_in_words("".join(each)) for each in pictures if each]:
            cell["metadata"]["mystnb"] = {"image": {"alt": " ".join(words)}}
    title, _, rest = notebook["cells"][0]["source"].partition("\n")
    notebook["cells"][0]["source"] = f"{title}\n\n{_STILL}\n{rest}"
    return json.dumps(notebook)


def _in_words(svg: str) -> str:
    picture = ElementTree.fromstring(svg)
    titles = (each.text or "" for each in picture.iterfind(".//{*}title"))
    return picture.get("aria-label") or " ".join(titles)


def _finish(app: Sphinx, error: Exception | None) -> None:
    shutil.rmtree(Path(app.srcdir, "notebooks"))
    diagrams.chain_replay().save(Path(app.outdir, "chain.html"), title="One acey-deucey")


def _fill_in(app: Sphinx, name: str, source: list[str]) -> None:
    page = source[0].replace("](../notebooks/", "](notebooks/").replace("<!-- replay -->", _FRAME)
    page = re.sub(r"<!-- code: (.*) -->", lambda m: f"```python\n{gallery_cell(m[1])}\n```", page)
    source[0] = page.replace("<!-- contents -->", _contents(page))


def gallery_cell(heading: str) -> str:
    """The code under a heading of "Build your own"."""
    reader: Any = nbformat
    cells = reader.read(GALLERY, as_version=4).cells
    start = next(i for i, cell in enumerate(cells) if f"# {heading}\n" in cell.source + "\n")
    return str(next(cell.source for cell in cells[start:] if cell.cell_type == "code"))


def _contents(page: str) -> str:
    """The sidebar: each section of the page, with the pages that it links to."""
    trees = []
    for section in page.split("\n## ")[1:]:
        pages = dict.fromkeys(re.findall(r"\]\(([\w-]+)\.md\)", section))
        lines = [":hidden:", f":caption: {section.splitlines()[0]}", *pages]
        trees.append("\n".join(["```{toctree}", *lines, "```"]))
    tutorials = "```{toctree}\n:hidden:\n:glob:\n:caption: Notebooks\nnotebooks/*\n```"
    return "\n\n".join([*trees, tutorials])


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _copy_notebooks)
    app.connect("source-read", _fill_in)
    app.connect("build-finished", _finish)
