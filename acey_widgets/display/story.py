"""A finished stretch of a game as steps and turns, each with a caption."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence

from acey_widgets.display.narration import Names, actor, called, tell
from acey_widgets.engine.events import TurnEnded
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import quoted, whole_number
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MAX_CAPTION = 1000


class Story:
    """A private copy of a game. Step `n` is the moment after its first `n` actions."""

    def __init__(
        self, game: Game, names: Names | None = None, captions: Mapping[int, str] | None = None
    ) -> None:
        self.game = game.copy()
        self.names = game.names if names is None else names
        self.captions = captions or {}
        """By step: what is said in the narration's place."""
        self.actions = self.game.history
        self.last = len(self.actions)
        ends = (
            step
            for step, action in enumerate(self.actions, 1)
            if isinstance(action.events[-1], TurnEnded)
        )
        self._breaks = sorted({0, *ends, self.last})

    def __reduce__(self) -> tuple[object, ...]:
        # Its record is a twentieth of the size of its actions, and is written sooner.
        return _from_record, (self.game.dumps(), self.names, self.captions)

    def state_at(self, step: int) -> State:
        """The game as it stood at a step."""
        return self.actions[step - 1].after if step else self.game.start

    def turn_before(self, step: int) -> int:
        """The nearest earlier step that lies between two turns."""
        return self._breaks[max(bisect_left(self._breaks, step) - 1, 0)]

    def turn_after(self, step: int) -> int:
        """The nearest later step that lies between two turns."""
        return self._breaks[min(bisect_right(self._breaks, step), len(self._breaks) - 1)]

    def heading(self, step: int) -> str:
        """Whose turn a step belongs to."""
        if not step:
            return msg("Replay: the start.")
        turn, turns = bisect_left(self._breaks, step), len(self._breaks) - 1
        if (side := actor(self.actions[step - 1])) is None:
            return msg("Replay, turn {turn} of {turns}: who starts?", turn=turn, turns=turns)
        who = called(side, self.names)
        return msg("Replay, turn {turn} of {turns}: {who}", turn=turn, turns=turns, who=who)

    def narration(self, step: int) -> str:
        """A step's caption, or else what happened in it."""
        if caption := self.captions.get(step):
            return caption
        if step:
            return tell(self.actions[step - 1].events, self.names)
        if self.last:
            return msg("Press Play, or go one move at a time.")
        return msg("Nothing has been played.")

    def read_step(self, step: object) -> int:
        """Check a step. A negative one counts from the end, as in a list."""
        number = whole_number(step)
        if number is None or not -self.last - 1 <= number <= self.last:
            raise Refused(
                msg(
                    "This game has steps 0 to {last}, not {given}.",
                    last=self.last,
                    given=quoted(step),
                )
            )
        return number % (self.last + 1)

    def read_captions(self, captions: object) -> dict[int, str]:
        """Check captions: a list that begins at step 0, or a dict by step. None leaves one out."""
        if isinstance(captions, Sequence) and not isinstance(captions, str):
            captions = dict(enumerate(captions))
        if not isinstance(captions, Mapping):
            raise ValueError(f"Captions are a list, or a dict by step, not {quoted(captions)}.")
        given = {self.read_step(step): text for step, text in captions.items() if text is not None}
        for text in given.values():
            if not isinstance(text, str) or len(text) > MAX_CAPTION:
                raise ValueError(
                    f"A caption is text of up to {MAX_CAPTION:,} characters, not {quoted(text)}."
                )
        return given


def _from_record(record: str, names: Names, captions: Mapping[int, str]) -> Story:
    return Story(Game.loads(record), names, captions)
