"""Open the course, or a lesson file, in JupyterLab."""

import argparse
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from acey_widgets.text.languages import ENGLISH, PRESET
from acey_widgets.text.messages import msg, reader_language, shown
from acey_widgets.text.refused import Refused

from . import course, lesson_notebook
from .errors import require
from .sources import exercises_in, warn_of_faults

_FOLDER = Path("acey-course")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER|FILE",
        help="where your copy of the course is kept (default: acey-course), or a lesson file, "
        "which gets a notebook beside it; no file is ever replaced",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.epilog = "Other options go to JupyterLab, such as --no-browser or --port 8890."


def join_values(words: Sequence[str]) -> list[str]:
    """Write `--port 8890` as `--port=8890`, so that the value is not taken for a folder or file."""
    joined: list[str] = []
    for word in words:
        last = joined[-1] if joined else ""
        is_open = last.startswith("--") and "=" not in last and "--" not in joined
        if is_open and not word.startswith("-") and last[2:] not in _flags():
            joined[-1] = f"{last}={word}"
        else:
            joined.append(word)
    return joined


def _flags() -> set[str]:
    """The options that take no value: ours, and JupyterLab's if it is installed."""
    own = {"copy-only", "help", "no-browser"}
    if find_spec("jupyterlab") is None:
        return own
    apps = import_module("jupyterlab.labapp").LabApp, import_module("jupyter_server.serverapp")
    return own.union(*(app.flags for app in apps))


def copy_course(target: Path, language: str) -> tuple[list[Path], list[Path]]:
    """Add the files that `target` lacks. Returns those as shipped, and those that differ."""
    if target.exists() and not target.is_dir():
        raise Refused(msg("{target} is a file. Name a folder for the course.", target=target))
    as_shipped: list[Path] = []
    different: list[Path] = []
    for name in course.files(language):
        shipped, copy = (course.folder() / name).read_bytes(), target / name.name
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


def _language_of(notebook: Path) -> object:
    """None if it is missing or unreadable."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        return json.loads(notebook.read_bytes())["metadata"].get("language", ENGLISH)
    return None


def _prepare_course(target: Path) -> Path:
    language = reader_language() if reader_language() in course.languages() else ENGLISH
    start = Path(course.start_page(language)).name
    found = _language_of(target / start)
    if not os.environ.get(PRESET) and found in course.languages():
        language = str(found)  # She has come back to her course, and named no other language.
    # No file is ever replaced, so a second language gets a folder inside the first's.
    if found not in (None, language):
        target /= language
    as_shipped, different = copy_course(target, language)
    _trust(as_shipped)
    print(shown(msg("The course is in {target}", target=target)), flush=True)
    if different:
        names = ", ".join(path.name for path in different)
        print(
            shown(
                msg("Kept your own {names}. Rename or delete a file to get it afresh.", names=names)
            ),
            flush=True,
        )
    return target / start


def _prepare_lesson_file(file: Path) -> Path:
    if not file.is_file():
        raise Refused(msg("There is no lesson file {file}.", file=file))
    exercises = exercises_in(str(file), None)
    warn_of_faults(exercises)
    fresh = lesson_notebook.notebook_for(file, exercises)
    for notebook in (file.with_suffix(".ipynb"), file.with_name(f"{file.name}.ipynb")):
        if not os.path.lexists(notebook):
            try:
                _create(notebook, fresh)
            except OSError as error:
                raise Refused(
                    msg(
                        "Cannot write {notebook}: {fault}. Copy the lesson file to a folder of "
                        "your own.",
                        notebook=notebook,
                        fault=error.strerror,
                    )
                ) from None
        elif not lesson_notebook.shows(notebook, file):
            continue
        if notebook.read_bytes() == fresh:
            _trust([notebook])
        print(shown(msg("The notebook is {notebook}", notebook=notebook)), flush=True)
        return notebook
    raise Refused(
        msg("{notebook} is in the way. Rename it, or rename the lesson file.", notebook=notebook)
    )


def _names_a_file(path: Path) -> bool:
    return path.is_file() or (path.suffix.lower() == ".toml" and not path.is_dir())


def run(arguments: argparse.Namespace) -> int:
    target = (arguments.folder or _FOLDER).expanduser()
    if arguments.copy_only and arguments.server_options:
        raise Refused(msg("--copy-only takes no {option}.", option=arguments.server_options[0]))
    if arguments.folder and _names_a_file(target):
        notebook = _prepare_lesson_file(target.parent.resolve() / target.name)
    else:
        notebook = _prepare_course(target.resolve())
    if arguments.copy_only:
        return 0
    require("JupyterLab", "jupyterlab", "ipykernel")
    options = [
        f"--ServerApp.root_dir={notebook.parent}",
        f"--LabApp.default_url=/lab/tree/{quote(notebook.name)}",
        *arguments.server_options,
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in options:
        options.append("--allow-root")  # Containers often have no other user.
    searched = [os.environ.get("JUPYTER_CONFIG_PATH"), str(course.JUPYTER_CONFIG)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    import_module("jupyterlab.labapp").main(options)
    return 0
