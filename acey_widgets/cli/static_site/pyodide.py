"""Fetching Pyodide, the Python that runs in a browser."""

import http.client
import io
import shutil
import tarfile
import tempfile
import urllib.request
from pathlib import Path

from acey_widgets.cli.installed import Files
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

from .steps import run_step

VERSION = "314.0.8"
"""js/src/site/worker.js is written for this one, and JupyterLite's kernel must suit it."""
RELEASE = (
    f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"
)
LOADER, SCRIPT, WASM = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
LIBRARY, LOCK = "python_stdlib.zip", "pyodide-lock.json"
NAMES = {LOADER, SCRIPT, WASM, LIBRARY, LOCK}
_PATIENCE_SECONDS = 60


def fetch_pyodide(source: str | None) -> Files:
    """Its files by name, from an archive's path or address, or else from npm or the release."""
    if source is None and (npm := shutil.which("npm")):
        with tempfile.TemporaryDirectory() as scratch:
            run_step(npm, "pack", f"pyodide@{VERSION}", cwd=Path(scratch))
            [package] = Path(scratch).iterdir()
            return _unpacked(package.read_bytes(), package.name)
    source = source or RELEASE
    is_address = source.startswith(("http://", "https://"))
    return _unpacked(_download(source) if is_address else Path(source).read_bytes(), source)


def _download(address: str) -> bytes:
    try:
        with urllib.request.urlopen(address, timeout=_PATIENCE_SECONDS) as response:
            return bytes(response.read())
    except (OSError, http.client.HTTPException) as error:
        raise Refused(
            msg(
                "Could not download {address} ({fault}). Fetch it with a browser, and name the "
                "file after --pyodide.",
                address=address,
                fault=error,
            )
        ) from None


def _unpacked(archive: bytes, source: str) -> Files:
    files: Files = {}
    try:
        with tarfile.open(fileobj=io.BytesIO(archive)) as members:
            for member in members:
                name = Path(member.name).name
                if name in NAMES and (content := members.extractfile(member)):
                    files[name] = content.read()
    except (tarfile.TarError, EOFError):
        files.clear()
    if files.keys() != NAMES or f'"{VERSION}"'.encode() not in files[LOADER]:
        raise Refused(
            msg(
                "{source} is not a whole archive of Pyodide {version}. Use {release}",
                source=source,
                version=VERSION,
                release=RELEASE,
            )
        )
    return files
