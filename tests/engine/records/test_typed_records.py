"""A record typed by hand is read as it was meant, or refused with its line and cause."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acey_widgets import Game, RecordError
from tests.engine.support import CLOSED_BOARD, position

TOP = "Acey-Deucey record 1\nRules: American\n"
PLAIN = (
    f"{TOP}White: Ada\nBlack: Sam\nOpening 5-2\n"
    "White 6-5: in/19 in/20 # safe\nBlack 4-3: in/21 in/22\n"
)
NAMES_LIKE_PLAY = [
    *("in/19 in/20", "rolled 6-5 in/19 in/20", "(6-5)", "6(5)", "resigns", "pass", "named 4"),
    *("Class 3-1", "Ada, Black: Sam", "Seed: 4", "bar 13(2)", "24/18"),
]


def read(text):
    game = Game.loads(text)
    return game.names, game.start, game.history


@pytest.mark.parametrize(
    "line",
    [
        "White: 6-5, in/19 in/20",
        "White: 6-5; in/19, in/20",
        "White: 6-5 - in/19 in/20",
        "White: rolled 6-5 in/19 in/20",
        "White: (6-5) in/19 in/20",
        "White [65]: 25/19 25/20!",
        "White rolled a 6-5 and played in/19 in/20",
        "White: roll: 6-5, moves: in/19 in/20",
    ],
)
@pytest.mark.parametrize("names", ["", "White: Ada\n", "Black: Sam\n"])
def test_a_first_turn_is_a_turn_however_it_is_punctuated(line, names):
    assert read(TOP + names + line) == read(f"{TOP}{names}White 6-5: in/19 in/20")


@pytest.mark.parametrize(
    "lines",
    [
        "Position: white: 13(2) 8;\nblack: 6(5) 21",
        "Position: white: 13(2) 8 # mine\n  Black: 21 6(5)\nSeed: 1",
        "Position:\n- white: 13(2) 8\n- black: 6(5), 21",
        "Position: black: 21 6(5)\nwhite: 13 13 8",
    ],
)
def test_a_position_may_have_a_line_for_each_side(lines):
    game = Game.loads(TOP + lines)
    assert (game.names, game.position) == ({}, position("13(2) 8", "21 6(5)"))


def test_a_roll_or_a_name_after_a_position_stays_one():
    placed = f"{TOP}Position: white: 13;\n"
    assert Game.loads(f"{placed}Black: 65").dice_left == (6, 5)
    assert Game.loads(f"{placed}White: 21").dice_left == (2, 1)
    assert Game.loads(f"{placed}Black: Sam").names == {"black": "Sam"}
    assert Game.loads(f"{placed}Black: 21").position == position("13", "21")


@pytest.mark.parametrize(
    ("lines", "number", "words"),
    [
        ("White: in/19 in/20", 3, "its roll and then its moves"),
        ("White: 24-18 13-8", 3, "its roll and then its moves"),
        ("White: opens with 6 and 5", 3, "put it in quotes"),
        ("White: 65in/19", 3, "put it in quotes"),
        ("White: 6x5", 3, "put it in quotes"),
        ("White: Ada 6-5: in/19 in/20", 3, "put it in quotes"),
        ("White: no move", 3, "its roll and then its moves"),
        ("White: Ada, Black: Sam", 3, "does not look like a name"),
        ("White: 13(2) 8\nBlack: 6(5)", 3, "Checkers are placed by"),
        ("Position: white: 13\nFirst: White\nBlack: 6(5)\nSeed: 1", 5, "Checkers are placed by"),
        ("Position: white: 13\nBlack: 21", 4, "a roll or the rest of the position"),
        ("Position: white: 13;\nblack: 6(16)", 3, "16 checkers"),
        ("White: Ada\nBlack: 56", 4, 'Black: "56"'),
        ("White: 56\nBlack: Sam", 3, "a name or a roll"),
        ("White: 56\nOpening 5-2", 3, "a name or a roll"),
        ("White: 78", 3, "a name or a roll"),
        ("White: 6-5, in/19 in/20\nSeed: 1", 4, "belongs in the heading"),
        ("White 6-5: in/19 in/20\nBlack: in/21 in/22", 4, "its roll and then its moves"),
        ("White 6-5: in/19 in/20\nBlack: Sam", 4, "A name belongs above the first roll"),
        ("White 6-5: no play", 3, "5 or 6 can be played"),
        ("White 6-5: pass, alas", 3, "Put a # before a remark"),
        ("White 6-5: in/19 in/20\n66.", 4, "Cannot read '66.'"),
        ("# Friday\vWhite 6-5: bar/19", 4, "no checker on the bar"),
    ],
)
def test_a_doubtful_line_is_refused_with_its_number_and_cause(lines, number, words):
    with pytest.raises(RecordError) as raised:
        Game.loads(TOP + lines)
    assert words in raised.value.message
    assert raised.value.line == number


@pytest.mark.parametrize(
    "name",
    [
        "Player 1",
        "R2-D2",
        "2Pac",
        "21st Century",
        "1999",
        "7",
        "Ann (7b)",
        "Mary-Ann",
        "Rolls",
        "#1 fan",
    ],
)
def test_an_ordinary_name_needs_no_quotes(name):
    assert Game.loads(f"{TOP}White: Ada\nBlack: {name}").names["black"] == name


@pytest.mark.parametrize("name", NAMES_LIKE_PLAY)
def test_a_name_that_earlier_releases_saved_without_quotes_is_still_a_name(name):
    saved = f"{TOP}White: {name}\nBlack: {name}\nPosition: white: 13; black: 6\nSeed: 1\n"
    assert Game.loads(saved).names == {"white": name, "black": name}


@given(st.sampled_from([*NAMES_LIKE_PLAY, "56"]) | st.text("16-/(): inbarof#", max_size=8))
def test_a_name_that_is_saved_today_survives_taking_out_the_seed(name):
    game = Game(seed=1, names={"white": "Ada", "black": name})
    assert Game.loads(game.dumps().replace("\nSeed: 1", "")).names == game.names


@pytest.mark.parametrize("ending", ["\v", "\f", "\x85", "\u2028", "\u2029"])
def test_every_kind_of_line_break_ends_a_line(ending):
    assert read(PLAIN.replace("\n", ending)) == read(PLAIN)


@pytest.mark.parametrize(
    "mark",
    ["- ", "* ", "+ ", "\u2022\t", "\u25e6", "o\t", "\uf0b7\t", "> ", "> - ", "{}. ", "{}) "],
)
def test_list_marks_are_passed_over(mark):
    lines = [mark.format(number) + line for number, line in enumerate(PLAIN.splitlines(), 1)]
    assert read("\n".join(lines)) == read(PLAIN)


@pytest.mark.parametrize(
    "text",
    [
        f"```\n{PLAIN}```",
        f"~~~text\n{PLAIN}~~~",
        f"[code]\n{PLAIN}[/code]",
        f"Our game, from 6-5 on:\n\n```text\n{PLAIN}```\n\nWhite was lucky. Was 13/8 better?",
        PLAIN.replace("Opening", "```\nOpening") + "```",
        "```\n" + PLAIN.replace("Black 4-3", "```\nAnd then:\n```\nBlack 4-3") + "```",
        "```\n" + PLAIN.replace("Black 4-3", "```\nBlack 4-3"),
    ],
)
def test_a_record_is_read_from_inside_a_fence(text):
    assert read(text) == read(PLAIN)


def test_an_unreadable_turn_below_the_fence_is_not_taken_for_prose():
    with pytest.raises(RecordError, match="Line 10: Cannot read 'White got"):
        Game.loads(f"```\n{PLAIN}```\nWhite got 6-1: in/18")


@pytest.mark.parametrize(
    "words", ["no play", "Pass", "(passes)", "can't move", "Cannot play.", "no legal move", "-"]
)
def test_no_move_is_read_in_any_usual_words(words):
    shut_out = f"{TOP}Position: white: bar; black: {CLOSED_BOARD}\nWhite 6-5: "
    assert read(shut_out + words) == read(shut_out + "no move")


def test_a_resignation_after_a_colon_is_no_name():
    assert Game.loads(f"{TOP}White: resigns").winner == "black"
