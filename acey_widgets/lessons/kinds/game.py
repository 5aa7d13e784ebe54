"""The guided game: a whole game against the computer, with a word of advice at every step."""

from __future__ import annotations

from acey_widgets.analysis.bots import players
from acey_widgets.display.marks import Arrow
from acey_widgets.engine.dice import is_acey_deucey
from acey_widgets.engine.events import DoubleNamed, Moved
from acey_widgets.engine.game import Game
from acey_widgets.engine.routes import legal_routes
from acey_widgets.engine.stages import StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase, Side
from acey_widgets.lessons.format.commands import ROLL, Command
from acey_widgets.lessons.kinds.attempt import Attempt, Feedback, Status
from acey_widgets.lessons.phrases import in_words


def advice(state: State, side: Side) -> str:
    """The rule that matters most just now, for the learner who plays `side`."""
    other = side.opponent.title()
    if state.phase is Phase.OPENING:
        return "Roll to see who starts. You each throw one die, and the higher goes first."
    if state.turn is not side:
        return f"{other} plays next, once you have ended your turn."
    if state.phase is Phase.NAME_DOUBLE:
        return (
            "Name a double. Look for one that you can play in full, to keep the rest of the turn."
        )
    if state.phase is Phase.MOVE:
        return _advice_on_moving(state, other)
    if state.position.count(side, "bar"):
        return (
            "You have been hit. Roll: the checker on the bar must come back before any other moves."
        )
    return "Your turn to roll."


def _advice_on_moving(state: State, other: str) -> str:
    side, rules, stage = state.mover, state.rules, state.chain[state.stage]
    mine = state.position.checkers(side)
    if "bar" in mine:
        return (
            f"The bar comes first: bring that checker back in, on an open point in {other}'s home."
        )
    if hit := next((s for route in legal_routes(state) for s in route.steps if s.hit), None):
        return f"{other} has a blot on your {hit.target}-point, and you may hit it if you like."
    if stage.kind is StageKind.COMPLEMENT:
        return f"Now the complement, from the underside of the dice: four {stage.dice[0]}s."
    if stage.kind is StageKind.ROLL and is_acey_deucey(stage.dice):
        return "Acey-deucey! Play the 1 and the 2, and you may then name any double."
    if state.position.all_home(side):
        if rules.exact_bear_off:
            return "Everyone is home. Each die bears off a checker from the point with its number."
        return "Everyone is home, so bear off. A die too big for any checker takes the rearmost."
    if len(stage.dice) == 4:
        more = " Play all four, and the complement follows." * (
            StageKind.COMPLEMENT in (later.kind for later in state.chain)
        )
        return (
            f"A double is four moves of {stage.dice[0]}. Checkers moved in pairs stay safe.{more}"
        )
    if "waiting" in mine:
        return "Enter a waiting checker, or move one that is in. Two on a point cannot be hit."
    if all(isinstance(place, int) and place <= 12 for place in mine):
        spread = " Spread them over all six points, since only exact numbers bear off."
        return "Bring the last checkers into your home board." + spread * rules.exact_bear_off
    return "Head for home, and try not to leave a checker alone where it can be hit."


class GameAttempt(Attempt):
    """Passed by playing to the end, whoever wins."""

    def _set_up(self) -> None:
        super()._set_up()
        self._suggested: tuple[Command, ...] = ()
        self.hints.clear()
        self._opponent = players.named(self.lesson.opponent)
        self.feedback = Feedback("note", advice(self.game.state, self.lesson.side))

    def resume(self, game: Game) -> None:
        """Go on with a saved game, which must have begun as this one does."""
        ours, its = self.game.start, game.start
        if (its.rules, its.position, its.turn) != (ours.rules, ours.position, ours.turn):
            raise ValueError(
                "That game has other rules or another start than this exercise. "
                "Open it on an ordinary board."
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
    def arrows(self) -> tuple[Arrow, ...]:
        steps = [command for command in self._suggested if isinstance(command, Step)]
        return tuple((self.lesson.side, step.source, step.target) for step in steps)

    def hint(self) -> str | None:
        if not self.hints_left:
            return None
        self._suggested = self._best()
        self.hints.append(f"A strong player would {in_words(self._suggested)}.")
        return self.hints[-1]

    def show(self) -> None:
        """Make the next play for the learner. The game goes on."""
        if self._learner_acts:
            with self._acting():
                self._demonstrate()
                self._react()

    def _best(self) -> tuple[Command, ...]:
        if self.game.phase in (Phase.OPENING, Phase.ROLL):
            return (ROLL,)
        trial = self.game.copy()
        players.named("expert").act(trial)
        events = [action.events[0] for action in trial.history_from(self.game.action_count)]
        return tuple(
            event.step if isinstance(event, Moved) else event.number
            for event in events
            if isinstance(event, Moved | DoubleNamed)
        )

    def _demonstrate(self) -> str:
        self._play(commands := self._best())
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
            self.feedback = Feedback("note", advice(self.game.state, side))
        elif winner is side:
            self._succeed("You won!")
        else:
            self._succeed(f"{winner.title()} got there first, as the dice will sometimes have it.")
