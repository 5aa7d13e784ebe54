"""The "Tools" drawer: the way into the replay and the editor, dice by hand, and the dice audit."""

from __future__ import annotations

from functools import partial
from typing import TypedDict

from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.analysis.odds.dice_audit import DiceAudit, dice_audit
from acey_widgets.engine.terms import Side
from acey_widgets.session.modes.editing import Editing
from acey_widgets.session.modes.replaying import Replaying
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg, nmsg, pmsg
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import faces

FRESH_ROLLS = 3600


class AuditTable(TypedDict):
    caption: str
    columns: list[str]
    rows: list[list[str | int]]
    summary: str


class ToolsView(TypedDict):
    replay: bool
    editor: bool
    handDice: bool


class ReadAudit(Intent[AuditTable], name="tools.audit", query=True):
    """This game's rolls by side or, with `fresh`, many new ones from the same dice."""

    fresh: bool = False


class OpenReplay(Intent[None], name="replay.open"): ...


class OpenEditor(Intent[None], name="editor.open"): ...


class ToolsPanel(Panel):
    """Opens the replay and the editor where a board has them, and counts the dice."""

    name = "tools"

    def __init__(self, viewer: Viewer, *, replay: bool = True, editor: bool = True) -> None:
        super().__init__(viewer)
        self._replay, self._editor = replay, editor

    def view(self) -> ToolsView:
        hand = not self.viewer.dice_are_secret
        return {"replay": self._offers_replay, "editor": self._editor, "handDice": hand}

    def on_replay(self, intent: OpenReplay) -> None:
        if not self._offers_replay:
            raise Refused(self.viewer.mode.why_not_here)
        self.viewer.enter(Replaying(self.viewer, self.viewer.table))

    def on_editor(self, intent: OpenEditor) -> None:
        if not self._editor:
            raise Refused(self.viewer.mode.why_not_here)
        self.viewer.enter(Editing(self.viewer, self.viewer.table))

    def on_audit(self, intent: ReadAudit) -> Slow[AuditTable]:
        if intent.fresh:
            caption, column = msg("{n:,} fresh rolls", n=FRESH_ROLLS), pmsg("a column", "Seen")
            audit = Job.of(partial(dice_audit, FRESH_ROLLS))
            return audit.then(lambda whole: _table(caption, whole, {column: whole}))
        game = self.viewer.table.game
        whole = dice_audit(game)
        columns = {side.label: dice_audit(game, side=side) for side in Side} | {
            pmsg("both sides", "Both"): whole
        }
        return _table(
            nmsg("This game, after {count} roll", "This game, after {count} rolls", whole.rolls),
            whole,
            columns,
        )

    @property
    def _offers_replay(self) -> bool:
        # Playing on from a replay uses the game's own dice.
        return self._replay and self.viewer.may_see_dice


def _table(caption: str, whole: DiceAudit, columns: dict[str, DiceAudit]) -> AuditTable:
    counts = [[row["seen"] for row in audit.rows] for audit in columns.values()]
    labels = [*map(faces, whole.faces), msg("Doubles"), "1-2"]
    return {
        "caption": caption,
        "columns": [pmsg("a column", "Count"), *columns, pmsg("a column", "Expected")],
        "rows": [
            [label, *seen, msg("{number:.1f}", number=row["expected"])]
            for label, row, *seen in zip(labels, whole.rows, *counts, strict=True)
        ],
        "summary": whole.summary,
    }
