"""Results as rows of text, shared by the plain and the notebook forms."""

from dataclasses import dataclass

from acey_widgets.text.messages import msg


@dataclass(frozen=True, slots=True)
class ResultTable:
    """A caption, a heading for each column, rows whose first cell names them, and notes."""

    caption: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    notes: tuple[str, ...] = ()

    def __str__(self) -> str:
        grid = (self.columns, *self.rows)
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        lines = [
            "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])])
            for row in grid
        ]
        return "\n".join([self.caption, *lines, *self.notes])


def share_cells(wins: int, games: int, interval: tuple[float, float]) -> tuple[str, str, str]:
    """Wins, their share and its interval."""
    share = msg("{share:.1%}", share=wins / games) if games else "-"
    low, high = interval
    return in_digits(wins), share, msg("{low:.1%} to {high:.1%}", low=low, high=high)


def in_digits(number: int) -> str:
    """With the reader's mark between the thousands."""
    return msg("{number:,}", number=number)
