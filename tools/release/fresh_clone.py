"""Fresh clones and environments, for the checks that install the project as its users do."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

from tests.browser.harness import Server, free_port, new_page
from tests.browser.harness.server import private_environment
from tools.environment import ROOT, SCRIPTS


def _programs_without_node(folder: Path) -> Path:
    """Links to the programs on PATH, except Node's and this environment's."""
    folder.mkdir()
    for source in map(Path, os.get_exec_path()):
        if source.is_dir() and source != Path(sys.executable).parent:
            for program in source.iterdir():
                link = folder / program.name
                if program.name not in ("node", "nodejs", "npm", "npx") and not link.is_symlink():
                    link.symlink_to(program.absolute())
    return folder


class Workshop:
    """A temporary folder with a clone of the last commit, where commands find no Node."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.clone = folder, folder / "clone"
        self.variables = {"PATH": str(_programs_without_node(folder / "path")), "PYTHONPATH": ""}
        self.run("git", "clone", "--quiet", ROOT, self.clone)

    def run(self, *command: object, cwd: Path | None = None, status: int = 0) -> str:
        """Run a command that must end with this status, and return all that it printed."""
        words = [str(word) for word in command]
        print("$", *words, flush=True)
        done = subprocess.run(
            words,
            cwd=cwd or self.folder,
            env=private_environment(self.folder) | self.variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if done.returncode != status:
            sys.exit(f"{done.stdout}\nThat ended with status {done.returncode}, not {status}.")
        return done.stdout

    def environment(self, python: str, name: str) -> Path:
        """Make an empty virtual environment, and return its folder of programs."""
        self.run(python, "-m", "venv", self.folder / name)
        return self.folder / name / SCRIPTS.name

    @contextmanager
    def serve(self, *command: object, cwd: Path | None = None) -> Iterator[Server]:
        port = free_port()
        words = [*map(str, command), "--no-browser", f"--port={port}"]
        print("$", *words, flush=True)
        with Server(words, port, home=self.folder, cwd=cwd, env=self.variables) as server:
            yield server


@contextmanager
def visiting(browser: Browser, address: str) -> Iterator[Page]:
    page = new_page(browser, reduced_motion=True)
    try:
        page.goto(address)
        yield page
    finally:
        page.context.close()
