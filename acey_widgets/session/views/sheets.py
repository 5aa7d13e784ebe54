"""Parts of sheets."""

from __future__ import annotations

from acey_widgets.display.charts import Chart
from acey_widgets.session.protocol.sheets import Block

CHART_WIDTH = 340
"""A phone's sheet shows a chart so wide at about its own size."""


def chart_block(chart: Chart) -> Block:
    """A chart with its alternative."""
    return {"chart": chart.svg, "text": repr(chart)}
