"""Run every static check: style, types, import direction, fresh generated files, and the manual.

python tools/lint.py
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import environment
from tools.test import prepare_node, succeeds

CHECKS = [
    "ruff check .",
    "ruff format --check .",
    "mypy",
    "lint-imports --no-cache",
    "python tools/generate_protocol.py --check",
    "npm --prefix js run check",
    "npm --prefix js run fresh",
    "python -m tools.translations check",
    "python -m tools.manual check",
    "python -m tools.manual build",
]


def main() -> int:
    environment.prepare("dev")
    prepare_node()
    failed = []
    for check in CHECKS:
        print(f"\n$ {check}", flush=True)
        if not succeeds(*check.split()):
            failed.append(check)
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nEvery static check passed.")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
