"""What may stand round a board. js/src/styles/parts.css hides the rest."""

from __future__ import annotations

from collections.abc import Iterable

from acey_widgets.engine.terms import quoted, suggestion

CONTROLS = (
    *("status", "hint", "undo", "roll", "done", "menu"),
    *("messages", "moves", "typing", "panels"),
)


def read_controls(given: object) -> bool | tuple[str, ...]:
    """Read True, False, a control's name or several."""
    if isinstance(given, bool):
        return given
    names = [given] if isinstance(given, str) or not isinstance(given, Iterable) else list(given)
    for name in names:
        if name not in CONTROLS:
            raise ValueError(
                f"There is no control {quoted(name)}.{suggestion(name, CONTROLS)} "
                f"Give True, False, or a list of some of {', '.join(map(repr, CONTROLS))}."
            )
    return tuple(map(str, names))


def controls_left_out(controls: bool | tuple[str, ...]) -> list[str]:
    """The names that `controls` does not keep."""
    return [] if controls is True else [each for each in CONTROLS if each not in (controls or ())]
