"""Build a static JupyterLite site with the course and a page to play on.

    python tools/build_site.py [FOLDER]

Building needs npm and the network. The site itself asks no other host for anything, and works
under any path.
"""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import environment


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the static JupyterLite site.")
    parser.add_argument("folder", nargs="?", type=Path, default=environment.ROOT / "site")
    output = parser.parse_args().folder.resolve()
    if not (find_spec("jupyterlite_pyodide_kernel") and find_spec("jupyter_server")):
        environment.prepare("site")
        environment.hand_over(__file__, str(output))
    # Only now, since the builder needs packages that a bare Python lacks.
    from tools.release.static_site import build

    build(output)
    size = sum(path.stat().st_size for path in output.rglob("*") if path.is_file())
    print(f"Built {output} ({size / 1e6:.0f} MB). To try it:")
    print(f"python -m http.server --bind 127.0.0.1 --directory {output}")


if __name__ == "__main__":
    main()
