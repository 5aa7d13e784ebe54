"""Retake the README's screenshots in a real browser.

python -m tools.release.screenshots
"""

from __future__ import annotations

from playwright.sync_api import Page

from tests.browser.harness import Lab, Voila, chromium
from tools.environment import ROOT

IMAGES = ROOT / "docs" / "images"
CELL = """from acey_widgets import Board, Game
board = Board(Game("european", seed=4), black="expert")
board"""
MIDDLE_GAME = """
start = "white: 22(2) 20(2) 13(3) 8(2) 6(2); black: 22(2) 21 15(2) 13(2) 7(2) 6(3)"
game = Game("european", position=start, turn="white", dice=[(1, 2)])
game.roll(); game.play("in/24/22"); game.name_double(4); game.play("13/9")
board.game, board.show_last_move = game, False
"""
AT_REST = "() => !document.querySelector('.acey[data-busy]') && !document.getAnimations().length"


def click(page: Page, *places: object) -> None:
    page.locator(".acey[data-phase=move]").wait_for()
    for place in places:
        page.locator(f'button[data-white="{place}"]').click()
    page.mouse.move(0, 0)
    page.wait_for_function(AT_REST)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with chromium() as browser:
        with Lab(browser) as lab:
            tab = lab.open([CELL], viewport=(1200, 830))
            tab.run(MIDDLE_GAME)
            click(tab.page, 22)
            tab.page.locator(".acey").screenshot(path=IMAGES / "board.png")
        with Voila(browser) as voila:
            phone = voila.open([CELL], viewport=(360, 740), touch=True, theme="dark")
            phone.run(MIDDLE_GAME)
            click(phone.page, 8)
            phone.page.screenshot(path=IMAGES / "phone.png")


if __name__ == "__main__":
    main()
