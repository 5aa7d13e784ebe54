"""The notebooks on JupyterLite: Pyodide with its wheels, the course, and the front page."""

import hashlib
import json
import re
import shutil
import sys
import zipfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.metadata import Metadata
from packaging.utils import canonicalize_name

from acey_widgets.cli import course, installed, lesson_notebook
from acey_widgets.cli.errors import install_command
from acey_widgets.lessons import load
from acey_widgets.text import textfile
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

from .front_page import front_page
from .languages import with_language_in_names
from .steps import run_step

CONFIG = "jupyter-lite.json"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
# What the markers of a requirement are judged by, in place of this computer's own.
BROWSER = {
    "os_name": "posix",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "python_version": PYTHON,
    "python_full_version": PYTHON,
    "extra": "",
}
# What the Pyodide kernel imports. npm's Pyodide is the bare interpreter, with no packages.
KERNEL_PACKAGES = [
    *("micropip", "ipython==9.12.0", "asttokens", "decorator", "executing", "matplotlib-inline"),
    *("prompt_toolkit", "pure-eval", "pygments", "six", "stack-data", "traitlets", "wcwidth"),
    *("jedi", "parso", "ipython-pygments-lexers", "typing-extensions", "comm", "psygnal"),
]
# These have a half in the browser, copied from this environment, so the versions must match.
TWO_SIDED_PACKAGES = ["anywidget", "ipywidgets", "jupyterlab-widgets"]
EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@jupyterlite/pyodide-kernel-extension",
]


def check_installed() -> None:
    """Raise unless the `site` extra is here."""
    if not all(map(installed.is_met, extra := installed.requirements("site"))):
        command = install_command(*(f'"{need.name}{need.specifier}"' for need in extra))
        raise Refused(
            msg(
                "The notebooks need JupyterLite. Add --no-notebooks, or run: {command}",
                command=command,
            )
        )


def build(site: Path, lite: Path, runtime: installed.Files, lessons: Sequence[Path]) -> None:
    """Make `site`, working in `lite`."""
    folder = lite / "static/pyodide"
    folder.mkdir(parents=True)
    for name, content in runtime.items():
        (folder / name).write_bytes(content)
    _download_wheels(folder)
    _write_own_wheel(folder)
    _lock_wheels(folder)
    shutil.copytree(course.folder(), lite / "files", ignore=shutil.ignore_patterns(".*", "__*"))
    _rename_translations(lite / "files")
    _add_lessons(lite / "files/own-lessons", lessons)
    _suit_to_jupyterlite(lite / "files")
    _configure(lite)
    options = ["--no-sourcemaps", f"--output-dir={site}"]
    run_step(sys.executable, "-m", "jupyterlite_core", "build", *options, cwd=lite)
    (site / "index.html").write_text(front_page(), encoding="utf-8")


def _download_wheels(folder: Path) -> None:
    pinned = [f"{name}=={metadata.version(name)}" for name in TWO_SIDED_PACKAGES]
    target = [f"--python-version={PYTHON}", f"--platform={PLATFORM}"]
    wheels = ["--no-deps", "--only-binary=:all:", *KERNEL_PACKAGES, *installed.requirements()]
    run_step(sys.executable, "-m", "pip", "download", *target, *wheels, *pinned, cwd=folder)


def _write_own_wheel(folder: Path) -> None:
    """An installed package has no source tree to build one from."""
    about = metadata.distribution(installed.PROJECT)
    name = f"acey_widgets-{about.version}"
    path = folder / f"{name}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for member, content in installed.own_files().items():
            wheel.writestr(member, content)
        for member in ("METADATA", "WHEEL"):
            wheel.writestr(f"{name}.dist-info/{member}", about.read_text(member) or "")


def _lock_entry(wheel: Path) -> dict[str, Any]:
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        [about] = (name for name in names if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
        info = Metadata.from_email(archive.read(about), validate=False)
    tops = {name.split("/")[0].removesuffix(".py") for name in names}
    needs = [
        need
        for need in info.requires_dist or []
        if not need.marker or need.marker.evaluate(BROWSER)
    ]
    return {
        "name": canonicalize_name(info.name),
        "version": str(info.version),
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "imports": sorted(top for top in tops if top.isidentifier()),
        "depends": sorted({canonicalize_name(need.name) for need in needs}),
        "install_dir": "site",
        "package_type": "package",
    }


def _lock_wheels(runtime: Path) -> None:
    """List our wheels as Pyodide's own packages, so that `import` loads them with no %pip.

    pyodide-lock does this too, but needs Python 3.12, and keeps dependencies that we leave out.
    """
    entries = {entry["name"]: entry for entry in map(_lock_entry, sorted(runtime.glob("*.whl")))}
    for entry in entries.values():
        entry["depends"] = [name for name in entry["depends"] if name in entries]
    lock = runtime / "pyodide-lock.json"
    _write_json(lock, json.loads(lock.read_text(encoding="utf-8")) | {"packages": entries})


def _add_lessons(folder: Path, lessons: Sequence[Path]) -> None:
    """Each file gets a notebook that shows it."""
    for path in lessons:
        folder.mkdir(exist_ok=True)
        if (copy := folder / path.name).exists():
            raise Refused(
                msg("Two lesson files are called {name}. Rename one of them.", name=path.name)
            )
        copy.write_text(textfile.read_text(path), encoding="utf-8")
        notebook = lesson_notebook.notebook_for(copy, load(copy))
        (folder / f"{path.name}.ipynb").write_bytes(notebook)


def _rename_translations(files: Path) -> None:
    for language in course.languages()[1:]:
        for path in (files / each for each in course.files(language)):
            text = with_language_in_names(path.read_text(encoding="utf-8"), language)
            path.with_name(with_language_in_names(path.name, language)).write_text(text, "utf-8")
            path.unlink()


def _suit_to_jupyterlite(files: Path) -> None:
    for path in files.rglob("*.ipynb"):
        notebook = json.loads(path.read_text(encoding="utf-8"))
        notebook["metadata"]["kernelspec"] |= {"name": "python", "display_name": "Python (Pyodide)"}
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell["metadata"]["trusted"] = True  # Or Jupyter hides the stored pictures.
        _write_json(path, notebook)


def _write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=1), encoding="utf-8")


def _configure(lite: Path) -> None:
    kernel = {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}}
    page = {"appName": "Acey-Deucey", "exposeAppInBrowser": True, "litePluginSettings": kernel}
    _write_json(lite / CONFIG, {"jupyter-lite-schema-version": 0, "jupyter-config-data": page})
    shutil.copyfile(course.LAB_DEFAULTS, lite / "overrides.json")
    installed = Path(sys.prefix, "share/jupyter/labextensions")
    extensions = [str(installed / name) for name in EXTENSIONS]
    _write_json(
        lite / "jupyter_lite_config.json",
        {"LiteBuildConfig": {"ignore_sys_prefix": True, "federated_extensions": extensions}},
    )
