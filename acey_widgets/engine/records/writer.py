"""Writing a game as a record: a heading, then a line for each roll and each named double."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from acey_widgets.engine.dice import DiceSupply, Roll
from acey_widgets.engine.events import DoubleNamed, Moved, OpeningRolled, Resigned, Rolled
from acey_widgets.engine.journal import Action
from acey_widgets.engine.match import Match
from acey_widgets.engine.position import Position
from acey_widgets.engine.records.format import (
    AWAITS_DONE,
    BY_HAND,
    NEWEST_VERSION,
    NO_MOVE,
    PLAIN_VERSION,
    TITLE,
)
from acey_widgets.engine.records.side_lines import is_clearly_a_name
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step, step_of, write_steps
from acey_widgets.engine.terms import Phase, Side
from acey_widgets.text.wording import counted


class Heading(NamedTuple):
    """All that a record says before its first roll."""

    start: State
    names: Mapping[Side, str]
    supply: DiceSupply
    seats: Mapping[Side, str]
    match: Match | None


class RecordWriter:
    """One game's. A board saves after every move, so only what has changed is written again."""

    def __init__(self) -> None:
        self._heading: Heading | None = None
        self._heading_lines: list[str] = []
        self._actions: list[Action] = []
        self._body: list[str] = []
        self._line_starts: list[int] = []
        """For each line of the body, the index of its first action."""

    def write(self, heading: Heading, actions: Sequence[Action], *, awaits_done: bool) -> str:
        """The text that `read_record` turns back into this game."""
        if heading != self._heading:
            self._heading, self._heading_lines = heading, list(_heading_lines(*heading))
        self._update_body(actions)
        is_plain = not (heading.seats or heading.match or (actions and actions[-1].after.resigned))
        title = f"{TITLE} {PLAIN_VERSION if is_plain else NEWEST_VERSION}"
        lines = [title, *self._heading_lines, "", *self._body, AWAITS_DONE if awaits_done else ""]
        return "\n".join(lines).rstrip("\n") + "\n"

    def _update_body(self, actions: Sequence[Action]) -> None:
        """Write it again from the line of the last action that still stands."""
        kept = min(len(self._actions), len(actions))
        while kept and actions[kept - 1] is not self._actions[kept - 1]:
            kept -= 1
        if kept == len(self._actions) == len(actions):
            return
        start = 0
        while self._line_starts:
            if (start := self._line_starts.pop()) < kept:
                break
        tail = self._actions[start:] = actions[start:]
        self._body[len(self._line_starts) :] = _action_lines(tail)
        self._line_starts += [
            index for index, each in enumerate(tail, start) if not isinstance(each.events[0], Moved)
        ]

    def __reduce__(self) -> tuple[type[RecordWriter], tuple[()]]:
        return RecordWriter, ()


def _action_lines(actions: Sequence[Action]) -> list[str]:
    """A record's lines for a run of actions that does not begin with a move."""
    groups: list[list[Action]] = []
    for action in actions:
        if isinstance(action.events[0], Moved):
            groups[-1].append(action)
        else:
            groups.append([action])
    lines = [_line(first, moves) for first, *moves in groups]
    if actions and (winner := actions[-1].after.winner):
        lines.append(f"# {winner.title()} wins {counted(actions[-1].after.score, 'point')}.")
    return lines


def _heading_lines(
    start: State,
    names: Mapping[Side, str],
    supply: DiceSupply,
    seats: Mapping[Side, str],
    match: Match | None,
) -> Iterator[str]:
    yield f"Rules: {start.rules.variant.title()}"
    if house := start.rules.house_rules:
        words: dict[object, str] = {True: "yes", False: "no"}
        options = (f"{name}={words.get(value, value)}" for name, value in house.items())
        yield f"House rules: {', '.join(options)}"
    for side in Side:
        if name := names.get(side):
            yield f"{side.title()}: {_name(name)}"
    if start.position != Position():
        yield f"Position: {start.position}"
    if start.turn:
        yield f"First: {start.turn.title()}"
    yield f"Seed: {supply.seed}"
    if supply.script:
        yield f"Script: {' '.join(map(_roll, supply.script))}"
    if seats:
        yield "Seats: " + ", ".join(
            f"{side.title()} {seats[side]}" for side in Side if side in seats
        )
    if match:
        yield f"Match: to {match.target}, White {match.white}, Black {match.black}"


def _name(name: str) -> str:
    """The name as it is, or quoted if it would be read back as anything else."""
    plain = name.isprintable() and name == " ".join(name.split()) and not name.startswith('"')
    if plain and is_clearly_a_name(name):
        return name
    quoted = json.dumps(name, ensure_ascii=False)
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in quoted)


def _roll(dice: Roll) -> str:
    return f"{dice[0]}-{dice[1]}"


def _line(first: Action, moves: Sequence[Action]) -> str:
    match first.events[0]:
        case OpeningRolled(by_hand=by_hand):
            rolls = [_roll(each.dice) for each in first.events if isinstance(each, OpeningRolled)]
            return f"Opening {' '.join(rolls)}" + f" {BY_HAND}" * by_hand
        case Resigned(side):
            return f"{side.title()} resigns"
        case Rolled(side, dice, by_hand):
            head = f"{side.title()} {_roll(dice)}" + f" {BY_HAND}" * by_hand
        case DoubleNamed(side, number):
            head = f"{side.title()} names {number}"
    played = _moves(moves) if first.after.phase is Phase.MOVE else NO_MOVE
    return f"{head}: {played}".rstrip()


def _moves(moves: Sequence[Action]) -> str:
    words: list[str] = []
    run: list[Step] = []
    for action in moves:
        moved = action.events[0]
        assert isinstance(moved, Moved)
        if _needs_its_die(action.before, moved.step):
            words += [write_steps(run), f"{moved.step} with {moved.step.die}"]
            run = []
        else:
            run.append(moved.step)
    return " ".join(filter(None, [*words, write_steps(run)]))


def _needs_its_die(before: State, step: Step) -> bool:
    """Where either die bears a checker off, plain notation means the smaller."""
    if step.target != "off" or step.die == min(before.dice_left):
        return False
    steps = map(step_of, before.legal_hops())
    return any(
        each.source == step.source and each.target == "off" and each.die < step.die
        for each in steps
    )
