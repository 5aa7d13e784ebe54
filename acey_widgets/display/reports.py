"""Odds, advice and match results as HTML for a notebook.

Charts are images with text alternatives: Jupyter strips inline SVG from untrusted notebooks.
"""

from __future__ import annotations

from base64 import b64encode
from collections import Counter

from acey_widgets.analysis.chains import stages_in_words
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.analysis.coach.findings import Findings
from acey_widgets.analysis.coach.hints import Hint
from acey_widgets.analysis.coach.review import Review
from acey_widgets.analysis.odds.dice_audit import DiceAudit
from acey_widgets.analysis.odds.rolls import Grid
from acey_widgets.analysis.odds.turns import Turns
from acey_widgets.analysis.result_table import ResultTable
from acey_widgets.analysis.simulation.matches import Simulation
from acey_widgets.analysis.simulation.tournament import Tournament
from acey_widgets.display.charts import (
    Chart,
    bar_chart,
    error_rate_chart,
    interval_chart,
    win_chance_chart,
)
from acey_widgets.display.escaping import escaped
from acey_widgets.display.svg import diagram
from acey_widgets.engine.terms import FACES, Side
from acey_widgets.text.messages import capitalised, joined, msg, pmsg

_LONGEST_CHAIN_SHOWN = 8
_CELL = "text-align:center;border:1px solid #8c959f;padding:6px 8px;"
_WORKS, _FAILS = "background:#0b62a4;color:#fff;font-weight:bold", "background:#fff;color:#57606a"


def table_html(table: ResultTable) -> str:
    """A table with its caption and notes."""
    head = "".join(
        f'<th scope="col" style="text-align:{"right" if index else "left"}">{escaped(column)}</th>'
        for index, column in enumerate(table.columns)
    )
    body = "".join(
        f'<tr><th scope="row" style="text-align:left">{escaped(name)}</th>'
        + "".join(f"<td>{escaped(cell)}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in table.rows
    )
    return (
        f'<table style="margin-left:0"><caption style="caption-side:top;text-align:left;'
        f'color:inherit">{escaped(table.caption)}</caption><thead><tr>{head}</tr></thead>'
        f"<tbody>{body}</tbody></table>" + "".join(map(_paragraph, table.notes))
    )


def chart_html(chart: Chart) -> str:
    """A chart as an image."""
    return _image(chart.svg, repr(chart))


def _image(svg: str, alternative: str) -> str:
    source = "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
    style = "max-width:100%;margin:4px 8px 4px 0;vertical-align:top"
    return f'<img src="{source}" alt="{escaped(alternative)}" style="{style}">'


def grid_html(grid: Grid) -> str:
    """The 36 rolls, with those that work ticked, and how each one does."""
    rows = "".join(
        "<tr>"
        + "".join(
            f'<td style="{_CELL}{_WORKS if grid[a, b] else _FAILS}">'
            f"{a}-{b}{'&nbsp;✓' if grid[a, b] else ''}</td>"
            for b in FACES
        )
        + "</tr>"
        for a in FACES
    )
    plays = "".join(
        f"<li>{escaped(each.summary)}</li>"
        for each in grid
        if each and each.roll[0] >= each.roll[1]
    )
    how = _folded(msg("How each roll works"), plays and f"<ul>{plays}</ul>")
    table = f'<table style="margin-left:0;border-collapse:collapse">{rows}</table>'
    return _report(_paragraph(grid.summary), table, how)


def turns_html(turns: Turns, table: ResultTable) -> str:
    """The chance of each number of turns, and the average; the figures unfold on request."""
    title = msg("Turns that {side} needs to bear off", side=turns.side.noun)
    likely = turns.likely
    series = {pmsg("in a chart", "calculated chance"): list(likely.values())}
    chart = bar_chart(title, list(likely), series, axis=pmsg("in a chart", "turns"), percent=True)
    figures = _folded(msg("The figures"), table_html(table))
    return _report(chart_html(chart), _paragraph(turns.summary), figures)


def hint_html(hint: Hint) -> str:
    """The best choices, and why."""
    advised = hint.advised
    rows = tuple(
        (capitalised(each.words), str(each), each.wins, "yes" if each in advised else "no")
        for each in hint.options
    )
    caption = f"Best choices for {hint.state.mover.title()}"
    why = _paragraph(" ".join(hint.reasons))
    table = table_html(ResultTable(caption, ("Play", "Notation", "Wins", "Advised"), rows))
    return _report(*((why, table) if hint.undo else (table, why)), _paragraph(hint.caveat))


def review_html(review: Review) -> str:
    """The chart, luck against mistakes, and the costliest choices."""
    worst = "".join(f"<li>{escaped(_in_words(decision))}</li>" for decision in review.worst)
    listing = f"<ol>{worst}</ol>" if worst else _paragraph("No choice was costly enough to retry.")
    chart = win_chance_chart(f"{review.side.title()}'s win chance", review.chances, review.marks)
    shown = chart_html(chart) if review.is_shown else ""
    return _report(shown, _paragraph(review.summary), listing)


def findings_html(findings: Findings) -> str:
    """The error rate and its chart, luck, and each weakness with its example."""
    rates = findings.error_rates
    chart = chart_html(error_rate_chart(rates)) if rates[1:] else ""
    habits = "".join(
        f"<li><b>{escaped(each.title)}:</b> {escaped(each.summary)}"
        f"{_folded('An example', _example(each.example) if each.example else '')}</li>"
        for each in findings.weaknesses
    )
    return _report(
        _paragraph(findings.about_skill),
        chart,
        _paragraph(findings.about_luck),
        _paragraph(findings.about_habits),
        habits and f"<ol>{habits}</ol>",
        _paragraph(findings.caveat),
    )


def _in_words(decision: Decision) -> str:
    return joined([decision.task + ".", *decision.both_plays(stages_in_words), *decision.reasons])


def _example(decision: Decision) -> str:
    picture = diagram(decision.state, arrows=decision.best.steps)
    caption = f"{decision.task}, with arrows for the better play."
    return _image(str(picture), caption) + _paragraph(_in_words(decision))


def simulation_charts(result: Simulation) -> list[Chart]:
    """Wins with their intervals, game lengths and chain lengths."""
    if not result.games:
        return []
    shares = [
        (
            msg("{side}: {name}", side=Side(side).label, name=name),
            result.wins[side] / result.games,
            *result.interval(side),
        )
        for side, name in result.names.items()
    ]
    games = Counter[int]()
    for turns, count in result.game_lengths.items():
        games[turns // 10 * 10] += count
    tens = range(min(games), max(games) + 1, 10)
    chains = Counter[int]()
    for stages, count in result.chain_lengths.items():
        chains[min(stages, _LONGEST_CHAIN_SHOWN)] += count
    lengths = range(1, _LONGEST_CHAIN_SHOWN + 1)
    return [
        interval_chart(msg("Share of wins, with 95% intervals"), shares),
        bar_chart(
            msg("Game length"),
            [f"{ten}-{ten + 9}" for ten in tens],
            {pmsg("in a chart", "games"): [games[ten] for ten in tens]},
            axis=msg("turns in a game"),
        ),
        bar_chart(
            msg("Chain length"),
            [*lengths[:-1], f"{lengths[-1]}+"],
            {
                pmsg("in a chart", "share of turns"): [
                    chains[length] / chains.total() for length in lengths
                ]
            },
            axis=msg("stages in a turn"),
            percent=True,
        ),
    ]


def simulation_html(result: Simulation, table: ResultTable) -> str:
    """A match's table and its wins; the charts of lengths unfold on request."""
    wins, *lengths = [chart_html(chart) for chart in simulation_charts(result)] or [""]
    return _report(
        table_html(table), wins, _folded(msg("Game and chain lengths"), "".join(lengths))
    )


def tournament_html(result: Tournament, table: ResultTable) -> str:
    """The standings, as a table and as intervals."""
    shares = [(each.name, each.share, *each.interval) for each in result.standings if each.games]
    chart = interval_chart(msg("Share of wins, with 95% intervals"), shares)
    return _report(table_html(table), chart_html(chart) if shares else "")


def audit_html(audit: DiceAudit, table: ResultTable) -> str:
    """The counts, and how often each face fell beside what fair dice give on average."""
    series = {
        pmsg("in a chart", "seen"): [*map(float, audit.faces.values())],
        pmsg("in a chart", "expected"): [round(audit.rolls / 3, 1)] * 6,
    }
    chart = bar_chart(msg("Dice against expectation"), FACES, series, axis=msg("number on the die"))
    return _report(table_html(table), chart_html(chart) if audit.rolls else "")


def _folded(summary: str, inner: str) -> str:
    return f"<details><summary>{escaped(summary)}</summary>{inner}</details>" if inner else ""


def _paragraph(text: str) -> str:
    return f"<p>{escaped(text)}</p>"


def _report(*parts: str) -> str:
    # The classes keep a bot named with dollar signs from being typeset as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
