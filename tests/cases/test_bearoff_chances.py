"""The coach's endings against reference cases, from the folder that ACEY_CASES names."""

import json
import os
from pathlib import Path

import pytest

from acey_widgets import Position, coach

LINES = Path(os.environ["ACEY_CASES"], "bearoff_chances.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("rules", ["american", "european"])
@pytest.mark.parametrize("side", ["white", "black"])
def test_chances_are_within_a_tenth_of_a_point_on_average_and_one_point_at_worst(rules, side):
    errors = []
    for case in (case for case in CASES if case["rules"] == rules):
        homes = case["white"], case["black"]
        position = Position(*(homes if side == "white" else homes[::-1]))
        errors.append(abs(coach.win_chance(position, side, rules=rules) - case["white_wins"]))
        assert errors[-1] <= 0.01, case
    assert sum(errors) / len(errors) <= 0.001
