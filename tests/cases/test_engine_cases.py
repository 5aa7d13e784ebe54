"""The engine against reference cases, from the folder that ACEY_CASES names."""

import hashlib
import json
import os
from pathlib import Path

import pytest

from acey_widgets import Game, Position, legal_plays


def read(name):
    lines = Path(os.environ["ACEY_CASES"], name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def position_in(case):
    return Position(case["white"], case["black"])


@pytest.mark.parametrize("case", read("worked_turns.jsonl"), ids=lambda case: case["name"])
def test_a_worked_turn_ends_as_expected(case):
    game = Game(case["rules"], position=position_in(case), turn="white")
    for method, *arguments in case["actions"]:
        getattr(game, method)(*arguments)
    expected = case["expect"]
    assert game.position == position_in(expected)
    assert sorted(game.dice_left) == expected["dice_left"]
    offered = [[step.source, step.die] for step in game.legal_steps()]
    assert sorted(offered, key=str) == sorted(expected["legal_steps"], key=str)
    for name in ("turn", "phase", "winner", "score"):
        assert getattr(game, name) == expected[name]


def digest(results):
    places = [*range(1, 25), "bar", "off"]
    lines = []
    for result in results:
        sides = result.checkers("white"), result.checkers("black")
        lines.append(",".join(str(side.get(place, 0)) for side in sides for place in places))
    return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()[:16]


def test_american_plays_are_backgammons_once_every_checker_has_entered():
    cases, wrong = read("backgammon_plays.jsonl"), []
    for case in cases:
        start = position_in(case)
        results = [play.result for play in legal_plays(start, "white", case["dice"])]
        if (len(results), digest(results or [start])) != (case["plays"], case["digest"]):
            wrong.append(case)
    assert cases
    assert wrong == []
