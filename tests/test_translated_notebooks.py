"""Each language's notebooks are the English ones, reworded through its catalogue."""

import re
import subprocess
import sys

import nbformat
import pytest

from acey_widgets import Board, Game, diagram, dice_audit, use_language
from acey_widgets.text.languages import PRESET, catalogue
from tools.store_notebooks import LANGUAGES, NOTEBOOKS
from tools.translations.notebooks import CONTEXT, in_language, texts

ENGLISH = sorted(NOTEBOOKS.glob("*.ipynb"))


def read(path):
    return nbformat.read(path, as_version=4)


def sources(notebook):
    return [cell.source for cell in notebook.cells]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_stored_translations_follow_the_english_and_the_catalogue(language):
    stored = {path.name: sources(read(path)) for path in (NOTEBOOKS / language).glob("*.ipynb")}
    due = {path.name: sources(in_language(read(path), language)) for path in ENGLISH}
    stale = [name for name in stored | due if stored.get(name) != due.get(name)]
    assert stale == [], "Run python tools/store_notebooks.py"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_its_links_headings_and_numbers(language):
    def fixed_parts(text):
        return sorted(re.findall(r"\]\([^)]+\)|^#+ |\b\d-\d\b|\b\d\d+\b", text, re.MULTILINE))

    for text in {text for path in ENGLISH for text in texts(read(path))}:
        assert fixed_parts(catalogue(language).pgettext(CONTEXT, text)) == fixed_parts(text), text


def test_only_words_for_the_reader_are_offered_for_translation():
    code = """# Año one
from acey_widgets import diagram
print("hits:", odds.hit("white: 13", "white", 7), f"of {36} rolls")
diagram("white: bar", caption="ñ here", arrows=["bar/20"])  # why
names = {"First try": "novice"}"""
    prose = "# Title\n\nOne\nparagraph.\n\n```python\ncode()\n\nmore()\n```\n\n---"
    cells = [nbformat.v4.new_markdown_cell(prose), nbformat.v4.new_code_cell(code)]
    assert texts(nbformat.v4.new_notebook(cells=cells)) == [
        *("# Title", "One\nparagraph."),
        *("Año one", "hits:", "of {36} rolls", "ñ here", "why", "First try"),
    ]


@pytest.mark.wide
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_translation_runs_and_gives_its_stored_outputs(language):
    nbval = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env"]
    subprocess.run([*nbval, NOTEBOOKS / language], cwd=NOTEBOOKS.parent, check=True)


def test_use_language_reaches_boards_diagrams_and_tables_but_no_record(monkeypatch):
    monkeypatch.setenv(PRESET, "")
    record = Game(seed=1).dumps()
    use_language("es-MX")
    assert (Board().language, Board(language="en").language) == ("es", "en")
    assert "Espera" in diagram("white: 13")
    assert "tiradas de dos dados" in dice_audit(36, seed=1)._repr_html_()
    assert Game(seed=1).dumps() == record
    with pytest.raises(ValueError, match="There is no language 'xx'"):
        use_language("xx")
