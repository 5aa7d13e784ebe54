"""Putting a viewer back as it was, when a handler has failed halfway."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from acey_widgets.session.viewer import Viewer
from acey_widgets.text.refused import Refused


@contextmanager
def undone_by_a_bug(viewer: Viewer) -> Iterator[None]:
    """Restore the game, and then the modes, their tables and the options.

    A refusal restores the game alone, since a handler may well note what it then refuses.
    """
    modes, options, drawing = viewer.modes, viewer.options, viewer.drawing
    attributes = [(part, _copied(vars(part))) for mode in modes for part in mode.parts]
    tables = [mode.table.checkpoint() for mode in modes]
    try:
        with viewer.table.game.atomic():
            yield
    except Refused:
        raise
    except Exception:
        for part, before in attributes:
            vars(part).clear()
            vars(part).update(before)
        for restore in tables:
            restore()
        viewer.set_modes(modes)
        viewer.options, viewer.drawing = options, drawing
        raise


def _copied(attributes: dict[str, object]) -> dict[str, object]:
    return {
        name: copy(value) if type(value) in (list, dict, set) else value
        for name, value in attributes.items()
    }
