"""The kind "game": a whole game against the computer, with advice at every step."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.analysis.bots import players
from acey_widgets.analysis.bots.delegation import choice_of
from acey_widgets.analysis.jobs import Slow, run_here, then
from acey_widgets.display.marks import PlainArrow
from acey_widgets.engine.game import Game
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import ROLLING
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.commands import ROLL, Command
from acey_widgets.lessons.format.exercise import Exercise, Key
from acey_widgets.lessons.kinds.attempt import Attempt, Feedback, Status
from acey_widgets.lessons.kinds.definition import KindDefinition, Presentation
from acey_widgets.lessons.kinds.game_advice import advice
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

OPPONENT = Key("opponent", lambda value, _: fields.one_of(value, players.LEVELS), "novice")


class GameAttempt(Attempt[Exercise]):
    """Passed by playing to the end, whoever wins."""

    _chosen: tuple[State, tuple[Command, ...]] | None = None

    def _set_up(self) -> None:
        super()._set_up()
        self._suggested: tuple[Command, ...] = ()
        self.hints.clear()
        self._opponent = players.named(OPPONENT.of(self.lesson))
        self._advise()

    def _advise(self) -> None:
        words = advice(self.game.state, self.lesson.side)
        self.feedback = Feedback("note", self.lesson._worded(words))

    def resume(self, game: Game) -> None:
        """Go on with a saved game, which must have begun as this one does."""
        ours, its = self.game.start, game.start
        if (its.rules, its.position, its.turn) != (ours.rules, ours.position, ours.turn):
            raise Refused(
                msg(
                    "That game has other rules or another start than this exercise. Open it on an "
                    "ordinary board."
                )
            )
        self._adopt(game)
        with self._acting():
            self._react()

    @property
    def _learner_acts(self) -> bool:
        return self.status is Status.TRYING and self.game.turn is not self.lesson.side.opponent

    @property
    def hints_left(self) -> int:
        return int(self._learner_acts and not self.hints)

    @property
    def arrows(self) -> tuple[PlainArrow, ...]:
        steps = [command for command in self._suggested if isinstance(command, Step)]
        return tuple((self.lesson.side, step.source, step.target) for step in steps)

    def hint(self) -> str | None:
        if not self.hints_left:
            return None
        self._suggested = run_here(self._best())
        hint = msg("A strong player would {moves}.", moves=in_words(self._suggested))
        self.hints.append(self.lesson._worded(hint))
        return self.hints[-1]

    def show(self) -> None:
        """Make the next play for the learner. The game goes on."""
        if self._learner_acts:
            with self._acting():
                self._demonstrate()
                self._react()

    def prepare_hint(self) -> Slow[None]:
        return then(self._best(), lambda _: None) if self._learner_acts else None

    prepare_show = prepare_hint

    def _best(self) -> Slow[tuple[Command, ...]]:
        state = self.game.state

        def keep(choice: Sequence[Step] | int) -> tuple[Command, ...]:
            self._chosen = state, (choice,) if isinstance(choice, int) else tuple(choice)
            return self._chosen[1]

        if state.phase in ROLLING:
            return (ROLL,)
        if self._chosen and self._chosen[0] == state:
            return self._chosen[1]
        return choice_of(players.named("expert"), state).then(keep)

    def _demonstrate(self) -> str:
        self._play(commands := run_here(self._best()))
        return in_words(commands)

    def _reply(self) -> None:
        if not self._hosted and self.game.turn is self.lesson.side.opponent:
            while self.game.turn is not self.lesson.side and self.game.winner is None:
                self._opponent.act(self.game)

    def _take_back(self) -> None:
        if not self._hosted:
            super()._take_back()

    def _react(self) -> None:
        self._reply()
        self._suggested = ()
        self.hints.clear()
        side, winner = self.lesson.side, self.game.winner
        if winner is None:
            self._advise()
        elif winner is side:
            self._succeed(msg("You won!"))
        elif self.game.state.resigned:
            self._conclude(Status.MISSED, "note", msg("You resigned, so this game does not count."))
        else:
            self._succeed(
                msg("{side} got there first, as the dice will sometimes have it.", side=winner.noun)
            )


def _prove(lesson: Exercise, limit: int) -> list[str]:
    game, player = GameAttempt(lesson).game.copy(), players.named("random", seed=1)
    if game.winner:
        raise Refused(msg("the game is over before it starts."))
    for _ in range(10_000):
        player.act(game)
        if game.winner:
            return []
    raise Refused(msg("the search gave up: a trial game did not end in 10,000 plays."))


def _present(attempt: GameAttempt) -> Presentation:
    winner = attempt.game.winner
    result = msg("The game is over: {side} has won.", side=winner.noun) if winner else None
    return Presentation("moving", result, opponent=OPPONENT.of(attempt.lesson))


GAME = KindDefinition(
    keys=(OPPONENT,),
    acting_options=(),  # a game can be played under any rules
    attempt=GameAttempt,
    prove=_prove,
    paper=None,
    present=_present,
    resume=GameAttempt.resume,
)
