"""Copy the course to a folder and open it in JupyterLab."""

import argparse
import os
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from . import course
from .errors import CommandError, require


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("acey-course"),
        help="where your copy is kept (default: acey-course); no file in it is ever replaced",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.epilog = "Other options go to JupyterLab, such as --no-browser or --port 8890."
    parser.set_defaults(server_options=[])


def flags() -> set[str]:
    """The options that take no value: ours, and JupyterLab's if it is installed."""
    own = {"copy-only", "help", "no-browser"}
    if find_spec("jupyterlab") is None:
        return own
    apps = import_module("jupyterlab.labapp").LabApp, import_module("jupyter_server.serverapp")
    return own.union(*(app.flags for app in apps))


def copy_course(target: Path) -> tuple[list[Path], list[Path]]:
    """Add the files that `target` lacks. Returns those as shipped, and those that differ."""
    if target.exists() and not target.is_dir():
        raise CommandError(f"{target} is a file. Name a folder for the course.")
    as_shipped: list[Path] = []
    different: list[Path] = []
    for name in course.files():
        shipped, copy = (course.folder() / name).read_bytes(), target / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not os.path.lexists(copy):
            _create(copy, shipped)
        (as_shipped if copy.is_file() and copy.read_bytes() == shipped else different).append(copy)
    return as_shipped, different


def _create(path: Path, content: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # Half a notebook would be kept for ever, as if it were the learner's work.
        raise


def _trust(paths: list[Path]) -> None:
    """Sign our own notebooks: Jupyter hides the stored pictures of unsigned ones."""
    if find_spec("nbformat") is None:
        return
    nbformat, notary = import_module("nbformat"), import_module("nbformat.sign").NotebookNotary()
    for path in paths:
        if path.suffix == ".ipynb":
            notary.sign(nbformat.read(path, as_version=4))
    notary.store.close()


def run(arguments: argparse.Namespace) -> int:
    target = arguments.folder.expanduser().resolve()
    if arguments.copy_only and arguments.server_options:
        raise CommandError(f"--copy-only takes no {arguments.server_options[0]}.")
    as_shipped, different = copy_course(target)
    _trust(as_shipped)
    print(f"The course is in {target}", flush=True)
    if different:
        names = ", ".join(path.name for path in different)
        print(f"Kept your own {names}. Rename or delete a file to get it afresh.", flush=True)
    if arguments.copy_only:
        return 0
    require("JupyterLab", "jupyterlab", "ipykernel")
    options = [
        f"--ServerApp.root_dir={target}",
        f"--LabApp.default_url=/lab/tree/{course.start_page()}",
        *arguments.server_options,
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in options:
        options.append("--allow-root")  # Containers often have no other user.
    searched = [os.environ.get("JUPYTER_CONFIG_PATH"), str(course.JUPYTER_CONFIG)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    import_module("jupyterlab.labapp").main(options)
    return 0
