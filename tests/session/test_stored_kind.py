"""What each release stored in a browser is offered on the same board, and resumes there."""

import dataclasses
import json
from pathlib import Path

import pytest

from acey_widgets import EUROPEAN, App, Board, Course, Game, Rules, players
from acey_widgets.session.stored_kind import kind_of_exercise
from tests.widgets.support import do

SAMPLES = Path(__file__).parent / "samples"
HOUSE = dataclasses.replace(EUROPEAN, freeze_when_home=False, scoring="per_checker")
PLACED = "white: bar 24 13(2) off(3); black: 6(5) 2"
SETUPS = {
    "plain": lambda: Board(),
    "expert": lambda: Board("european", black="expert"),
    "own player": lambda: Board(white=players.named("random")),
    "house rules": lambda: Board(HOUSE),
    "placed": lambda: Board(Game(position=PLACED, turn="black")),
    "computer page": lambda: App().board("computer"),
    "friend page": lambda: App(variant="european").board("friend"),
    "guided american": lambda: Course(start="game-american"),
    "guided european": lambda: Course(variant="european", start="game-european"),
}


@pytest.mark.parametrize("release", ["8c32fab", "631cc9f"])
@pytest.mark.parametrize("name", SETUPS)
def test_a_game_that_a_release_stored_is_of_its_boards_kind_and_resumes(release, name):
    stored = json.loads((SAMPLES / f"browser-games-{release}.json").read_text("utf-8"))[name]
    board = SETUPS[name]()
    assert board.snapshot["panels"]["record"]["storage"]["kind"] == stored["kind"]
    do(board, "record.resume", text=stored["text"], seats=stored["seats"])
    assert board.game.action_count > 0
    assert board.game.history == Game.loads(stored["text"]).history


def test_a_new_rule_option_changes_the_kind_only_where_it_is_in_force():
    @dataclasses.dataclass(frozen=True, kw_only=True)
    class LaterRules(Rules):
        kick_twice: bool = False

    def kind(rules):
        return kind_of_exercise(dataclasses.replace(Game().start, rules=rules), "game-american")

    assert kind(LaterRules()) == kind(Rules()) != kind(LaterRules(kick_twice=True))
