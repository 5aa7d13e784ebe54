"""How far a counted share can be trusted."""

import math
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share; with no trials, anything is possible."""
    if trials == 0:
        return 0.0, 1.0
    centre = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = (centre - spread) / (trials + _Z**2), (centre + spread) / (trials + _Z**2)
    return (low if successes else 0.0), (high if successes < trials else 1.0)


def student_t(freedom: int) -> float:
    """How many standard errors a mean's 95% interval reaches: within 1.2% for any `freedom` > 1."""
    return _Z + 2.4 / freedom + 2.8 / freedom**2 + 3.5 / freedom**3


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The chance that fair counts stray at least as far as this chi-square statistic."""
    half = statistic / 2
    if freedom % 2:
        tail, term, order = math.erfc(math.sqrt(half)), 2 * math.sqrt(half / math.pi), 1.5
    else:
        tail, term, order = 0.0, 1.0, 1.0
    term *= math.exp(-half)
    for step in range(freedom // 2):
        tail += term
        term *= half / (order + step)
    return min(tail, 1.0)
