"""What several screenshots show."""

from __future__ import annotations

import re

from acey_widgets import Game
from tools.environment import ROOT


def middle_game() -> Game:
    start = "white: 22(2) 20(2) 13(3) 8(2) 6(2); black: 22(2) 21 15(2) 13(2) 7(2) 6(3)"
    game = Game("european", position=start, turn="white", dice=[(1, 2)], seed=1)
    game.roll()
    game.play("in/24/22")
    game.name_double(4)
    game.play("13/9")
    return game


def first_block(page: str, language: str) -> str:
    """A page's first fenced code in this language, so that its picture cannot drift from it."""
    blocks = re.findall(f"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    return str(blocks[0])
