"""The notebook "Build your own" keeps its promise."""

import re

import nbformat

from tools.store_notebooks import NOTEBOOKS


def test_six_tools_take_at_most_twenty_lines_each_and_no_private_name():
    cells = nbformat.read(NOTEBOOKS / "build-your-own.ipynb", as_version=4).cells
    tools = [cell.source for cell in cells if cell.cell_type == "code"]
    assert len(tools) == 6
    for tool in tools:
        assert len(tool.splitlines()) <= 20
        assert not re.search(r"\b_\w|\.snapshot|acey_widgets\.(?!display\.charts )", tool)
