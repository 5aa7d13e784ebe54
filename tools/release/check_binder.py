"""Check binder/ as far as can be done without Docker.

    pip install jupyter-repo2docker
    python -m tools.release.check_binder [PYTHON]

repo2docker reads the files of the last commit. They are then installed into a fresh environment
on the Python that runtime.txt states, the server is started under a URL prefix as Binder starts
it, and each of `acey links`' links is played in a browser. With a class open, a stranger then
tries every route that the server has.
"""

import argparse
import secrets
import shutil
import sys
import tempfile
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from acey_widgets.cli.links import launch_links
from tests.browser.harness import chromium, visits
from tests.browser.harness.hosts import jupyter_options
from tests.browser.harness.stranger import Stranger
from tools.environment import ROOT
from tools.release.fresh_clone import Workshop, visiting

PREFIX = "/user/learner-1/"


def check(workshop: Workshop, python: str, stated: str) -> None:
    clone = workshop.clone
    if (version := workshop.run(python, "--version").split()[1]).rsplit(".", 1)[0] != stated:
        sys.exit(f"{python} is Python {version}, but runtime.txt states {stated}.")
    user = ["--user-id=1000", "--user-name=jovyan"]
    recipe = workshop.run(sys.executable, "-m", "repo2docker", "--no-build", *user, clone)
    for needed in (f"python={stated}", "binder/requirements.txt", "binder/postBuild"):
        if needed not in recipe:
            sys.exit(f"repo2docker does not mention {needed}.")

    programs = workshop.environment(python, "binder")
    workshop.variables["PATH"] = f"{programs}:{workshop.variables['PATH']}"
    workshop.run(programs / "pip", "install", "-r", "binder/requirements.txt", cwd=clone)
    workshop.run(clone / "binder/postBuild", cwd=clone)

    token = secrets.token_hex(16)
    start = [programs / "jupyter-lab", f"--ServerApp.base_url={PREFIX}", *jupyter_options(token)]
    links = launch_links("https://example.org/fork", None, "https://example.org")
    steps = {"Course": visits.take_the_course_link, "Play": visits.take_the_play_link}
    steps["Class"] = visits.take_the_class_link
    stranger = Stranger(workshop.folder, clone)
    workshop.variables["PYTHONPATH"] = stranger.import_path
    with workshop.serve(*start, cwd=clone) as server, chromium() as browser:
        for title, link in links.items():
            [path] = parse_qs(urlsplit(link).query)["urlpath"]
            with visiting(browser, f"{server.url}{PREFIX}{path}?token={token}") as page:
                steps.get(title, visits.see_the_start_page)(page)
            print(f"The {title.lower()} link works: {PREFIX}{path}")
        if leaks := stranger.leaks(server, PREFIX):
            sys.exit("\n".join(["A stranger was answered at:", *leaks]))
        print(f"A stranger gets nothing private from its {len(stranger.routes(server))} routes.")


def main() -> None:
    stated = (ROOT / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    parser = argparse.ArgumentParser(description="Check the Binder files and links.")
    parser.add_argument("python", nargs="?", default=f"python{stated}", help="default: %(default)s")
    name = parser.parse_args().python
    python = shutil.which(name) or sys.exit(f"Cannot find {name}. Name a Python {stated}.")
    with tempfile.TemporaryDirectory() as folder:
        check(Workshop(Path(folder)), python, stated)


if __name__ == "__main__":
    main()
