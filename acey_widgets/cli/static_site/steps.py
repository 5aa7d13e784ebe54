"""Running another program as one step of the build."""

import subprocess
from pathlib import Path

from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


def run_step(*command: object, cwd: Path) -> None:
    """Its output is shown only if it fails."""
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        failed = msg("This step failed: {command}", command=" ".join(words))
        raise Refused(failed + f"\n{done.stdout}{done.stderr}")
