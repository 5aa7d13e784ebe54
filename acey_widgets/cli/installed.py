"""This package and those that it needs, as they are installed here."""

from contextlib import suppress
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import InvalidVersion

Files = dict[str, bytes]

PROJECT = "acey-widgets"
PACKAGE = Path(__file__).resolve().parents[1]
_COMPILED = (".pyc", ".so", ".pyd")


def requirements(extra: str = "") -> list[Requirement]:
    """What the package needs with no extra, or what an extra adds."""
    needs = map(Requirement, metadata.requires(PROJECT) or [])
    return [n for n in needs if (n.marker.evaluate({"extra": extra}) if n.marker else not extra)]


def version_of(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


def is_met(need: Requirement) -> bool:
    version = version_of(need.name)
    with suppress(InvalidVersion):
        return version is not None and need.specifier.contains(version, prereleases=True)
    return False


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
