"""The strategy exercises stand on the stored evidence, which `python -m tools.strategy` makes."""

import pytest

from acey_widgets import coach, lessons
from acey_widgets.lessons import THEMES, Kind
from tests.lessons.support import built_in, solved
from tools.strategy import evidence, figures
from tools.strategy.answers import answers, endings

STRATEGY = lessons.catalog("strategy")
EVIDENCE, CLAIMS = evidence.read(), figures.read()
every_exercise = pytest.mark.parametrize("lesson", STRATEGY, ids=lambda lesson: lesson.id)


def doubts(lesson):
    found = EVIDENCE[lesson.id]
    if about_answers := [doubt for doubt, _ in evidence.doubts(lesson, found)]:
        return about_answers
    return [doubt for doubt, _ in figures.doubts(lesson, CLAIMS[lesson.id], found)]


@pytest.mark.parametrize("variant", ["american", "european"])
def test_a_variant_has_ten_exercises_and_every_theme_that_arises_in_it(variant):
    exercises = lessons.catalog("strategy", variant)
    assert len(exercises) >= 10
    themes = {name for name, theme in THEMES.items() if variant in theme.variants}
    assert {lesson.theme for lesson in exercises} == themes


@every_exercise
def test_the_evidence_bears_out_every_answer_and_every_figure(lesson):
    assert doubts(lesson) == []


@every_exercise
def test_a_calculated_chance_is_what_the_tables_give_today(lesson):
    for key, ((state, side), _) in answers(lesson).items():
        if not (chance := EVIDENCE[lesson.id][key]).games and state.phase == "roll":
            today = coach.win_chance(state.position, side, turn=state.turn, rules=state.rules)
            assert 100 * today == pytest.approx(chance.percent, abs=0.01)


def test_a_question_is_played_out_with_its_right_answer():
    for lesson in (each for each in STRATEGY if each.kind is Kind.PREDICT):
        ((right, _),) = (a for a, verdict in answers(lesson).values() if verdict == "accepted")
        assert solved(lesson).game.state in endings(right, lesson.side)


def test_an_edited_position_answer_or_figure_is_in_doubt():
    stay = built_in("strategy-american-stay")
    moved = stay.replace(position=str(stay.position).replace("17 14", "17 15"))
    assert doubts(moved) == ["The evidence is for other plays. Run: python -m tools.strategy"]
    swapped = [{"text": each.text, "right": not each.right} for each in stay.choices]
    assert any("It rejects" in doubt for doubt in doubts(stay.replace(choices=swapped)))
    assert "one claim for each" in doubts(stay.replace(miss="That wins about 5%."))[0]
    false = [{"says": "about 60%", "wins": "best"}, {"says": "90 pips", "pips": "white"}]
    found = [doubt for doubt, _ in figures.doubts(stay, false, EVIDENCE[stay.id])]
    assert sum("is true" in doubt for doubt in found) == 2


def test_an_unknown_theme_gets_a_suggestion():
    with pytest.raises(lessons.LessonError, match="Did you mean 'anchors'"):
        built_in("hit-first").replace(theme="anchor")
