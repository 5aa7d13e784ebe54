"""A game in sentences: what happened, where things stand, and what to do next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias

from acey_widgets.engine import events as ev
from acey_widgets.engine.dice import is_acey_deucey
from acey_widgets.engine.journal import Action
from acey_widgets.engine.match import Match
from acey_widgets.engine.position import Position, checkers_in_play
from acey_widgets.engine.stages import Stage, StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase, Place, Side
from acey_widgets.text.wording import counted, listed

Names: TypeAlias = Mapping[Side, str]

_STAGE_NOUNS = {
    StageKind.ROLL: "the roll",
    StageKind.NAMED_DOUBLE: "the named double",
    StageKind.COMPLEMENT: "the complement",
    StageKind.ROLL_AGAIN: "the extra roll",
}


def actor(action: Action) -> Side | None:
    """Who made an action: nobody for the opening roll, and either side for a resignation."""
    return action.after.resigned or action.before.turn


def called(side: Side, names: Names | None = None) -> str:
    """A side as sentences name it: "White", or "Ada (White)"."""
    name = (names or {}).get(side)
    return f"{name} ({side.title()})" if name else side.title()


def tell(
    events: Iterable[ev.Event], names: Names | None = None, numbering: Side | None = None
) -> str:
    """Events as a few sentences. Points are in `numbering`: by default, each mover's own."""
    return " ".join(filter(None, (_sentence(event, names, numbering) for event in events)))


def _sentence(event: ev.Event, names: Names | None, numbering: Side | None) -> str:
    if isinstance(event, ev.Undone):
        return f"Taken back: {_sentence(event.events[0], names, numbering)}"
    if isinstance(event, ev.OpeningRolled):
        result = f"{called(event.starter, names)} starts" if event.starter else "a tie"
        return f"White rolls {event.dice[0]} and Black rolls {event.dice[1]}: {result}."
    who = called(event.side, names)
    match event:
        case ev.Rolled(dice=(first, second)):
            kind = ": acey-deucey!" if is_acey_deucey((first, second)) else "."
            return f"{who} rolls {first}-{second}{': a double.' if first == second else kind}"
        case ev.Moved():
            return _movement(event, who, numbering)
        case ev.DoubleNamed(number=number):
            return f"{who} names double {number}."
        case ev.StageEarned(stage=stage):
            return _reward(stage)
        case ev.DiceLost():
            return loss(event, numbering)
        case ev.Resigned():
            return f"{who} resigns."
        case ev.GameWon(score=score):
            return f"{who} wins and scores {counted(score, 'point')}."
    return ""


def _numbered(event: ev.Moved, numbering: Side | None) -> Step:
    def turned(place: Place) -> Place:
        return 25 - place if isinstance(place, int) else place

    step = event.step
    if numbering is event.side.opponent:
        return replace(step, source=turned(step.source), target=turned(step.target))
    return step


def _movement(event: ev.Moved, who: str, numbering: Side | None) -> str:
    step = _numbered(event, numbering)
    if step.target == "off":
        return f"{who} bears a checker off from the {step.source}-point."
    if step.source == "waiting":
        action = f"enters a checker on the {step.target}-point"
    elif step.source == "bar":
        action = f"comes back from the bar on the {step.target}-point"
    else:
        action = f"moves from {step.source} to {step.target}"
    hit = f" and hits: {event.side.opponent.title()}'s checker goes to the bar" * step.hit
    return f"{who} {action}{hit}."


def _reward(stage: Stage) -> str:
    if stage.kind is StageKind.NAMED_DOUBLE:
        return "That earns a double of any number."
    if stage.kind is StageKind.COMPLEMENT:
        return f"That earns the complement: four {stage.dice[0]}s."
    return "That earns another roll."


def loss(lost: ev.DiceLost, numbering: Side | None = None) -> str:
    """Why dice went unplayed, and what was forfeited with them."""
    why = lost.why_turned if numbering is lost.side.opponent else lost.why.message
    if not lost.forfeited:
        return why
    stages = listed(_STAGE_NOUNS[stage.kind] for stage in lost.forfeited)
    verb = "is" if len(lost.forfeited) == 1 else "are"
    return f"{why} Not every die was played, so {stages} {verb} lost."


def notation(event: ev.Event, numbering: Side | None = None) -> str:
    """An action's first event in short: "6-5", "13/10*" or "double 4"."""
    match event:
        case ev.Moved():
            return str(_numbered(event, numbering))
        case ev.Rolled(dice=dice):
            return f"{dice[0]}-{dice[1]}"
        case ev.DoubleNamed(number=number):
            return f"double {number}"
        case ev.Resigned():
            return "resigns"
    return "start"


def describe(position: Position, left_out: int = 0) -> str:
    """Where every checker is, for someone who cannot see the board."""

    def stack(place: Place, count: int) -> str:
        if isinstance(place, int):
            return f"{count} on the {place}-point"
        return f"{count} {'on the bar' if place == 'bar' else place}"

    def stacks(side: Side) -> str:
        return listed(stack(*each) for each in checkers_in_play(position, side, left_out).items())

    return " ".join(f"{side.title()} has {stacks(side)}." for side in Side)


def prompt(state: State, names: Names | None = None) -> str:
    """One line that says whose turn it is and what to do next."""
    if state.turn is None:
        return "Roll to see who starts: one die each, and the higher goes first."
    who = called(state.turn, names)
    if state.phase is Phase.OVER:
        resigned = [ev.Resigned(state.resigned)] if state.resigned else []
        return tell([*resigned, ev.GameWon(state.turn, state.score)], names)
    if state.phase is Phase.NAME_DOUBLE:
        return f"{who}: acey-deucey! Name any double to play."
    if state.phase is Phase.ROLL:
        return f"{who}: roll {'again' if extra_roll_due(state) else 'the dice'}."
    left = state.dice_left
    dice = listed(left)
    if len(left) > 1 and left[0] == left[1]:
        dice = counted(len(left), str(left[0]))
    return f"{who} to play {dice}: {_task(state)}."


def match_result(match: Match, names: Names | None = None) -> str:
    """How a match stands once a game of it is over."""
    (low, _), (high, leader) = sorted((points, side) for side, points in match.score.items())
    who = called(leader, names)
    if match.winner:
        return f"{who} wins the match by {high} to {low}."
    if high == low:
        return f"The match is level at {high} each."
    return f"{leader.title()} leads the match by {high} to {low}."


def turn_ended(state: State) -> bool:
    """Whether `state.chain` is what is left of the previous side's turn."""
    finished = state.lost is not None or state.stage == len(state.chain)
    return state.phase is Phase.ROLL and bool(state.chain) and finished


def extra_roll_due(state: State) -> bool:
    """Whether the roll to come was earned within this turn."""
    return state.phase is Phase.ROLL and bool(state.chain) and not turn_ended(state)


def _task(state: State) -> str:
    mine = state.position.checkers(state.mover)
    if "bar" in mine:
        return "bring your checker back from the bar"
    if state.position.all_home(state.mover):
        return "pick a checker to bear off" + " or move" * (not state.rules.freeze_when_home)
    if "waiting" not in mine:
        return "pick a checker to move"
    if state.rules.enter_all_first or mine.keys() <= {"waiting", "off"}:
        return "pick a waiting checker to enter"
    return "enter a waiting checker, or move one"
