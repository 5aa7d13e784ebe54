"""Make the bear-off tables that the package ships: `python -m tools.bearoff`."""

from pathlib import Path

import numpy as np

from acey_widgets.analysis.bearoff import table
from acey_widgets.engine.rules import VARIANTS
from acey_widgets.engine.terms import CHECKERS
from tools.bearoff.boards import Boards, homes_up_to
from tools.bearoff.one_sided import OneSided


def table_file(variant: str, checkers: int = CHECKERS) -> bytes:
    """The variant's table, with rows for boards of up to so many checkers."""
    boards = Boards(homes_up_to(checkers), VARIANTS[variant])
    solved = np.rint(OneSided(boards, VARIANTS[variant]).unfinished * table.CERTAIN).astype(int)
    if solved[:, -1].any():
        raise ValueError("Some boards take longer than MOST_TURNS.")
    rows: list[list[int]] = [[]] * table.BOARDS
    for home, row in zip(boards.homes, solved, strict=True):
        if table.stored_twin(home, variant) == home:
            rows[table.row_number(home)] = row[row > 0].tolist()
    return table.encode(rows)


if __name__ == "__main__":
    for name in VARIANTS:
        path = Path(table.__file__).with_name("tables") / f"{name}.bin"
        print(f"{path.name}: {path.write_bytes(table_file(name)):,} bytes")
