"""What is only to be read or watched."""

import pytest

from acey_widgets import Game, lessons
from acey_widgets.lessons import Lesson, LessonError, Progress
from acey_widgets.lessons.course.catalog import FOLDER
from acey_widgets.lessons.kinds import presentation
from tests.lessons.support import KINDS_SAMPLE, sample, worksheet_words

DEMO = sample("hit-and-back")


def test_the_sample_and_the_built_in_demos_pass_the_checker():
    assert lessons.check(KINDS_SAMPLE, FOLDER / "demos.toml").findings == ()


def test_a_demo_goes_forward_and_back_and_is_solved_only_by_going_on_from_its_end():
    attempt, seen = DEMO.start(), []
    attempt.turn_page(False)
    for _ in range(4):
        attempt.turn_page()
        seen.append((attempt.feedback.text, presentation(attempt).numbering, attempt.game.state))
    assert [(text[:14], side) for text, side, _ in seen] == [
        ("White rolls 4-", "white"),
        ("White hits, an", "white"),
        ("Black rolls 6-", "black"),
        ("Black comes ba", "black"),
    ]
    assert (attempt.status, attempt.game.position.count("white", "bar")) == ("trying", 1)
    for text, _, state in reversed(seen[:-1]):
        attempt.turn_page(False)
        assert (attempt.feedback.text, attempt.game.state) == (text, state)
    for _ in range(4):
        attempt.turn_page()
    assert attempt.status == "solved"


def test_a_demo_keeps_to_its_steps_after_a_move_or_an_undo_from_python():
    attempt, plain = DEMO.start(), DEMO.start()
    for meddle in (lambda game: game.roll(6, 6), Game.undo, Game.undo):
        meddle(attempt.game)
        attempt.turn_page()
        plain.turn_page()
        assert attempt.game.state == plain.game.state


def test_a_roll_needs_no_word_and_a_move_is_never_taken_for_one():
    attempt = Lesson(id="d", position="white: 6", steps=["31", "6-5", "5/2"]).start()
    for _ in range(3):
        attempt.turn_page()
    assert attempt.game.position.count("white", 2) == 1


def test_a_roll_and_its_moves_may_be_one_step_as_in_a_record():
    demo = DEMO.replace(steps=[["4-3: 13/9* 9/6", "A hit."], "Roll 6-5 bar/19*"])
    attempt = demo.start()
    for _ in range(2):
        attempt.turn_page()
    assert attempt.game.position.count("white", "bar") == 1
    assert "(White: 4-3 13/9*/6) A hit." in worksheet_words([demo])


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"steps": ["roll 6-5", "13/9"]}, "step 2, '13/9': "),
        ({"steps": ["in/19"]}, "step 1, 'in/19': a roll is due"),
        ({"steps": ["roll"]}, "Say which dice fall"),
        ({"steps": ["roll 6-5", "roll 3-1"]}, "step 2, 'roll 3-1': no roll is due"),
        ({"steps": ["roll 7-1"]}, "from 1 to 6"),
        ({"steps": ["roll 3-3"], "opening": True}, "two different dice"),
        ({"steps": [["roll 6-5", "a", "navy", "b"]]}, "step 1: expected a play and its caption"),
        ({"steps": [["roll 6-5", "a" * 1001]]}, "at most 1,000"),
        ({"steps": []}, "one step or more"),
        ({"steps": ["roll 6-5"], "dice": "6-5"}, "'dice' has no use"),
        ({"kind": "page"}, "give the page its 'text'"),
        ({"kind": "page", "text": "Hi.", "hints": "No."}, "'hints' has no use"),
        ({"text": "Hi."}, 'kind = "page"'),
    ],
)
def test_a_fault_names_its_step_and_its_cause(keys, cause):
    with pytest.raises(LessonError, match=cause):
        Lesson(id="x", **keys)


def test_progress_outlasts_new_captions_but_not_other_steps():
    done = Progress.from_code(Progress.of([DEMO]).code)
    assert DEMO.replace(steps=["43", ["13/9* 9/6", "New."], "roll 6-5", "bar/19*"]) in done
    assert DEMO.replace(steps=["roll 4-3", "13/10 13/9*"]) not in done


def test_on_paper_they_have_their_words_and_diagrams_and_no_room_for_an_answer():
    for answers in (False, True):
        sheet = lessons.worksheet([sample("blots"), DEMO], answers=answers)
        assert (sheet.count("<svg"), sheet.count("<li>")) == (3, 4)
        assert "<b>shot</b>" in sheet
        assert "runs on into range" in sheet
        assert 'class="line"' not in sheet
        assert 'class="answer"' not in sheet
