"""Screenshots of what a cell shows in JupyterLab."""

from __future__ import annotations

from playwright.sync_api import Locator

from tools.manual.extension import gallery_cell
from tools.manual.screenshots.hosts import Hosts, at_rest, click, press
from tools.manual.screenshots.samples import first_block, middle_game

_ONE_BOARD = 740
"""The width of a window in which a bare board leaves little room beside it."""


def _output(hosts: Hosts, cell: str, width: int = 1200) -> Locator:
    hosts.lab.close_tabs()
    page = hosts.lab.open([cell], viewport=(width, 1500)).page
    output = page.locator(".jp-OutputArea-output").first
    output.locator(".acey[data-revision]").first.wait_for()
    return output


def board(hosts: Hosts) -> bytes:
    cell = (
        "from acey_widgets import Board, Game\n"
        f"Board(Game.loads({middle_game().dumps()!r}), black='expert', show_last_move=False)"
    )
    output = _output(hosts, cell)
    click(output, 22, 18)
    output.locator(".acey-refusal").get_by_text("Black").wait_for()
    return at_rest(output.locator(".acey"))


def compare(hosts: Hosts) -> bytes:
    cell = (
        "from acey_widgets import Compare\n"
        "compare = Compare('white: 13(5)', dice='3-3', seed=1)\n"
        "compare.boards[0].game.play('13/10(4)')\n"
        "compare"
    )
    return at_rest(_output(hosts, cell))


def heat_map(hosts: Hosts) -> bytes:
    return at_rest(_output(hosts, gallery_cell("1. A heat map"), _ONE_BOARD))


def quiz(hosts: Hosts) -> bytes:
    output = _output(hosts, gallery_cell("2. A quiz with a score"), _ONE_BOARD)
    for answered, point in enumerate((5, 17), 1):
        click(output, point)
        output.get_by_text(f"Score: 1 of {answered}.").wait_for()
    output.locator('.acey-fill[data-spot="17"]').wait_for()
    return at_rest(output)


def slider(hosts: Hosts) -> bytes:
    output = _output(hosts, gallery_cell("3. A slider through a game, beside a plot"))
    output.locator("[data-part=chances]").get_by_text("White").first.wait_for()
    return at_rest(output)


def score(hosts: Hosts) -> bytes:
    output = _output(hosts, gallery_cell("4. What a score function sees"), 1070)
    plays = output.locator("select")
    plays.select_option(index=8)
    its_score = plays.locator("option").nth(8).inner_text().partition(":")[0]
    output.locator(".acey-label").get_by_text(its_score, exact=True).wait_for()
    return at_rest(output)


def two_rules(hosts: Hosts) -> bytes:
    output = _output(hosts, gallery_cell("5. One position under two sets of rules"))
    american, european = (output.locator(".acey-board").nth(index) for index in range(2))
    click(american, 4, "off")
    american.locator(".acey-label").wait_for()
    click(european, 4, "off")
    european.locator(".acey-refusal").get_by_text("exact").wait_for()
    return at_rest(output)


def buttons(hosts: Hosts) -> bytes:
    output = _output(hosts, gallery_cell("6. Your own buttons"), 1070)
    for name in ("Roll a 1-2", *["Expert, go on"] * 3):
        press(output, name)
    output.locator(".acey-board[data-phase=roll]").wait_for()
    return at_rest(output)


def readme_tool(hosts: Hosts) -> bytes:
    output = _output(hosts, first_block("README.md", "python"), _ONE_BOARD)
    click(output, 12)
    output.locator(".acey-label").wait_for()
    return at_rest(output)
