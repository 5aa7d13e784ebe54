"""The manual and the notebooks lead nowhere that does not exist."""

import inspect
import json
import re
from itertools import chain
from pathlib import Path

import pytest

import acey_widgets

ROOT = Path(__file__).resolve().parent.parent
PAGES = [
    ROOT / "README.md",
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("notebooks/*.ipynb")),
]


def prose(page):
    text = page.read_text("utf-8")
    if page.suffix == ".ipynb":
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "markdown"]
        text = "\n".join("".join(cell["source"]) for cell in cells)
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_has_a_target(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page_of_the_manual():
    listed = set(re.findall(r"docs/([\w-]+\.md)", prose(ROOT / "README.md")))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}


def test_the_readmes_tool_is_five_lines_that_run_as_they_are_pasted():
    cell = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    names = {}
    exec(cell, names)
    assert len([line for line in cell.splitlines() if line]) == 5
    assert names["shots"][12] == "13/36"


MANUAL = [page for page in PAGES if page.suffix == ".md"]
# The first two describe private parts, and the third names what is gone.
FOR_USERS = [p for p in MANUAL if p.stem not in ("architecture", "contributing", "changelog")]
NOT_OURS = {"--execute", "my_bot"}


def quoted_code(page):
    return re.findall(r"`([^`\n]+)`", prose(page))


def _is_set_on_instances(owner, member):
    return inspect.isclass(owner) and re.search(
        rf"self\.{member}\b|\n    {member}:", inspect.getsource(owner)
    )


@pytest.fixture(scope="module")
def owners():
    """What the manual writes before a full stop: a public name, or the usual one for an object."""
    public = {name: getattr(acey_widgets, name) for name in acey_widgets.__all__}
    objects = {name: public[name]() for name in ("Game", "Board", "Course", "Rules")}
    return public | objects | {name.lower(): each for name, each in objects.items()}


@pytest.mark.parametrize("page", FOR_USERS, ids=lambda page: page.name)
def test_every_member_that_the_manual_names_exists(page, owners):
    """Its examples are run. This holds the code to its tables and sentences too."""
    named = (re.findall(r"(?<![\w./])(\w+)\.([a-z_A-Z]\w*)", code) for code in quoted_code(page))
    missing = [
        f"{owner}.{member}"
        for owner, member in chain.from_iterable(named)
        if owner in owners
        and member not in ("png", "svg", "txt", "html", "toml")
        and not hasattr(owners[owner], member)
        and not _is_set_on_instances(owners[owner], member)
    ]
    assert missing == []


@pytest.fixture(scope="module")
def words_of_the_source():
    files = [*ROOT.glob("acey_widgets/**/*.py"), *ROOT.glob("tools/**/*.py")]
    return set(re.findall(r"--[\w-]+|\w+", " ".join(file.read_text("utf-8") for file in files)))


@pytest.mark.parametrize("page", FOR_USERS, ids=lambda page: page.name)
def test_every_setting_and_option_that_the_manual_names_is_in_the_source(page, words_of_the_source):
    name_of_ours = r"--(?!acey-)[\w-]+|[a-z]+(_[a-z]+)+(?=$|[(=])"  # --acey- starts a CSS variable.
    names = (re.match(name_of_ours, code) for code in quoted_code(page))
    assert {name[0] for name in names if name} - words_of_the_source <= NOT_OURS
