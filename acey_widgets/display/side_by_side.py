"""Two compared games as one picture."""

from __future__ import annotations

import re

from acey_widgets.analysis.comparison.paired_games import PairedGames
from acey_widgets.display.svg import diagram
from acey_widgets.engine.game import Game
from acey_widgets.text.messages import joined, msg

_WIDTH, _GAP = 440, 12


def side_by_side(pair: PairedGames, note: str) -> str:
    """Both games as one SVG, in one numbering, each captioned with its side of their parting."""
    first, second = (game.turn for game in pair.games)
    side = first if first is second else pair.games[0].start.turn

    def half(game: Game) -> str:
        words = pair.verdict(game.rules)[1] if pair.causes else ""
        heading = msg("{rules}. {verdict}", rules=game.rules, verdict=words)
        return diagram(game, side=side, width=_WIDTH, caption=joined([heading, note], "\n"))

    halves = [half(game) for game in pair.games]
    height = max(int(re.findall(r' height="([0-9]+)"', each)[0]) for each in halves)
    # A nested picture would stretch to the outer one if it kept its own style.
    inner = "".join(
        re.sub(' style="[^"]*"', f' x="{index * (_WIDTH + _GAP)}"', each, count=1)
        for index, each in enumerate(halves)
    )
    width = 2 * _WIDTH + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" style="max-width:100%;height:auto">{inner}</svg>'
    )
