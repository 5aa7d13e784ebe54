"""One game under two sets of rules, kept in step for as long as the rules allow."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from acey_widgets.analysis.comparison import divergence
from acey_widgets.engine.dice import Roll
from acey_widgets.engine.errors import IllegalMove
from acey_widgets.engine.events import DoubleNamed, Moved, OpeningRolled, Resigned, Rolled
from acey_widgets.engine.game import Game, share_lock
from acey_widgets.engine.journal import Action
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import RULE_OPTIONS, Rules
from acey_widgets.engine.terms import Side
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.wording import listed


class PairedGames:
    """Two games with the same start and the same dice. `dice`, if given, are already rolled."""

    def __init__(
        self, rules: Iterable[Rules], position: Position, side: Side, dice: Roll | None, seed: int
    ) -> None:
        script = [dice] if dice else None
        self.games = [
            Game(each, position=position, turn=side, dice=script, seed=seed) for each in rules
        ]
        # With a lock each, a cell on one game and a click on the other could wait for ever.
        share_lock(*self.games)
        if dice:
            for game in self.games:
                game.roll()
        self._shared = self.games[0].action_count
        """How many actions the games have in common."""
        self.causes = self._find_causes()
        """The options that make them differ after those actions."""

    @property
    def together(self) -> bool:
        """Whether both games have made the same actions, and stand at the same moment."""
        first, second = self.games
        in_step = first.action_count == second.action_count == self._shared
        return in_step and divergence.same_moment(first.state, second.state)

    def follow(self, leader: Game) -> bool:
        """Repeat in the other game what `leader` has done. Says whether it played anything."""
        other = self.games[leader is self.games[0]]
        history = leader.history
        pairs = zip(history, other.history[: self._shared], strict=False)
        alike = (ours.events[0] == theirs.events[0] for ours, theirs in pairs)
        kept = next(
            (i for i, same in enumerate(alike) if not same), min(len(history), self._shared)
        )
        with other.atomic():
            if kept < self._shared:
                while other.action_count > kept:
                    other.undo()
            self._shared = kept
            with suppress(IllegalMove):
                while other.action_count == self._shared < len(history):
                    if not divergence.same_moment(history[self._shared].before, other.state):
                        break
                    _repeat(history[self._shared], other)
                    self._shared += 1
            self.causes = self._find_causes()
        return self._shared > kept

    def verdict(self, rules: Rules) -> tuple[str, str]:
        """A heading, and what one game's rules have to say."""
        if not self.causes:
            return msg("The same so far."), msg("Play on either board, and the other follows.")
        names = listed(RULE_OPTIONS[name].topic for name in self.causes)
        here = all(game.action_count == self._shared for game in self.games)
        heading = msg("Here they part: {rules}.") if here else msg("They parted over {rules}.")
        sentences = (RULE_OPTIONS[name].sentences[getattr(rules, name)] for name in self.causes)
        return heading.format(rules=names), joined(sentences)

    def _find_causes(self) -> tuple[str, ...]:
        first, second = (game.copy(self._shared) for game in self.games)
        return divergence.causes(first.history, second.state)


def _repeat(action: Action, game: Game) -> None:
    match action.events[0]:
        case Rolled(dice=dice, by_hand=by_hand) | OpeningRolled(dice=dice, by_hand=by_hand):
            game.roll(dice if by_hand else None)
        case Moved(step=step):
            game.move(step.source, step.die)
        case DoubleNamed(number=number):
            game.name_double(number)
        case Resigned(side=side):
            game.resign(side)
