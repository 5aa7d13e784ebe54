"""A computer player's next action, with its thinking as a job."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from acey_widgets.analysis.bots.players import Player, _Expert, _Intermediate
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase


def choice_of(player: Player, state: State) -> Job[Sequence[Step] | int]:
    """The steps that a built-in player would play, or the double that it would name."""
    # A copy in another process would draw the same random numbers every time.
    return Job.of(partial(_choose, player._seeded(player.random.getrandbits(63)), state))


def act(player: Player, game: Game) -> Slow[None]:
    """As `player.act`. Only the levels that use the network are slow enough to need a job."""
    deciding = game.phase in (Phase.MOVE, Phase.NAME_DOUBLE)
    if not (deciding and type(player) in (_Intermediate, _Expert)):
        player.act(game)
        return None
    return choice_of(player, game.state).then(
        lambda choice: game.name_double(choice) if isinstance(choice, int) else game.play(choice)
    )


def _choose(player: Player, state: State) -> Sequence[Step] | int:
    pending = PendingStages.of(state)
    if state.phase is Phase.NAME_DOUBLE:
        return player._name_double(pending)
    return pending.steps_to(player._play(pending)[0])
