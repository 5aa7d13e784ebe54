"""Environments for hosts that cannot share the checkout's own."""

import subprocess
import sys

from tools.check_hosts import DOWNLOADS
from tools.environment import PYTHON, ROOT, VENV


def python_with(name, *needs):
    """A Python that has the project and these. It is kept until they or the project's change."""
    folder, wanted = DOWNLOADS / name, f"{needs}\n{(ROOT / 'pyproject.toml').read_text('utf-8')}"
    python, stamp = folder / PYTHON.relative_to(VENV), folder / "pins"
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        subprocess.run(
            [python, "-m", "pip", "install", "-q", "--no-compile", "-e", ROOT, *needs], check=True
        )
        stamp.write_text(wanted, "utf-8")
    return str(python)
