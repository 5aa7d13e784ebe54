import base64
import re
from xml.etree import ElementTree

import pytest

from acey_widgets import coach, dice_audit, odds, players, round_robin, simulate
from acey_widgets.display.charts import bar_chart, win_chance_chart
from tests.engine.support import position, rolled

NAME = '<script>"&\x01'
SVG = "{http://www.w3.org/2000/svg}"


def charts_in(html):
    return [ElementTree.fromstring(base64.b64decode(d)) for d in re.findall('base64,(.*?)"', html)]


def test_a_bots_name_stays_text_in_tables_and_charts():
    def fails(position, side):
        raise ValueError(NAME)

    bot = players.Greedy(players.rule_of_thumb, name=NAME)
    for result in simulate(bot, games=1, seed=1), round_robin([bot, "random", fails], games=1):
        html = result._repr_html_()
        assert "<script" not in html
        assert "&lt;script&gt;" in html
        assert '<script>"&' in "".join(charts_in(html)[0].itertext())


def test_every_result_shows_itself_in_a_notebook():
    game = rolled((6, 5))
    assert "estimates" in coach.hint(game)._repr_html_()
    players.named("random", 1).act(game)
    assert len(charts_in(coach.review(game)._repr_html_())) == 1
    assert len(charts_in(dice_audit(36, seed=1)._repr_html_())) == 1
    assert len(charts_in(simulate(games=2, seed=1)._repr_html_())) == 3
    assert odds.hit_grid(position("24 1(14)", "7 off(14)"), "white")._repr_html_().count("✓") == 19


def test_bars_are_as_tall_as_their_values_and_the_description_gives_them():
    chart = bar_chart("Shots", ["near", "far"], {"rolls": [20, 5]})
    *_, near, far = ElementTree.fromstring(chart.svg).iter(f"{SVG}rect")
    assert float(near.get("height")) == pytest.approx(4 * float(far.get("height")), abs=0.3)
    assert repr(chart) == "Shots. rolls: near, 20; far, 5."


def test_the_win_chance_line_rises_with_the_chance_and_marks_lie_on_it():
    svg = ElementTree.fromstring(win_chance_chart("Chance", [0.5, 0.2, 1], [1]).svg)
    points = [point.split(",") for point in svg.find(f"{SVG}polyline").get("points").split()]
    assert float(points[2][1]) < float(points[0][1]) < float(points[1][1])
    assert [svg.find(f"{SVG}circle").get(name) for name in ("cx", "cy")] == points[1]


@pytest.mark.parametrize("series", [{}, {"a": [1]}, {"a": [1, -1]}, {"a": [1, float("nan")]}])
def test_a_chart_refuses_numbers_that_it_cannot_draw(series):
    with pytest.raises(ValueError, match=r"series|needs 2 numbers"):
        bar_chart("Title", [1, 2], series)
