import pytest

from acey_widgets.analysis.intervals import chi_square_tail, wilson


def test_intervals_and_tails_are_the_tabulated_ones():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert chi_square_tail(11.070, 5) == pytest.approx(0.05, abs=1e-4)
    assert chi_square_tail(37.566, 20) == pytest.approx(0.01, abs=1e-4)
