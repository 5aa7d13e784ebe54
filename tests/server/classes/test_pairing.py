import random

import pytest

from acey_widgets.server.classes.pairing import pair_up


@pytest.mark.parametrize("count", [1, 2, 7, 30, 31])
def test_everyone_plays_once_and_only_an_odd_one_out_plays_the_computer(count):
    students = [f"s{number}" for number in range(count)]
    pairs = pair_up(students, [], random.Random(1))
    assert sorted(each for pair in pairs for each in pair if each) == sorted(students)
    assert [black for _, black in pairs].count(None) == count % 2


def test_nobody_meets_the_same_opponent_or_the_computer_twice_in_five_rounds():
    students, chance, played = list("abcdefghijk"), random.Random(1), []
    for _ in range(5):
        played += pair_up(students, played, chance)
    assert len(set(map(frozenset, played))) == 30
