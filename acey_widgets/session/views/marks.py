"""Arrows and places."""

from __future__ import annotations

from collections.abc import Iterable

from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Place, Side
from acey_widgets.session.protocol.board import Arrow, SidePlace


def arrow_views(arrows: Iterable[tuple[Side, Place, Place]]) -> list[Arrow]:
    """Arrows as the browser takes them."""
    return [Arrow(side, str(source), str(target)) for side, source, target in arrows]


def step_arrows(side: Side, steps: Iterable[Step]) -> list[Arrow]:
    """An arrow for each step."""
    return arrow_views((side, step.source, step.target) for step in steps)


def place_views(places: Iterable[tuple[Side, Place]]) -> list[SidePlace]:
    """Places as the browser takes them."""
    return [SidePlace(side, str(place)) for side, place in places]
