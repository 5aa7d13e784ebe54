"""Everything that happens in a game is one of these."""

from acey_widgets.engine.events import (
    DiceLost,
    DoubleNamed,
    Event,
    GameWon,
    Moved,
    OpeningRolled,
    Resigned,
    Rolled,
    StageEarned,
    TurnEnded,
    Undone,
)

__all__ = [
    "DiceLost",
    "DoubleNamed",
    "Event",
    "GameWon",
    "Moved",
    "OpeningRolled",
    "Resigned",
    "Rolled",
    "StageEarned",
    "TurnEnded",
    "Undone",
]
