"""Build the manual's site, or draw its pictures.

python -m tools.manual build [FOLDER]    by default into build/manual; any warning fails it
python -m tools.manual pictures          the rules' diagrams, and screenshots from a real browser
python -m tools.manual pictures NAME...  just these screenshots, such as board or gallery-quiz
python -m tools.manual check             fail if a diagram is stale
"""

from __future__ import annotations

import argparse
import sys

from sphinx.cmd.build import build_main

from tools.environment import ROOT
from tools.manual import diagrams

DIAGRAMS = ROOT / "docs" / "images" / "rules"


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("build").add_argument("folder", nargs="?", default=f"{ROOT}/build/manual")
    actions.add_parser("pictures").add_argument("names", nargs="*")
    actions.add_parser("check")
    arguments = parser.parse_args()
    if arguments.action == "build":
        strict = ["--fail-on-warning", "--fresh-env", "--quiet"]
        trees = ["--doctree-dir", str(ROOT / "build" / "doctrees")]
        return build_main([*strict, *trees, str(ROOT / "docs"), arguments.folder])
    drawn = dict(diagrams.pictures())
    if arguments.action == "check":
        stored = {path.name: path.read_text("utf-8") for path in DIAGRAMS.iterdir()}
        stale = sorted(name for name in drawn | stored if drawn.get(name) != stored.get(name))
        for name in stale:
            print(f"{name} is stale: run python -m tools.manual pictures and commit the result.")
        return int(bool(stale))
    from tools.manual import screenshots  # which needs a browser, as nothing else here does

    if unknown := set(arguments.names) - screenshots.SHOTS.keys():
        parser.error(f"There is no {min(unknown)}. Choose from {', '.join(screenshots.SHOTS)}.")
    if not arguments.names:
        DIAGRAMS.mkdir(parents=True, exist_ok=True)
        for name, svg in drawn.items():
            (DIAGRAMS / name).write_text(svg, "utf-8", newline="\n")
    screenshots.retake(arguments.names or screenshots.SHOTS)
    return 0


if __name__ == "__main__":
    sys.exit(main())
