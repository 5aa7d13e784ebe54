"""Setting up a position by hand."""

from __future__ import annotations

from dataclasses import dataclass, replace

from acey_widgets.engine.dice import Roll, as_roll, stage_dice, write_roll
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import RULE_SETS, Rules, as_rules
from acey_widgets.engine.stages import chain_for
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import (
    CHECKERS,
    DECIDING,
    Phase,
    Place,
    Side,
    as_place,
    as_side,
    mirror,
)
from acey_widgets.lessons import template
from acey_widgets.session.modes.branch import Branch
from acey_widgets.session.modes.still import Picture, Still
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.scene import scene
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

_HOLDINGS = {
    "point": (
        msg("{side} has none on the {point}-point."),
        msg("{side} has {n} on the {point}-point."),
    ),
    "bar": (msg("{side} has none on the bar."), msg("{side} has {n} on the bar.")),
    "waiting": (msg("{side} has none waiting."), msg("{side} has {n} waiting.")),
    "off": (msg("{side} has none off."), msg("{side} has {n} off.")),
}


@dataclass(frozen=True)
class _Draft:
    rules: Rules
    position: Position
    side: Side
    dice: Roll | None

    @classmethod
    def of(cls, table: Table) -> _Draft:
        """The table as it stands, with the roll that is being played."""
        state = table.game.state
        rolled = table.held or state.phase in DECIDING
        dice = as_roll(state.chain[0].dice[:2]) if rolled else None
        return cls(state.rules, state.position, table.side or Side.WHITE, dice)

    def game(self, names: dict[Side, str] | None = None) -> Game:
        """A game that starts here, before its roll. Raises if none can."""
        script = [self.dice] if self.dice else None
        game = Game(self.rules, position=self.position, turn=self.side, dice=script, names=names)
        if game.winner:
            raise Refused(
                msg("{side} has every checker off, so this game is over.", side=game.winner.noun)
            )
        return game


class Editing(Still):
    """Edits a draft. The game below is replaced only by "Play from here"."""

    def __init__(self, viewer: Viewer, table: Table) -> None:
        super().__init__(viewer, table)
        self._draft = _Draft.of(table)
        self._said = ""

    @property
    def why_not_here(self) -> str:
        return msg('You are setting up a position. Press "Play from here" to play it.')

    @property
    def state(self) -> State:
        draft = self._draft
        if draft.dice is None:
            return State(draft.rules, draft.position, draft.side, Phase.ROLL)
        dice, chain = stage_dice(draft.dice), chain_for(draft.dice, draft.rules)
        return State(draft.rules, draft.position, draft.side, Phase.MOVE, dice, chain)

    def picture(self) -> Picture:
        return Picture(scene(self.state), msg("Set up a position."), self._said)

    def own_panels(self) -> Panels:
        draft = self._draft
        try:
            draft.game()
            problem = None
        except Refused as error:
            problem = str(error)
        offered = (*RULE_SETS.values(), self.table.game.rules, draft.rules)
        return {
            "editor": {
                "position": str(draft.position),
                "side": draft.side,
                "dice": write_roll(draft.dice or ()),
                "variant": draft.rules.code,
                "variants": {rules.code: str(rules) for rules in offered},
                "problem": problem,
            }
        }

    def on_carry(self, intent: intents.CarryChecker) -> None:
        side, source, target = intent.side, as_place(intent.source), as_place(intent.target)
        if isinstance(source, int) and self._draft.position.count(side.opponent, mirror(source)):
            side, source = side.opponent, mirror(source)
            target = mirror(target)
        self._shift(side, source, target, 1)

    def on_finish(self, intent: intents.BearOffWaiting) -> None:
        waiting = self._draft.position.count(intent.side, "waiting")
        self._shift(intent.side, "waiting", "off", waiting or 1)

    def on_set(self, intent: intents.SetDraft) -> None:
        draft = self._draft
        if intent.position is not None:
            placed = Position.parse(intent.position) if intent.position.strip() else Position()
            draft = replace(draft, position=placed)
        if intent.side is not None:
            draft = replace(draft, side=as_side(intent.side))
        if intent.dice is not None:
            draft = replace(draft, dice=as_roll(intent.dice) if intent.dice.strip() else None)
        if intent.variant is not None:
            draft = replace(draft, rules=as_rules(intent.variant))
        self._draft, self._said = draft, ""

    def on_play(self, intent: intents.PlayDraft) -> None:
        viewer, game = self.viewer, self._draft.game(self.table.game.names)
        if self._draft.dice:
            game.roll()
        viewer.leave()
        if viewer.modes[1:]:  # Replacing the board's game would cut the way back to it.
            viewer.enter(Branch(viewer, self.table.beside(game)))
        else:
            viewer.replace_game(game)
        viewer.table.hold()

    def on_lesson(self, intent: intents.ReadDraftAsLesson) -> str:
        draft = self._draft
        draft.game()
        return template(draft.position, draft.side, draft.dice, draft.rules)

    def _shift(self, side: Side, source: Place, target: Place, count: int) -> None:
        draft = self._draft
        checkers = {each: draft.position.checkers(each) for each in Side}
        mine = checkers[side]
        if source not in mine:
            raise Refused(
                msg(
                    "All {total} of {side}'s checkers are placed. Move or remove one instead.",
                    total=CHECKERS,
                    side=side.noun,
                )
                if source == "waiting"
                else msg("There is no checker there.")
            )
        mine[source] -= count
        mine[target] = mine.get(target, 0) + count
        self._draft = replace(draft, position=Position(*checkers.values()))
        self._said = joined(
            _holding(side, mine[place], place, draft.side)
            for place in dict.fromkeys((source, target))
        )


def _holding(owner: Side, count: int, place: Place, numbering: Side) -> str:
    none, some = _HOLDINGS["point" if isinstance(place, int) else place]
    if owner is not numbering:
        place = mirror(place)
    return (some if count else none).format(side=owner.noun, n=count, point=place)
