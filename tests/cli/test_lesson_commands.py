"""`acey check` and `acey worksheet`. tests/lessons/ covers what they report and print."""

from pathlib import Path

import pytest

from acey_widgets import Position, lessons
from acey_widgets.lessons import Progress, catalog


@pytest.fixture
def lesson_file(acey):
    path = Path("mine.toml")
    path.write_text(lessons.template(Position(white={13: 2}), dice=(6, 5)), encoding="utf-8")
    return path


def test_check_passes_a_sound_file(acey, lesson_file):
    assert acey("check", lesson_file).status == 0


def test_check_lists_the_plays_when_asked(acey, lesson_file):
    assert "Right: Well done.\n    in/19 in/20" in acey("check", "--plays", lesson_file).out


@pytest.mark.parametrize("content", ["not toml at all", None])
def test_check_fails_a_broken_or_missing_file_by_name(acey, lesson_file, content):
    if content:
        Path("bad.toml").write_text(content)
    result = acey("check", lesson_file, "bad.toml")
    assert result.status == 1
    assert "bad.toml" in result.out


def test_a_topic_becomes_a_worksheet_and_an_answer_key(acey):
    acey("worksheet", "entry", "--variant", "European")
    acey("worksheet", "entry", "--variant", "European", "--answers")
    sheet = Path("entry-european-worksheet.html").read_text(encoding="utf-8")
    assert "<svg" in sheet
    assert sheet != Path("entry-european-answers.html").read_text(encoding="utf-8")


def test_a_worksheet_replaces_only_the_file_it_is_told_to(acey, lesson_file):
    Path("mine-worksheet.html").write_text("edited")
    assert "exists" in acey("worksheet", lesson_file).err
    assert "lesson file itself" in acey("worksheet", lesson_file, "-o", lesson_file).err
    assert Path("mine-worksheet.html").read_text() == "edited"
    assert acey("worksheet", lesson_file, "-o", "mine-worksheet.html").status == 0


def test_a_misspelt_topic_gets_a_suggestion(acey):
    assert "Did you mean 'bear-off'?" in acey("worksheet", "bearoff").err


def test_a_worksheet_warns_of_an_exercise_that_cannot_be_solved(acey, lesson_file):
    assert acey("worksheet", lesson_file).err == ""
    lesson_file.write_text(lesson_file.read_text().replace("goal.moves = 2", "goal.hit = 2"))
    result = acey("worksheet", lesson_file, "-o", "again.html")
    assert "warning: lesson 'my-lesson" in result.err
    assert "cannot be solved" in result.err
    assert Path("again.html").exists()


def test_an_exercise_for_both_variants_is_on_either_worksheet(acey, lesson_file):
    assert "no european" in acey("worksheet", lesson_file, "--variant", "european").err
    lesson_file.write_text("both = true\n" + lesson_file.read_text())
    assert acey("worksheet", lesson_file, "--variant", "european").status == 0


@pytest.mark.parametrize(
    "words",
    [
        "check mine.toml",
        "worksheet mine.toml",
        "learn mine.toml --copy-only",
        "progress list.csv",
        "progress list.csv --language es",
    ],
)
def test_a_command_says_once_what_a_file_was_read_as(acey, tmp_path, words):
    lesson = 'format = 1\n[[lesson]]\nid = "a"\ntitle = "Peña"\ndice = "6-5"\ngoal = { enter = 2 }'
    (tmp_path / "mine.toml").write_text(lesson, "cp1252")
    (tmp_path / "list.csv").write_text(f"Peña;{Progress.of(catalog()[:1]).code}", "cp1252")
    result = acey(*words.split())
    [line] = [line for line in result.err.splitlines() if "Windows-1252" in line]
    assert result.status == 0
    assert line.startswith("acey: ")
    assert ("was read as" in line) != words.endswith(" es")
