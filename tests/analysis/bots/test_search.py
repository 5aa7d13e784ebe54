"""Close to home, the search of a chain misses nothing."""

from functools import cache
from random import Random

import pytest

from acey_widgets import EUROPEAN, Game, Position, coach
from acey_widgets.analysis.bots.search import FEW_PIPS, WON, ChainSearch
from acey_widgets.analysis.chains import PendingStages, stages_for
from acey_widgets.engine import packed
from acey_widgets.engine.position import to_packed


def value_of_the_best_end(first):
    value = ChainSearch(first.rules, first.lane).value

    @cache
    def best(pending):
        if not pending.stages[0]:
            return max(best(pending.naming(number)) for number in range(1, 7))
        results, complete = pending.results()
        if any(packed.has_won(each, pending.lane) for each in results):
            return WON
        if complete and pending.stages[1:]:
            return max(best(pending.after(each)) for each in results)
        return max(value(each, to_roll=complete and pending.rolls_again) for each in results)

    return best(first)


def five_near_home(random):
    while sum(points := random.choices(range(1, 14), k=5)) > FEW_PIPS:
        pass
    return {point: points.count(point) for point in points} | {"off": 10}


@pytest.mark.parametrize("roll", [(2, 1), (1, 1), (2, 2), (3, 3), (5, 5)])
def test_a_short_race_is_played_as_well_as_by_trying_everything(roll):
    random = Random(1)
    for _ in range(25):
        position = Position(five_near_home(random), {6: 2, 3: 1, "off": 12})
        pending = PendingStages(to_packed(position), 0, EUROPEAN, *stages_for(roll, EUROPEAN))
        found = ChainSearch(EUROPEAN, 0).plans(pending)[0]
        assert found.value == value_of_the_best_end(pending), position


def test_a_hint_finds_the_win_at_the_end_of_an_acey_deucey():
    position = "white: 8 7(2) 5 2 off(10); black: 15 off(14)"
    game = Game("european", position=position, turn="white", dice=["1-2"])
    game.roll()
    assert coach.hint(game).best.win_chance == 1
