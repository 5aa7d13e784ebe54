"""Setting up a position by hand."""

from __future__ import annotations

from dataclasses import dataclass, replace

from acey_widgets.display.scene import Json, scene
from acey_widgets.engine.dice import Roll, as_roll, stage_dice
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import VARIANTS, Rules, as_rules
from acey_widgets.engine.stages import chain_for
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import CHECKERS, Phase, Place, Side, as_place, as_side
from acey_widgets.lessons import template
from acey_widgets.widgets.overlay import Overlay
from acey_widgets.widgets.panel import Message, Refused


@dataclass(frozen=True)
class _Draft:
    rules: Rules
    position: Position
    side: Side
    dice: Roll | None = None

    def game(self, names: dict[Side, str] | None = None) -> Game:
        """A game that starts here, before its roll. Raises if none can."""
        script = [self.dice] if self.dice else None
        game = Game(self.rules, position=self.position, turn=self.side, dice=script, names=names)
        if game.winner:
            raise Refused(f"{game.winner.title()} has every checker off, so this game is over.")
        return game


class EditorPanel(Overlay):
    """Edits a draft. The board's game is replaced only by "Play from here"."""

    name = "editor"
    queries = frozenset({"lesson"})
    why_not_play = 'You are setting up a position. Press "Play from here" to play it.'

    _draft: _Draft | None = None
    _said = ""

    @property
    def shown(self) -> State | None:
        if (draft := self._draft) is None:
            return None
        if draft.dice is None:
            return State(draft.rules, draft.position, draft.side, Phase.ROLL)
        dice, chain = stage_dice(draft.dice), chain_for(draft.dice, draft.rules)
        return State(draft.rules, draft.position, draft.side, Phase.MOVE, dice, chain)

    def view(self) -> Json:
        if (draft := self._draft) is None:
            return {}
        try:
            draft.game()
            problem = None
        except ValueError as error:
            problem = str(error)
        return {
            "position": str(draft.position),
            "side": draft.side.value,
            "dice": "-".join(map(str, draft.dice or ())),
            "variant": draft.rules.variant,
            "variants": list(VARIANTS),
            "problem": problem,
        }

    def picture(self) -> Json:
        state = self.shown
        assert state is not None
        said, self._said = self._said, ""
        return {
            **scene(state),
            "phase": Phase.ROLL.value,
            "rules": str(state.rules),
            "status": "Set up a position.",
            "say": said,
        }

    def game_replaced(self) -> None:
        self._draft = None

    def on_open(self, message: Message) -> None:
        game = self.board.game
        self._draft = _Draft(game.rules, game.position, self.board._table.side or Side.WHITE)

    def on_move(self, message: Message) -> None:
        """Carry the checker at `source` anywhere, whoever's it is. `side` names the places."""
        side = as_side(message.get("side", str))
        source, target = (as_place(message.get(end, str)) for end in ("source", "target"))
        if isinstance(source, int) and self._open().position.count(side.opponent, 25 - source):
            side, source = side.opponent, 25 - source
            target = 25 - target if isinstance(target, int) else target
        self._shift(side, source, target, 1)

    def on_finish(self, message: Message) -> None:
        """Put all of a side's waiting checkers off, as a bearing-off position needs."""
        side = as_side(message.get("side", str))
        self._shift(side, "waiting", "off", self._open().position.count(side, "waiting") or 1)

    def on_set(self, message: Message) -> None:
        """Change any of the position, the side, the dice and the variant, all given as text."""
        draft = self._open()
        if (position := message.optional("position", str)) is not None:
            placed = Position.parse(position) if position.strip() else Position()
            draft = replace(draft, position=placed)
        if (side := message.optional("side", str)) is not None:
            draft = replace(draft, side=as_side(side))
        if (dice := message.optional("dice", str)) is not None:
            draft = replace(draft, dice=as_roll(dice) if dice.strip() else None)
        if (variant := message.optional("variant", str)) is not None:
            own = self.board.game.rules
            draft = replace(draft, rules=own if variant == own.variant else as_rules(variant))
        self._draft = draft

    def on_play(self, message: Message) -> None:
        draft = self._open()
        game = draft.game(self.board.game.names)
        if draft.dice:
            game.roll()
        self.board.game = game
        self.board._table.hold()

    def on_close(self, message: Message) -> None:
        self._open()
        self._draft = None

    def on_lesson(self, message: Message) -> str:
        draft = self._open()
        draft.game()
        return template(draft.position, draft.side, draft.dice, draft.rules)

    def _open(self) -> _Draft:
        if self._draft is None:
            raise Refused("No position is being set up, so nothing changed.")
        return self._draft

    def _shift(self, side: Side, source: Place, target: Place, count: int) -> None:
        draft = self._open()
        checkers = {each: draft.position.checkers(each) for each in Side}
        mine, who = checkers[side], side.title()
        if source not in mine:
            raise Refused(
                f"All {CHECKERS} of {who}'s checkers are placed. Move or remove one instead."
                if source == "waiting"
                else "There is no checker there."
            )
        mine[source] -= count
        mine[target] = mine.get(target, 0) + count
        self._draft = replace(draft, position=Position(*checkers.values()))
        self._said = " ".join(
            f"{who} has {mine[place] or 'none'} {_where(place, side, draft.side)}."
            for place in dict.fromkeys((source, target))
        )


def _where(place: Place, owner: Side, numbering: Side) -> str:
    if isinstance(place, int):
        return f"on the {place if owner is numbering else 25 - place}-point"
    return "on the bar" if place == "bar" else place
