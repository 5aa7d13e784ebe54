from html.parser import HTMLParser

import pytest

from acey_widgets import lessons
from tests.lessons.support import EXERCISES, built_in, lesson, worksheet_words


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_a_topic_prints_with_a_diagram_for_each_exercise_and_no_answers():
    topic, page = lessons.catalog("hitting"), Page(lessons.worksheet("hitting"))
    assert page.tags.count("svg") == len(topic)
    assert all(each.task in page.text and each.success not in page.text for each in topic)


def test_the_key_answers_every_exercise_of_the_course():
    page = Page(lessons.worksheet(lessons.catalog(), answers=True))
    assert page.text.count("Answer:") + page.text.count("One answer:") == len(EXERCISES)


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("hit-puzzle", "enter on 21 (a hit), then move 21 to 15 (a hit) (in/21*/15*)"),
        ("move-closed", "your 4-point, your 12-point and your 15-point"),
        ("quiz-per-checker", "Answer: B."),
        ("entry-closed", "you may not enter on 21. Black holds your 21-point"),
        ("move-ways", "three ways"),
    ],
)
def test_each_kind_has_its_own_kind_of_answer(name, answer):
    assert answer in Page(lessons.worksheet([built_in(name)], answers=True)).text


def test_dice_that_are_still_to_be_rolled_are_printed():
    assert "Your rolls to come: 6-3." in worksheet_words([built_in("acey-roll-again")])


def test_a_teachers_words_stay_text():
    words = "<img src=x> **<script>** &amp;"
    keys = dict.fromkeys(("title", "topic", "text", "task", "success"), words)
    exercise = lesson(choices=[{"text": words, "right": True}], **keys)
    page = Page(lessons.worksheet([exercise], answers=True, title=words))
    assert not {"img", "script"} & set(page.tags)
    assert "<img src=x> <script> &amp;" in page.text


def test_a_game_cannot_be_printed():
    with pytest.raises(lessons.LessonError, match="on paper"):
        lessons.worksheet("first-game")
