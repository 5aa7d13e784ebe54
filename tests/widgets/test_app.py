import json

import pytest

from acey_widgets import App, Board, Course
from acey_widgets.players import Greedy
from acey_widgets.session import address
from acey_widgets.session.pages import Opening
from acey_widgets.session.session import Session
from tests.widgets.support import do


def on_show(app):
    return [board for board in app.children[1:] if board.layout.display != "none"]


def choose(app, content):
    app.children[0]._handle_custom_msg(content, [])


def test_boards_are_made_when_first_visited_and_then_kept():
    app = App(variant="european", level="expert")
    assert len(app.children) == 1
    choose(app, {"page": "computer"})
    [board] = on_show(app)
    board.game.roll()
    choose(app, {"page": "learn"})
    assert [isinstance(each, Course) for each in on_show(app)] == [True]
    app.page = "computer"
    assert on_show(app) == [board]
    assert (board.variant, board.black, board.game.action_count) == ("european", "expert", 1)


def test_asking_for_a_board_does_not_show_it():
    app = App("learn")
    assert app.board("friend").black == "human"
    assert on_show(app) == [app.board("learn")]


@pytest.mark.parametrize("content", [None, "learn", {}, {"page": ["learn"]}, {"page": "admin"}])
def test_a_malformed_message_changes_nothing(content):
    app = App()
    choose(app, content)
    app.children[0].set_state({"page": "learn"})
    assert (app.page, app.children[0].page, len(app.children)) == ("welcome", "welcome", 1)


def test_bad_arguments_are_explained_at_once():
    with pytest.raises(ValueError, match="Did you mean 'friend'"):
        App("freind")
    with pytest.raises(ValueError, match="grandmaster"):
        App(level="grandmaster")


def test_the_page_s_games_open_on_the_form_at_the_quick_pace_and_a_plain_board_does_not():
    board, plain = App(variant="european", level="expert").board("computer"), Board()
    assert (board.quick, plain.quick, plain.snapshot["panels"]["setup"]["page"]) == (
        True,
        False,
        None,
    )
    assert board.snapshot["panels"]["setup"] == {
        "restart": False,
        "page": {"rules": "European", "formerRules": "European", "seats": "human,expert"},
        "unbegun": True,
    }
    assert board.snapshot["pace"]["step"] is None
    do(board, "setup.start", variant="american", players={}, short=True, match=3)
    assert not board.snapshot["panels"]["setup"]["unbegun"]
    assert (board.black, board.match_to, board.snapshot["pace"]["step"]) == ("expert", 3, "roll")


def test_a_player_from_python_can_change_sides_in_the_form():
    bot = Greedy(lambda position, side: 0)
    board = App(level=bot).board("computer")
    seats = {"white": "own", "black": "human"}
    do(board, "setup.start", variant="american", players=seats)
    assert (board.white, board.black) == (bot, "human")


def test_lessons_take_the_courses_place_and_a_bad_file_is_refused_at_once(tmp_path):
    paths = [tmp_path / f"{name}.toml" for name in ("one", "two")]
    for path in paths:
        keys = f'id = "{path.stem}"\nposition = "white: 20"\ndice = "5-3"\ngoal = {{ make = 20 }}'
        path.write_text(f"format = 1\n[[lesson]]\n{keys}\n")
    assert [each.id for each in App(lessons=paths).board("learn").lessons] == ["one", "two"]
    assert App(lessons=paths[1]).board("learn").lesson.id == "two"
    with pytest.raises(ValueError, match="both have an exercise"):
        App(lessons=paths * 2)


@pytest.mark.parametrize(
    "query",
    [
        "?position=white: 13(2) 8; black: 15&dice=6-5&opponent=expert",
        "?page=friend&variant=european",
        "?track=quick&variant=european",
        "?exercise=off-european-thaw",
        "?variant=european",
    ],
)
def test_an_address_opens_what_it_opens_with_no_kernel(query):
    app, usual = App(), Opening()
    choose(app, {"address": query})
    [board] = on_show(app)
    destination = address.destination(query, usual)
    plain = Session(*address.opening_of(destination["board"], usual).open(), lambda _: None)
    expected = json.loads(json.dumps(plain.snapshot))
    assert app.page == destination["page"]
    for part in ("position", "dice", "rules", "status", "names", "pace"):
        assert board.snapshot[part] == expected[part]
    for panel in ("lesson", "page", "setup"):
        assert board.snapshot["panels"].get(panel) == expected["panels"].get(panel)


def test_a_bad_address_is_explained_and_a_later_view_does_not_read_it_again():
    app = App("friend")
    choose(app, {"address": "?excercise=off-hit"})
    assert (app.page, "'exercise'" in app.children[0].problem) == ("welcome", True)
    choose(app, {"address": "?page=learn"})
    assert app.page == "welcome"
