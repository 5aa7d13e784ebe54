"""Run whole notebooks in JupyterLab on a throttled processor, and check that every board answers.

python -m tools.release.check_slow_browser [NOTEBOOK ...] [--slowdown 20]
"""

from __future__ import annotations

import argparse
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import Lab, chromium
from tests.browser.harness.browser import FIRST_RENDER_MS, PATIENCE_MS
from tools.store_notebooks import NOTEBOOKS

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
COUNT_WIDGETS = f"""() => [...jupyterapp.shell.currentWidget.model.cells]
    .flatMap((cell) => cell.toJSON().outputs ?? [])
    .filter((output) => output.data?.["{WIDGET_VIEW}"]).length"""
CAPTION_EVERY_BOARD = """
import gc, acey_widgets
for each in gc.get_objects():
    if issubclass(type(each), acey_widgets.Board):
        each.caption = "Still here"
"""


def check(lab: Lab, notebook: Path, slowdown: float) -> None:
    """Raise unless each board of the notebook is drawn and hears from Python."""
    # Tall, since JupyterLab draws only the cells that are in sight.
    tab = lab.open(notebook, run=False, viewport=(1280, 9000))
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    began = time.monotonic()
    tab.run_all()
    outputs = tab.page.locator(".jp-OutputArea-output:has(.acey)")
    expect(outputs).to_have_count(tab.page.evaluate(COUNT_WIDGETS), timeout=FIRST_RENDER_MS)
    seconds = time.monotonic() - began
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    boards = tab.page.locator(".acey[data-revision]").all()
    if not boards:
        raise SystemExit(f"{notebook.name} shows no board.")
    before = [board.get_attribute("data-revision") or "" for board in boards]
    tab.run(CAPTION_EVERY_BOARD)
    for board, revision in zip(boards, before, strict=True):
        expect(board).not_to_have_attribute("data-revision", revision, timeout=PATIENCE_MS)
    print(f"{notebook.name}: all {len(boards)} boards answer, drawn in {seconds:.0f} s.")
    lab.close_tabs()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, default=[NOTEBOOKS / "04-hitting.ipynb"])
    parser.add_argument("--slowdown", type=float, default=20)
    given = parser.parse_args()
    with chromium() as browser, Lab(browser) as lab:
        for notebook in given.notebooks:
            check(lab, notebook, given.slowdown)


if __name__ == "__main__":
    main()
