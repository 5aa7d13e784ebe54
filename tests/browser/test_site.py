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
CALCULATE_ENDINGS_AND_STOP_A_STUDENTS_LOOP = """
from pathlib import Path
from acey_widgets import coach, odds, round_robin
assert abs(coach.win_chance("white: 6 1 off(13); black: 1 off(14)") - 17 / 36) < 1e-6
assert abs(odds.turns_to_bear_off("white: 4 off(14)", "white", "european").mean - 36 / 11) < 1e-3
Path("/tmp/loop.py").write_text("def score(position, side):\\n    while True:\\n        pass")
table = round_robin([Path("/tmp/loop.py"), "random", "novice"], games=1, seconds_a_game=0.5)
assert "needed over" in table.broken["loop"] and table.replay("random", "novice").winner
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


@pytest.mark.wide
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
        tab.run(CALCULATE_ENDINGS_AND_STOP_A_STUDENTS_LOOP)
    assert site.outside_requests == []


def test_a_folder_of_other_files_is_not_built_over(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(SystemExit, match="Name another folder"):
        static_site.build(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]
