"""The static site: no server-side Python, a sub-path, and no request to any other host."""

import shutil
import subprocess
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from acey_widgets.cli import main, static_site
from acey_widgets.text.pseudo import PSEUDO
from tests.browser.harness import JupyterTab, new_page, visits
from tests.browser.harness.browser import FIRST_RENDER_MS
from tests.browser.harness.site import Site, wait_until_kept
from tests.browser.screen.stage import unmarked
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
OWN_LESSON = """format = 1
[[lesson]]
id = "ours"
title = "Zoë's own <b>exercise</b>"
task = "Tap your $3^2 + 6$ checkers."
answer = "waiting"
"""
PHONE = {"viewport": (360, 740), "touch": True, "reduced_motion": True}


@pytest.fixture(scope="module")
def pyodide(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pyodide")
    command = [shutil.which("npm"), "pack", f"pyodide@{static_site.pyodide.VERSION}"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return str(next(folder.iterdir()))


@pytest.fixture(scope="module")
def built(pyodide, tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    static_site.build(folder, notebooks=False, pyodide=pyodide)
    return folder


@pytest.fixture
def site(browser, built, tmp_path):
    with Site(browser, built, tmp_path) as served:
        yield served


def test_a_phone_learns_and_plays_then_gets_a_rebuilt_site_and_keeps_that_offline(
    site, pyodide, tmp_path, monkeypatch
):
    page = site.visit("play.html", **PHONE)
    with page.context:
        visits.take_the_play_link(page)
        board = page.locator(".acey[data-phase]:not([data-exercise]):visible")
        record = "Acey-Deucey record 1\nWhite: Begoña\nRules: American\n"
        visits.open_a_record(board, record.encode("cp1252"))
        expect(board.locator(".acey-encoding")).to_contain_text("read as Windows-1252")
        wait_until_kept(page, site.folder)

        (tmp_path / "own.toml").write_text(OWN_LESSON, encoding="utf-16")
        monkeypatch.setenv("PATH", "")  # A teacher may have no Node.
        options = ["--no-notebooks", "--pyodide", pyodide, "--lessons", tmp_path / "own.toml"]
        assert (
            main([str(word) for word in ("site", site.folder, *options, "--variant", "navy")]) == 0
        )
        page.reload()
        wait_until_kept(page, site.folder)

        site.close()
        page.goto(f"{site.root}?exercise=ours")
        expect(page.get_by_text("Zoë's own <b>exercise</b>")).to_be_visible(timeout=FIRST_RENDER_MS)
        expect(page.locator(".acey-task msup")).to_be_visible()
        page.locator("button[data-white=waiting]").click()
        expect(page.locator("[data-exercise=ours]")).to_have_attribute("data-status", "solved")
        page.goto(f"{site.root}?position=white:13")
        expect(page.locator(".acey-facts")).to_have_text("Navy", timeout=FIRST_RENDER_MS)
    assert site.outside_requests == []


def test_a_schools_page_on_plain_http_embeds_an_exercise(browser, built):
    """Both hosts are made up, and answered from here, so that neither is a secure context."""
    page = new_page(browser, viewport=(800, 700), reduced_motion=True)
    held, frame = [], '<iframe src="http://kit.test/a/play.html?exercise=off-hit" height=640>'

    def serve(route):
        path = built / urlsplit(route.request.url).path.removeprefix("/a/")
        held.append((route, path)) if path.name.startswith("data-") else route.fulfill(path=path)

    with page.context:
        page.context.route("http://kit.test/**", serve)
        page.context.route(
            "http://school.test/**",
            lambda route: route.fulfill(body=frame, content_type="text/html"),
        )
        page.goto("http://school.test/")
        screen = page.frame_locator("iframe")
        packs = {path.name[:4]: path.stat().st_size / 1e6 for path in built.rglob("*.bin")}
        so_far, total = packs["pyth"] + packs["code"], sum(packs.values())
        expect(
            screen.get_by_text(f"Loading the game: {so_far:.1f} of {total:.1f} MB.")
        ).to_be_visible()
        expect(screen.get_by_role("heading", name="Acey-Deucey")).to_be_visible()
        assert page.frames[1].evaluate("'serviceWorker' in navigator") is False
        while not held:
            page.wait_for_timeout(25)
        held[0][0].fulfill(path=held[0][1])

        expect(screen.locator("[data-exercise=off-hit]")).to_be_visible(timeout=FIRST_RENDER_MS)
        expect(screen.get_by_role("progressbar", name="Loading")).to_have_count(0)
        assert page.frames[1].evaluate("document.documentElement.scrollHeight <= innerHeight")
        screen.get_by_role("button", name="Menu", exact=True).click()
        screen.get_by_role("button", name="Link to this").click()
        link = "http://kit.test/a/play.html?track=full&variant=american&exercise=off-hit"
        expect(screen.get_by_label("This link opens")).to_have_value(link)


def test_a_download_that_is_cut_short_or_a_page_opened_as_a_file_says_so(site):
    pack = next(site.folder.rglob("python-*"))
    pack.write_bytes(pack.read_bytes()[:1000])
    page = site.visit("play.html")
    with page.context:
        expect(page.get_by_text("The game could not be loaded.")).to_be_visible()
        expect(page.get_by_role("button", name="Reload")).to_be_visible()
        page.goto((site.folder / "play.html").as_uri())
        expect(page.get_by_text("cannot run from a file")).to_be_visible()


@pytest.mark.wide
def test_the_site_follows_the_browsers_language_and_has_a_switch(site):
    page = site.visit("play.html?exercise=entry-first", locale="es-AR")
    with page.context:
        expect(page.get_by_text("Tu primera jugada")).to_be_visible(timeout=FIRST_RENDER_MS)
        expect(page.locator("html")).to_have_attribute("lang", "es")
        page.get_by_label("Idioma").select_option("en")
        expect(page.get_by_text("Your first move")).to_be_visible(timeout=FIRST_RENDER_MS)


@pytest.mark.wide
def test_a_site_built_in_the_pseudo_language_has_no_unmarked_text(browser, pyodide, tmp_path):
    options = ["--no-notebooks", "--pyodide", pyodide, "--language", PSEUDO]
    assert main(["site", str(tmp_path / "built"), *options]) == 0
    with Site(browser, tmp_path / "built", tmp_path / "server") as site:
        page = site.visit("play.html?exercise=x", locale="es", **PHONE)
        with page.context:
            expect(page.locator(".acey-loading")).to_be_visible()
            assert unmarked(page) == []
            advice = page.locator(".acey-menu [data-tone=wrong]")
            expect(advice).to_be_in_viewport(timeout=FIRST_RENDER_MS)
            assert unmarked(page) == []
            page.locator("[data-page=learn]").click()
            page.locator(".acey-menu-button").wait_for(state="attached")
            assert unmarked(page) == []


@pytest.mark.wide
def test_a_bad_address_is_explained_above_a_menu_that_works(site):
    page = site.visit("play.html?exercise=entry-frist", **PHONE)
    with page.context:
        advice = page.get_by_text("Did you mean 'entry-first'?")
        expect(advice).to_be_in_viewport(timeout=FIRST_RENDER_MS)
        page.locator("[data-page=learn]").click()
        expect(page.locator("[data-pick=full]")).to_be_visible()
        expect(advice).to_be_hidden()


@pytest.mark.wide
def test_every_notebook_runs_and_the_light_page_is_still_kept_offline(browser, tmp_path):
    static_site.build(tmp_path / "built")
    first, *others = sorted(path.name for path in NOTEBOOKS.glob("*.ipynb"))
    with Site(browser, tmp_path / "built", tmp_path / "server") as site:
        page = site.visit()
        with page.context:
            page.get_by_role("link", name="Learn and play").click()
            wait_until_kept(page, site.folder)
            # JupyterLite now removes every service worker, and registers its own.
            page.goto(f"{site.root}lab/index.html?path={first}")
            visits.take_the_course_link(page)
            tab = JupyterTab(page)
            for name in [*others, "es/03-moving.es.ipynb"]:
                tab.switch_to(name)
                tab.run_all()
                shown = page.locator(".jp-NotebookPanel:visible .jp-OutputArea-output")
                expect(shown.first).to_be_attached()
            # No notebook needs charset-normalizer, which is imported only to read a file.
            tab.run(OPEN_A_RECORD_FROM_NOTEPAD)
            tab.run(CALCULATE_ENDINGS_AND_STOP_A_STUDENTS_LOOP)
            assert tab.run(f"print(Path({first!r}).exists())") == "True"

            site.close()
            page.on("dialog", lambda leaving: leaving.accept())
            page.goto(site.root)
            page.get_by_role("link", name="Learn and play").click()
            page.locator("[data-page=computer]").click()
            page.get_by_role("button", name="Start the game").wait_for(timeout=FIRST_RENDER_MS)
        assert site.outside_requests == []
