"""Retake the README's screenshots in a real browser.

python -m tools.release.screenshots
"""

from __future__ import annotations

from playwright.sync_api import Page

from acey_widgets import Game
from tests.browser.harness import Lab, chromium
from tests.browser.harness.play import Play
from tools.environment import ROOT

IMAGES = ROOT / "docs" / "images"
CELL = """from acey_widgets import Board, Game
board = Board(Game("european", seed=4), black="expert", show_last_move=False)
board"""
AT_REST = "() => !document.querySelector('.acey[data-busy]') && !document.getAnimations().length"


def middle_game() -> Game:
    start = "white: 22(2) 20(2) 13(3) 8(2) 6(2); black: 22(2) 21 15(2) 13(2) 7(2) 6(3)"
    game = Game("european", position=start, turn="white", dice=[(1, 2)])
    game.roll()
    game.play("in/24/22")
    game.name_double(4)
    game.play("13/9")
    return game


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
            tab.run(f"board.game = Game.loads({middle_game().dumps()!r})")
            click(tab.page, 22)
            tab.page.locator(".acey").screenshot(path=IMAGES / "board.png")
        with Play(browser) as play:
            phone = play.open(
                "computer",
                game=middle_game(),
                black="expert",
                options={"show_last_move": False},
                viewport=(390, 720),
                touch=True,
                theme="dark",
            )
            click(phone.page, 8)
            phone.page.screenshot(path=IMAGES / "phone.png")


if __name__ == "__main__":
    main()
