"""The static picture."""

from xml.etree import ElementTree

import pytest

from acey_widgets import Game, Position, diagram
from acey_widgets.display.geometry import COLORS, WIDTH

POSITION = Position.parse("white: bar 13(7) 6(2) off(3); black: 6(2) 4")


def shapes(svg, name, **attributes):
    found = ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{name}")
    return [each for each in found if attributes.items() <= each.attrib.items()]


def test_a_position_draws_its_checkers_and_counts_tall_stacks():
    svg = POSITION._repr_svg_()
    assert len(shapes(svg, "circle", fill=COLORS["white"]["face"])) == 1 + 5 + 2 + 2 + 1  # a count
    assert len(shapes(svg, "rect", fill=COLORS["white"]["face"])) == 3
    assert len(shapes(svg, "circle", stroke=COLORS["alarm"])) == 1
    assert [text.text for text in shapes(svg, "text", fill=COLORS["white"]["ink"])] == ["7"]
    assert "White has 7 on the 13-point" in shapes(svg, "title")[0].text


def test_a_game_draws_pipped_dice_and_says_what_to_do():
    game = Game(turn="black", dice=[(6, 3)])
    game.roll()
    svg = game._repr_svg_()
    assert len(shapes(svg, "circle", r="5")) == 9
    assert "Black to play 6 and 3" in svg


def test_points_are_numbered_for_the_side_asked_for():
    def place_of_one(**options):
        (one,) = [t for t in shapes(diagram(POSITION, **options), "text") if t.text == "1"]
        return float(one.get("x")), float(one.get("y"))

    assert place_of_one(side="black")[1] < place_of_one()[1]
    assert place_of_one(side="black", flipped=True) == place_of_one()


@pytest.mark.parametrize("text", ["<script>&amp;\"'", "]]><!--", "名前 \N{GRINNING FACE}"])
def test_names_and_captions_stay_text(text):
    assert text in [each.text for each in shapes(diagram(POSITION, caption=text), "text")]
    named = diagram(Game(turn="white", names={"white": text}))
    assert text in shapes(named, "title")[0].text


def test_characters_that_xml_forbids_do_not_break_the_file():
    assert "a\ufffdb" in shapes(diagram(POSITION, caption="a\x00b\ud800"), "title")[0].text


def test_marks_are_drawn_and_bad_ones_refused():
    svg = diagram(POSITION, arrows=["bar/22 13/10", ("black", 6, 1)], highlights=[19, "off"])
    assert len(shapes(svg, "path", fill=COLORS["mark"])) == 3
    assert len(shapes(svg, "rect", fill=COLORS["mark"])) == 2
    with pytest.raises(ValueError, match="An arrow is"):
        diagram(POSITION, arrows=[13])
    with pytest.raises(ValueError, match="width"):
        diagram(POSITION, width="wide")


@pytest.mark.parametrize(("dice", "pips"), [("6-5", 11), ((2, 1), 3), ("3-3", 12)])
def test_a_position_is_given_dice_in_its_sides_colour(dice, pips):
    svg = diagram(POSITION, side="black", dice=dice)
    assert len(shapes(svg, "circle", r="5", fill=COLORS["black"]["ink"])) == pips
    assert len(shapes(svg, "circle", r="5")) == pips


def test_a_mirrored_board_has_every_checker_across_from_where_it_was():
    def checkers(**options):
        svg = diagram(POSITION, **options)
        return [(float(c.get("cx")), c.get("cy")) for c in shapes(svg, "circle", r="24")]

    assert checkers(mirrored=True) == [(WIDTH - x, y) for x, y in checkers()]


def test_a_diagram_is_saved_as_svg_and_under_no_other_name(tmp_path):
    picture = diagram(POSITION, caption="Zoë")
    picture.save(tmp_path / "slide.SVG")
    assert (tmp_path / "slide.SVG").read_text("utf-8") == picture
    with pytest.raises(ValueError, match="For a PNG, use Menu"):
        picture.save(tmp_path / "slide.png")
    assert [each.name for each in tmp_path.iterdir()] == ["slide.SVG"]


def contrast(first, second):
    def luminance(color):
        digits = color[1:]
        parts = [int(digits[i : i + 2], 16) / 255 for i in (0, 2, 4)]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def test_what_axe_cannot_see_in_the_drawing_meets_wcag_contrast():
    grounds = [
        COLORS[name] for name in ("felt", "lightPoint", "darkPoint", "frame", "bench", "well")
    ]
    for side in (COLORS["white"], COLORS["black"]):
        assert contrast(side["ink"], side["face"]) >= 4.5
        for ground in grounds:
            assert max(contrast(side[part], ground) for part in ("face", "rim")) >= 3
    for ground in grounds:
        assert max(contrast(COLORS[part], ground) for part in ("mark", "markEdge")) >= 3
    for ground in ("felt", "frame"):
        assert contrast(COLORS["label"], COLORS[ground]) >= 4.5
        assert contrast(COLORS["alarm"], COLORS[ground]) >= 3
    for badge in ("mark", "alarm"):
        assert contrast(COLORS["markEdge"], COLORS[badge]) >= 4.5
