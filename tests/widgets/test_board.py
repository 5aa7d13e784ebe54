"""The board's traits, and playing through its messages."""

import json
import random
import threading
from dataclasses import replace

import ipywidgets
import pytest
from traitlets import TraitError

from acey_widgets import EUROPEAN, Board, Game, Position, Replay, players
from tests.widgets.support import do, refusal, rolled, send

BLOT_ON_TEN = "white: 13 1(14); black: 15"


def test_a_board_takes_a_game_a_variant_or_rules():
    game = Game()
    assert Board(game).game is game
    assert Board(" European ").game.rules == Board(EUROPEAN).game.rules == EUROPEAN
    assert Board(variant="european", position=BLOT_ON_TEN).game.start.rules == EUROPEAN


def test_a_board_takes_rules_by_the_name_that_a_game_does():
    assert Board(rules="european").game.rules == Board(rules=EUROPEAN).game.rules == EUROPEAN
    assert Board(rules=EUROPEAN, position=BLOT_ON_TEN).game.start.rules == EUROPEAN
    for twice in ({"game": Game()}, {"game": "european"}, {"variant": "american"}):
        with pytest.raises(TypeError, match="leave out rules="):
            Board(rules="european", **twice)


@pytest.mark.parametrize("widget", [Board, Replay])
def test_a_repr_says_rules_once(widget):
    assert ": European rules" in repr(widget(Game(EUROPEAN)))
    housed = repr(widget(Game(replace(EUROPEAN, scoring="per_checker"))))
    assert ": European with house rules" in housed
    assert housed.count("rules") == 1


@pytest.mark.parametrize(("white", "source"), [("bar", "bar"), ("13", "waiting")])
def test_an_arrow_from_25_starts_where_the_checker_would(white, source):
    board = Board(position=f"white: {white}", arrows="25/20")
    assert board.arrows == (("white", source, 20),)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"game": "greek"}, ValueError, "no variant 'greek'"),
        ({"show_pip": True}, TypeError, "Did you mean 'show_pips'"),
        ({"black": "exprt"}, ValueError, "Did you mean 'expert'"),
        ({"arrows": [(13, 25)]}, ValueError, "no place 25"),
        ({"highlights": 7}, ValueError, "as a list"),
        ({"speed": 0}, TraitError, "speed"),
        ({"speed": float("nan")}, TraitError, "speed"),
        ({"winner": "white"}, TraitError, "read-only"),
        ({"seed": 1}, TypeError, "belongs to the game"),
    ],
)
def test_a_bad_option_says_what_is_wrong(arguments, error, words):
    with pytest.raises(error, match=words):
        Board(**arguments)


def test_a_click_shows_in_the_game_and_the_traits():
    board = rolled(BLOT_ON_TEN, (3, 1))
    seen = []
    board.observe(lambda change: seen.append((change.new, board.dice_left)), "position")
    do(board, "game.move", source="13", dice=[3])
    assert board.game.position == Position.parse("white: 10 1(14); black: bar")
    assert seen == [(board.game.position, (1,))]


def test_a_move_in_python_shows_in_the_snapshot():
    board = rolled(BLOT_ON_TEN, (3, 1))
    board.game.play("13/10*/9")
    assert board.snapshot["position"]["black"] == {"bar": 1, "waiting": 14}
    assert [frame["position"]["white"] for frame in board.snapshot["frames"]] == [
        {"10": 1, "1": 14}
    ]
    assert board.snapshot["phase"] == "roll"
    assert board.snapshot["last"] == [["white", "13", "9"]]


def test_traits_link_to_ordinary_controls():
    board = Board()
    variant = ipywidgets.Dropdown(options=["american", "european"])
    flip, label = ipywidgets.Checkbox(), ipywidgets.Label()
    ipywidgets.link((board, "variant"), (variant, "value"))
    ipywidgets.link((board, "flipped"), (flip, "value"))
    ipywidgets.link((board, "status"), (label, "value"))
    variant.value, flip.value = "european", True
    board.game.roll(5, 2)
    assert (board.game.rules, board.flipped) == (EUROPEAN, True)
    assert label.value == "White: roll the dice."
    board.game = Game("american")
    assert variant.value == "american"


def test_linked_positions_follow_without_touching_the_leading_game():
    leader, follower = rolled(BLOT_ON_TEN, (3, 1)), Board()
    ipywidgets.link((leader, "position"), (follower, "position"))
    game = leader.game
    do(leader, "game.move", source="13", dice=[3])
    assert follower.game.position == game.position
    assert (leader.game, game.action_count) == (game, 2)


def test_an_observer_may_play_on():
    board = Board(Game(turn="white", dice=[(6, 5), (4, 3)]))
    bot = players.named("random", seed=1)
    board.observe(lambda change: change.new == "black" and bot.play_turn(board.game), "turn")
    game = board.game
    game.roll()
    game.play("in/19 in/20")
    assert (board.game, board.turn, board.position) == (game, "white", game.position)
    assert game.position.count("black", "waiting") < 15


def test_a_turn_waits_for_done_and_can_be_undone_until_then():
    board = rolled(BLOT_ON_TEN, (3, 1))
    assert "Play your 3 and 1 first" in refusal(board, "game.confirm")
    do(board, "game.move", source="13", dice=[3, 1])
    assert (board.snapshot["phase"], board.snapshot["side"]) == ("confirm", "white")
    assert "Press Done" in refusal(board, "game.roll")
    do(board, "game.undo")
    do(board, "game.undo")
    assert board.position == Position.parse(BLOT_ON_TEN)
    assert "dice stay as they fell" in refusal(board, "game.undo")
    do(board, "game.play", text="13/12/9")
    do(board, "game.confirm")
    assert "That turn is over" in refusal(board, "game.undo")
    assert board.status == "Black: roll the dice."


def test_undoing_an_extra_roll_brings_the_same_dice_back():
    board = rolled("white: waiting(15)", (2, 2), "european")
    do(board, "game.play", text="in/23(4) in/20(4)")
    do(board, "game.roll")
    dice = board.dice_left
    do(board, "game.undo")
    do(board, "game.roll")
    assert board.dice_left == dice


def test_the_winning_move_can_be_undone():
    board = rolled("white: 2 off(14)", (6, 5))
    do(board, "game.move", source="2", dice=[5])
    assert (board.winner, board.status) == ("white", "White wins and scores one point.")
    do(board, "game.undo")
    assert board.winner is None


def test_a_roll_that_cannot_be_played_stays_until_it_is_confirmed():
    board = rolled("white: bar; black: 6(2) 5(2)", (6, 5))
    assert board.snapshot["phase"] == "confirm"
    assert board.snapshot["dice"] == [["white", 6, "lost"], ["white", 5, "lost"]]
    assert "cannot come back from the bar" in board.snapshot["lost"]["text"]


def test_the_computer_acts_when_asked_and_only_on_its_turn():
    board = rolled("white: 13", (6, 5), "american", (4, 3), black="novice")
    do(board, "game.play", text="13/7/2")
    do(board, "game.bot")
    assert board.game.phase == "roll"
    do(board, "game.confirm")
    assert "Novice (Black) is to play" in refusal(board, "game.roll")
    do(board, "game.bot")
    assert "is to play" in refusal(board, "game.move", source="waiting", dice=[4])
    do(board, "game.bot")
    assert (board.turn, board.snapshot["phase"]) == ("white", "roll")
    assert "computer's moves" in refusal(board, "game.undo")


def test_a_broken_bot_is_named_and_paused_and_the_game_is_kept():
    def clumsy(position, side):
        return "high"

    board = Board(Game(turn="black", dice=[(6, 5)]), black=clumsy)
    do(board, "game.bot")
    assert "clumsy" in refusal(board, "game.bot")
    assert board.paused
    assert "Press Resume" in board.status


def test_the_form_starts_a_game_and_a_bad_form_changes_nothing():
    board = Board()
    form = {
        "variant": "european.scoring-per_checker",
        "players": {"white": "human", "black": "expert"},
        "names": {"white": "Zoë"},
    }
    game = board.game
    for bad in ({"variant": "american.cube"}, {"players": {"white": "x", "black": "x"}}):
        refusal(board, "setup.start", **form | bad)
        assert (board.game, board.black) == (game, "human")
    do(board, "setup.start", **form)
    assert (board.variant, board.game.rules.scoring) == (form["variant"], "per_checker")
    assert board.snapshot["names"] == {"white": "Zoë", "black": "Expert"}


def test_starting_a_staged_game_over_keeps_the_game_and_its_dice():
    board = rolled(BLOT_ON_TEN, (3, 1))
    game = board.game
    do(board, "game.play", text="13/10*")
    do(board, "setup.again")
    do(board, "game.roll")
    assert (board.game, board.position, board.dice_left) == (game, game.start.position, (3, 1))


def test_marks_keep_the_numbering_they_were_given_in():
    board = rolled(BLOT_ON_TEN, (3, 1), arrows=["13/10", ("black", "waiting", 20)], highlights=[10])
    board.game.play("13/12/9")
    assert board.snapshot["marks"]["arrows"] == [["white", "13", "10"], ["black", "waiting", "20"]]
    assert board.snapshot["marks"]["highlights"] == [["white", "10"]]


def test_the_log_is_fetched_in_pages():
    game = Game(seed=2)
    bot = players.named("random", seed=2)
    while game.action_count < 130:
        bot.act(game)
    board = Board(game)
    tail = board.snapshot["log"]["first"]
    page = do(board, "game.log", before=tail)
    rest = do(board, "game.log", before=page["first"])
    assert (rest["first"], len(rest["entries"]) + len(page["entries"])) == (0, tail)


def test_a_stored_board_is_a_picture_that_says_to_run_the_cell():
    data, _ = Board(caption="a < b")._repr_mimebundle_()
    assert data["text/plain"] == "<Board: American rules. Run this cell to play.>"
    assert "Run this cell" in data["image/svg+xml"]
    assert "a &lt; b" in data["image/svg+xml"]
    assert "application/vnd.jupyter.widget-view+json" in data


def test_a_closed_or_replaced_board_stops_listening_to_its_game():
    game = Game(turn="white")
    closed, replaced = Board(game), Board(game)
    closed.close()
    replaced.game = Game()
    assert game._journal._listeners == []


@pytest.mark.parametrize("variant", ["american", "european"])
def test_a_whole_game_is_played_from_offers_alone_in_small_snapshots(variant):
    board, chance = Board(Game(variant, seed=4)), random.Random(4)
    while (snapshot := board.snapshot)["phase"] != "over":
        assert len(json.dumps(snapshot)) < 9000
        if snapshot["offers"]:
            source, *steps = chance.choice(snapshot["offers"]["routes"]).split()
            do(board, "game.move", source=source, dice=[int(step[0]) for step in steps])
        elif snapshot["doubles"]:
            do(board, "game.name", number=chance.randint(1, 6))
        else:
            do(board, "game.roll" if snapshot["whyNot"]["confirm"] else "game.confirm")
    assert board.position.count(board.winner, "off") == 15


def test_clicks_and_a_cell_on_two_threads_never_leave_half_a_change():
    board = rolled("white: waiting(15)", (6, 5))

    def cell():
        for _ in range(60):
            with board.game.atomic():
                board.game.play(board.game.legal_steps()[0])
                board.game.undo()

    thread = threading.Thread(target=cell)
    thread.start()
    while thread.is_alive():
        assert "failure" not in send(board, "game.move", source="waiting", dice=[6])
        send(board, "game.undo")
    assert board.position == board.game.position
    assert board.snapshot["dice"] == Board(board.game).snapshot["dice"]


@pytest.mark.parametrize("name", ["white", "black", "arrows", "highlights"])
def test_none_is_refused_before_it_changes_the_board(name):
    board = Board(white="novice", black="expert", arrows=["13/8"], highlights=[5])
    value, before = getattr(board, name), board.snapshot
    with pytest.raises(ValueError, match="not None"):
        setattr(board, name, None)
    board.caption = "Still working"
    assert getattr(board, name) == value
    assert board.snapshot["bots"] == 2
    assert board.snapshot["marks"] == before["marks"] | {"caption": "Still working"}
