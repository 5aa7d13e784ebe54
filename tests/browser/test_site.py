"""The static site: no server-side Python, a sub-path, and no request to any other host."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import visits
from tests.browser.harness.site import Site
from tools.release import static_site
from tools.store_notebooks import NOTEBOOKS

OPEN_A_RECORD_FROM_NOTEPAD = """
from acey_widgets import Game
record = Game(seed=1, names={"white": "Zoë"}).dumps()
assert Game.loads(record.encode("cp1252")).dumps() == record
"""


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    built = tmp_path_factory.mktemp("built")
    static_site.build(built)
    with Site(browser, built, tmp_path_factory.mktemp("server")) as served:
        yield served


def test_a_phone_solves_an_exercise_and_plays_a_turn_against_the_expert(site):
    page = site.visit(viewport=(360, 740), touch=True, reduced_motion=True)
    with page.context:
        page.get_by_role("link", name="Learn and play").click()
        visits.take_the_play_link(page.frame_locator("iframe"))
    assert site.outside_requests == []


def test_every_notebook_runs(site):
    first, *others = sorted(path.name for path in NOTEBOOKS.glob("*.ipynb"))
    tab = site.open_notebook(first)
    with tab.page.context:
        visits.take_the_course_link(tab.page)
        for name in others:
            tab.switch_to(name)
            tab.run_all()
            shown = tab.page.locator(".jp-NotebookPanel:visible .jp-OutputArea-output")
            expect(shown.first).to_be_attached()
        # No notebook needs chardet, which is imported only for a file that is not UTF-8.
        tab.run(OPEN_A_RECORD_FROM_NOTEPAD)
    assert site.outside_requests == []


def test_a_folder_of_other_files_is_not_built_over(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(SystemExit, match="Name another folder"):
        static_site.build(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]
