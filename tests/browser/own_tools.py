"""Using each of the six tools of the notebook "Build your own", in any Jupyter."""

from playwright.sync_api import expect

from tools.store_notebooks import NOTEBOOKS

NOTEBOOK = NOTEBOOKS / "build-your-own.ipynb"
TALL = (1280, 7000)
"""JupyterLab draws only the cells that are in view."""


def click_through(page):
    """`page` is the page, or the part of it that has the notebook."""
    boards = page.locator(".acey-board")
    expect(boards).to_have_count(7, timeout=90_000)
    heat, quiz, replay, scored, american, european, mine = boards.all()

    def click(board, *places):
        for place in places:
            board.locator(f'button[data-white="{place}"]').click()

    expect(heat.locator(".acey-fill")).to_have_count(21)
    expect(heat.locator('.acey-label[data-spot="2"]')).to_contain_text("/36")

    click(quiz, 5)
    expect(page.get_by_text("Score: 1 of 1. Click White's 20-point.")).to_be_visible()
    click(quiz, 19)
    expect(page.get_by_text("Score: 1 of 2.")).to_be_visible()
    expect(quiz.locator('.acey-fill[data-spot="19"]')).to_have_attribute("fill", "tomato")

    plot = page.locator(".widget-html-content svg")
    expect(plot).to_contain_text("60")
    readout = page.locator(".widget-readout")
    readout.fill("0")
    readout.press("Enter")
    expect(replay.locator('.acey-checker[data-spot$="waiting"]')).to_have_count(30)
    expect(page.locator("[data-part=chances]")).to_contain_text("White: about 50%")
    expect(plot).not_to_contain_text("60")

    plays = page.locator(".widget-select select")
    plays.select_option(index=5)
    score = plays.locator("option").nth(5).text_content().partition(":")[0]
    expect(scored.locator(".acey-label").last).to_have_text(score)

    for board in (american, european):
        click(board, 4, "off")
    expect(american.locator(".acey-label")).to_have_text("Moved")
    expect(european.locator(".acey-refusal")).to_contain_text("exact")

    page.get_by_role("button", name="Roll a 1-2").click()
    expect(mine).to_have_attribute("data-phase", "move")
    click(mine, "waiting", 24)
    expect(page.locator("[data-part=moves] li")).to_have_count(2)
    page.get_by_role("button", name="Expert, go on").click()
    expect(mine.locator("[data-double]")).to_have_count(6)
    page.get_by_role("button", name="Take back").click()
    expect(page.locator("[data-part=moves] li")).to_have_count(2)
