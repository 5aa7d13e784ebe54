"""Labels, fills and painted arrows."""

from fractions import Fraction
from xml.etree import ElementTree

import pytest

from acey_widgets import Arrow, Board, Game, Refused, diagram
from acey_widgets.display.colors import as_color, color_in_words
from acey_widgets.display.plates import place_plate

POSITION = "white: bar 13(2) 8; black: 15 6(2)"
MARKUP = "<script>alert('&')</script>"
SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize(
    ("given", "read", "spoken"),
    [
        ("#D95F02", "#d95f02", "orange"),
        (" Teal ", "teal", "teal"),
        ("#fcc", "#fcc", "light red"),
        ("rgb(0, 0, 128)", "#000080", "dark blue"),
        ("rgba(0 100% 0 / 0.5)", "#00ff0080", "green"),
        ("hsl(60deg, 100%, 50%)", "#ffff00", "yellow"),
        ((0.5, 0.5, 0.5, 1.0), "#808080ff", "grey"),
    ],
)
def test_a_colour_is_read_as_people_write_it_and_spoken_as_a_word(given, read, spoken):
    assert as_color(given) == read
    assert color_in_words(read) == spoken


@pytest.mark.parametrize(
    "given",
    [
        "",
        "redd",
        "#12345",
        'red" onload="x',
        "url(#a)",
        "rgb(300, 0, 0)",
        (255, 0, 0),
        3,
        "rgb(1,2)",
    ],
)
def test_what_is_no_colour_is_refused(given):
    with pytest.raises(Refused, match="A colour is"):
        diagram(POSITION, fills={13: given})
    with pytest.raises(Refused, match="A colour is"):
        Board(arrows=[Arrow(13, 8, color=given)])


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ({"labels": ["a"]}, "dict by place"),
        ({"labels": {25: "a"}}, "no place 25"),
        ({"labels": {8: "a" * 101}}, "up to 100"),
        ({"labels": {8: ["a"]}}, "A label is"),
        ({"arrows": [Arrow(13, 8, weight=float("nan"))]}, "from 0 to 4"),
        ({"arrows": [Arrow(13)]}, "An arrow is"),
    ],
)
def test_a_bad_mark_is_named_and_the_old_ones_stay(marks, words):
    board = Board(labels={6: "kept"})
    with pytest.raises(Refused, match=words):
        setattr(board, *marks.popitem())
    assert board.labels == {("white", 6): "kept"}


def test_a_picture_has_its_paint_as_text_and_says_it():
    arrow = Arrow("13/8 8/6", color="red", weight=2, label="best")
    labels = {8: Fraction(17, 36), "bar": MARKUP, ("black", 6): 1 / 3, 5: None}
    svg = diagram(POSITION, labels=labels, fills={8: "#d95f02"}, arrows=[arrow, (6, "off")])
    picture = ElementTree.fromstring(svg)
    assert {"17/36", "0.333", "best"} <= {each.text for each in picture.iter(f"{SVG}text")}
    fills = [each.get("fill") for each in picture]
    assert (fills.count("#d95f02"), fills.count("red")) == (1, 2)
    assert picture.find(f"{SVG}title").text.endswith(
        f"8-point: labelled 17/36, painted orange. White's bar: labelled {MARKUP}. "
        "19-point: labelled 0.333. "
        "Arrow from 13-point to 8-point: labelled best, painted red, weight 2. "
        "Arrow from 8-point to 6-point: painted red, weight 2. "
        "Arrow from 6-point to White's off tray."
    )


@pytest.mark.parametrize("text", ["1", "17/36", "100%", "make this point", "W" * 100, "安全な場所"])
def test_a_label_is_no_wider_than_its_point_and_stays_legible(text):
    plate = place_plate(text)
    assert plate.width <= 58
    assert plate.size >= 10
    assert "".join(plate.lines) == text.replace(" ", "") or plate.lines[-1].endswith("…")


def test_paint_stays_on_its_point_when_the_numbers_turn():
    board = Board(Game(position=POSITION, turn="white", dice=["6-3"]), labels={8: "here"})
    board.game.roll()
    board.game.play(board.game.legal_plays()[0])
    assert board.snapshot["marks"]["words"] == "17-point: labelled here."
    board.labels |= {17: "the same point"}
    assert board.labels == {("black", 17): "the same point"}
    with pytest.raises(TypeError):
        board.labels[8] = "in place"


def test_marks_that_are_read_back_can_be_given_to_another_board():
    board = Board(arrows=[Arrow("13/8", side="black", label="A")], fills={8: "red"})
    other = Board(arrows=board.arrows, fills=board.fills)
    assert other.snapshot["marks"] == board.snapshot["marks"]
