"""The notebooks that ship with the package."""

from pathlib import Path

from acey_widgets.text.languages import ENGLISH, available

JUPYTER_CONFIG = Path(__file__).resolve().parent / "jupyter_config"
"""It also keeps Voilà's extension off, which gives pictures to anyone who asks."""
LAB_DEFAULTS = JUPYTER_CONFIG / "labconfig/default_setting_overrides.json"
"""JupyterLab's settings for a beginner. docs/behaviour.md says what each is for."""


def folder() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "notebooks"
    return installed if installed.is_dir() else package.parent / "notebooks"


def languages() -> list[str]:
    """Those in which there are notebooks. Each but English has a folder, named by its tag."""
    return [each for each in available() if each == ENGLISH or (folder() / each).is_dir()]


def files(language: str = ENGLISH) -> list[Path]:
    """The notebooks of one language, or else the English ones, relative to `folder()`."""
    own = Path(language if language in languages()[1:] else "")
    return sorted(own / path.name for path in (folder() / own).glob("[!.]*.ipynb"))


def start_page(language: str = ENGLISH) -> str:
    """The notebooks are numbered, so the first by name opens the course."""
    return files(language)[0].as_posix()
