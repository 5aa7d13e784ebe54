"""Install the last commit in each way that users do, with no Node, and use it in a browser.

    python -m tools.release.check_installs PYTHON...

Name the oldest and the newest supported Python. Each also runs the notebooks, and the tests of
text, the engine, display, lessons and widgets, against the installed wheel.
"""

import argparse
import secrets
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from acey_widgets.cli.static_site import pyodide
from acey_widgets.cli.static_site.steps import run_step
from tests.browser.harness import JupyterTab, chromium, visits
from tests.browser.harness.browser import FIRST_RENDER_MS
from tests.browser.harness.hosts import jupyter_options
from tests.browser.harness.site import Site
from tools.environment import SCRIPTS
from tools.release.fresh_clone import Workshop, visiting

OWN_LESSON = 'format = 1\n[[lesson]]\nid = "ours"\ntask = "Tap your checkers."\nanswer = "waiting"'


def _open_the_course(workshop: Workshop, browser: Browser, *command: object, cwd: Path) -> None:
    token = secrets.token_hex(16)
    with (
        workshop.serve(*command, *jupyter_options(token), cwd=cwd) as server,
        visiting(browser, f"{server.url}/?token={token}") as page,
    ):
        visits.take_the_course_link(page)


def from_a_clone(workshop: Workshop, browser: Browser, python: str) -> None:
    workshop.run(python, "tools/learn.py", "--copy-only", cwd=workshop.clone)
    _open_the_course(workshop, browser, python, "tools/learn.py", cwd=workshop.clone)
    if changes := workshop.run("git", "status", "--porcelain", cwd=workshop.clone):
        sys.exit(f"Taking the course changed the clone:\n{changes}")


def from_the_wheel(workshop: Workshop, browser: Browser, python: str) -> None:
    programs = workshop.environment(python, "wheel")
    workshop.run(programs / "pip", "wheel", "--no-deps", workshop.clone)
    [wheel] = workshop.folder.glob("*.whl")
    workshop.run(programs / "pip", "install", wheel)
    workshop.run(programs / "acey", "check")
    if "pip install jupyterlab" not in workshop.run(programs / "acey", "learn", status=1):
        sys.exit("Without JupyterLab, acey learn gave no remedy.")
    workshop.run(programs / "pip", "install", f"{wheel}[lab]", "pytest", "hypothesis", "nbval")
    _open_the_course(workshop, browser, programs / "acey", "learn", cwd=workshop.folder)

    # Without the clone's own package, so that it is the installed one that is tested.
    suite = workshop.folder / "suite"
    shutil.copytree(workshop.clone, suite, ignore=shutil.ignore_patterns(".*", "acey_widgets"))
    folders = [f"tests/{name}" for name in ("text", "engine", "display", "lessons", "widgets")]
    pytest = [programs / "python", "-m", "pytest", "-q", "--nbval-lax", "-m", "not wide"]
    print(workshop.run(*pytest, *folders, "notebooks", cwd=suite).splitlines()[-1])


def from_a_git_url(workshop: Workshop, browser: Browser, python: str) -> None:
    programs = workshop.environment(python, "git")
    # With a host in it, since older pips take "git+file:///" for a path.
    address = workshop.clone.as_uri().replace("file://", "git+file://localhost")
    workshop.run(programs / "pip", "install", f"acey-widgets[play] @ {address}")
    with workshop.serve(programs / "acey", "play") as server, visiting(browser, server.url) as page:
        visits.take_the_play_link(page)


def as_a_static_site(workshop: Workshop, browser: Browser, python: str) -> None:
    """With a teacher's lessons, built by the wheel that `from_the_wheel` has installed."""
    folder, programs = workshop.folder, workshop.folder / "wheel" / SCRIPTS.name
    workshop.run(programs / "pip", "install", f"{next(folder.glob('*.whl'))}[site]")
    (folder / "mine.toml").write_text(OWN_LESSON, encoding="utf-8")
    # A server here stands in for Pyodide's releases.
    (releases := folder / "releases").mkdir()
    run_step(shutil.which("npm"), "pack", f"pyodide@{pyodide.VERSION}", cwd=releases)
    with Site(browser, releases, folder / "mirror") as mirror:
        archive = f"--pyodide={mirror.root}{next(releases.iterdir()).name}"
        workshop.run(programs / "acey", "site", archive, "--lessons", "mine.toml")
    with Site(browser, folder / "acey-site", folder / "host") as site:
        page = site.visit("play.html?page=learn")
        page.locator("[data-exercise=ours]").wait_for(timeout=FIRST_RENDER_MS)
        page.goto(f"{site.root}lab/index.html?path=own-lessons/mine.toml.ipynb")
        JupyterTab(page).wait_until_ready()
        JupyterTab(page).run_all()
        page.locator("[data-exercise=ours]").wait_for(timeout=FIRST_RENDER_MS)
        page.context.close()
        if site.outside_requests:
            sys.exit(f"The site asked other hosts for {site.outside_requests}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Check every way of installing the last commit.")
    parser.add_argument("pythons", nargs="+", metavar="PYTHON")
    names = parser.parse_args().pythons
    with chromium() as browser:
        for python in [shutil.which(name) or sys.exit(f"Cannot find {name}.") for name in names]:
            with tempfile.TemporaryDirectory() as folder:
                workshop = Workshop(Path(folder))
                version = workshop.run(python, "--version").strip()
                for way in (from_a_clone, from_the_wheel, as_a_static_site, from_a_git_url):
                    way(workshop, browser, python)
                    print(f"{version} works {way.__name__.replace('_', ' ')}.", flush=True)


if __name__ == "__main__":
    main()
