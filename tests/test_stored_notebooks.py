"""Notebooks are stored to read well before they are run. tools/store_notebooks.py does that."""

import copy
import re

import nbformat
import pytest

from tools.store_notebooks import NOTEBOOKS, tidy

PATHS = sorted([*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("[!.]*/*.ipynb")])

pytestmark = pytest.mark.parametrize(
    "path", PATHS, ids=lambda path: path.relative_to(NOTEBOOKS).as_posix()
)


def read(path):
    return nbformat.read(path, as_version=4)


def outputs(path):
    return [output for cell in read(path).cells for output in cell.get("outputs", [])]


def test_it_holds_no_widget_view_no_widget_state_and_nothing_that_changes_between_runs(path):
    stored = read(path)
    nbformat.validate(stored)
    tidied = copy.deepcopy(stored)
    tidy(tidied)
    assert stored == tidied
    assert "application/vnd.jupyter.widget" not in path.read_text(encoding="utf-8")


def test_it_was_run_from_top_to_bottom_without_an_error_or_a_warning(path):
    counts = [cell.execution_count for cell in read(path).cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))
    for output in outputs(path):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"


def test_it_has_a_picture_that_says_to_run_the_cell(path):
    pictures = [output.get("data", {}).get("image/svg+xml", "") for output in outputs(path)]
    assert any(
        re.search(r"run (this|the) cell|ejecuta (esta|la) celda", picture, re.IGNORECASE)
        for picture in pictures
    )


def test_no_output_holds_a_memory_address(path):
    for output in outputs(path):
        assert " at 0x" not in output.get("data", {}).get("text/plain", "")


def test_its_links_lead_to_files_that_are_copied_with_it(path):
    prose = "\n".join(cell.source for cell in read(path).cells if cell.cell_type == "markdown")
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [name for name in targets if ".." in name or not (path.parent / name).exists()] == []
