"""The manual's pictures can be made again, and its site is whole and stands alone."""

import re
import subprocess
import sys
from importlib import import_module

import pytest
from sphinx.util.inventory import InventoryFile

import acey_widgets
from tests.browser.harness import new_page
from tools.environment import ROOT
from tools.manual import diagrams, screenshots

DOCS = ROOT / "docs"
MODULES = ["", ".lessons", ".lessons.goals", ".players", ".coach", ".odds", ".events"]


def images_on(page):
    """Each one's file, and its alternative text."""
    text = page.read_text("utf-8")
    found = [(path, words) for words, path in re.findall(r"!\[([^\]]*)\]\(([^)]+)\)", text)]
    for tag in re.findall(r"<img [^>]*>", text):
        attributes = dict(re.findall(r'(\w+)="([^"]*)"', tag))
        found.append((attributes["src"], attributes.get("alt", "")))
    return [(page.parent / path, words) for path, words in found if "://" not in path]


def test_every_image_is_made_by_the_command_and_is_light():
    made = {f"{name}.png" for name in screenshots.SHOTS}
    made |= {f"rules/{name}" for name, _ in diagrams.pictures()}
    stored = [path for path in screenshots.IMAGES.rglob("*") if path.is_file()]
    assert {path.relative_to(screenshots.IMAGES).as_posix() for path in stored} == made
    assert [path.name for path in stored if path.stat().st_size > 120_000] == []


def test_every_image_on_a_page_exists_and_has_alternative_text():
    shown = [each for page in [ROOT / "README.md", *DOCS.glob("*.md")] for each in images_on(page)]
    assert len(shown) > len(screenshots.SHOTS)
    assert [path for path, words in shown if not path.is_file() or len(words.split()) < 4] == []


@pytest.mark.parametrize("name", ["App", "Board", "Compare", "Course", "Replay"])
def test_a_traits_help_says_whether_it_is_read_only(name):
    traits = getattr(acey_widgets, name).class_own_traits()
    public = {key: each for key, each in traits.items() if key[0] != "_" and key != "snapshot"}
    assert public
    for key, trait in public.items():
        assert trait.help, key
        assert trait.help.endswith("Read-only.") == trait.read_only, key


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    subprocess.run([sys.executable, "-m", "tools.manual", "build", folder], cwd=ROOT, check=True)
    return folder


@pytest.mark.wide
def test_the_reference_has_every_public_name_and_nothing_of_a_hosts(site):
    inventory = InventoryFile.loads((site / "objects.inv").read_bytes(), uri="").data
    listed = {name for kind, names in inventory.items() if kind.startswith("py:") for name in names}
    modules = [import_module(f"acey_widgets{name}") for name in MODULES]
    assert {
        f"{each.__name__}.{name}" for each in modules for name in each.__all__
    } - listed == set()
    members = {name.rpartition(".")[2] for name in listed}
    assert {"show_pips", "on_click", "write", "from_code"} <= members
    assert not members & {"snapshot", "notice", "prepare_hint", "wait_for_done", "hop", "observe"}
    assert "*args" not in re.sub(r"<[^>]*>", "", (site / "reference.html").read_text("utf-8"))


@pytest.mark.wide
def test_a_notebooks_page_says_that_it_is_still_and_has_its_pictures_in_words(site):
    pages = [path.read_text("utf-8") for path in (site / "notebooks").glob("*.html")]
    assert pages
    assert all("This is a still copy" in page and "►►" not in page for page in pages)
    described = [words for page in pages for words in re.findall(r'<img alt="([^"]*)"', page)]
    assert len(described) > 50
    assert [words for words in described if len(words.split()) < 3] == []


@pytest.mark.wide
def test_from_a_folder_the_site_asks_no_host_fits_a_phone_and_can_be_searched(browser, site):
    with new_page(browser, viewport=(360, 640)) as page:
        outside, too_wide = [], []

        def block(route):
            outside.append(route.request.url)
            route.abort()

        page.context.route(re.compile("^https?:"), block)
        for path in sorted(site.rglob("*.html")):
            page.goto(path.as_uri())
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                too_wide.append(path.name)
        page.goto((site / "search.html").as_uri() + "?q=complement")
        page.locator('#search-results a[href^="rules.html"]').first.wait_for()
    assert outside == []
    assert too_wide == []
