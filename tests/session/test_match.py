"""Resigning, matches, and the next game at a table."""

import json
from base64 import b64encode
from dataclasses import replace

import pytest

from acey_widgets import AMERICAN, Board, Game, Side, players
from acey_widgets.engine.match import Match
from acey_widgets.session.saved_table import restore_table, save_table
from acey_widgets.session.table import Table
from tests.session.support import Client, lost_by_a_miss
from tests.widgets.support import do

PEOPLE = {"white": "human", "black": "human"}


def match_view(client):
    return client.snapshot["panels"]["match"]


def storage(client):
    return client.snapshot["panels"]["record"]["storage"]


def record(client):
    return "\n".join(client.do("record.text")["lines"])


def in_a_match(target, **fields):
    client = Client(Game())
    form = {"variant": "american", "players": PEOPLE, "match": target}
    client.do("setup.start", **form | fields)
    return client


def apart(game):
    return [Client(game, sides) for sides in ([Side.WHITE], [Side.BLACK], [])]


def test_a_viewer_resigns_only_a_side_that_they_play_and_at_any_moment():
    white, black, watcher = apart(Game(turn="white", seed=1))
    white.do("game.roll")
    assert [match_view(each)["resign"] for each in (black, watcher)] == [
        [["black", "If Black resigns, White wins this game and scores one point."]],
        [],
    ]
    for other in (white, watcher):
        assert "only a side that you play" in other.refusal("match.resign", side="black")
    black.do("match.resign", side="black")
    for client in (white, black, watcher):
        assert client.snapshot["status"] == "Black resigns. White wins and scores one point."
        assert client.snapshot["log"]["entries"][-1][:2] == ["black", "resigns"]
        assert client.refusal("game.undo")
    assert "over" in white.refusal("match.resign", side="white")


def test_nobody_resigns_for_the_computer():
    client = in_a_match(None, players={"white": "human", "black": "novice"})
    assert client.refusal("match.resign", side="black")


def test_a_resigned_game_is_reviewed_replayed_and_saved_up_to_its_end():
    client = Client(lost_by_a_miss().copy(4))
    client.do("review.show")
    chart = client.do("review.summary")[0]
    client.do("mode.leave")
    client.do("match.resign", side="white")
    client.do("review.show")
    same_chart, summary, _ = client.do("review.summary")
    assert same_chart == chart
    assert "Then White resigned." in summary["text"]
    client.do("mode.leave")
    assert record(client) + "\n" == client.game.dumps()
    client.do("replay.open")
    client.do("replay.seek", step=5)
    assert client.snapshot["say"] == "White resigns. Black wins and scores one point."
    assert client.snapshot["status"].endswith(": White")


def test_a_match_keeps_a_running_score_until_a_side_reaches_its_target():
    client, seen = in_a_match(2), []
    for loser in ("white", "black", "black"):
        client.do("match.resign", side=loser)
        view = match_view(client)
        seen.append((view["score"], view["next"]["label"], client.snapshot["status"]))
        client.do("match.next")
    assert [(score, label, status.split(". ")[-1]) for score, label, status in seen] == [
        ([2, 0, 1], "Next game", "Black leads the match by 1 to 0."),
        ([2, 1, 1], "Next game", "The match is level at 1 each."),
        ([2, 2, 1], "Play again", "White wins the match by 2 to 1."),
    ]
    assert match_view(client)["score"] == [2, 0, 0]


def test_the_warning_gives_what_resigning_then_scores():
    client = in_a_match(15, variant="american.scoring-per_checker")
    assert match_view(client)["resign"][0][1].endswith("fifteen points and wins the match.")
    client.do("match.resign", side="white")
    assert match_view(client)["score"] == [15, 0, 15]


def test_undoing_a_winning_move_takes_its_points_back():
    rules = replace(AMERICAN, scoring="per_checker")
    board = Board(Game(rules, position="white: 1 off(14); black: 6(3) off(12)", turn="white"))
    board.match_to = 5
    do(board, "game.roll")
    do(board, "game.play", text="1/off")
    assert (board.winner, board.match_score) == ("white", {"white": 3, "black": 0})
    do(board, "game.undo")
    assert (board.winner, board.match_score) == (None, {"white": 0, "black": 0})


def test_a_branch_and_a_retry_never_score():
    client = Client(lost_by_a_miss())
    client.viewer.table.set_match(Match(3))
    client.do("replay.open")
    client.do("replay.branch")
    while client.game.winner is None:
        players.named("random", seed=1).act(client.game)
    assert "match" not in client.snapshot["panels"]
    assert "Match" not in record(client)
    assert client.refusal("match.next")
    client.viewer.leave_all()
    client.do("review.show")
    client.do("review.retry")
    assert client.refusal("match.resign", side="white")
    client.viewer.leave_all()
    assert match_view(client)["score"] == [3, 0, 1]


def test_a_rematch_waits_for_both_players_and_then_moves_every_viewer_on():
    first = Game("european", seed=1, names={"white": "Ada"})
    everyone = white, black, watcher = apart(first)
    assert white.refusal("match.next")
    white.do("match.resign", side="white")
    watcher.do("replay.open")
    assert watcher.refusal("match.next")
    white.do("match.next")
    assert [match_view(each)["next"] for each in (white, black)] == [
        {"label": "Rematch", "asked": True, "note": "Waiting for Black to agree."},
        {"label": "Rematch", "asked": False, "note": "Ada (White) is ready to play again."},
    ]
    black.do("match.next")
    second = white.game
    assert second is not first
    assert (second.rules, second.names) == (first.rules, first.names)
    assert "Seed: 1\n" not in second.dumps()
    assert Table.of(second) is white.viewer.table is not Table.of(first)
    black.do("game.roll")
    first.undo()
    assert [(each.game, each.snapshot["phase"]) for each in everyone] == [(second, "roll")] * 3


@pytest.mark.parametrize("between_games", [True, False])
def test_a_match_is_stored_and_resumed_or_opened_with_its_score(between_games):
    client = in_a_match(3)
    assert not storage(client)["keep"]
    client.do("match.resign", side="black")
    key = storage(client)["key"]
    if not between_games:
        client.do("match.next")
    assert (storage(client)["key"], storage(client)["keep"]) == (key, True)
    assert storage(client)["rules"] == "American, a match to 3 at 1-0"
    text, reloaded, opened = record(client), Client(Game()), Client(Game())
    reloaded.do("record.resume", text=text, seats=PEOPLE)
    opened.do("record.open", file=b64encode(text.encode()).decode())
    assert match_view(reloaded) == match_view(opened) == match_view(client)


def test_a_finished_match_is_not_stored():
    client = in_a_match(1)
    client.do("match.resign", side="black")
    assert not storage(client)["keep"]


@pytest.mark.parametrize("target", [0, -1, 1000, 2.5, "3", True])
def test_a_match_needs_a_sensible_target(target):
    with pytest.raises(ValueError, match="whole number of points from 1 to 999"):
        Board(match_to=target)


def test_a_saved_table_remembers_who_waits_for_a_rematch():
    table = Table(Game(seed=1))
    table.game.resign("white")
    table.ask_for_next_game([Side.BLACK])
    restored = restore_table(json.loads(json.dumps(save_table(table))))
    assert (restored.ready, restored.game.winner) == ({"black"}, "black")
    restored.ask_for_next_game([Side.WHITE])
    assert restored.game.winner is None


def test_a_table_from_a_later_release_says_to_upgrade():
    with pytest.raises(ValueError, match="Upgrade"):
        restore_table(save_table(Table(Game())) | {"version": 3})
