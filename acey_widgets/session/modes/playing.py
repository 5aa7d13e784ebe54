"""Playing a game: rolling, moving, naming a double, undoing and confirming."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from acey_widgets.analysis.bots import delegation
from acey_widgets.analysis.bots.players import Player
from acey_widgets.analysis.jobs import Slow, then
from acey_widgets.display import narration
from acey_widgets.engine.dice import as_die
from acey_widgets.engine.errors import IllegalMove
from acey_widgets.engine.events import Rolled, TurnEnded
from acey_widgets.engine.game import Game
from acey_widgets.engine.refusals import wrong_phase
from acey_widgets.engine.terms import ROLLING, Phase, Place, Side, as_place
from acey_widgets.session.handler import refuse_if
from acey_widgets.session.mode import Mode, SavedPlace
from acey_widgets.session.pace import Pace
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.board import AutomaticStep, BoardView, PaceView, Refusal
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.history import News, history, latest_actions
from acey_widgets.session.views.offers import double_offers, move_offers, refusal_view
from acey_widgets.session.views.scene import scene
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

MOST_DICE = 4
_UNMOVABLE = msg("The checkers on this board cannot be moved.")


class Playing(Mode):
    """The `why_not` methods both grey a control out and refuse its intent, so the two agree."""

    def __init__(self, viewer: Viewer, table: Table) -> None:
        self.viewer = viewer
        self.table = table
        self.pace = Pace(viewer)

    @property
    def panel_names(self) -> frozenset[str]:
        return frozenset({"setup", "match", "coach", "review", "odds", "record", "tools"})

    @property
    def parts(self) -> tuple[object, ...]:
        return self, self.pace

    @property
    def is_whole_game(self) -> bool:
        """Whether a game is played out here. Nothing plays itself anywhere else."""
        return True

    @property
    def why_locked(self) -> str | None:
        """What to do instead, when nothing may be rolled, moved or confirmed."""
        return None

    @property
    def bot(self) -> Player | None:
        """The computer player that is to act now, if one is."""
        table, game = self.table, self.table.game
        if self.why_locked or table.held or game.phase is Phase.OVER:
            return None
        if self.viewer.options.hand_dice and game.phase in ROLLING:
            return None
        if game.turn is None:
            return table.bots[Side.WHITE] if len(table.bots) == len(Side) else None
        return table.bots.get(game.turn)

    @property
    def automatic_step(self) -> AutomaticStep | None:
        """What is to be done now for this viewer, without their asking."""
        if not self.is_whole_game or self.why_not_ours() or self.viewer.stopped_mistake:
            return None
        return self.pace.next_step(self.table) if self.viewer.movable else None

    def why_not_ours(self) -> str | None:
        """Why the next action is not this viewer's, whatever it is."""
        table, side = self.table, self.table.side
        if self.why_locked or self.state.phase is Phase.OVER:
            return self.why_locked
        if not self.viewer.sides:
            return msg("You are watching this game.")
        if self.bot or not (side is None or side in self.viewer.sides):
            who = narration.called(side or Side.WHITE, table.names)
            return msg("{who} is to play, not you.", who=who)
        return None

    def why_not(self, wanted: Phase) -> str | None:
        """Why this viewer may not roll, move or name a double now."""
        if sentence := self.why_not_ours():
            return sentence
        if wanted is Phase.MOVE and not self.viewer.movable:
            return _UNMOVABLE
        if self.table.held:
            return msg("Nothing is left to play this turn. Press Done to pass the dice, or Undo.")
        refusal = wrong_phase(self.state, wanted)
        return refusal.message if refusal else None

    def why_not_confirm(self) -> str | None:
        """Why the turn cannot be confirmed now."""
        if self.table.held:
            return self.why_not_ours()
        return self.why_not(Phase.MOVE if self.state.phase in ROLLING else Phase.ROLL)

    def why_no_hint(self) -> str | None:
        return self.why_not(Phase.MOVE) if self.table.held else self.why_not_ours()

    def why_not_undo(self) -> str | None:
        table, latest = self.table, self.table.latest
        if not self.viewer.movable:
            return _UNMOVABLE
        if self.state.resigned:
            return msg("A resignation cannot be taken back.")
        if self._actions_to_undo:
            return None
        if latest is None or latest.before.turn is None:
            return msg("There is no move to take back yet.")
        roll = latest.events[0]
        if latest.before.turn in table.bots and not (isinstance(roll, Rolled) and roll.by_hand):
            return msg("The computer's moves cannot be taken back.")
        if latest.before.turn not in self.viewer.sides:
            return msg("Only your own moves can be taken back.")
        if isinstance(latest.events[-1], TurnEnded) and not table.held:
            return msg("That turn is over, so its moves stand.")
        first_of_turn = not narration.extra_roll_due(latest.before)
        if isinstance(roll, Rolled) and first_of_turn and not roll.by_hand:
            return msg("There is no move to take back, and the dice stay as they fell.")
        return None

    @property
    def status(self) -> str:
        """One line that says whose turn it is and what to do next."""
        table, state = self.table, self.state
        if self.why_locked:
            return self.why_locked
        if self.pace.is_finishing(table) and not self.viewer.options.paused:
            return msg("The race is finishing by itself.")
        if step := self.automatic_step:
            return self.pace.status(table, step)
        if table.side is None:
            return narration.prompt(state)
        if state.winner and table.match:
            result = narration.match_result(table.match, table.names)
            if state.resigned:
                return joined([msg("{who} resigns.", who=state.resigned.noun), result])
            return result if table.match.winner else joined([narration.prompt(state), result])
        who = narration.called(table.side, table.names)
        if self.bot and self.viewer.options.paused:
            return msg("{who} is paused. Press Resume to go on.", who=who)
        if self.why_not_ours() or (state.phase is Phase.MOVE and not self.viewer.movable):
            return msg("{who} is playing.", who=who)
        if table.held and state.lost:
            return msg("{who} cannot play on. Press Done to pass the dice.", who=who)
        if table.held:
            return msg("{who}: press Done to end your turn, or Undo to think again.", who=who)
        if table.side in table.bots and state.phase is Phase.ROLL:
            return msg("Roll the dice for {who}.", who=who)
        return narration.prompt(state, table.names)

    @property
    def numbering(self) -> Side | None:
        """Whose numbers the points carry: the viewer's, if they play one side, or the mover's."""
        own = self.viewer.own_sides
        return own[0] if len(own) == 1 else self.table.side

    @property
    def rules_label(self) -> str:
        """The rules, as the board's heading names them."""
        return str(self.state.rules)

    @property
    def lost(self) -> Refusal | None:
        """The refusal to keep on show: why the latest roll was cut short."""
        lost = self.state.lost
        if lost is None:
            return None
        return {**refusal_view(lost.why), "text": narration.loss(lost, self.numbering)}

    def board_view(self, news: News) -> BoardView:
        table, state, numbering = self.table, self.state, self.numbering
        turn = numbering if self.why_locked else table.side
        why_not_move = self.why_not(Phase.MOVE)
        return {
            **scene(state, latest_actions(table.game), turn, numbering),
            **history(table.game, news, table.names, numbering, len(self.viewer.own_sides) == 1),
            "phase": "confirm" if table.held else state.phase.value,
            "rules": self.rules_label,
            "names": table.names,
            "status": self.status,
            "lost": self.lost,
            "bot": self.bot is not None,
            "bots": len(table.bots),
            "pace": self._pace_view(),
            "whyNot": {
                "roll": self.why_not(Phase.ROLL),
                "move": why_not_move,
                "undo": self.why_not_undo(),
                "confirm": self.why_not_confirm(),
            },
            "offers": None if why_not_move else move_offers(state),
            "doubles": [] if self.why_not(Phase.NAME_DOUBLE) else double_offers(state),
        }

    def place_to_save(self) -> SavedPlace | None:
        return {} if self.viewer.used else None

    def on_roll(self, intent: intents.Roll) -> Slow[None]:
        self._require(Phase.ROLL)
        if intent.dice is not None and not self.viewer.options.hand_dice:
            raise Refused(msg("This board rolls its own dice."))

        def roll() -> Slow[None]:
            self.table.game.roll(intent.dice)
            self.table.hold()
            return None

        if narration.extra_roll_due(self.state) and self.state.turn not in self.table.bots:
            return self._once_tutor_agrees(roll)
        return roll()

    def on_move(self, intent: intents.Move) -> Slow[None]:
        self._require(Phase.MOVE)
        place = as_place(intent.source)
        if not 0 < len(intent.dice) <= MOST_DICE:
            raise Refused(msg("A move uses one to {most} dice.", most=MOST_DICE))
        return self._play(partial(_move_checker, place, intent.dice))

    def on_play(self, intent: intents.PlayTyped) -> Slow[None]:
        self._require(Phase.MOVE)
        return self._play(lambda game: game.play(intent.text))

    def on_name(self, intent: intents.NameDouble) -> Slow[None]:
        self._require(Phase.NAME_DOUBLE)
        return self._play(lambda game: game.name_double(intent.number))

    def on_undo(self, intent: intents.Undo) -> None:
        refuse_if(self.why_not_undo())
        for _ in range(self._actions_to_undo or 1):
            self.table.game.undo()

    def on_confirm(self, intent: intents.Confirm) -> Slow[None]:
        refuse_if(self.why_not_confirm())
        return self._once_tutor_agrees(self._confirm)

    def on_auto(self, intent: intents.TakeAutomaticStep) -> Slow[None]:
        if (step := self.automatic_step) is None:
            return None
        take_step = partial(self.pace.take_step, self.table, step)
        moves_on = step == "confirm" or narration.extra_roll_due(self.state)
        if moves_on and not self.pace.is_finishing(self.table):
            return self._once_tutor_agrees(take_step)
        return take_step()

    def on_finish(self, intent: intents.FinishRace) -> None:
        if intent.on and not self._offers_race:
            raise Refused(msg("Only a race can finish by itself: no checker may be left to pass."))
        self.pace.set_finishing(self.table if intent.on else None)
        self.viewer.refresh()

    def on_bot(self, intent: intents.LetComputerAct) -> Slow[None]:
        if (bot := self.bot) is None or self.viewer.options.paused:
            return None
        return delegation.act(bot, self.table.game)

    @property
    def _actions_to_undo(self) -> int:
        return self.pace.actions_to_undo(self.table) if self.is_whole_game else 0

    @property
    def _offers_race(self) -> bool:
        free = self.is_whole_game and not (self.why_locked or self.viewer.stopped_mistake)
        return free and self.viewer.movable and self.pace.can_finish(self.table)

    def _pace_view(self) -> PaceView:
        finishing = self.pace.is_finishing(self.table)
        return {
            "quick": self.is_whole_game and self.viewer.options.quick,
            "step": self.automatic_step,
            "race": "finishing" if finishing else "offered" if self._offers_race else None,
        }

    def _play(self, play: Callable[[Game], None]) -> Slow[None]:
        """Make the person's move or naming. A mode that judges it may try it on a copy first."""
        play(self.table.game)
        self.table.hold()
        return None

    def _confirm(self) -> None:
        self.pace.make_final()
        self.table.confirm()

    def _once_tutor_agrees(self, go_on: Callable[[], Slow[None]]) -> Slow[None]:
        viewer = self.viewer

        def decide(_: None) -> Slow[None]:
            if mistake := viewer.stopped_mistake:
                viewer.refresh()
                verdict = mistake.summary if viewer.options.notation else mistake.verdict
                raise Refused(msg("The tutor asks you to wait. {verdict}", verdict=verdict))
            return go_on()

        if viewer.options.tutor and "coach" in self.panel_names:
            return then(viewer.tutor.judge(self.table), decide)
        return go_on()

    def _require(self, phase: Phase) -> None:
        sentence, refusal = self.why_not(phase), wrong_phase(self.state, phase)
        if refusal and refusal.message == sentence:
            raise IllegalMove(refusal)
        refuse_if(sentence)


def _move_checker(place: Place, dice: list[int], game: Game) -> None:
    for die in map(as_die, dice):
        targets = {(step.source, step.die): step.target for step in game.legal_steps()}
        game.move(place, die)
        place = targets[place, die]
