"""The dice, the move list and the win chances, each by itself."""

from __future__ import annotations

from functools import lru_cache

from acey_widgets.analysis.coach import advice, figures
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import to_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.messages import Snapshot
from acey_widgets.session.protocol.parts import DiceView, MoveListView, WinBarView
from acey_widgets.session.views.log import log_before
from acey_widgets.text.messages import msg

LISTED = 30
"""A snapshot's own few entries would leave a list that is shown later nearly empty."""


def dice_view(snapshot: Snapshot) -> DiceView:
    """The dice on the table."""
    why_not = snapshot["whyNot"]
    return {
        "revision": snapshot["revision"],
        "dice": snapshot["dice"],
        "due": "roll" if not why_not["roll"] else None if why_not["confirm"] else "confirm",
    }


def move_list_view(snapshot: Snapshot, game: Game) -> MoveListView:
    """The log, up to the moment on show."""
    end = snapshot["log"]["first"] + len(snapshot["log"]["entries"])
    return {
        "revision": snapshot["revision"],
        "game": snapshot["game"],
        "side": snapshot["side"],
        "log": log_before(game, end, snapshot["names"], LISTED),
    }


def win_chances(state: State) -> dict[Side, float]:
    """Each side's, if both play like the expert."""
    white = _whites_chance(state)
    return {Side.WHITE: white, Side.BLACK: 1 - white}


def win_bar_view(state: State) -> WinBarView:
    """Both chances, with an estimate called one."""
    if not (state.winner or figures.is_shown(to_packed(state.position), state.rules)):
        unknown = msg("No reliable estimate under these rules.")
        return {"white": None, "words": {Side.WHITE: unknown, Side.BLACK: ""}}
    chances, is_calculated = win_chances(state), advice.is_calculated(state)

    def words(side: Side) -> str:
        if state.winner:
            return msg("{side} has won.", side=side.noun) if side is state.winner else ""
        chance = figures.Figure(min(chances[side], 0.999), is_calculated).words
        return msg("{side}: {chance}", side=side.label, chance=chance)

    return {"white": chances[Side.WHITE], "words": {side: words(side) for side in Side}}


@lru_cache(maxsize=512)  # A slider comes back to the same moments, and a repaint changes none.
def _whites_chance(state: State) -> float:
    return advice.win_chance(state, Side.WHITE)
