"""A board taken apart, and heard from Python."""

import ipywidgets
import pytest

from acey_widgets import (
    EUROPEAN,
    Board,
    Compare,
    Dice,
    Game,
    MoveList,
    Reason,
    Refused,
    Replay,
    WinBar,
    coach,
)
from acey_widgets.session.views import parts
from tests.widgets.support import deliver, do, refusal, rolled, send

POSITION = "white: 13(2) 8 off(12); black: 20(2) 15"
CLICK = {"report": "click", "side": "white", "place": "8"}


def sent_by(widget):
    messages = []
    widget._send = lambda message, buffers=None: messages.append(message)
    return messages


def test_a_misspelt_control_is_refused_with_those_that_exist():
    with pytest.raises(ValueError, match=r"Did you mean 'roll'.*'undo'"):
        Board(controls=["rol"])


def test_without_done_a_turn_ends_by_itself():
    for controls, phase in ((["done"], "confirm"), (False, "roll")):
        board = rolled(POSITION, (3, 1), controls=controls)
        do(board, "game.play", text="13/10 13/12")
        assert board.snapshot["phase"] == phase


def test_compared_boards_without_done_pass_the_turn_together():
    boards = Compare(POSITION, dice="3-1", controls=False).boards
    do(boards[0], "game.play", text="13/10 13/12")
    assert [board.snapshot["phase"] for board in boards] == ["roll", "roll"]


def test_nobody_moves_on_an_unmovable_board_but_code_and_computers():
    board = rolled(POSITION, (3, 1), movable=False, quick=True, black="novice")
    assert board.snapshot["offers"] is None
    assert "cannot be moved" in refusal(board, "game.move", source="13", dice=[3])
    assert "cannot be moved" in refusal(board, "game.play", text="13/10")
    board.game.move(13, 3)
    assert "cannot be moved" in refusal(board, "game.undo")
    assert board.snapshot["pace"]["step"] is None
    board.game.move(13, 1)
    do(board, "game.bot")
    assert board.game.action_count == 4
    board.game, board.movable = Game(turn="white", dice=["6-5"]), True
    board.game.roll()
    do(board, "game.play", text="in/19")


def test_a_callback_hears_once_until_it_is_removed():
    board, heard = Board(), []
    board.on_click(heard.append)
    board.on_click(heard.append)
    deliver(board, CLICK)
    board.on_click(heard.append, remove=True)
    deliver(board, CLICK)
    assert [(click.side, click.place) for click in heard] == [("white", 8)]
    assert board._listening == []


def test_a_callback_that_fails_is_shown_and_silences_no_other():
    board, heard = Board(), []
    board.on_click(lambda click: 1 / 0)
    board.on_click(heard.append)
    assert "ZeroDivisionError" in deliver(board, CLICK)["failure"]
    assert len(heard) == 1


def test_each_move_is_heard_once_when_the_traits_already_show_it():
    board, heard = rolled(POSITION, (3, 1)), []
    board.on_move(lambda moved: heard.append((str(moved.step), board.pips["white"])))
    do(board, "game.move", source="13", dice=[3])
    board.labels = {8: "a repaint"}
    board.game.undo()
    board.game.play("8/7")
    assert heard == [("13/10*", 31), ("8/7", 33)]


def test_a_move_before_the_roll_breaks_a_rule_and_one_before_done_breaks_none():
    waiting = rolled(POSITION, (3, 1))
    do(waiting, "game.play", text="13/10 13/12")
    heard = []
    for board in (Board(Game(turn="white"), language="es"), waiting):
        board.on_refusal(heard.append)
        said = board.snapshot["whyNot"]["move"]
        deliver(board, {"report": "refusal", "reason": "not_now", "text": said})
    assert [each.reason for each in heard] == [Reason.ROLL_FIRST]


def test_painting_makes_no_click_stale_but_a_move_does():
    board = rolled(POSITION, (3, 1))
    seen = board.snapshot["revision"]
    board.labels = {8: "painted meanwhile"}
    assert send(board, "game.move", source="13", dice=[3], revision=seen)["ok"]
    assert send(board, "game.move", source="13", dice=[1], revision=seen)["stale"]


@pytest.mark.skipif(ipywidgets.__version__ < "8", reason="it sends nothing without a kernel")
def test_repainting_every_point_is_one_message():
    board = Board()
    messages = sent_by(board)
    board.fills = dict.fromkeys(range(1, 25), "red")
    assert len(messages) == 1
    with board.hold_sync():
        board.fills = dict.fromkeys(range(1, 25), "blue")
        board.labels = {point: point for point in range(1, 25)}
    assert len(messages) == 2


def test_the_traits_follow_the_game():
    board = Board(Game(position=POSITION, turn="white", dice=["3-1"]))
    assert (board.dice, board.last_move, board.pips["white"]) == ((), None, 34)
    board.game.roll()
    board.game.move(13, 3)
    assert (board.dice, board.last_move.side, board.last_move.step.hit) == ((3, 1), "white", True)
    assert board.pips == {side: board.position.pips(side) for side in ("white", "black")}
    board.game.undo()
    assert board.last_move is None


def test_rules_can_be_linked_and_keep_the_position():
    board = Board(position=POSITION)
    house = EUROPEAN
    menu = ipywidgets.Dropdown(options=[board.rules, house])
    ipywidgets.link((menu, "value"), (board, "rules"))
    menu.value = house
    assert (board.game.rules, board.variant, str(board.position)) == (house, "european", POSITION)


def test_the_selection_goes_both_ways_and_ends_with_its_checker():
    board, other = rolled(POSITION, (3, 1)), rolled(POSITION, (3, 1))
    ipywidgets.link((board, "selected"), (other, "selected"))
    deliver(board, {"report": "selected", "place": "8"})
    assert (board.selected, other.selected, other._pick_up["place"]) == (8, 8, "8")
    with pytest.raises(Refused, match="no checker"):
        board.selected = 7
    board.game.move(8, 1)
    assert (board.selected, other.selected) == (None, None)
    board.game.undo()
    assert board.selected is None


def test_the_win_chance_is_worked_out_only_for_whoever_asks(monkeypatch):
    asked, chance_in = [], parts._whites_chance
    monkeypatch.setattr(parts, "_whites_chance", lambda s: asked.append(s) or chance_in(s))
    board = rolled(POSITION, (3, 1))
    board.observe(lambda change: None)
    board.game.move(13, 3)
    repr(board), board.get_state(), board._repr_mimebundle_()
    assert not asked
    bar = ipywidgets.FloatProgress(max=1)
    link = ipywidgets.dlink((board, "win_chance"), (bar, "value"), lambda both: both["black"])
    board.game.move(13, 1)
    assert bar.value == pytest.approx(coach.win_chance(board.game, "black"))
    link.unlink()
    asked.clear()
    board.game.undo()
    assert not asked


def test_the_parts_follow_a_game_and_the_dice_roll_it():
    game = Game(position="white: 6 off(14); black: 1 off(14)", turn="white", dice=["6-1"])
    dice, moves, bar = Dice(game), MoveList(game), WinBar(game)
    assert bar._shown["white"] == coach.win_chance(game)
    deliver(dice, {"intent": "game.roll", "id": "a", "revision": dice._shown["revision"]})
    assert [die[1] for die in dice._shown["dice"]] == [6, 1]
    assert deliver(dice, {"intent": "game.play", "id": "b", "text": "6/off"}) is None
    game.play("6/off")
    assert [entry[1] for entry in moves._shown["log"]["entries"]] == ["6-1", "6/off"]
    assert bar._shown == {"white": 1, "words": {"white": "White has won.", "black": ""}}


def test_the_parts_follow_a_replay_in_its_language():
    game = Game(position=POSITION, turn="white", dice=["3-1"])
    game.roll()
    game.play("13/10 13/12")
    replay = Replay(game, step=-1)
    moves, bar = MoveList(replay), WinBar(replay)
    replay.step, replay.language = 1, "es"
    [entry] = moves._shown["log"]["entries"]
    assert "rolls" not in entry[2]
    assert bar._shown["white"] == coach.win_chance(game.copy(1))
    moves.close()
    replay.step = 2
    assert len(moves._shown["log"]["entries"]) == 1


def test_the_win_bar_shows_no_figure_that_the_coach_would_not(monkeypatch):
    monkeypatch.setattr(parts.figures, "UNPROVEN", {("american", "contact")})
    bar = WinBar(Game())
    assert bar._shown["white"] is None
    assert "No reliable estimate" in bar._stored_picture()


def test_a_part_of_anything_else_is_refused():
    with pytest.raises(TypeError, match="Dice follows a Board or a Game"):
        Dice(POSITION)


def test_boards_share_one_bundle_unless_a_page_cannot_find_it():
    first, second = Board(), Dice(Game())
    assert first._bundle is second._bundle
    assert len(first._esm) < 3000
    deliver(first, {"missing": "bundle"})
    assert first._esm == first._bundle.script
    first._bundle.close()
    assert Board()._bundle.comm
