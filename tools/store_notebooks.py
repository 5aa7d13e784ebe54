"""Run notebooks and store them so that they read well before they are run.

    python tools/store_notebooks.py [NOTEBOOK...]

Text and pictures are kept. Widget views and widget state are not: a stored view reopens as
"model not found", and stored state breaks GitHub's preview. Two runs give the same bytes.
Each notebook's translations are made and stored with it, in a folder for each language.
"""

import argparse
import hashlib
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from acey_widgets.text.languages import FOLDER, PRESET
from tools.translations.notebooks import in_language

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
LANGUAGES = sorted(path.stem for path in FOLDER.glob("*.po"))
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_KEPT_CELL_METADATA = {"tags", "jupyter"}


def tidy(notebook: Any) -> None:
    """Remove, in place, whatever differs from run to run or cannot be reopened."""
    kept = {
        key: notebook.metadata[key] for key in ("language", "title") if key in notebook.metadata
    }
    notebook.metadata = METADATA | kept
    notebook.nbformat_minor = 5
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata = {k: v for k, v in cell.metadata.items() if k in _KEPT_CELL_METADATA}
        for output in cell.get("outputs", []):
            if "data" in output:
                output.data.pop(WIDGET_VIEW, None)
                output.metadata.pop(WIDGET_VIEW, None)


def store(path: Path) -> list[Path]:
    """Store a notebook and, if it is one of the course, its translations. Returns their paths."""
    v4: Any = nbformat.v4
    versions = {path: v4.reads(path.read_text(encoding="utf-8"))}
    if path.resolve().parent == NOTEBOOKS:
        for language in LANGUAGES:
            versions[NOTEBOOKS / language / path.name] = in_language(versions[path], language)
    for target, notebook in versions.items():
        _run(notebook)
        target.parent.mkdir(exist_ok=True)
        target.write_text(v4.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return list(versions)


def _run(notebook: Any) -> None:
    with tempfile.TemporaryDirectory() as scratch:  # Cells may save files.
        NotebookClient(
            notebook,
            kernel_name="python3",
            timeout=300,
            store_widget_state=False,
            record_timing=False,
            coalesce_streams=True,
            resources={"metadata": {"path": scratch}},
        ).execute(env=os.environ | {"ACEY_BOARDS": "live", PRESET: ""})  # As in a plain Jupyter.
    tidy(notebook)


def main() -> int:
    parser = argparse.ArgumentParser(description="Run notebooks and store their outputs.")
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: all in notebooks/")
    failed = False
    for path in parser.parse_args().notebooks or sorted(NOTEBOOKS.glob("[!.]*.ipynb")):
        try:
            stored = store(path)
        except CellExecutionError as error:
            print(f"{path} is unchanged, because a cell failed:\n{error}", file=sys.stderr)
            failed = True
        else:
            print(
                *(f"Stored {each} ({each.stat().st_size // 1000} KB)" for each in stored), sep="\n"
            )
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
