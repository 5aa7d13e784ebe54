"""Drawing by hand, and saving what is on show as a picture or as a page."""

import json
import pickle
import re
from html.parser import HTMLParser
from itertools import accumulate
from operator import or_

import pytest

from acey_widgets import Board, Compare, Course, Game, Replay
from acey_widgets.display.geometry import COLORS
from acey_widgets.session.session import Waiting
from tests.display.test_svg import shapes
from tests.session.support import Client
from tests.widgets.support import do

MARKUP = "</script><img src=x onerror=alert(1)><!-- & \u2028 名"


def rolled():
    game = Game(position="white: 13(2) 8; black: 6(2) 11", turn="white", dice=["6-5"], seed=1)
    game.roll()
    return game


def played():
    game = rolled()
    game.play("13/7 13/8")
    game.roll()
    return game


def drawing(game=None):
    client = Client(game or rolled())
    client.do("sketch.open")
    return client


def words(svg):
    return [each.text for each in shapes(svg, "text")]


@pytest.mark.parametrize(
    ("start", "spot", "arrow"),
    [
        ("13", "7", ["white", "13", "7"]),
        ("19", "22", ["black", "6", "3"]),
        ("2", "1", ["white", "2", "1"]),
        ("black-waiting", "3", ["black", "waiting", "22"]),
        ("24", "black-off", ["black", "1", "off"]),
    ],
)
def test_an_arrow_is_of_the_side_it_starts_from_and_is_rubbed_out_if_drawn_again(
    start, spot, arrow
):
    client = drawing()
    client.do("sketch.mark", start=start, spot=spot)
    assert client.snapshot["marks"]["arrows"] == [arrow]
    client.do("sketch.mark", spot=start)
    client.do("sketch.mark", spot=spot)
    assert client.snapshot["marks"] == {"arrows": [], "highlights": [], "caption": ""}


def test_marks_are_spoken_in_the_numbering_on_show():
    client = drawing(played())
    client.do("sketch.mark", start="8", spot="5")
    assert client.snapshot["say"] == "Arrow drawn from 17 to 20."
    assert "tray" in client.refusal("sketch.mark", start="white-bar", spot="black-off")


def test_a_drawing_belongs_to_its_moment_through_undo_and_in_a_replay():
    client = drawing()
    for spot in ("13", "7", "8", "8"):
        client.do("sketch.mark", spot=spot)
    client.do("sketch.caption", text="Look")
    drawn = {"arrows": [["white", "13", "7"]], "highlights": [["white", "8"]], "caption": "Look"}
    drawn |= {
        "places": [["white", "8", None, None, "highlighted"]],
        "words": "8-point: highlighted. Arrow from 13-point to 7-point.",
    }
    assert "You are drawing" in client.refusal("game.play", text="13/7")
    client.do("mode.leave")
    assert client.snapshot["marks"] == drawn
    client.do("game.play", text="13/7")
    assert not any(client.snapshot["marks"].values())
    client.do("game.undo")
    assert client.snapshot["marks"] == drawn
    client.do("replay.open")
    assert not any(client.snapshot["marks"].values())
    client.do("replay.seek", step=1)
    assert client.snapshot["marks"] == drawn
    client.do("sketch.open")
    client.do("sketch.clear")
    assert not any(client.snapshot["marks"].values())


def test_a_move_from_python_ends_the_drawing():
    client = drawing()
    client.game.play("13/7")
    assert "sketch" not in client.snapshot["panels"]


def test_a_guided_game_can_be_drawn_on_and_goes_on_afterwards():
    course = Course(start="game-american")
    before = course.snapshot
    do(course, "sketch.open")
    do(course, "sketch.mark", start="13", spot="8")
    do(course, "mode.leave")
    assert course.snapshot["panels"]["lesson"] == before["panels"]["lesson"]
    assert len(shapes(do(course, "record.picture"), "path", fill=COLORS["mark"])) == 1


def test_the_picture_has_the_marks_of_python_the_hand_and_the_browser():
    board = Board(rolled(), arrows=["13/8"], highlights=[5], show_pips=True)
    do(board, "sketch.open")
    do(board, "sketch.mark", start="13", spot="7")
    do(board, "sketch.caption", text="Two ways")
    svg = do(board, "record.picture", arrows=[["white", "8", "2"]], highlights=[["black", "bar"]])
    assert len(shapes(svg, "path", fill=COLORS["mark"])) == 3
    assert len(shapes(svg, "rect", fill=COLORS["mark"])) == 2
    assert words(svg)[-2:] == ["Two ways", "Pips: White 334, Black 323"]
    assert "White's home" in words(svg)
    board.show_homes = board.show_numbers = False
    assert not {"White's home", "1"} & set(words(do(board, "record.picture")))


def test_the_picture_of_a_replay_has_its_caption_and_its_move():
    replay = Replay(played(), {2: "The 6 first."}, step=2)
    svg = do(replay, "record.picture")
    assert words(svg)[-1] == "The 6 first."
    replay.show_last_move = False
    assert len(shapes(svg, "path")) == len(shapes(do(replay, "record.picture"), "path")) + 1


def test_the_picture_of_a_compared_board_names_its_rules():
    boards = Compare("white: 2(3) off(12)", dice="6-5").boards
    for board, name in zip(boards, ("American", "European"), strict=True):
        assert name in words(do(board, "record.picture"))


def steps_of(page):
    saved = json.loads(re.search(r'"application/json">(.*?)</script>', page)[1])
    return list(accumulate(saved["changes"], or_, initial=saved["first"]))


def saved(replay, folder, **options):
    replay.save(folder / "turn.html", **options)
    return (folder / "turn.html").read_text("utf-8")


def test_a_saved_replay_has_every_step_as_the_live_one_shows_it(tmp_path):
    replay = Replay(played(), {1: "Six and five."})
    replay.step = 2
    do(replay, "sketch.open")
    do(replay, "sketch.mark", start="13", spot="8")
    page = do(replay, "record.page")
    assert page == saved(replay, tmp_path)
    steps = steps_of(page)
    assert [each.pop("turns") for each in steps] == [[0, 3], [0, 3], [0, 3], [0, 4], [3, 4]]
    for replay.step, step in enumerate(steps):
        assert step.items() <= replay.snapshot.items()


def test_a_replay_page_is_made_alike_in_another_process_and_is_not_held_afterwards():
    replay = Replay(played(), {1: "Six and five."}, language="es")
    do(replay, "sketch.open")
    do(replay, "sketch.mark", start="13", spot="8")
    request = {"id": "page", "intent": "record.page"}
    waiting = replay._session.receive(request)
    elsewhere = pickle.loads(pickle.dumps(waiting.job.work))
    assert waiting.resume(elsewhere)["data"] == do(replay, "record.page")
    assert isinstance(replay._session.receive(request), Waiting)


def test_a_saved_replay_can_be_a_part_of_a_game(tmp_path):
    replay = Replay(played())
    whole, part = (steps_of(saved(replay, tmp_path, **s)) for s in ({}, {"first": 1, "last": 2}))
    assert part == [each | {"turns": [0, 1]} for each in whole[1:3]]


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("turn.txt", {}, "ends in .html"),
        ("turn.html", {"first": 3, "last": 1}, "comes after"),
        ("turn.html", {"last": 9}, "steps 0 to 4"),
        ("turn.html", {"title": 3}, "A title is text"),
    ],
)
def test_a_replay_that_cannot_be_saved_says_why_and_writes_nothing(
    tmp_path, name, options, message
):
    with pytest.raises(ValueError, match=message):
        Replay(played()).save(tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_a_game_that_has_not_begun_has_no_replay_to_save():
    assert "Nothing has been played" in Client(Game()).refusal("record.page")


def test_names_captions_and_the_title_add_no_element_to_the_page(tmp_path):
    def tags(text):
        game = Game(turn="white", dice=["6-5"], names={"white": text[:20].strip()})
        game.roll()
        page = saved(Replay(game, {1: text}), tmp_path, title=text)
        assert steps_of(page)[1]["say"] == text
        found, parser = [], HTMLParser()
        parser.handle_starttag = lambda tag, attributes: found.append(tag)
        parser.feed(page)
        return found

    assert tags(MARKUP) == tags("plain")
