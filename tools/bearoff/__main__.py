"""Make the bear-off tables that the package ships: `python -m tools.bearoff`."""

import zlib
from pathlib import Path

import numpy as np

from acey_widgets.analysis.bearoff import solved, table
from acey_widgets.engine.rules import RULE_SETS, VARIANTS, Rules
from acey_widgets.engine.terms import CHECKERS
from tools.bearoff.boards import Boards, homes_up_to, padded
from tools.bearoff.gambling import least_unfinished
from tools.bearoff.one_sided import OneSided


def table_file(variant: str, checkers: int = CHECKERS) -> bytes:
    """The variant's table, with rows for boards of up to so many checkers."""
    rules = VARIANTS[variant]
    boards = Boards(homes_up_to(checkers), rules)
    usual = OneSided(boards, rules).unfinished * table.CERTAIN
    rounded = np.rint(usual).astype(int)
    if rounded[:, -1].any():
        raise ValueError("Some boards take longer than MOST_TURNS.")
    turns = int(np.count_nonzero(rounded.any(axis=0)))
    gained = np.subtract(usual[:, :turns], least_unfinished(boards, rules, turns) * table.CERTAIN)
    rows: list[list[int]] = [[]] * table.BOARDS
    gains = rows.copy()
    for home, row, gain in zip(boards.homes, rounded, gained, strict=True):
        if table.stored_twin(home, variant) == home:
            number, length = table.row_number(home), np.count_nonzero(row)
            rows[number] = row[:length].tolist()
            gains[number] = np.rint(gain[:length] / table.GAIN_UNIT).astype(int).tolist()
    return table.encode(rows, gains)


def gains_file(rules: Rules) -> bytes:
    """The file of gains alone."""
    boards = Boards(homes_up_to(CHECKERS), rules)
    usual = padded([solved.unfinished(home, rules) for home in boards.homes])
    gained = usual - least_unfinished(boards, rules, usual.shape[1])
    in_order = gained[np.argsort([*map(table.row_number, boards.homes)])]
    coarse = np.rint(in_order / table.COARSE_GAIN).astype(np.uint8)
    turns = np.flatnonzero(coarse.any(axis=0)).max() + 1
    return table.MAGIC + zlib.compress(coarse[:, :turns].tobytes(), 9)


if __name__ == "__main__":
    for name, rules in RULE_SETS.items():
        path = Path(table.__file__).with_name("tables") / f"{name}.bin"
        file = table_file(name) if name in VARIANTS else gains_file(rules)
        print(f"{path.name}: {path.write_bytes(file):,} bytes")
