"""A short game has five checkers a side, wherever it is shown."""

import re

import pytest

from acey_widgets import Course, Game, diagram, lessons, players
from acey_widgets.engine.position import SHORT_GAME
from tests.session.support import Client

PEOPLE = {"white": "human", "black": "human"}
FIVE_WAITING = {"white": {"waiting": 5}, "black": {"waiting": 5}}


def short(**fields):
    client = Client(Game())
    form = {"variant": "american", "players": PEOPLE, "short": True}
    client.do("setup.start", **form | fields)
    return client


def assert_five_a_side(scene):
    assert [sum(stacks.values()) for stacks in scene["position"].values()] == [5, 5]


@pytest.mark.parametrize("variant", ["american", "european"])
def test_every_scene_picture_and_replay_of_a_short_game_has_five_checkers_a_side(variant):
    client = Client(Game(variant, position=SHORT_GAME, seed=2))
    game, bot = client.game, players.named("random", seed=2)
    assert client.snapshot["position"] == FIVE_WAITING
    while game.winner is None:
        bot.play_turn(game)
        for scene in (*client.snapshot["frames"], client.snapshot):
            assert_five_a_side(scene)
        title = re.search("<title>(.*?\\. .*?\\.)", diagram(game))[1]
        assert sum(map(int, re.findall(r"(\d+) (?:on|off|waiting)", title))) == 10
    assert client.snapshot["position"][game.winner] == {"off": 5}
    client.do("replay.open")
    for step in (0, 9, -1):
        client.do("replay.seek", step=step)
        assert_five_a_side(client.snapshot)
        assert not re.search(r"\b1[0-5] off", client.do("record.picture"))


def test_a_short_game_is_still_short_after_a_reload_and_older_releases_can_open_it():
    client, reloaded = short(), Client(Game())
    client.do("game.roll")
    client.do("game.roll")
    assert client.snapshot["status"].endswith("pick a waiting checker to enter.")
    lines = client.do("record.text")["lines"]
    assert lines[0] == "Acey-Deucey record 1"
    reloaded.do("record.resume", text="\n".join(lines), seats=PEOPLE)
    assert reloaded.snapshot["position"] == FIVE_WAITING
    assert reloaded.snapshot["panels"]["record"]["storage"]["rules"] == "American, short game"


def test_a_short_game_scores_five_at_most_and_is_played_again_with_fresh_dice():
    client = short(variant="american.scoring-per_checker")
    first = client.game.dumps()
    assert not client.snapshot["panels"]["setup"]["restart"]
    client.do("match.resign", side="white")
    assert (client.game.score, client.snapshot["position"]) == (5, FIVE_WAITING)
    client.do("match.next")
    assert client.snapshot["position"] == FIVE_WAITING
    assert client.game.dumps() != first


def test_a_set_up_position_with_ten_off_shows_them():
    client = Client(Game(position="white: 6(5) off(10); black: 6(5) off(10)"))
    assert client.snapshot["position"]["white"] == {"6": 5, "off": 10}


@pytest.mark.parametrize("variant", ["american", "european"])
def test_the_quick_track_s_guided_game_is_a_short_game(variant):
    assert Course([lessons.track("quick", variant)[-1]]).snapshot["position"] == FIVE_WAITING
