"""The static site of the release that today's is compared with, and must take over from."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.environment import ROOT

RELEASE = "8c32fab"


def build_release(scratch: Path) -> Path:
    """The release's site, made by the release's own builder."""
    source, site = scratch / "source", scratch / "release"
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(source, filter="data")
    subprocess.run([sys.executable, source / "tools/build_site.py", site], check=True)
    return site
