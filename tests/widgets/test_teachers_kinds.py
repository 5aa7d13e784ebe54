"""Pages, demos, numbers, the coach's goal and scripted replies, on a board."""

import pytest

from acey_widgets import Course, Demo, lessons
from acey_widgets.lessons import LessonError
from tests.lessons.support import KINDS_SAMPLE, sample
from tests.widgets.support import do, send

ANSWERS = {
    "blots": [("lesson.turn", {"forward": True})],
    "hit-and-back": [("lesson.turn", {"forward": True})] * 5,
    "enter": [("lesson.write", {"text": "0,31"}), ("lesson.next", {})],
    "turns": [("lesson.write", {"text": "1.25"}), ("lesson.next", {})],
    "best": [("game.play", {"text": "6/off 2/1"}), ("lesson.next", {})],
    "near": [("game.play", {"text": "24/18*/15"}), ("lesson.next", {})],
    "trap": [
        ("game.play", {"text": "8/2"}),
        ("game.roll", {}),
        ("game.play", {"text": "20/16*/13"}),
    ],
}


def answer(course):
    for intent, fields in ANSWERS[course.lesson.id]:
        do(course, intent, **fields)


def test_a_file_is_worked_through_in_order_and_a_reload_or_a_code_carries_on():
    course, every = Course(KINDS_SAMPLE), lessons.load(KINDS_SAMPLE)
    for done, lesson in enumerate(every):
        assert (course.lesson.id, len(course.progress)) == (lesson.id, done)
        assert Course(every, progress=course.progress.code).lesson.id == lesson.id
        stored, reloaded = course.snapshot["panels"]["course"], Course(every)
        do(reloaded, "lesson.restore", marks=stored["marks"])
        if stored["bookmark"]:
            do(reloaded, "lesson.reopen", **stored["bookmark"])
        assert reloaded.lesson.id == lesson.id
        answer(course)
    assert len(course.progress) == len(every)


def test_a_page_that_is_skipped_is_not_read_and_its_board_takes_no_move():
    course = Course([sample("blots", dice="6-1"), sample("enter")])
    assert not send(course, "game.play", text="7/1")["ok"]
    assert not send(course, "lesson.show")["ok"]
    do(course, "lesson.next")
    assert not course.progress
    assert not send(course, "lesson.turn", forward=True)["ok"]


def test_the_browser_is_not_sent_the_number_and_only_a_wrong_one_counts_as_a_miss():
    course, seen = Course(sample("enter", mistakes=[])), []
    course.observe(lambda change: seen.append((change.new.kind, change.new.answer)), "activity")
    for text in ("eh?", "12 of 36", "12 of 36", "31"):
        do(course, "lesson.write", text=text)
        assert "11/36" not in str(course.snapshot)
    do(course, "lesson.write", text="31 %")
    assert seen == [("wrong", "12/36"), ("wrong", "12/36"), ("right", "31%")]


def test_pages_stand_in_a_quiz_without_counting_in_its_score_or_in_mastery():
    page = sample("blots", topic="quiz", teaches="hit")
    course = Course([page, sample("enter", topic="quiz"), page.replace(id="end")])
    assert not send(course, "lesson.turn", forward=True).get("outcomes")
    answer(course)
    assert course.lesson.id == "end"
    do(course, "lesson.turn", forward=True)
    assert course.snapshot["panels"]["page"]["title"] == "Quiz: 1 of 1 right"


def test_demo_takes_a_file_or_a_lesson_and_keeps_a_caption_through_its_moves():
    for demo in (Demo(KINDS_SAMPLE), Demo(str(KINDS_SAMPLE)), Demo(sample("hit-and-back"))):
        captions = []
        for step in range(demo.last_step + 1):
            demo.step = step
            captions.append(demo.snapshot["panels"]["replay"]["caption"])
        assert captions[0] == "Black has left a blot on White's 9-point."
        assert captions[2] == captions[3] == "White hits, and runs on into range of the bar."
        assert captions[4].startswith("Black rolls 6-5")
    assert Demo(sample("hit-and-back", both=True), "european").variant == "european"
    assert Demo(sample("hit-and-back", variant="european", highlights=9)).variant == "european"


def test_demo_says_which_demos_a_file_has(tmp_path):
    path = tmp_path / "two.toml"
    path.write_text(
        'format = 2\n[[lesson]]\nid = "a"\nsteps = "61"\n'
        '[[lesson]]\nid = "b"\nsteps = ["52", "in/20"]'
    )
    assert Demo(path, lesson="b").last_step == 2
    for arguments, keys, cause in [
        ((path,), {}, "lesson='a' or 'b'"),
        ((path,), {"lesson": "c"}, "not one of a, b"),
        ((path, "european"), {}, "no lessons for the variant"),
        ((sample("enter"),), {}, "no demo here"),
        (("hiting",), {}, "Did you mean 'hitting'"),
        ((7,), {}, "Expected a topic"),
    ]:
        with pytest.raises(LessonError, match=cause):
            Demo(*arguments, **keys)
