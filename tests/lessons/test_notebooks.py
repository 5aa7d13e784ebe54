"""The course's notebooks: their order, their cells, and what their prose says of those cells."""

import ast
import itertools
from functools import cache

import nbformat
import pytest

from acey_widgets import Board, Course, events, lessons
from tools.store_notebooks import NOTEBOOKS

NAMES = sorted(path.name for path in NOTEBOOKS.glob("[0-9][0-9]-*.ipynb"))


@cache
def cells(name):
    return nbformat.read(NOTEBOOKS / name, as_version=4).cells


def run(source):
    """The value of a cell that is run first, with nothing defined."""
    *statements, last = ast.parse(source).body
    namespace = {}
    exec(compile(ast.Module(statements, []), "cell", "exec"), namespace)
    return eval(compile(ast.Expression(last.value), "cell", "eval"), namespace)


@cache
def values(name):
    """Each code cell's value, with the prose that follows it."""
    pairs = zip(cells(name), cells(name)[1:], strict=False)
    return [(run(cell.source), after.source) for cell, after in pairs if cell.cell_type == "code"]


def test_the_start_page_lists_every_page_and_each_links_to_the_next():
    start = "".join(cell.source for cell in cells(NAMES[0]))
    for name, following in itertools.pairwise(NAMES):
        assert f"]({following})" in start
        assert f"]({following})**" in cells(name)[-1].source


@pytest.mark.parametrize("name", NAMES)
def test_every_cell_is_short_and_runs_on_its_own(name):
    code = [cell.source for cell in cells(name) if cell.cell_type == "code"]
    assert all(len([line for line in source.splitlines() if line]) <= 4 for source in code)
    assert len(values(name)) == len(code)


@pytest.mark.parametrize("name", NAMES)
def test_python_is_folded_away_behind_a_label_and_only_ever_draws(name):
    for cell in (cell for cell in cells(name) if cell.cell_type == "code"):
        assert cell.metadata.jupyter.source_hidden
        assert cell.source.startswith("# ")
        assert {"image/svg+xml", "text/html"} & cell.outputs[0].data.keys()


def test_the_topic_pages_hold_every_exercise():
    topics = [name for name in NAMES[1:] if "free-play" not in name]
    courses = [v for name in topics for v, _ in values(name) if isinstance(v, Course)]
    shown = {lesson.id for course in courses for lesson in course.lessons}
    assert shown == {lesson.id for lesson in lessons.catalog()}


@pytest.mark.parametrize("topic", ["entering", "hitting", "doubles", "acey-deucey", "bearing-off"])
def test_each_variant_gets_a_demonstration_a_live_board_and_then_exercises(topic):
    (name,) = (name for name in NAMES if topic in name)
    boards = [(type(v).__name__, v.variant) for v, _ in values(name) if isinstance(v, Board)]
    kinds = ("Demo", "Board", "Course")
    expected = [(kind, v) for v in ("american", "european") for kind in kinds]
    if topic in ("entering", "hitting"):  # the variants agree, and share one set of exercises
        expected = [*expected[:2], *expected[3:5], ("Course", "american")]
    assert boards == expected


def whole(demo):
    demo.step = -1
    return demo.game


def moves(demo):
    return sum(isinstance(event, events.Moved) for event in whole(demo).events)


def after(board, *lines):
    game = board.game.copy()
    for line in ("roll", *lines):
        if isinstance(line, int):
            game.name_double(line)
        else:
            game.roll() if line == "roll" else game.play(line)
    return game


def refuses(board, move):
    with pytest.raises(ValueError, match=r"closed|bar|open point"):
        after(board, move)
    return True


def parts_after_four_threes(compare):
    american, european = (board.game for board in compare.boards)
    american.play("in/22(4)")
    return american.turn == "black" and european.dice_left == (4, 4, 4, 4)


CLAIMS = {
    "first roll on this board is always 5-3": lambda b: after(b).dice_left == (5, 3),
    "White lose a whole roll": lambda d: whole(d).history[0].after.turn == "black",
    "32 of the 36 rolls": lambda grid: grid.count == 32,
    "Only rolls made entirely of 5s and 6s fail": lambda grid: all(
        outcome.works == (min(outcome.roll) < 5) for outcome in grid.outcomes
    ),
    "Try the 6 first": lambda b: refuses(b, "in/19"),
    "It cannot get from 13 to 5": lambda b: refuses(b, "13/5"),
    "19 of the 36 rolls hit": lambda grid: grid.count == 19 and grid[1, 2].works,
    "the blot is 4 away": lambda b: after(b, "13/9*").position.count("black", "bar"),
    "Try to hit on 8 straight away": lambda b: refuses(b, "13/8") and after(b, "bar/22 13/8*"),
    "Four moves, and then": lambda d: moves(d) == 4 and d.game.turn == "black",
    "Ten moves": lambda d: moves(d) == 10,
    "four 4s, then four 3s, then": lambda b: after(b, "in/21(4) in/22(4)").turn == "white",
    "Fourteen moves": lambda d: moves(d) == 14,
    "then 1-2 again": lambda b: after(b, "in/22", 6, "in/19(4)", "roll").dice_left == (1, 2),
    "Four stages and twelve moves": lambda d: moves(d) == 12,
    "get all fifteen checkers in before Black": lambda b: (
        not after(
            b, "in/24 in/23", 6, "in/19(4) in/24(4)", "roll", "in/22(4) in/21"
        ).position.count("white", "waiting")
    ),
    "and you have won": lambda b: after(b, "4/off 3/off").winner == "white",
    "This time you cannot move at all": lambda b: after(b).turn == "black",
    "the European one goes on with four 4s": parts_after_four_threes,
    "Just 2 of the 36": lambda grid: grid.count == 2,
    "28 of the 36": lambda grid: grid.count == 28,
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_in_the_prose_is_true_of_the_cell_above_it(claim):
    (value,) = (value for name in NAMES for value, prose in values(name) if claim in prose)
    assert CLAIMS[claim](value)
