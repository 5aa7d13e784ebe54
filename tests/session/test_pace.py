"""The quick pace, and races that finish by themselves."""

import random

import pytest

from acey_widgets import Compare, Course, Game, Side, lessons, players
from acey_widgets.engine.choices import has_choice, is_race
from acey_widgets.engine.position import SHORT_GAME, Position
from acey_widgets.session.table import Seat
from tests.session.support import MUST_HIT, Client, lost_by_a_miss
from tests.widgets.support import do, send

RACE = "white: 9 8 6(2) 2 off(10); black: 12 9 6(3) off(10)"


def quick(game, sides=Side, black=None, **options):
    client = Client(game, sides)
    if black:
        client.viewer.seat({Side.BLACK: Seat.of(black)})
    client.viewer.used = True
    client.viewer.set_options(**{"quick": True} | options)
    return client


def step(client):
    return client.snapshot["pace"]["step"]


def run(client):
    """Keep time as the browser does, until a person is needed. Returns what was shown meanwhile."""
    shown = []
    while client.snapshot["bot"] or step(client):
        shown.append(client.snapshot["status"])
        client.do("game.bot" if client.snapshot["bot"] else "game.auto")
    return shown


def staged(position, *dice, rules="american"):
    return Game(rules, position=position, turn="white", dice=dice, seed=1)


def test_nothing_plays_itself_at_the_released_pace_or_before_the_board_is_used():
    client = Client(Game(seed=1))
    client.do("game.auto")
    client.viewer.set_options(quick=True)
    assert (step(client), client.game.action_count) == (None, 0)
    client.do("game.roll")
    assert step(client) == "roll"
    client.viewer.set_options(quick=False)
    assert step(client) is None


@pytest.mark.parametrize("variant", ["american", "european"])
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_stops_at_every_choice_and_nowhere_else(variant, seed):
    client, chance = quick(Game(variant, position=SHORT_GAME, seed=seed)), random.Random(seed)
    game = client.game
    while game.winner is None:
        choice = len(game.legal_steps()) > 1 and len(game.legal_plays()) > 1
        if client.snapshot["phase"] == "move":
            assert step(client) == (None if choice else "move")
        if step(client):
            client.do("game.auto")
        elif game.phase == "name_double":
            client.do("game.name", number=chance.randint(1, 6))
        else:
            move = chance.choice(game.legal_steps())
            client.do("game.move", source=str(move.source), dice=[move.die])
    assert step(client) is None


@pytest.mark.parametrize("roll", [f"{a}-{b}" for a in range(1, 7) for b in range(a, 7)])
def test_every_european_roll_at_home_but_acey_deucey_plays_itself(roll):
    home = "white: 6(3) 5(4) 3(2) 2(2) 1(4); black: 6(5) 5(5) 4(5)"
    client = quick(staged(home, roll, "6-5", rules="european"), sides=[Side.WHITE])
    run(client)
    stopped_at = ("white", "name_double") if roll == "1-2" else ("black", "roll")
    assert (client.snapshot["turn"], client.snapshot["phase"]) == stopped_at


def test_a_forced_move_and_a_lost_die_are_explained_before_the_dice_pass():
    client = quick(staged("white: bar off(14); black: 6(2) 11(2)", "6-5"), sides=[Side.WHITE])
    assert run(client) == [
        "White rolls.",
        "White has only one way to come back from the bar.",
        "White cannot play on, so the dice pass.",
    ]
    assert client.snapshot["lost"]["text"].endswith("Black holds White's 14-point.")


def test_a_double_is_named_by_itself_only_when_none_can_be_played():
    wall = "black: 4(2) 5(2) 6(2) 7(2) 8(2) 9(2)"
    game = staged(f"white: 24 23 off(13); {wall}", "1-2")
    game.roll()
    game.play("24/22 23/22")
    assert run(quick(game, sides=[Side.WHITE]))[0] == "White can play no double, so any will do."
    assert game.turn == "black"


def test_undo_takes_back_a_choice_with_the_forced_move_that_followed_it():
    client = quick(staged("white: 13 8 off(13); black: 20(2)", "6-3"))
    run(client)
    before = client.game.history
    client.do("game.move", source="13", dice=[6])
    client.do("game.auto")
    assert client.snapshot["phase"] == "confirm"
    client.do("game.undo")
    assert (client.game.history, step(client)) == (before, None)


def test_a_slip_on_the_last_die_is_undone_even_after_the_computer_has_replied():
    client = quick(staged(None, "6-5", "4-3", "6-3", "4-3", "6-1"), black="novice")
    for _ in range(2):
        run(client)
        client.do("game.move", source="waiting", dice=[6])
        before = client.game.history
        client.do("game.move", source="waiting", dice=[client.game.dice_left[0]])
    run(client)
    client.do("game.undo")
    assert (client.game.history, step(client)) == (before, None)
    client.do("game.undo")
    assert "dice stay as they fell" in client.refusal("game.undo")


def test_done_pressed_by_hand_is_final():
    client = quick(staged(None, "6-5", "4-3"))
    run(client)
    client.do("game.play", text="in/14")
    client.do("game.confirm")
    assert client.refusal("game.undo")


def test_what_python_or_another_board_takes_back_is_not_played_again():
    game = staged("white: bar 8 off(13); black: 6(2)", "6-5")
    client = quick(game)
    run(client)
    game.undo()
    assert not has_choice(game.state)
    assert (step(client), client.snapshot["phase"]) == (None, "move")


def test_between_two_devices_a_chosen_play_waits_for_done_and_each_plays_only_its_own_side():
    game = staged(None, "6-5", "4-3")
    white, black, watcher = (quick(game, sides) for sides in ([Side.WHITE], [Side.BLACK], []))
    for other in (black, watcher):
        other.do("game.auto")
    assert game.action_count == 0
    run(white)
    white.do("game.play", text="in/14")
    assert [step(each) for each in (white, black, watcher)] == [None] * 3
    white.do("game.confirm")
    assert [step(each) for each in (white, black, watcher)] == [None, "roll", None]


def test_the_tutor_stops_a_mistake_that_would_have_passed_by_itself():
    client = quick(staged(MUST_HIT, "6-3"), tutor=True)
    run(client)
    client.do("game.play", text="12/6 6/3")
    assert "tutor" in client.refusal("game.auto")
    assert (step(client), client.snapshot["phase"]) == (None, "confirm")
    client.do("coach.play_on")
    assert step(client) == "roll"


def test_dice_by_hand_are_waited_for_and_a_mistyped_roll_is_undone_with_what_it_forced():
    client = quick(staged("white: 13 off(14); black: 6"), hand_dice=True)
    assert step(client) is None
    client.do("game.roll", dice="6-5")
    run(client)
    assert (client.game.turn, client.game.action_count) == ("black", 3)
    client.do("game.undo")
    assert client.game.action_count == 0


def test_a_paused_board_plays_nothing():
    assert step(quick(Game(seed=1), paused=True)) is None


def test_exercises_retries_and_comparisons_never_play_themselves_but_a_guided_game_does():
    for lesson in lessons.track("quick", "european"):
        course = Course([lesson], quick=True)
        do(course, "lesson.retry")
        assert course.snapshot["pace"]["quick"] == (lesson.kind == "game")
        assert not send(course, "game.finish", on=True)["ok"]
        course.close()
    retry = quick(lost_by_a_miss())
    retry.do("review.show")
    retry.do("review.retry")
    half = Compare(RACE, dice="6-3", seed=1).boards[0]
    half.quick = True
    still = {"quick": False, "step": None, "race": None}
    assert retry.snapshot["pace"] == half.snapshot["pace"] == still


def test_a_guided_game_is_played_to_its_end_at_the_quick_pace_with_slips_undone():
    course = Course([lessons.track("quick", "american")[-1]], quick=True)
    do(course, "game.roll")
    slips = 0
    while course.winner is None:
        snapshot, game = course.snapshot, course.game
        if snapshot["bot"] or snapshot["pace"]["step"]:
            do(course, "game.bot" if snapshot["bot"] else "game.auto")
        elif slips < 3 and game.action_count > 10 and not snapshot["whyNot"]["undo"]:
            do(course, "game.undo")
            slips += 1
        else:
            do(course, "lesson.show")
    assert (slips, course.snapshot["panels"]["lesson"]["status"]) == (3, "solved")


@pytest.mark.parametrize("seed", range(4))
def test_a_race_begins_exactly_when_no_checker_has_another_to_pass(seed):
    game, bot = Game(position=SHORT_GAME, seed=seed), players.named("random", seed=seed)
    while game.winner is None:
        white, black = (game.position.checkers(side).keys() - {"off"} for side in Side)
        outside = {"bar", "waiting"} & (white | black)
        passed = not outside and all(ours < 25 - theirs for ours in white for theirs in black)
        assert is_race(game.position) == passed
        bot.act(game)
    assert not is_race(Position.parse("white: 13 off(14); black: 13 off(14)"))


@pytest.mark.parametrize("rules", ["american", "european"])
def test_a_race_finishes_by_itself_at_any_pace(rules):
    assert Client(Game(seed=1)).refusal("game.finish", on=True)
    client = quick(staged(RACE, rules=rules), black="novice", quick=False, tutor=True)
    assert client.snapshot["pace"] == {"quick": False, "step": None, "race": "offered"}
    client.do("game.finish", on=True)
    assert set(run(client)) == {"The race is finishing by itself."}
    assert client.game.winner
    assert client.snapshot["pace"]["race"] is None


@pytest.mark.parametrize(
    ("intent", "fields"), [("game.finish", {"on": False, "revision": 0}), ("game.undo", {})]
)
def test_stop_and_undo_both_give_a_race_back_to_the_player(intent, fields):
    client = quick(staged(RACE, "6-3"), quick=False)
    client.do("game.finish", on=True)
    client.do("game.auto")
    client.do("game.auto")
    client.do(intent, **fields)
    assert client.snapshot["pace"] == {"quick": False, "step": None, "race": "offered"}
