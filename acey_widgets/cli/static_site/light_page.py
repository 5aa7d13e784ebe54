"""The page with no code: its scripts, and the packs that bring Python to its worker."""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from acey_widgets.cli import installed
from acey_widgets.cli.installed import Files
from acey_widgets.session import address, pages
from acey_widgets.text import textfile
from acey_widgets.text.languages import compiled
from acey_widgets.text.messages import msg, translated

from . import languages, pyodide
from .bytecode import bytecode_for

PAGE, FILES, SERVICE_WORKER = "play.html", "play-files", "service-worker.js"

_STATIC = installed.PACKAGE / "static"
_ONLY_FOR_OTHER_CARRIERS = {"anywidget", "ipywidgets", "packaging", "traitlets"}
_LEFT_OUT = tuple(
    f"acey_widgets/{start}"
    for start in (
        *("cli/", "server/", "widgets/", "text/locale/"),
        *(f"static/{bundle}" for bundle in ("menu.", "page.", "site", "student.", "teacher.")),
    )
)
_WAITING = msg("If this stays on show, reload the page. It needs JavaScript.")
_DATA = (".bin", ".net")
"""Tables and weights, which no import reads. They arrive while Python imports the rest."""


def add(site: Path, runtime: Files, lessons: Sequence[Path], variant: str) -> None:
    """Add the page to a site that may already have JupyterLite."""
    (site / FILES).mkdir(parents=True)

    def publish(name: str, content: bytes) -> str:
        """Under a name that changes with the content, so that a cached copy is never stale."""
        stem, _, suffix = name.partition(".")
        path = f"{FILES}/{stem}-{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        (site / path).write_bytes(content)
        return path

    script, styles, worker = (
        publish(name, (_STATIC / name).read_bytes())
        for name in ("site.js", "site.css", "site-worker.js")
    )
    # A host would label ".gz" as compressed in transit, and some refuse suffixes that they lack.
    packs = [
        {"path": publish(f"{name}.bin", content), "bytes": len(content)}
        for name, content in _packs(runtime, lessons, variant).items()
    ]
    covers = {language: pages.cover(language) for language in languages.offered()}
    data = {"covers": covers, "keys": address.KEYS, "worker": worker, "packs": packs}
    template = Template(Path(__file__).with_name(PAGE).read_text(encoding="utf-8"))
    page = template.substitute(
        language=languages.offered()[0],
        script=script,
        styles=styles,
        words=languages.words_of("site"),
        data=escape(json.dumps(data)),
        waiting=escape(translated(_WAITING, languages.offered()[0])),
    )
    (site / PAGE).write_text(page, encoding="utf-8")
    if not (site / "index.html").exists():
        (site / "index.html").write_text(page, encoding="utf-8")

    # A folder has one service worker, and JupyterLite removes any but its own. So the two are one.
    shared = site / SERVICE_WORKER
    theirs = shared.read_bytes() if shared.exists() else b""
    shared.write_bytes((_STATIC / "site-offline.js").read_bytes() + theirs)


def _packs(runtime: Files, lessons: Sequence[Path], variant: str) -> dict[str, bytes]:
    """In the order in which the worker needs them. It puts each file at its path, under /."""
    python, code = _interpreter(runtime), _package()
    for name, bytecode in bytecode_for(runtime, python | code).items():
        files = python if name in python else code
        del files[name]
        files[f"{name}c"] = bytecode
    for index, path in enumerate(lessons):
        code[f"lessons/{index:04}.toml"] = textfile.read_text(path).encode()
    code[f"lessons/{pages.RULES_FILE}"] = variant.encode()
    data = {name: code.pop(name) for name in list(code) if name.endswith(_DATA)}
    return {"python": _pack(python), "code": _pack(code), "data": _pack(data)}


def _interpreter(runtime: Files) -> Files:
    files = {name: runtime[name] for name in (pyodide.LOADER, pyodide.SCRIPT, pyodide.WASM)}
    files[pyodide.LOCK] = json.dumps(json.loads(runtime[pyodide.LOCK]) | {"packages": {}}).encode()
    # Loose files, since Python compiles a module twice when it imports it from a zip.
    with zipfile.ZipFile(io.BytesIO(runtime[pyodide.LIBRARY])) as library:
        names = (name for name in library.namelist() if not name.endswith("/"))
        return files | {f"python/{name}": library.read(name) for name in names}


def _package() -> Files:
    files = {k: v for k, v in installed.own_files().items() if not k.startswith(_LEFT_OUT)}
    # It only gathers the public names, and importing them all would slow the start.
    files["acey_widgets/__init__.py"] = b""
    for language, path in compiled().items():
        files[f"acey_widgets/text/locale/{language}.mo"] = path.read_bytes()
    for need in installed.requirements():
        if need.name not in _ONLY_FOR_OTHER_CARRIERS:
            files |= installed.files_of(need.name)
    return {f"python/{name}": content for name, content in files.items()}


def _pack(files: Files) -> bytes:
    """One line of JSON with the names and sizes, then the contents, all compressed as one."""
    listing = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([listing.encode(), b"\n", *files.values()]), 6, mtime=0)
