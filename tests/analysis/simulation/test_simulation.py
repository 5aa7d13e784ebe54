import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random

import pandas as pd
import pytest

from acey_widgets import players, round_robin, simulate
from acey_widgets.analysis.intervals import wilson
from acey_widgets.analysis.simulation.tournament import Standing
from acey_widgets.engine import events
from tests.engine.support import EVERY_RULES


def processes(workers):
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))


def chains_in(game):
    chains = [0]
    for event in game.events:
        if isinstance(event, events.TurnEnded):
            chains.append(0)
        elif isinstance(event, events.Rolled | events.DoubleNamed) or (
            isinstance(event, events.StageEarned) and event.stage.kind == "complement"
        ):
            chains[-1] += 1
    return chains


@pytest.mark.parametrize("rules", ["american", "european", *Random(1).sample(EVERY_RULES, 10)])
def test_the_fast_games_are_the_games_that_the_engine_plays(rules):
    result, lengths = simulate("random", "novice", rules, games=2, seed=5), Counter()
    for row in result.rows:
        game = result.replay(row["game"])
        rolls = [event for event in game.events if isinstance(event, events.Rolled)]
        chains = chains_in(game)
        assert (row["winner"], row["score"]) == (game.winner, game.score)
        assert (row["starter"], row["rolls"]) == (rolls[0].side, len(rolls))
        assert (row["turns"], row["longest_chain"]) == (len(chains), max(chains))
        lengths.update(chains)
    assert result.chain_lengths == lengths


def test_the_results_are_the_same_for_any_number_of_workers():
    def match(executor):
        result = simulate("novice", "random", "european", games=12, seed=3, executor=executor)
        return result.rows, result.chain_lengths

    with ThreadPoolExecutor(3) as threads, processes(2) as pool:
        assert match(None) == match(threads) == match(pool)


def test_a_match_without_a_seed_tells_the_seed_that_repeats_it():
    first = simulate(games=3)
    assert simulate(games=3, seed=first.seed).rows == first.rows != simulate(games=3).rows


def test_pandas_takes_the_rows():
    result = simulate(games=20, seed=1)
    frame = pd.DataFrame(result.rows)
    assert frame["winner"].value_counts().to_dict() == result.wins
    assert frame["turns"].mean() == pytest.approx(result.mean_game_length)
    assert result.interval("black") == wilson(result.wins["black"], 20)


def interrupting(after):
    calls = iter(range(after))

    def score(position, side):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return 0

    return score


@pytest.mark.parametrize("workers", [0, 1])
def test_an_interrupt_keeps_the_games_that_were_played(workers):
    with ThreadPoolExecutor(1) as pool:
        cut = simulate(interrupting(20_000), games=99, seed=1, executor=pool if workers else None)
    assert cut.interrupted
    assert 0 < cut.games < 99
    whole = simulate(interrupting(10**9), games=cut.games, seed=1)
    assert (cut.rows, cut.chain_lengths) == (whole.rows, whole.chain_lengths)
    assert f"Interrupted after {cut.games} of 99 games" in repr(cut)


def test_an_interrupt_in_the_first_game_still_gives_a_table():
    result = simulate(interrupting(0))
    assert (result.games, result.rows, result.interval()) == (0, [], (0, 1))
    assert "Interrupted after 0" in result._repr_html_()


def test_the_levels_beat_random_play():
    for level in ("novice", "intermediate", "expert"):
        assert simulate("random", level, games=3, seed=1).wins == {"white": 0, "black": 3}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "games is a whole number"),
        ({"games": 2.5}, "games is a whole number"),
        ({"seed": "one"}, "A seed is a whole number"),
        ({"executor": 4}, "concurrent.futures"),
        ({"rules": "greek"}, "no variant"),
        ({"white": lambda position, side: None}, "must return a number"),
    ],
)
def test_a_match_that_cannot_be_played_is_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        simulate(**arguments)


def test_a_lambda_is_not_sent_to_another_process():
    with processes(1) as pool, pytest.raises(ValueError, match="Write it with `def`"):
        simulate(lambda position, side: 0, executor=pool)


def breaks_late(position, side):
    return 1 / (position.count(side, "off") < 3)


def test_broken_bots_are_taken_out_and_change_nothing_for_the_rest():
    sound = {"Ada": "novice", "Bo": "random", "Cy": players.named("random")}
    everyone = sound | {"Di": breaks_late, "Ed": 42, "Flo": lambda position: 0}
    result = round_robin(everyone, games=4, seed=1)
    assert set(result.broken) == {"Di", "Ed", "Flo"}
    assert "ZeroDivisionError" in result.broken["Di"]
    assert result.standings == round_robin(sound, games=4, seed=1).standings
    assert result.standings[0] == Standing("Ada", wins=8, games=8)
    assert result.wins["Bo", "Cy"] + result.wins["Cy", "Bo"] == 4
    assert sound["Cy"].name == "random"
    with ThreadPoolExecutor(3) as pool:
        assert round_robin(everyone, games=4, seed=1, executor=pool) == result


def test_bots_with_one_name_are_told_apart_and_take_each_side_in_turn():
    sides = []

    def spy(position, side):
        if sides[-1:] != [side]:
            sides.append(side)
        return 0

    round_robin([spy, "random"], games=3, seed=1)
    assert sides == ["black", "white", "black"]
    result = round_robin(["random", "random"], games=2, seed=1)
    assert set(pd.DataFrame(result.rows)["name"]) == {"random", "random (2)"}


def test_an_interrupted_round_robin_keeps_its_games():
    result = round_robin([interrupting(20_000), "random"], games=99, seed=1)
    assert result.interrupted
    assert 0 < result.standings[0].games < 99


@pytest.mark.parametrize("bots", [["random"], "random", 3])
def test_a_round_robin_needs_a_field(bots):
    with pytest.raises(ValueError, match=r"at least two|dictionary or a list"):
        round_robin(bots)
