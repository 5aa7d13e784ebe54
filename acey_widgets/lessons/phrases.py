"""Solutions and places in a learner's words, for feedback and answer keys."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from acey_widgets.display.marks import Spot
from acey_widgets.engine.position import Position
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Place, Side
from acey_widgets.lessons.format.commands import Command
from acey_widgets.text.messages import shown
from acey_widgets.text.wording import counted, listed

_TIMES = {1: "", 2: " twice", 3: " three times", 4: " four times"}


def move_in_words(source: Place, target: Place) -> str:
    """One move: "enter on 20", "move 13 to 8"."""
    if target == "off":
        return f"bear off from {source}"
    if source == "bar":
        return f"come back from the bar on {target}"
    return f"enter on {target}" if source == "waiting" else f"move {source} to {target}"


def _command_in_words(command: Command) -> str:
    if isinstance(command, Step):
        return move_in_words(command.source, command.target) + " (a hit)" * command.hit
    return f"name double {command}" if isinstance(command, int) else "roll"


def in_words(commands: Iterable[Command]) -> str:
    """A whole line of play: "enter on 20 twice, then move 13 to 8"."""
    runs = [(words, len(list(same))) for words, same in groupby(map(_command_in_words, commands))]
    *most, last = [words + _TIMES.get(n, f" {n} times") for words, n in runs] or ["do nothing"]
    return ", ".join([*most, f"then {last}"]) if most else last


def spot_name(spot: Spot, learner: Side) -> str:
    """A place as the learner knows it: "your 8-point", "Black's waiting tray"."""
    owner, place = spot
    whose = "your" if owner is learner else f"{owner.title()}'s"
    if isinstance(place, int):
        return f"{whose} {place}-point"
    return "the bar" if place == "bar" else f"{whose} {place.title()} tray"


def spot_names(spots: Iterable[Spot], learner: Side, joint: Literal["and", "or"] = "and") -> str:
    """Several places in a row."""
    names = dict.fromkeys(spot_name(spot, learner) for spot in spots)
    return listed(names, joint) if names else "no place at all"


def what_is_at(spot: Spot, learner: Side, position: Position) -> str:
    """A sentence that names a place and, for a point, says who is on it."""
    name, place = spot_name(spot, learner), spot[1]
    if not isinstance(place, int):
        return f"That is {name}."
    for side, point in ((learner, place), (learner.opponent, 25 - place)):
        if number := position.count(side, point):
            return f"That is {name}, with {counted(number, f'{side.title()} checker')} on it."
    return f"That is {name}, which is empty."


def emphasised(text: str) -> list[list[str]]:
    """Paragraphs of runs, in which every second run is one that `**` marked as bold."""
    paragraphs = [paragraph.split("**") for paragraph in shown(text).split("\n\n") if paragraph]
    return [runs if len(runs) % 2 else ["**".join(runs)] for runs in paragraphs]


def without_emphasis(text: str) -> str:
    """The same words for a place that has no bold."""
    return "\n\n".join("".join(runs) for runs in emphasised(text))
