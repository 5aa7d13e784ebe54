"""A handler runs once and leaves slow work to its carrier. A bug is undone, and is no refusal."""

import logging
from base64 import b64encode

import pytest

from acey_widgets import Game, Side, lessons
from acey_widgets.session import boards
from acey_widgets.session.modes.answering import Answering
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.panels.setup import SetupPanel
from acey_widgets.session.session import Waiting
from acey_widgets.session.table import Seat
from tests.session.support import MUST_HIT, Client, lost_by_a_miss


def rolled():
    return lost_by_a_miss().copy(1)


def test_nothing_changes_while_a_job_runs_and_a_repeat_starts_no_second_one():
    client = Client(lost_by_a_miss())
    client.do("review.show")
    client.do("review.retry")
    before = client.snapshot
    waiting = client.start("game.play", text="24/18* 12/9", id="once")
    assert isinstance(waiting, Waiting)
    assert (client.snapshot, client.game.action_count) == (before, 1)
    assert client.start("game.play", text="24/18* 12/9", id="once") is None
    assert client.finish(waiting)["ok"]
    assert client.game.action_count == 3
    assert client.snapshot["panels"]["reviewing"]["tone"]


def test_a_result_is_dropped_if_the_board_has_changed_unless_it_answers_a_query():
    client = Client(rolled())
    hint, odds = client.start("coach.hint"), client.start("odds.grid")
    client.do("game.play", text="12/9")
    assert client.finish(hint)["stale"]
    assert client.snapshot["panels"]["coach"]["hint"] is None
    assert client.finish(odds)["data"]["rolls"]


def test_a_bug_halfway_through_a_handler_changes_nothing_and_is_logged(monkeypatch, caplog):
    def broken(self, intent):
        self.viewer.table.game.play("12/9")
        self.viewer.set_options(flipped=True)
        self.viewer.seat({Side.BLACK: Seat.of("expert")})
        self.viewer.replace_game(Game("european"))
        int("not a rule")

    monkeypatch.setattr(SetupPanel, "on_again", broken)
    game = rolled()
    client = Client(game)
    before = client.snapshot
    with caplog.at_level(logging.ERROR, "acey_widgets"):
        reply = client.finish(client.start("setup.again"))
    assert (reply["ok"], "refusal" in reply) == (False, False)
    assert reply["failure"].startswith("ValueError")
    assert "in broken" in caplog.text
    assert (client.game, game.action_count, client.viewer.options.flipped) == (game, 1, False)
    for part in ("position", "status", "names", "dice"):
        assert client.snapshot[part] == before[part]
    client.do("game.play", text="12/9")
    assert client.snapshot["position"] != before["position"]


def test_a_job_that_fails_pauses_the_computer_which_would_otherwise_be_asked_for_ever():
    client = Client(rolled())
    client.viewer.seat({Side.WHITE: Seat.of("expert")})
    reply = client.start("game.bot").resume(lambda: 1 / 0)
    assert reply["failure"].startswith("ZeroDivisionError")
    assert client.viewer.options.paused


def asked_a_question():
    client = Client(Game())
    client.viewer.enter(Answering(client.viewer, rolled(), lambda answer: None))
    return client


def asked_for_a_side():
    client = Client(Game())
    client.viewer.seat({Side.BLACK: Seat.of("novice")})
    record = Game(position=MUST_HIT, turn="black").dumps()
    client.do("record.open", file=b64encode(record.encode()).decode())
    return client


def asked_for_a_track():
    def panels(viewer):
        course = Exercising(viewer, lessons.catalog(), lessons.Progress())
        return boards.choosing(course, course.rules)

    return Client(Game(), panels=panels)


@pytest.mark.parametrize("asked", [asked_a_question, asked_for_a_side, asked_for_a_track])
def test_a_mode_that_needs_an_answer_offers_no_way_back_and_allows_none(asked):
    client = asked()
    mode = client.viewer.mode
    assert client.snapshot["back"] is None
    assert client.refusal("mode.leave") == mode.why_not_here
    assert client.viewer.mode is mode
