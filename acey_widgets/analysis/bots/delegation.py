"""Letting a computer player do its thinking somewhere else, such as in another process."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from acey_widgets.analysis.bots.players import Player, _Expert, _Intermediate
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase

Result = TypeVar("Result")


class Think(Protocol):
    """Calls a function, here or elsewhere."""

    def __call__(self, function: Callable[..., Result], /, *arguments: object) -> Result: ...


def think_here(function: Callable[..., Result], /, *arguments: object) -> Result:
    """The plain `Think`."""
    return function(*arguments)


def choice_of(player: Player, state: State) -> Sequence[Step] | int:
    """The steps to play, or the double to name."""
    pending = PendingStages.of(state)
    if state.phase is Phase.NAME_DOUBLE:
        return player._name_double(pending)
    return pending.steps_to(player._play(pending)[0])


def act_through(think: Think, player: Player, game: Game) -> None:
    """As `player.act`, with the levels that use the network doing so through `think`."""
    deciding = game.phase in (Phase.MOVE, Phase.NAME_DOUBLE)
    if not (deciding and type(player) in (_Intermediate, _Expert)):
        player.act(game)
        return
    # A copy in another process would draw the same random numbers every time.
    choice = think(choice_of, player._seeded(player.random.getrandbits(63)), game.state)
    if isinstance(choice, int):
        game.name_double(choice)
    else:
        game.play(choice)
