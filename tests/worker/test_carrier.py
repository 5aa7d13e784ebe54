"""The static page's Python, driven by the JSON text that its worker passes."""

import json
from urllib.parse import urlencode

import pytest

from acey_widgets import Position
from acey_widgets.lessons import TRACKS, track
from acey_widgets.worker.carrier import Carrier

OWN = """format = 1
[[lesson]]
id = "Zoë's first"
title = "Ours"
task = "Tap your checkers."
answer = "waiting"
"""
POSITION = "white: 13(2) 8; black: 15 6(3)"


class Page:
    def __init__(self, query="", lessons="no such folder"):
        self.heard = []
        self.carrier = Carrier(lambda text: self.heard.append(json.loads(text)), query, lessons)
        [self.address] = self.heard
        self.page, self.board = self.address.get("page"), self.address.get("board")

    def send(self, **message):
        self.carrier.receive(json.dumps({"to": f"board:{self.board}", **message}))
        return self.heard[-1]

    @property
    def snapshot(self):
        return self.send(open=True)["snapshot"]

    def act(self, intent, **fields):
        stamp = {"id": str(len(self.heard)), "revision": self.snapshot["revision"]}
        assert self.send(intent=intent, **stamp, **fields)["reply"]["ok"]

    def link(self):
        return self.send(intent="page.link", ask=1)


@pytest.mark.parametrize("query", ["", "?", "?fbclid=x&utm_source=mail&theme=dark"])
def test_an_address_that_chooses_nothing_opens_the_welcome(query):
    assert Page(query).address == {"to": "address"}


@pytest.mark.parametrize("name", TRACKS)
@pytest.mark.parametrize("variant", ["american", "european"])
def test_a_track_opens_on_its_first_exercise_and_links_back_to_it(name, variant):
    page = Page(f"?track={name}&variant={variant}")
    first = track(name, variant)[0].id
    assert page.snapshot["panels"]["lesson"]["id"] == first
    assert page.link()["data"] == f"track={name}&variant={variant}&exercise={first}"


@pytest.mark.parametrize(
    ("query", "exercise", "rules"),
    [
        ("exercise=off-hit", "off-hit", "American"),
        ("exercise=off-european-thaw", "off-european-thaw", "European"),
        ("Exercise=+Entry-First&amp;variant=EUROPEAN", "entry-first", "European"),
    ],
)
def test_an_exercise_opens_under_rules_that_have_it(query, exercise, rules):
    page = Page(query)
    assert page.snapshot["panels"]["lesson"]["id"] == exercise
    assert f"variant={rules.lower()}&" in page.link()["data"]


def test_a_bookmark_moves_a_track_but_not_a_chosen_exercise():
    later = track("full")[5].id
    bookmark = {"track": "full", "variant": "american", "exercise": later, "page": None}
    for query, expected in (("track=full", later), ("exercise=off-hit", "off-hit")):
        page = Page(query)
        page.act("lesson.reopen", **bookmark, missed=[], again=[])
        assert page.snapshot["panels"]["lesson"]["id"] == expected


def test_a_position_opens_with_its_dice_and_its_link_opens_the_same():
    keys = {"position": POSITION, "turn": "black", "dice": "6-6", "variant": "european"}
    page = Page(urlencode(keys))
    again = Page(page.link()["data"])
    assert page.page == again.page == "friend"
    assert (page.snapshot["turn"], page.snapshot["rules"]) == ("black", "European")
    assert (
        page.link()["data"].count(urlencode({"position": Position.parse(POSITION)}, safe="():"))
        == 1
    )
    for part in ("position", "turn", "rules", "status", "offers"):
        assert again.snapshot[part] == page.snapshot[part]
    assert page.snapshot["phase"] == "move"


def test_there_is_no_link_to_the_middle_of_a_turn():
    page = Page(urlencode({"position": POSITION, "dice": "3-1", "opponent": "expert"}))
    assert page.page == "computer"
    assert page.link()["data"].endswith("turn=white&dice=3-1&opponent=expert")
    page.act("game.move", source="13", dice=[1])
    assert "start of a turn" in page.link()["refused"]


def test_an_opponent_alone_opens_the_form_with_that_level():
    page = Page("opponent=expert&variant=european")
    assert page.snapshot["panels"]["setup"]["page"] == {
        "rules": "European",
        "formerRules": "European",
        "seats": "human,expert",
    }


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("excercise=off-hit", "Did you mean 'exercise'?"),
        ("exercise=off-hti", "Did you mean 'off-hit'?"),
        ("exercise=off-european-thaw&variant=american", "no exercise 'off-european-thaw'"),
        ("track=fast", "not 'fast': quick, backgammon, full."),
        ("track=", "nothing after track="),
        ("track=quick&track=full", "track= twice"),
        ("track=quick&dice=6-5", "track= and dice= do not go together"),
        ("page=friend&opponent=expert&turn=white", "page= and opponent= do not go together"),
        ("page=computer&exercise=off-hit", "page= and exercise= do not go together"),
        ("position=white: 31", "31"),
        ("position=white: off(15); black: 3", "already over"),
        ("dice=7-1", "7"),
        ("opponent=bot.py", "not 'bot.py'"),
    ],
)
def test_a_bad_address_says_what_is_wrong_and_the_boards_still_open(query, words):
    page = Page(query)
    assert words in page.address["problem"]
    page.board = "computer"
    assert page.snapshot["phase"] == "opening"


def test_own_lessons_take_the_courses_place_unless_a_track_is_named(tmp_path):
    (tmp_path / "0000.toml").write_text(OWN, encoding="utf-8")
    page = Page("page=learn", str(tmp_path))
    assert page.snapshot["panels"]["lesson"]["title"] == "Ours"
    assert Page(page.link()["data"], str(tmp_path)).snapshot["panels"]["lesson"]["title"] == "Ours"
    assert Page("track=quick", str(tmp_path)).snapshot["panels"]["course"]["count"] == len(
        track("quick")
    )
    assert "no exercise" in Page("exercise=off-hit", str(tmp_path)).address["problem"]


def test_options_are_taken_and_sent_back():
    page = Page("page=friend")
    options = page.send(options={"flipped": True, "speed": None})["options"]
    assert (options["flipped"], options["speed"]) == (True, 1)
