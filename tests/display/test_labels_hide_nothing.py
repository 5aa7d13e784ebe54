"""Labels, arrows and entry tiles leave the checkers and the dice to be seen."""

import random
from itertools import combinations
from xml.etree import ElementTree

import pytest

from acey_widgets import Arrow, Game, Position, diagram
from acey_widgets.display.figure import Figure
from acey_widgets.display.geometry import COLORS, HEIGHT, MEASURES, WIDTH
from acey_widgets.engine.terms import Side


def boxes(svg, tag, **attributes):
    """Each such shape's left, top, right and bottom."""
    for each in ElementTree.fromstring(svg).iterfind(f".//{{*}}{tag}"):
        if attributes.items() <= each.attrib.items():
            if tag == "circle":
                x, y, r = (float(each.get(key)) for key in ("cx", "cy", "r"))
                yield x - r, y - r, x + r, y + r
            else:
                x, y, across, down = (float(each.get(key)) for key in ("x", "y", "width", "height"))
                yield x, y, x + across, y + down


def meet(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def plates(svg):
    return list(boxes(svg, "rect", fill=COLORS["label"]))


def checkers(svg):
    return list(boxes(svg, "circle", r=str(MEASURES["radius"] - 1)))


@pytest.mark.parametrize("seed", range(4))
def test_an_arrows_label_covers_no_checker_no_die_and_no_other_label(seed):
    game, chooser = Game(seed=seed), random.Random(seed)
    while game.action_count < 200:
        if game.phase == "name_double":
            game.name_double(3)
        elif game.phase != "move":
            game.roll()
        else:
            plays = game.legal_plays()
            arrows = [Arrow(play, label="best: 19") for play in plays[:3]]
            svg = diagram(game, arrows=arrows, flipped=seed % 2 == 1, mirrored=seed > 1)
            labels, dice = plates(svg), list(boxes(svg, "rect", width=str(MEASURES["die"])))
            assert len(labels) == len(arrows)
            assert dice
            assert not any(meet(a, b) for b in checkers(svg) + dice for a in labels), game.position
            assert not any(meet(a, b) for a, b in combinations(labels, 2))
            assert all(0 <= a < c <= WIDTH and 0 <= b < d <= HEIGHT for a, b, c, d in labels)
            game.play(chooser.choice(plays))


@pytest.mark.parametrize(("text", "room_past"), [("17/36", 4), ("make this point now", 3)])
@pytest.mark.parametrize("place", [8, 17, "bar"])
def test_a_places_label_lies_past_its_stack_or_leaves_its_top(place, text, room_past):
    for count in range(1, 8):
        svg = diagram(Position({place: count}), labels={place: text})
        [label] = plates(svg)
        stack = [each for each in checkers(svg) if each[0] < (label[0] + label[2]) / 2 < each[2]]
        assert len(stack) == min(count, 5)
        assert not any(meet(label, each) for each in (stack if count <= room_past else stack[-1:]))


def test_the_dice_and_the_counts_are_drawn_over_the_arrows():
    svg = diagram("white: 13(7)", dice="5-3", arrows=[Arrow("13/8", color="red")], numbers=False)
    assert svg.index('fill="red"') < min(svg.index('width="52"'), svg.index(">7</text>"))


def test_a_thick_arrow_lets_checkers_show_and_stops_short_of_the_one_that_it_hits():
    def arrow(position):
        svg = diagram(position, arrows=[Arrow("9/7", color="red", weight=4)])
        return ElementTree.fromstring(svg).find("{*}path[@fill='red']")

    assert float(arrow("white: 9").get("fill-opacity")) < 0.7
    assert "L116 0" in arrow("white: 9").get("d")
    assert "L98 0" in arrow("white: 9; black: 18").get("d")


def test_two_counts_on_arrows_do_not_read_as_one_number():
    arrows = [Arrow("13/9", label=2), Arrow("13/10", label=1)]
    (left, top, right, bottom), other = plates(diagram("white: 13(3)", arrows=arrows))
    assert not meet((left - 9, top, right + 9, bottom), other)


def test_an_entry_tile_is_clear_of_a_tall_stack():
    position = Position({19: 7}, {1: 5})
    svg = Figure(position, Side.WHITE, entry_counts=True).svg(560)
    tiles = list(boxes(svg, "rect", width=str(MEASURES["tile"])))
    assert len(tiles) == 6
    assert not any(meet(tile, each) for each in checkers(svg) for tile in tiles)
