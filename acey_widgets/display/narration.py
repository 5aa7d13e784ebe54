"""A game in sentences: what happened, where things stand, and what to do next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias

from acey_widgets.engine import events as ev
from acey_widgets.engine.dice import is_acey_deucey, write_roll
from acey_widgets.engine.journal import Action
from acey_widgets.engine.match import Match
from acey_widgets.engine.position import Position, checkers_in_play
from acey_widgets.engine.stages import Stage, StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase, Place, Side, mirror
from acey_widgets.text.messages import joined, msg, nmsg, pmsg
from acey_widgets.text.wording import dice_of, faces, listed

Names: TypeAlias = Mapping[Side, str]

_STAGE_NOUNS = {
    StageKind.ROLL: msg("the roll"),
    StageKind.NAMED_DOUBLE: msg("the named double"),
    StageKind.COMPLEMENT: msg("the complement"),
    StageKind.ROLL_AGAIN: msg("the extra roll"),
}
_MOVEMENTS = {
    "waiting": (
        msg("{who} enters a checker on the {target}-point."),
        msg(
            "{who} enters a checker on the {target}-point and hits: "
            "{other}'s checker goes to the bar."
        ),
    ),
    "bar": (
        msg("{who} comes back from the bar on the {target}-point."),
        msg(
            "{who} comes back from the bar on the {target}-point and hits: "
            "{other}'s checker goes to the bar."
        ),
    ),
    "point": (
        msg("{who} moves from {source} to {target}."),
        msg("{who} moves from {source} to {target} and hits: {other}'s checker goes to the bar."),
    ),
}
"""By where the checker starts: without a hit, and with one."""


def actor(action: Action) -> Side | None:
    """Who made an action: nobody for the opening roll, and either side for a resignation."""
    return action.after.resigned or action.before.turn


def called(side: Side, names: Names | None = None) -> str:
    """A side as sentences name it: "White", or "Ada (White)"."""
    name = (names or {}).get(side)
    return (
        pmsg("a player, in a sentence", "{name} ({side})", name=name, side=side.label)
        if name
        else side.noun
    )


def tell(
    events: Iterable[ev.Event], names: Names | None = None, numbering: Side | None = None
) -> str:
    """Events as a few sentences. Points are in `numbering`: by default, each mover's own."""
    return joined(_sentence(event, names, numbering) for event in events)


def _sentence(event: ev.Event, names: Names | None, numbering: Side | None) -> str:
    if isinstance(event, ev.Undone):
        return msg("Taken back: {sentence}", sentence=_sentence(event.events[0], names, numbering))
    if isinstance(event, ev.OpeningRolled):
        white, black = event.dice
        if event.starter is None:
            return msg(
                "White rolls {white} and Black rolls {black}: a tie.", white=white, black=black
            )
        return msg(
            "White rolls {white} and Black rolls {black}: {who} starts.",
            white=white,
            black=black,
            who=called(event.starter, names),
        )
    who = called(event.side, names)
    match event:
        case ev.Rolled(dice=(first, second)):
            roll = write_roll((first, second))
            if is_acey_deucey((first, second)):
                return msg("{who} rolls {roll}: acey-deucey!", who=who, roll=roll)
            if first == second:
                return msg("{who} rolls {roll}: a double.", who=who, roll=roll)
            return msg("{who} rolls {roll}.", who=who, roll=roll)
        case ev.Moved():
            return _movement(event, who, numbering)
        case ev.DoubleNamed(number=number):
            return msg("{who} names double {number}.", who=who, number=number)
        case ev.StageEarned(stage=stage):
            return _reward(stage)
        case ev.DiceLost():
            return loss(event, numbering)
        case ev.Resigned():
            return msg("{who} resigns.", who=who)
        case ev.GameWon(score=score):
            return nmsg(
                "{who} wins and scores {count} point.",
                "{who} wins and scores {count} points.",
                score,
                who=who,
            )
    return ""


def _numbered(event: ev.Moved, numbering: Side | None) -> Step:
    step = event.step
    if numbering is event.side.opponent:
        return replace(step, source=mirror(step.source), target=mirror(step.target))
    return step


def _movement(event: ev.Moved, who: str, numbering: Side | None) -> str:
    step = _numbered(event, numbering)
    if step.target == "off":
        return msg("{who} bears a checker off from the {point}-point.", who=who, point=step.source)
    plain, hitting = _MOVEMENTS["point" if isinstance(step.source, int) else step.source]
    return (hitting if step.hit else plain).format(
        who=who, source=step.source, target=step.target, other=event.side.opponent.noun
    )


def _reward(stage: Stage) -> str:
    if stage.kind is StageKind.NAMED_DOUBLE:
        return msg("That earns a double of any number.")
    if stage.kind is StageKind.COMPLEMENT:
        return msg("That earns the complement: four {faces}.", faces=faces(stage.dice[0]))
    return msg("That earns another roll.")


def loss(lost: ev.DiceLost, numbering: Side | None = None) -> str:
    """Why dice went unplayed, and what was forfeited with them."""
    why = lost.why_turned if numbering is lost.side.opponent else lost.why.message
    if not lost.forfeited:
        return why
    stages = listed(_STAGE_NOUNS[stage.kind] for stage in lost.forfeited)
    forfeit = nmsg(
        "Not every die was played, so {stages} is lost.",
        "Not every die was played, so {stages} are lost.",
        len(lost.forfeited),
        stages=stages,
    )
    return joined([why, forfeit])


def notation(event: ev.Event, numbering: Side | None = None) -> str:
    """An action's first event in short: "6-5", "13/10*" or "double 4"."""
    match event:
        case ev.Moved():
            return str(_numbered(event, numbering))
        case ev.Rolled(dice=dice):
            return write_roll(dice)
        case ev.DoubleNamed(number=number):
            return pmsg("in the log's margin", "double {number}", number=number)
        case ev.Resigned():
            return pmsg("in the log's margin", "resigns")
    return pmsg("in the log's margin", "start")


def describe(position: Position, left_out: int = 0) -> str:
    """Where every checker is, for someone who cannot see the board."""

    def stack(place: Place, count: int) -> str:
        if isinstance(place, int):
            return msg("{n} on the {point}-point", n=count, point=place)
        if place == "bar":
            return msg("{n} on the bar", n=count)
        return msg("{n} off", n=count) if place == "off" else msg("{n} waiting", n=count)

    def stacks(side: Side) -> str:
        return listed(stack(*each) for each in checkers_in_play(position, side, left_out).items())

    return joined(msg("{side} has {stacks}.", side=side.noun, stacks=stacks(side)) for side in Side)


def prompt(state: State, names: Names | None = None) -> str:
    """One line that says whose turn it is and what to do next."""
    if state.turn is None:
        return msg("Roll to see who starts: one die each, and the higher goes first.")
    who = called(state.turn, names)
    if state.phase is Phase.OVER:
        resigned = [ev.Resigned(state.resigned)] if state.resigned else []
        return tell([*resigned, ev.GameWon(state.turn, state.score)], names)
    if state.phase is Phase.NAME_DOUBLE:
        return msg("{who}: acey-deucey! Name any double to play.", who=who)
    if extra_roll_due(state):
        return msg("{who}: roll again.", who=who)
    if state.phase is Phase.ROLL:
        return msg("{who}: roll the dice.", who=who)
    left = state.dice_left
    dice = listed(left)
    if len(left) > 1 and left[0] == left[1]:
        dice = dice_of(len(left), left[0])
    return _task(state).format(who=who, dice=dice)


def match_result(match: Match, names: Names | None = None) -> str:
    """How a match stands once a game of it is over."""
    (low, _), (high, leader) = sorted((points, side) for side, points in match.score.items())
    who = called(leader, names)
    if match.winner:
        return msg("{who} wins the match by {high} to {low}.", who=who, high=high, low=low)
    if high == low:
        return msg("The match is level at {score} each.", score=high)
    return msg("{side} leads the match by {high} to {low}.", side=leader.noun, high=high, low=low)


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
        return msg("{who} to play {dice}: bring your checker back from the bar.")
    if state.position.all_home(state.mover):
        if state.rules.freeze_when_home:
            return msg("{who} to play {dice}: pick a checker to bear off.")
        return msg("{who} to play {dice}: pick a checker to bear off or move.")
    if "waiting" not in mine:
        return msg("{who} to play {dice}: pick a checker to move.")
    if state.rules.enter_all_first or mine.keys() <= {"waiting", "off"}:
        return msg("{who} to play {dice}: pick a waiting checker to enter.")
    return msg("{who} to play {dice}: enter a waiting checker, or move one.")
