import pytest

from acey_widgets import App, Course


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
