"""Lessons that programs make: from a moment in a game, and as text for a teacher to go on with."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterable
from typing import Any

from acey_widgets.engine.dice import Roll, as_roll, write_roll
from acey_widgets.engine.plays import legal_plays
from acey_widgets.engine.position import Position, as_position
from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import DECIDING, Side, as_side
from acey_widgets.lessons import goals
from acey_widgets.lessons.files import FORMAT
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.text.messages import msg


def from_state(
    state: State, accepted: Iterable[Position | str], *, until: str = "stage", **keys: Any
) -> Lesson:
    """An exercise that starts at any decision in a game, and accepts these resulting positions.

    With `until="stage"` it is judged once this stage, or the double to be named, has been played.
    With "turn" it is judged when the next roll is due. Other keys are those of `Lesson`.
    """
    if not isinstance(state, State) or state.phase not in DECIDING:
        raise fields.LessonError("An exercise starts with dice to play or a double to name.")
    with fields.inside("until"):
        end = "stage" if fields.one_of(until, ("stage", "turn")) == "stage" else "dice"
    defaults = {"title": msg("Find the best play"), "goal": goals.reach(*accepted)}
    return Lesson(**defaults | keys, position=state, until=end)


def template(
    position: Position | str,
    side: Side | str = Side.WHITE,
    dice: Roll | str | None = None,
    rules: Rules | str = AMERICAN,
) -> str:
    """The text of a lesson file that starts from this position, ready to edit.

    Each has an id of its own, so that no two share progress and several can go in one file.
    """
    position, side, rules = as_position(position), as_side(side), as_rules(rules)
    roll = None if dice is None else as_roll(dice)
    name = "my-lesson-" + "".join(secrets.choice("bcdfghjkmnpqrstvwxz") for _ in range(5))
    keys: dict[str, object] = {"id": name, "title": "My lesson", "variant": rules.code}
    if not rules.name:
        keys["variant"] = rules.variant
        keys |= {f"house_rules.{option}": value for option, value in rules.house_rules.items()}
    keys |= {"position": str(position), "side": side.value}
    plays = legal_plays(position, side, roll, rules) if roll else []
    if roll:
        keys["dice"] = write_roll(roll)
    keys["text"] = "Say here what the learner should notice."
    if plays:
        keys |= {"task": "Play the roll.", "until": "stage", "goal.moves": len(plays[0].steps)}
        advice = (
            "Change the goal to what the play must achieve, like goal.hit = 18 or goal.safe = true."
        )
    else:
        if roll:
            keys["rolled"] = False
        keys |= {"task": "Point at your home board.", "answer": "my home", "need": "any"}
        advice = "For a move exercise, replace answer and need with dice and a goal."
    keys |= {"hints": ["A gentle hint.", "A stronger one."], "success": "Well done."}
    lines = [f"{key} = {json.dumps(value)}" for key, value in keys.items()]
    return "\n".join([f"format = {FORMAT}", "", "[[lesson]]", *lines, f"# {advice}", ""])
