"""The dice, the move list and the win bar as SVG, for wherever there is no kernel."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from acey_widgets.display.dice import Die
from acey_widgets.display.escaping import escaped
from acey_widgets.display.figure import draw_die
from acey_widgets.display.geometry import COLORS, MEASURES
from acey_widgets.text.messages import joined, msg, shown

_WIDTH, _LINE, _LETTERS_A_LINE, _MOST_LINES = 320, 20, 40, 12


def dice(on_table: Sequence[Die]) -> str:
    """The dice in a row."""
    if not on_table:
        return _lines([shown(msg("The dice are not rolled yet."))])
    step = MEASURES["die"] + MEASURES["dieGap"]
    drawn = (draw_die(die, (index + 0.5) * step, step / 2) for index, die in enumerate(on_table))
    faces = msg("Dice: {faces}.", faces=", ".join(str(die.face) for die in on_table))
    return _svg(faces, len(on_table) * step, step, "".join(drawn))


def move_list(sentences: Sequence[str]) -> str:
    """The latest lines."""
    told = sentences or [msg("Nothing has been played.")]
    lines = [line for each in told for line in textwrap.wrap(shown(each), _LETTERS_A_LINE)]
    return _lines(lines[-_MOST_LINES:])


def win_bar(white: float | None, whites_words: str, blacks_words: str) -> str:
    """A bar that is White's from the left, with each side's words under its end."""
    inner = _WIDTH - 16
    bar = "".join(
        f'<rect x="8" y="8" width="{inner * share:.1f}" height="18" '
        f'fill="{COLORS[side]["face"]}" stroke="{COLORS["label"]}"/>'
        for side, share in (("black", 1), ("white", white or 0))
        if white is not None
    )
    words = _text(whites_words, 8, 44) + _text(blacks_words, _WIDTH - 8, 44, "end")
    return _svg(joined([whites_words, blacks_words], "; "), _WIDTH, 54, bar + words)


def _lines(lines: Sequence[str]) -> str:
    texts = "".join(_text(line, 8, (row + 1) * _LINE) for row, line in enumerate(lines))
    return _svg(" ".join(lines), _WIDTH, len(lines) * _LINE + 10, texts)


def _text(text: str, x: float, y: float, anchor: str = "start") -> str:
    place = f'x="{x}" y="{y}" text-anchor="{anchor}"'
    return f'<text {place} fill="{COLORS["label"]}">{escaped(text)}</text>'


def _svg(title: str, width: int, height: int, inner: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'font-family="system-ui,sans-serif" font-size="14"><title>{escaped(title)}</title>'
        f'<rect width="{width}" height="{height}" rx="8" fill="{COLORS["felt"]}"/>{inner}</svg>'
    )
