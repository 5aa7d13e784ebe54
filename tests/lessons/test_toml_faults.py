import random
import tomllib

import pytest

from acey_widgets import lessons
from acey_widgets.lessons.format import toml_text
from tests.lessons.test_files import GOOD, SHORT, TEXT

LAST = '\nsuccess = """Well\ndone."""\nteaches = ["hit"]\n'


def fault_in(text):
    with pytest.raises(lessons.LessonError) as raised:
        lessons.loads(text)
    return str(raised.value)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("goal = {\n  hit = 9,\n  safe = true\n}", "must be on one line"),
        ("goal = { hit = 9,\n  safe = true }", "must be on one line"),
        ("goal = { hit = 9\n}", "must be on one line"),
        ("goal = { hit = 9", "A { and its }"),
        ("goal = { hit = 9, }", "comma before }"),
        ("goal = { hit: 9 }", "Put = between"),
        ('goal = { "hit": 9 }', "Put = between"),
        ("goal = { hit = 9 safe = true }", "comma is missing"),
        ("goal = { hit = 9 ]", "do not match"),
        ("goal = { hit = 9 }}", "do not match"),
        ("goal = hit = 9", "go between { and }"),
        ("goal = { safe = True }", "small letters"),
        ("goal = { clear = bar }", "Text goes in quotes"),
        ("goal = { reach = 13/9 }", "Text goes in quotes"),
        ("puzzle = yes", "true or false"),
        ("replies = 6-5", "Text goes in quotes"),
        ("task = No blots, please", "Text goes in quotes"),
        ("task = 6 and 5", "Text goes in quotes"),
        ("number = 0,31", "full stop"),
        ("number = 11/36", "Text goes in quotes"),
        ("task =", "value is missing"),
        ('task: "Hit."', "Put = between"),
        ('task "Hit."', "Put = between"),
        ('task == "Hit."', "Put = between"),
        ('task = "Hit.', "no closing quotation mark"),
        ('task = "Hit\nand run."', "several lines"),
        ('task = "Hit.\u201d', "straight quotation mark"),
        ('task = \u201cHit."', "straight quotation mark"),
        ("task = \u00abHit.\u00bb", "straight quotation mark"),
        ('task = "Say "hit" aloud."', "inside the text"),
        ("task = 'Hit Black's blot.'", "inside the text"),
        ('task = "Play 13\\9."', "backslash"),
        ('text = """Look\nhere.', "must end with"),
        ('task = "Hit.",', "Nothing may follow"),
        ('task = "Hit." // easy', "Nothing may follow"),
        ('task = "Hit." puzzle = true', "line of its own"),
        ('hints = "One.", "Two."', "square brackets"),
        ('hints = ("One.", "Two.")', "square brackets"),
        ('hints = ["One." "Two."]', "comma is missing"),
        ('hints = ["One."\n  "Two."]', "comma is missing"),
        ('hints = ["One.", "Two."', "must end with ]"),
        ('hints = ["One.",', "must end with ]"),
        ("hints = [One, Two]", "Text goes in quotes"),
        ("house rules = { enter_all_first = true }", "Write house_rules"),
        ('dice = "6-5"', "given twice"),
        ("Now the harder ones", "a remark that begins with #"),
        ("// harder ones", "a remark that begins with #"),
        ("[[lesson: hitting]]", "reads [[lesson]]"),
        ('\u200btask = "Hit."', "U+200B"),
    ],
)
@pytest.mark.parametrize("after", ["", LAST], ids=["at the end", "in the middle"])
def test_a_slip_is_named_by_its_line_and_its_own_cause(typed, cause, after):
    message = fault_in(SHORT + typed + after)
    assert "at line 7," in message
    assert cause in message
    assert ("Text goes in quotes" in message) == (cause == "Text goes in quotes")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{\\rtf1\\ansi\\deff0 format = 1\\par\n" + "." * 300 + "}", "rich text"),
        (f"<!DOCTYPE html><pre>{GOOD}</pre>", "web page"),
        ('{"cells": []}', "notebook"),
        ("Week 1: Hitting\n\n" + GOOD, 'title = "..."'),
        ("Hitting\n" + GOOD, 'title = "..."'),
        ("Dice and how to use them\n" + GOOD, 'title = "..."'),
        ("# Class 7b\n**Monday**\n" + GOOD, 'title = "..."'),
        (GOOD.replace("format = 1", "format: 1"), "Put = between"),
    ],
)
def test_what_is_not_a_lesson_file_from_its_first_line_is_named(text, cause):
    assert cause in fault_in(text)
    assert "Text goes in quotes" not in fault_in(text)


def test_any_damage_is_explained_with_a_line_that_exists():
    chance, explained = random.Random(1), 0
    for _ in range(1500):
        at = chance.randrange(len(TEXT))
        rest = chance.choice([TEXT[at:], TEXT[at + 1 :], TEXT[at + 9 :], ""])
        text = TEXT[:at] + chance.choice(["", *"\"'[]{}=,#\\\n\x01", '"""']) + rest
        try:
            toml_text.parse(text)
        except ValueError as error:
            assert not isinstance(error, tomllib.TOMLDecodeError)  # noqa: PT017
            explained += "at line" in str(error)
    assert explained > 500
