"""The game's log, one entry for each roll, move or naming."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.display.narration import Names, notation, tell
from acey_widgets.display.scene import Json
from acey_widgets.engine.journal import Action


def log_page(actions: Sequence[Action], first: int, names: Names) -> Json:
    """Entries of side, notation and words. `first` is the first one's place in the history."""
    entries = [
        [str(action.before.turn or ""), notation(action.events[0]), tell(action.events, names)]
        for action in actions
    ]
    return {"first": first, "entries": entries}
