"""`odds.hit` against reference cases, from the folder that ACEY_CASES names."""

import json
import os
from fractions import Fraction
from pathlib import Path

import pytest

from acey_widgets import Position, odds

LINES = Path(os.environ["ACEY_CASES"], "hit_chances.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES])
def test_the_chance_of_a_hit_is_the_reference_chance(case):
    expected, point, rules = Fraction(case["rolls_of_36"], 36), case["point"], case["rules"]
    assert odds.hit(Position(case["white"], case["black"]), "white", point, rules) == expected
    assert odds.hit(Position(case["black"], case["white"]), "black", point, rules) == expected
