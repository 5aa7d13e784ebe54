"""The review on the board, the games that the browser keeps, and their puzzles in practice."""

import json
from pathlib import Path

import pytest

from acey_widgets import Game, Side, coach, lessons, players
from acey_widgets.analysis.coach.habits import HABITS
from acey_widgets.lessons.own_games import is_own_puzzle
from acey_widgets.server.limits import Limits
from acey_widgets.session import boards
from acey_widgets.session.kept_game import MOST_GAMES
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.session import wait_here
from acey_widgets.session.table import Seat
from tests.session.support import MUST_HIT, Client, lost_by_a_miss, unmarked

SAMPLE = json.loads((Path(__file__).parent / "samples" / "finished-game-1.json").read_text("utf-8"))


def listed(*games):
    return [[f"{n}", game["side"], game["analysis"]["summary"]] for n, game in enumerate(games)]


def work_ahead(client):
    """As the browser does, on a carrier with no other process. Gives the games handed over."""
    done, games = {"more": True, "receipt": ""}, []
    while done["more"]:
        reply = wait_here(client.start("keeper.work", receipt=done["receipt"]))
        done = json.loads(json.dumps(reply["data"]))
        games += [done["game"]] if done["game"] else []
    return games


def lose(black="novice"):
    client = Client(Game(position=MUST_HIT, turn="white", dice=["6-3", "6-6"], seed=1))
    client.viewer.seat({Side.BLACK: Seat.of(black)})
    client.do("game.roll")
    client.do("game.play", text="12/6 6/3")
    assert work_ahead(client) == []
    client.do("game.confirm")
    players.named("expert").play_turn(client.game)
    return client


def words(client):
    return " ".join(
        f"{b['bold']} {b['text']}" for b in client.snapshot["panels"]["reviewing"]["words"]
    )


def test_a_review_that_was_worked_out_in_play_opens_with_no_job_and_shows_both_plays():
    client = lose()
    revision = client.snapshot["revision"]
    work_ahead(client)
    assert client.snapshot["revision"] == revision
    assert client.start("review.show")["ok"]
    assert "Played: move 12 to 6, then move 6 to 3 (wins " in words(client)
    assert "24 to 18 (a hit)" in words(client)
    assert "/" not in words(client)
    arrows = client.snapshot["marks"]["arrows"]
    [played], [better] = (
        [a[3] for a in arrows if a[1:3] == m] for m in (["12", "6"], ["24", "18"])
    )
    assert played != better
    assert client.snapshot["position"]["white"]["12"] == 1
    client.viewer.set_options(notation=True)
    assert "Played: 12/6/3 (wins " in words(client)


def test_a_finished_game_is_handed_over_at_once_then_with_its_analysis_and_never_again():
    client = lose()
    bare, whole = work_ahead(client)
    assert (bare["analysis"], bare["side"], bare["text"]) == (None, "white", client.game.dumps())
    assert whole == bare | {"analysis": client.do("games.analyse", text=bare["text"], side="white")}
    assert work_ahead(client) == []
    client.do("setup.again")
    client.do("match.resign", side="white")
    assert work_ahead(client)[0]["key"] != bare["key"]


def test_only_a_game_that_the_person_finished_here_is_kept():
    opened, watched = Client(lost_by_a_miss()), Client(lost_by_a_miss().copy(1))
    opened.do("replay.open")
    opened.do("replay.branch")
    opened.game.resign("white")
    watched.game.resign("white")
    assert work_ahead(opened) == work_ahead(watched) == []


def test_a_server_gets_one_job_at_a_time_and_a_move_does_not_wait_for_it():
    client = Client(lost_by_a_miss().copy(3))
    waiting = client.start("keeper.work")
    assert waiting.job.is_lengthy
    assert not client.start("keeper.work")["data"]["more"]
    client.do("game.roll")
    assert client.finish(waiting)["ok"]


def test_the_stored_sample_is_listed_reviewed_and_replayed_over_the_game_on_the_board():
    client, game = Client(Game(seed=1)), Game.loads(SAMPLE["text"])
    found = client.do("games.list", games=listed(SAMPLE))
    assert (found["stale"], found["rows"][0]["title"]) == ([], "Lost to Novice (American)")
    assert len(lessons.loads(client.do("games.puzzles"))) == 3
    assert [*client.viewer.history.puzzles] == [
        p[0] for p in SAMPLE["analysis"]["summary"]["puzzles"]
    ]
    before = client.game
    client.do(
        "games.review", text=SAMPLE["text"], side="white", scores=SAMPLE["analysis"]["scores"]
    )
    assert client.snapshot["status"].startswith("Review, 1 of 3")
    client.do("mode.leave")
    client.do("games.replay", text=SAMPLE["text"])
    assert client.snapshot["panels"]["replay"]["last"] == game.action_count
    client.do("mode.leave")
    assert client.game is before


def test_the_pages_report_is_pythons_and_its_example_opens_the_review_there():
    client, game = Client(Game(seed=1)), Game.loads(SAMPLE["text"])
    kept = SAMPLE | {"analysis": client.do("games.analyse", text=SAMPLE["text"], side="white")}
    report, blocks = (
        coach.report([game] * 3),
        client.do("games.list", games=listed(*[kept] * 3))["report"],
    )
    assert {report.about_skill, report.about_luck} <= {block["text"] for block in blocks}
    habits = [block for block in blocks if "buttons" in block and "bold" in block]
    assert [block["bold"] for block in habits] == [f"{each.title}:" for each in report.weaknesses]
    fields = habits[-1]["buttons"][0]["fields"]
    client.do(
        "games.review", text=kept["text"], side="white", scores=kept["analysis"]["scores"], **fields
    )
    assert client.viewer.mode.state == report.weaknesses[-1].example.state
    client.viewer.set_language("en-XA")
    assert unmarked(client.snapshot) == []


@pytest.mark.parametrize("key", SAMPLE["analysis"]["summary"])
def test_a_damaged_summary_is_asked_for_again_and_harms_no_other_game(key):
    client, summary = Client(Game(seed=1)), SAMPLE["analysis"]["summary"]
    for junk in (7.5, "x", [[]], {"a": 1}, [10**40, 10**40]):
        games = [["bad", "white", summary | {key: junk}], *listed(SAMPLE)]
        assert client.do("games.list", games=games)["stale"] == ["bad"]


def test_a_game_of_two_at_one_screen_is_kept_but_is_in_nobodys_report():
    client = lose(black="human")
    kept = work_ahead(client)[-1]
    found = client.do("games.list", games=listed(kept))
    assert found["rows"][0]["title"] == "Black beat White (American)"
    assert found["report"][1]["text"] == "Games of two people at one screen are not in the report."


def test_a_full_list_of_the_largest_usual_summaries_fits_in_one_message():
    summary = SAMPLE["analysis"]["summary"] | {
        "players": [["human", "N" * 24]] * 2,
        "habits": [[habit, 10, 10_000, 1000, 1000] for habit in HABITS],
    }
    games = [["0123456789abcdef", "white", summary]] * MOST_GAMES
    assert len(json.dumps(games, separators=(",", ":"))) < Limits().message_bytes - 4000


def solve(client):
    for step in coach.hint(client.game).best.stages[:1]:
        if step.named:
            client.do("game.name", number=step.named)
        for move in step.steps:
            client.do("game.move", source=str(move.source), dice=[move.die])
    assert client.snapshot["panels"]["lesson"]["status"] == "solved"


def test_puzzles_come_between_drills_and_a_missed_one_returns_until_it_is_solved():
    def course(viewer):
        return boards.exercising(Exercising(viewer, lessons.catalog()[:1], lessons.Progress()))

    client, dealt = Client(Game(), panels=course), []
    client.do("practice.puzzles", games=listed(SAMPLE))
    first, second, third = client.viewer.history.puzzles
    client.do("practice.open")
    for _ in range(14):
        name = client.snapshot["panels"]["lesson"]["id"]
        dealt.append(name if is_own_puzzle(name) else None)
        if name == first and dealt.count(first) < 3:
            client.do("lesson.show")
        elif is_own_puzzle(name):
            solve(client)
        client.do("lesson.next")
    assert dealt[::2] == [first, second, first, third, first, None, None]
    assert dealt[1::2] == [None] * 7
    assert client.do("practice.mastery")["puzzles"].endswith("Solved: 3.")


def test_my_games_deals_the_unsolved_puzzles_first_and_leads_back_to_the_game():
    client = Client(Game(seed=1))
    client.do("games.list", games=listed(SAMPLE))
    first, *others = client.viewer.history.puzzles
    client.do("practice.history", outcomes=[[first, True, "a:1"]])
    client.do("games.practise")
    for puzzle in others:
        assert client.snapshot["panels"]["lesson"]["id"] == puzzle
        solve(client)
        client.do("lesson.next")
    assert not is_own_puzzle(client.snapshot["panels"]["lesson"]["id"])
    assert client.snapshot["panels"]["practice"]["leave"] == "Back to the game"
