"""The notebooks that ship with the package."""

from pathlib import Path

JUPYTER_CONFIG = Path(__file__).resolve().parent / "jupyter_config"
"""It also keeps Voilà's extension off, which gives pictures to anyone who asks."""
LAB_DEFAULTS = JUPYTER_CONFIG / "labconfig/default_setting_overrides.json"
"""JupyterLab's settings for a beginner. docs/behaviour.md says what each is for."""


def folder() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "notebooks"
    return installed if installed.is_dir() else package.parent / "notebooks"


def files() -> list[Path]:
    """Every file of the course, relative to its folder."""
    root = folder()
    paths = (path.relative_to(root) for path in root.rglob("*") if path.is_file())
    return sorted(
        path for path in paths if not any(part.startswith((".", "__")) for part in path.parts)
    )


def start_page() -> str:
    """The notebooks are numbered, so the first by name opens the course."""
    return min(path.name for path in folder().glob("*.ipynb"))
