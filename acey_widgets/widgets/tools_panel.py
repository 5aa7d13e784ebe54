"""The "Tools" drawer: the way into the replay and the editor, dice by hand, and the dice audit."""

from __future__ import annotations

from acey_widgets.analysis.odds.dice_audit import DiceAudit, dice_audit
from acey_widgets.display.scene import Json
from acey_widgets.engine.terms import Side
from acey_widgets.text.wording import counted
from acey_widgets.widgets.panel import Message, Panel

FRESH_ROLLS = 3600


class ToolsPanel(Panel):
    """Counts the dice for those who suspect them."""

    name = "tools"
    queries = frozenset({"audit"})

    def on_audit(self, message: Message) -> Json:
        """This game's rolls by side or, with `fresh`, many new ones from the same dice."""
        game = self.board.game
        if message.optional("fresh", bool):
            whole = dice_audit(FRESH_ROLLS)
            return _table(f"{FRESH_ROLLS:,} fresh rolls", whole, {"Seen": whole})
        whole = dice_audit(game)
        columns = {side.title(): dice_audit(game, side=side) for side in Side} | {"Both": whole}
        return _table(f"This game, after {counted(whole.rolls, 'roll')}", whole, columns)


def _table(caption: str, whole: DiceAudit, columns: dict[str, DiceAudit]) -> Json:
    counts = [[row["seen"] for row in audit.rows] for audit in columns.values()]
    labels = [*(f"{face}s" for face in whole.faces), "Doubles", "1-2"]
    return {
        "caption": caption,
        "columns": ["Count", *columns, "Expected"],
        "rows": [
            [label, *seen, f"{row['expected']:.1f}"]
            for label, row, *seen in zip(labels, whole.rows, *counts, strict=True)
        ],
        "summary": whole.summary,
    }
