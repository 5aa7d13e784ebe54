"""The checkout's own virtual environment, made on first use with nothing but Python."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def activated() -> "dict[str, str]":
    """Environment variables as they would be after activating the environment."""
    path = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    return {**os.environ, "PATH": path, "VIRTUAL_ENV": str(VENV)}


def _has_pip() -> bool:
    probe = [str(PYTHON), "-c", "import pip"]
    return PYTHON.exists() and subprocess.call(probe, stderr=subprocess.DEVNULL) == 0


def prepare(extra: str) -> None:
    """Install the project with this extra, unless that is done and its needs are unchanged."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This is Python {sys.version.split()[0]}. Get 3.11 or newer from python.org.")
    # The path counts too: an editable install does not survive a move of its folder.
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == needs:
        return
    print(f"Setting up {VENV}. The first time takes a few minutes.", flush=True)
    if not _has_pip():
        try:
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python could not make an environment. On Debian: apt install python3-venv")
    pip = [str(PYTHON), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    # An earlier release installed Voilà, which opens a route with no login in every Jupyter here.
    for step in (["uninstall", "-q", "--yes", "voila"], ["install", "--editable", f".[{extra}]"]):
        if subprocess.call([*pip, *step], cwd=ROOT):
            sys.exit("The install failed; pip's reason is above. Mend that and run this again.")
    stamp.write_text(needs)


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, so that Ctrl+C and signals reach the real program."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execve(PYTHON, command, activated())
    child = subprocess.Popen(command, env=activated())
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:  # The console sent it to the child too, which decides.
            continue
