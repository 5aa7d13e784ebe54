"""TeX in a lesson's text."""

import pytest

from acey_widgets import Course, lessons
from acey_widgets.text.formulas import markup, readable, with_formulas

LESSON = r"""
format = 2
[[lesson]]
id = "odds"
title = "Odds"
text = 'It is **$\frac{17}{36}$** here.'
task = 'Is $p^2 < 1$?'
choices = [{ text = '$\frac{1}{2}$', right = true }, { text = "No", why = "It is." }]
"""


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (r"So $\frac{17}{36} \approx 47\%$.", "So 17/36 ≈ 47%."),
        (r"$(5/6)^2$", "(5/6)²"),
        (r"$2\frac{1}{6}$", "2(1/6)"),
        (r"$\frac{a+b}{2n}$", "(a + b)/(2n)"),
        (r"$\frac{1}{6}\frac{5}{6}$", "(1/6)(5/6)"),
        (r"$$\sqrt{x_i}$$", "√(x_i)"),
        (r"$P(\text{a hit})$", "P(a hit)"),
        ("It costs $5 or $10.", "It costs $5 or $10."),
        (r"\$x\$", "$x$"),
        (r"$\frac{1$ and $x^$", r"$\frac{1$ and $x^$"),
    ],
)
def test_a_formula_stays_readable_as_plain_text(text, plain):
    assert readable(text) == plain


def test_a_formula_can_neither_link_nor_be_markup():
    [formula] = with_formulas(r"$\href{javascript:x}{a}\style{color:red}{b}\text{<img src=x>}$")
    written = markup(formula.mathml)
    assert not any(each in written for each in ("javascript", "color", "<img"))
    assert "&lt;img" in written


def test_a_lesson_has_its_formulas_on_the_board_on_paper_and_in_its_picture(tmp_path):
    (file := tmp_path / "odds.toml").write_text(LESSON)
    course = Course(file)
    view = course.snapshot["panels"]["lesson"]
    assert view["text"][0][1][0][0] == "17/36"
    assert "1/2" in [choice[0] for choice in view["choices"]]
    assert "Is p² &lt; 1?" in course._stored_picture()
    assert "<mfrac>" in lessons.worksheet(lessons.load(file))
