"""Run `acey site` from a clone, setting up what it needs. The folder is site/ unless one is named.

python tools/build_site.py [FOLDER] [--lessons FILE ...] [--no-notebooks]
"""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import environment


def main() -> None:
    words = sys.argv[1:]
    if not all(map(find_spec, ("anywidget", "jupyterlite_pyodide_kernel", "jupyter_server"))):
        environment.prepare("site")
        environment.hand_over(__file__, *words)
    # Only now, since the command needs packages that a bare Python lacks.
    from acey_widgets.cli import site
    from acey_widgets.text.refused import Refused

    parser = argparse.ArgumentParser(description=site.__doc__)
    site.add_arguments(parser)
    parser.set_defaults(folder=environment.ROOT / "site")
    try:
        site.run(parser.parse_args(words))
    except (Refused, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
