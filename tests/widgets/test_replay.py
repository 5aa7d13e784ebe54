import ipywidgets
import pytest

from acey_widgets import Board, Game, Replay
from tests.widgets.support import do, refusal


@pytest.fixture
def game():
    game = Game(turn="white", dice=["6-5", "4-3", "2-2"], seed=1)
    for moves in ("in/19 in/20", "in/21 in/22"):
        game.roll()
        game.play(moves)
    return game


def test_a_replay_shows_the_game_as_it_stood_at_each_step(game):
    replay = Replay(game, {2: "<b>Mine</b>"})
    assert (replay.step, replay.last_step) == (0, 6)
    for step in (1, 6, 3, 2):
        do(replay, "replay.seek", step=step)
        assert (replay.step, replay.position) == (step, game.copy(step).position)
    assert replay.snapshot["position"]["white"] == {"19": 1, "waiting": 14}
    assert replay.snapshot["panels"]["replay"]["caption"] == "<b>Mine</b>"
    do(replay, "replay.turn", forward=True)
    assert replay.snapshot["say"] == "White enters a checker on the 20-point."
    assert replay.snapshot["side"] == "white"


def test_playing_on_never_changes_the_game_given_nor_the_replay(game):
    record, replay = game.dumps(), Replay(game, step=1)
    assert "Play on from here" in refusal(replay, "game.play", text="in/14")
    do(replay, "replay.branch")
    do(replay, "game.play", text="in/14")
    assert replay.position.count("white", 14) == 1
    do(replay, "mode.leave")
    replay.step = -1
    assert replay.game.dumps() == game.dumps() == record


def test_later_moves_in_the_game_given_do_not_reach_the_replay(game):
    replay = Replay(game, step=-1)
    game.roll()
    assert (replay.last_step, replay.game.action_count) == (6, 6)


def test_a_move_from_python_plays_on(game):
    replay = Replay(game, step=3, playing=True)
    replay.game.roll()
    assert not replay.playing
    assert replay.snapshot["offers"]


def test_the_step_links_to_a_slider_both_ways(game):
    replay, slider = Replay(game), ipywidgets.IntSlider()
    ipywidgets.dlink((replay, "last_step"), (slider, "max"))
    ipywidgets.link((replay, "step"), (slider, "value"))
    slider.value = 4
    assert replay.snapshot["panels"]["replay"]["step"] == 4
    do(replay, "replay.turn", forward=False)
    assert slider.value == 3
    replay.game = game.copy(2)
    assert (slider.max, slider.value) == (2, 0)


def test_autoplay_stops_at_the_end_and_starts_again_from_the_beginning(game):
    replay = Replay(game, step=5, playing=True)
    do(replay, "replay.seek", step=6, playing=True)
    assert not replay.playing
    replay.playing = True
    assert (replay.step, replay.playing) == (0, True)


def test_bad_arguments_are_explained(game):
    with pytest.raises(ValueError, match=r"Game\.load"):
        Replay("game.txt")
    replay = Replay(game, step=2)
    with pytest.raises(ValueError, match="steps 0 to 6, not 7"):
        replay.step = 7
    assert replay.step == 2


def test_the_stored_picture_has_the_caption(game):
    bundle, _ = Replay(game, ["Watch White"])._repr_mimebundle_()
    assert "Watch White" in bundle["image/svg+xml"]


def test_a_finished_game_cannot_be_played_on_from_its_end():
    game = Game(position="white: 1 off(14)", turn="white", dice=["6-5"])
    game.roll()
    game.play("1/off")
    assert "Go back" in refusal(Replay(game, step=-1), "replay.branch")


def test_any_board_replays_its_game_without_touching_it_and_the_computer_waits(game):
    board = Board(game, white="novice")
    do(board, "replay.open")
    do(board, "replay.seek", step=2)
    assert board.snapshot["position"]["white"] == {"19": 1, "waiting": 14}
    assert not board.snapshot["bot"]
    refusal(board, "game.bot")
    do(board, "mode.leave")
    assert board.game is game
    assert (game.action_count, board.snapshot["bot"]) == (6, True)


def test_a_board_can_go_back_to_its_game_after_playing_on(game):
    board = Board(game)
    do(board, "replay.open")
    do(board, "replay.branch")
    assert board.game.action_count == 0
    do(board, "game.roll")
    do(board, "mode.leave")
    do(board, "mode.leave")
    assert board.game is game
    assert game.action_count == 6


def test_a_move_from_python_ends_a_boards_replay(game):
    board = Board(game)
    do(board, "replay.open")
    game.roll()
    assert board.snapshot["status"].startswith("White to play four 2s")
