import re
from pathlib import Path

import pytest

from acey_widgets import lessons
from tests.lessons.support import lesson

YES, NO = {"text": "a", "right": True}, {"text": "b"}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"goal": {"hits": 2}}, "it cannot be solved: no legal play will hit two blots."),
        ({"goal": {"hits": 2}, "kind": "find"}, "it cannot be solved"),
        ({"goal": {"make": 13}}, "it is already solved at the start"),
        ({"goal": {"hit": 9}, "dice": None}, "the learner has nothing to do"),
        ({"goal": {"hit": 9}, "solution": "in/18"}, "solution: it misses the goal"),
        ({"goal": {"hit": 9}, "solution": "13/9*"}, "solution: it stops before"),
        ({"goal": {"hit": 9}, "solution": "13/2"}, "solution: '13/2': That is a move of 11"),
        ({"move": "13/9"}, "the move 13/9 is legal"),
        ({"move": "13/9", "dice": None}, "no dice to play"),
        ({"answer": "closed points"}, "there is no place to point at"),
        ({"choices": [NO]}, "no choice has right = true"),
        ({"choices": [YES, NO], "show": "in/18", "goal": {"hit": 9}}, "does not bear out"),
        (
            {"position": "white: 2 off(14)", "goal": {"win": True}, "both": True},
            "under European rules: the learner has nothing to do",
        ),
    ],
)
def test_an_exercise_that_cannot_work_is_an_error(keys, cause):
    report = lessons.check(lesson(**keys))
    assert not report.ok
    assert cause in str(report)


@pytest.mark.parametrize("keys", [{"goal": {"moves": 2}}, {"choices": [YES]}])
def test_an_exercise_that_cannot_be_failed_is_reported_but_passes(keys):
    report = lessons.check(lesson(**keys))
    assert report.ok
    assert "note: lesson 'test': it cannot be failed" in str(report)


def test_a_search_that_gives_up_says_so_and_a_given_solution_needs_none():
    hard = lesson(goal={"on": 18})
    assert "gave up after trying 3 moves" in str(lessons.check(hard, limit=3))
    assert not lessons.check(hard, limit=3).ok
    assert lessons.check(hard.replace(solution="in/18"), limit=3).ok


def test_every_fault_of_every_file_is_reported_with_file_line_and_lesson(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        'format = 1\n[[lesson]]\nid = "a"\ngaol = 1\n'
        '[[lesson]]\nid = "b"\ndice = "6-5"\ngoal = { win = true }\n'
    )
    assert str(lessons.check(path, tmp_path / "gone.toml")).splitlines() == [
        f"{path}, line 2: error: lesson 'a': there is no key 'gaol'. Did you mean 'goal'?",
        f"{path}, line 5: error: lesson 'b': it cannot be solved: no legal play will win "
        "the game. Checkers that the position does not list are waiting. "
        "List the rest, like off(13).",
        f"{tmp_path / 'gone.toml'}: error: cannot be read: No such file or directory.",
        "Checked 2 exercises: three errors, no notes.",
    ]


def test_the_manuals_examples_make_one_sound_file():
    page = (Path(__file__).parents[2] / "docs/writing-lessons.md").read_text("utf-8")
    examples = lessons.loads("".join(re.findall(r"```toml\n(.*?)```", page, re.DOTALL)))
    assert f'"{examples[0].task}"' in page
    assert lessons.check(examples).findings == ()
