"""A board that replays a game."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import traitlets as t

from acey_widgets.display.escaping import escaped
from acey_widgets.display.story import Story
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import rules_in_words
from acey_widgets.engine.terms import quoted
from acey_widgets.session import boards
from acey_widgets.session.modes.replaying import Demonstrating
from acey_widgets.session.panel import Panel
from acey_widgets.session.replay_page import Look, replay_page
from acey_widgets.text import textfile
from acey_widgets.text.messages import msg
from acey_widgets.widgets.board import Board


class Replay(Board):
    """A game to step through, with a slider. The game given is copied, and never changed.

    `replay.game` is a copy of it as it stood at `step`. Assign another game to replay that one.

    Args:
        game: the game to replay, finished or not.
        captions: text to show instead of the narration: a list that begins at step 0, or a dict
            by step.
        step: the moment to open at. With -1 it is the end.
        playing: start playing at once.
        **traits: any of a `Board`'s, such as `speed=2`. `white` and `black` say who plays after
            "Play on from here".
    """

    _how_to_run = msg("This is a picture. Run this cell (Shift+Enter) to watch.")

    step = t.Int(
        0,
        help="How many rolls, moves and namings are shown, by default 0. A negative step counts "
        "from the end.",
    )
    last_step = t.Int(0, read_only=True, help="The step at which the game ends. Read-only.")
    playing = t.Bool(
        False,
        help="Whether it goes from step to step by itself, by default False. `speed` sets the "
        "pace, and a long caption gets more time.",
    )

    def __init__(
        self,
        game: Game,
        captions: Sequence[str | None] | Mapping[int, str | None] = (),
        *,
        step: int = 0,
        playing: bool = False,
        **traits: Any,
    ) -> None:
        if not isinstance(game, Game):
            raise ValueError(
                f"Replay takes a Game, not {quoted(game)}. For a saved one, use Game.load(path)."
            )
        story = Story(game)
        self._opening = story, story.read_captions(captions), story.read_step(step), bool(playing)
        super().__init__(game.copy(), **traits)

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        title: str | None = None,
        first: int = 0,
        last: int = -1,
    ) -> None:
        """Write one HTML file that plays the replay, with no Python and no network.

        Args:
            path: a name that ends in .html.
            title: the page's title.
            first: the step that it begins at.
            last: the step that it ends at.
        """
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise ValueError(
                f"A replay is saved as a web page, so give a name that ends in .html, not "
                f"{quoted(Path(path).name)}. For the game's record, use game.save(path)."
            )
        with self._viewer.lock:
            story, look = self._replay.story, Look.of(self._viewer)
        textfile.write_text(path, replay_page(story, look, title=title, first=first, last=last))

    def _open(self) -> Sequence[Panel]:
        story, captions, step, playing = self._opening
        self._replay = Demonstrating(self._viewer, self._viewer.table, story, captions)
        self._replay.seek(step, playing=playing)
        return boards.demonstrating(self._replay)

    def _facts(self) -> dict[str, object]:
        replay = self._replay
        # The step first, or a linked slider that shrinks would push its own value back.
        own = {"step": replay.step, "last_step": replay.story.last, "playing": replay.playing}
        return super()._facts() | own

    def _assigned(self, name: str, value: Any) -> None:
        if name not in ("step", "playing"):
            super()._assigned(name, value)
            return
        replay = self._replay
        with self._viewer.batch():
            self._viewer.leave_all()
            if name == "step":
                replay.seek(value, playing=replay.playing)
            else:
                rewind = value and replay.step == replay.story.last
                replay.seek(0 if rewind else replay.step, playing=value)

    def _picture_words(self) -> str:
        return self._replay.caption

    def _exported_html(self, picture: str) -> str:
        """A replay needs no Python, so it plays on an exported page too."""
        page = escaped(replay_page(self._replay.story, Look.of(self._viewer), step=self.step))
        title = escaped(msg("Acey-deucey replay"))
        return (
            f'<iframe title="{title}" sandbox="allow-scripts" allow="fullscreen *" '
            f'style="width:100%;max-width:1000px;height:600px;border:0" srcdoc="{page}"></iframe>'
        )

    @t.validate("step")
    def _read_step(self, proposal: Any) -> int:
        return self._replay.story.read_step(proposal.value)

    @t.validate("playing")
    def _read_playing(self, proposal: Any) -> bool:
        return bool(proposal.value and self._replay.story.last)

    def __repr__(self) -> str:
        rules = rules_in_words(self.game.rules)
        return f"<Replay: {rules}, {self.last_step} steps. Run this cell to watch.>"
