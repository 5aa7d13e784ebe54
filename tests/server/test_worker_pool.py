"""Slow work is done in other processes, and gives what it would have given here."""

import asyncio
import multiprocessing
from random import Random

from acey_widgets import Game, Side, coach, lessons, players


def board_with(server, game, **seats):
    board = server.visitor().open("board:computer")
    assert board.do("record.resume", text=game.dumps(), seats={"white": "human"} | seats)["ok"]
    return board


def hold_jobs(server):
    """Until the result is called, no job is finished."""
    gate, run = asyncio.Event(), server.site.pool.run

    async def held(*job):
        thought = run(*job)
        await gate.wait()
        return await thought

    server.site.pool.run = held
    return lambda: server.call(gate.set)


def test_while_the_expert_thinks_other_tables_play_and_a_repeat_plays_nothing_twice(server):
    game = Game(turn="black", dice=["6-5"])
    game.roll()
    board, other = board_with(server, game, black="expert"), server.visitor().open("board:friend")
    release = hold_jobs(server)
    key = board.start("game.bot")
    board.start("game.bot", id=key)
    assert all(other.step(Random(1)) for _ in range(5))
    assert board.now()["pips"][Side.BLACK] == 375
    release()
    assert board.reply_to(key)["ok"]
    players.named("expert").act(game)
    assert f"{board.now()['position'][Side.BLACK]}" == str(
        {str(place): count for place, count in game.position.checkers(Side.BLACK).items()}
    )


def test_a_hint_about_a_position_that_has_gone_is_not_used(server):
    game = Game(turn="white", dice=["6-5"])
    game.roll()
    board = board_with(server, game, black="novice")
    release = hold_jobs(server)
    hint = board.start("coach.hint")
    board.now()
    odds = board.start("odds.grid")
    board.now()
    board.do("game.move", source="waiting", dice=[6])
    # Enough to pass the limit even if the hint has already been found stale.
    extra = [board.start("odds.grid") for _ in range(5)]
    assert "still thinking" in board.reply_to(extra[-1])["refusal"]["text"]
    release()
    assert board.reply_to(hint)["stale"]
    assert board.reply_to(odds)["ok"]


def test_a_review_and_its_retry_work_even_after_a_worker_is_killed(server):
    game, player = Game(seed=4), players.named("random", 1)
    for _ in range(10):
        player.play_turn(game)
    others = set(multiprocessing.active_children())
    board = board_with(server, game, black="novice")
    for worker in set(multiprocessing.active_children()) - others:
        worker.kill()
    assert board.do("review.show")["ok"]
    assert board.do("review.summary")["data"][1]["text"] == coach.review(game).summary
    assert board.do("review.retry")["ok"]
    while "tone" not in board["snapshot"]["panels"]["reviewing"]:
        assert board.step(Random(1))
    refused = board.do("record.resume", text="Acey-Deucey record 1\nWhat?", seats={})
    assert "line 2" in refused["refusal"]["text"].lower()


def test_a_guided_games_hint_waits_for_another_process_too(serve):
    server = serve({"lessons": lessons.track("quick", "american")[-1:]})
    board, random = server.visitor().open("board:learn"), Random(1)
    while not board.now()["offers"]:
        assert board.step(random)
    release = hold_jobs(server)
    key = board.start("lesson.hint")
    assert "A strong player" not in str(board.now())
    release()
    assert board.reply_to(key)["ok"]
    assert "A strong player" in str(board["snapshot"])
