"""Open the course in JupyterLab. Needs only Python 3.11 or newer.

    python tools/learn.py [FOLDER] [JupyterLab's options]

The first run makes .venv/. Your copy of the notebooks is acey-course/ unless you name a folder.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import environment

if __name__ == "__main__":
    environment.prepare("lab")
    environment.hand_over("-m", "acey_widgets.cli", "learn", *sys.argv[1:])
