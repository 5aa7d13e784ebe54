"""Build the static site over the release's own, from a wheel and with no Node, and visit both.

    python -m tools.release.check_site

One browser, at one address, must find its progress and its game again on the new site.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect

from acey_widgets.cli.static_site import pyodide
from tests.browser.harness import JupyterTab, Server, chromium, free_port
from tests.browser.harness.browser import FIRST_RENDER_MS
from tests.browser.harness.site import Site, wait_until_kept
from tools.release.fresh_clone import Workshop
from tools.release.released_site import build_release

OWN_LESSON = """format = 1
[[lesson]]
id = "ours"
title = "Our own"
task = "Tap your checkers."
answer = "waiting"
"""
GAME = b"Acey-Deucey record 1\nRules: American\nSeed: 1\n"


def build_from_a_wheel(shop: Workshop, release: Path) -> tuple[Path, Path]:
    """A site built over a copy of the release's, and one with a teacher's lessons."""
    programs = shop.environment(sys.executable, "fresh")
    shop.run(programs / "pip", "wheel", "--no-deps", shop.clone)
    [wheel] = shop.folder.glob("*.whl")
    shop.run(programs / "pip", "install", f"{wheel}[site]")
    shutil.rmtree(shop.clone)
    (shop.folder / "mine.toml").write_text(OWN_LESSON, encoding="utf-8")
    plain, own = shutil.copytree(release, shop.folder / "plain"), shop.folder / "own"

    # A server here stands in for Pyodide's releases.
    pack = [shutil.which("npm") or "npm", "pack", "--silent", f"pyodide@{pyodide.VERSION}"]
    archive = subprocess.check_output(pack, cwd=shop.folder, text=True).strip()
    port = free_port()
    serve = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port)]
    with Server(serve, port, home=shop.folder) as server:
        command = [programs / "acey", "site", f"--pyodide={server.url}/{archive}"]
        print(shop.run(*command, plain))
        print(shop.run(*command, own, "--lessons", "mine.toml"))
    return plain, own


def learn_and_play_on_the_release(page: Page) -> str:
    """Returns the last line of the game's log."""
    screen = page.frame_locator("iframe")
    screen.locator("[data-page=learn]").click(timeout=FIRST_RENDER_MS)
    screen.locator("button[data-white=waiting]").click()
    expect(screen.locator("[data-exercise]")).to_have_attribute("data-status", "solved")
    screen.locator("[data-page=friend]").click()
    board = screen.locator(".acey[data-phase]:not([data-exercise]):visible")
    board.get_by_role("button", name="Save", exact=True).click()
    file = board.locator("input[type=file]")
    revision = board.get_attribute("data-revision") or ""
    file.set_input_files({"name": "game.txt", "mimeType": "text/plain", "buffer": GAME})
    expect(board).not_to_have_attribute("data-revision", revision)
    while board.get_attribute("data-phase") != "move":
        revision = board.get_attribute("data-revision") or ""
        board.locator("[data-command=roll]").click()
        expect(board).not_to_have_attribute("data-revision", revision)
        board.locator(":scope:not([data-busy])").wait_for()
    return board.locator(".acey-log li").last.inner_text()


def find_them_again(page: Page, last_line: str) -> None:
    page.get_by_role("button", name="Resume that game").click()
    expect(page.locator(".acey-log li").last).to_have_text(last_line)
    expect(page.locator(".acey[data-phase]")).to_have_attribute("data-phase", "move")
    page.locator("[data-page=learn]").click()
    expect(page.locator("[data-pick=full]")).to_contain_text("Solved: 1 of")


def publish(built: Path, site: Site) -> None:
    shutil.rmtree(site.folder)
    shutil.copytree(built, site.folder, copy_function=shutil.copyfile)


def visit(release: Path, plain: Path, own: Path, home: Path) -> None:
    expect.set_options(timeout=FIRST_RENDER_MS)
    with chromium() as browser, Site(browser, release, home) as site:
        page = site.visit("play.html", reduced_motion=True)
        page.set_default_timeout(FIRST_RENDER_MS)
        last_line = learn_and_play_on_the_release(page)
        publish(plain, site)
        page.reload()
        find_them_again(page, last_line)
        wait_until_kept(page, site.folder)
        print("The release's progress and game open on the new site.", flush=True)

        publish(own, site)
        page.goto(f"{site.root}play.html?page=learn")
        expect(page.locator("[data-exercise=ours]")).to_be_visible()
        wait_until_kept(page, site.folder)
        page.goto(f"{site.root}lab/index.html?path=own-lessons/mine.toml.ipynb")
        JupyterTab(page).wait_until_ready()
        JupyterTab(page).run_all()
        expect(page.locator("[data-exercise=ours]")).to_be_visible()
        print("A teacher's lessons open on the page, and in their notebook.", flush=True)

        site.close()
        page.on("dialog", lambda leaving: leaving.accept())
        page.goto(f"{site.root}play.html?page=learn")
        expect(page.locator("[data-exercise=ours]")).to_be_visible()
        print("After a visit to the notebooks, the page still works offline.", flush=True)
        if site.outside_requests:
            sys.exit(f"The site asked other hosts for {site.outside_requests}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        release = build_release(Path(scratch))
        plain, own = build_from_a_wheel(Workshop(Path(scratch)), release)
        visit(release, plain, own, Path(scratch, "server"))


if __name__ == "__main__":
    main()
