"""The files of this package and of those that it needs, as they are installed here."""

from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from .pyodide import Files

PROJECT = "acey-widgets"
PACKAGE = Path(__file__).resolve().parents[2]
_COMPILED = (".pyc", ".so", ".pyd")


def requirements() -> list[Requirement]:
    """What the package needs with no extra."""
    needs = map(Requirement, metadata.requires(PROJECT) or [])
    return [need for need in needs if not need.marker]


def own_files() -> Files:
    """By their paths in site-packages. The notebooks are published as files of their own."""
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in sorted(PACKAGE.rglob("*"))
        if path.is_file()
        and path.suffix not in _COMPILED
        and not path.is_relative_to(PACKAGE / "notebooks")
    }


def files_of(name: str) -> Files:
    """A pure-Python package with its licence, less what was compiled for this computer."""
    return {
        path.as_posix(): path.read_binary()
        for path in metadata.files(name) or []
        if path.suffix not in _COMPILED and ".." not in path.parts
    }
