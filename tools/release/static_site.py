"""Assemble the static JupyterLite site: Pyodide, its wheels, the notebooks and two pages."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from packaging.metadata import Metadata
from packaging.utils import canonicalize_name

from acey_widgets.cli.course import LAB_DEFAULTS
from tools.environment import ROOT

PAGES = Path(__file__).with_name("site_pages")
PLATFORM = "pyemscripten_2026_0_wasm32"
PYODIDE = import_module("jupyterlite_pyodide_kernel.constants")
# What the markers of a requirement are judged by, in place of this computer's own.
BROWSER = {
    "os_name": "posix",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "python_version": PYODIDE.PYODIDE_PYTHON_VERSION,
    "python_full_version": PYODIDE.PYODIDE_PYTHON_VERSION,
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
MARKER = "jupyter-lite.json"


def _run(*command: object, cwd: Path) -> None:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nThis step failed: {' '.join(words)}")


def fetch_pyodide(runtime: Path) -> None:
    npm = shutil.which("npm") or sys.exit("The site needs npm: https://nodejs.org/en/download")
    _run(npm, "pack", f"pyodide@{PYODIDE.PYODIDE_VERSION}", cwd=runtime)
    [package] = runtime.glob("*.tgz")
    with tarfile.open(package) as archive:
        for member in archive:
            name = Path(member.name).name
            if name.endswith((".mjs", ".js", ".wasm", ".zip", ".json")) and (
                content := archive.extractfile(member)
            ):
                (runtime / name).write_bytes(content.read())
    package.unlink()

    pip = [sys.executable, "-m", "pip"]
    pinned = [f"{name}=={metadata.version(name)}" for name in TWO_SIDED_PACKAGES]
    target = [f"--python-version={PYODIDE.PYODIDE_PYTHON_VERSION}", f"--platform={PLATFORM}"]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wheels = ["--no-deps", "--only-binary=:all:", *KERNEL_PACKAGES, *project["dependencies"]]
    _run(*pip, "download", *target, *wheels, *pinned, cwd=runtime)
    _run(*pip, "wheel", "--no-deps", ROOT, cwd=runtime)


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


def lock_wheels(runtime: Path) -> None:
    """List our wheels as Pyodide's own packages, so that `import` loads them with no %pip."""
    entries = {entry["name"]: entry for entry in map(_lock_entry, sorted(runtime.glob("*.whl")))}
    for entry in entries.values():
        entry["depends"] = [name for name in entry["depends"] if name in entries]
    lock = runtime / "pyodide-lock.json"
    _write_json(lock, json.loads(lock.read_text(encoding="utf-8")) | {"packages": entries})


def copy_notebooks(files: Path) -> None:
    shutil.copytree(ROOT / "notebooks", files, ignore=shutil.ignore_patterns(".*", "__*"))
    for path in files.rglob("*.ipynb"):
        notebook = json.loads(path.read_text(encoding="utf-8"))
        notebook["metadata"]["kernelspec"] |= {"name": "python", "display_name": "Python (Pyodide)"}
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell["metadata"]["trusted"] = True  # Or Jupyter hides the stored pictures.
        _write_json(path, notebook)


def _write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=1), encoding="utf-8")


def configure(lite: Path) -> None:
    kernel = {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}}
    page = {"appName": "Acey-Deucey", "exposeAppInBrowser": True, "litePluginSettings": kernel}
    _write_json(lite / MARKER, {"jupyter-lite-schema-version": 0, "jupyter-config-data": page})
    shutil.copyfile(LAB_DEFAULTS, lite / "overrides.json")
    installed = Path(sys.prefix, "share/jupyter/labextensions")
    extensions = [str(installed / name) for name in EXTENSIONS]
    _write_json(
        lite / "jupyter_lite_config.json",
        {"LiteBuildConfig": {"ignore_sys_prefix": True, "federated_extensions": extensions}},
    )


def add_pages(site: Path) -> None:
    start = min(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
    for page in PAGES.glob("*.html"):
        text = page.read_text(encoding="utf-8").replace("START_PAGE", start)
        (site / page.name).write_text(text, encoding="utf-8")
    (site / ".nojekyll").touch()  # GitHub Pages would drop files whose names start with "_".


def build(output: Path) -> None:
    if output.exists() and not (output.is_dir() and _is_ours_or_empty(output)):
        sys.exit(f"{output} holds something other than an earlier build. Name another folder.")
    with tempfile.TemporaryDirectory() as scratch:
        lite, site = Path(scratch, "lite"), Path(scratch, "site")
        runtime = lite / "static/pyodide"
        runtime.mkdir(parents=True)
        fetch_pyodide(runtime)
        lock_wheels(runtime)
        copy_notebooks(lite / "files")
        configure(lite)
        options = ["--no-sourcemaps", f"--output-dir={site}"]
        _run(sys.executable, "-m", "jupyterlite_core", "build", *options, cwd=lite)
        add_pages(site)
        # Only what a build makes is replaced: a .git or a CNAME beside it stays.
        for folder in site.iterdir():
            if folder.is_dir():
                shutil.rmtree(output / folder.name, ignore_errors=True)
        shutil.copytree(site, output, dirs_exist_ok=True)


def _is_ours_or_empty(folder: Path) -> bool:
    return ((folder / "play.html").exists() and (folder / MARKER).exists()) or not any(
        folder.iterdir()
    )
