"""What a newcomer does on arriving, however the kit is hosted. Each step raises if it fails."""

from playwright.sync_api import FrameLocator, Locator, Page, expect

from .browser import FIRST_RENDER_MS
from .tabs import JupyterTab

Screen = Page | FrameLocator
_SEEDED_GAME = b"Acey-Deucey record 2\nRules: American\nSeed: 1\nSeats: White human, Black expert\n"


def take_the_course_link(page: Page) -> None:
    """The start page is open with its pictures. Run it, and solve its first exercise."""
    expect(page.locator(".jp-RenderedSVG img").first).to_be_attached(timeout=FIRST_RENDER_MS)
    follow_the_pages_instruction(page)
    _solve_the_first_exercise(page)


def see_the_start_page(page: Page) -> None:
    """In any language, with its stored picture."""
    page.locator(".jp-RenderedSVG img:visible").first.wait_for(timeout=FIRST_RENDER_MS)


def follow_the_pages_instruction(page: Page) -> None:
    """It leaves the learner at the top, with a live board and nothing over it."""
    expect(page.locator(".jp-MarkdownOutput").first).to_contain_text("►► in the toolbar")
    JupyterTab(page).wait_until_ready()
    page.locator('.jp-Toolbar [data-command="notebook:restart-run-all"]').click()
    page.locator(".acey[data-revision]").first.wait_for(timeout=FIRST_RENDER_MS)
    JupyterTab(page).wait_until_ready()
    expect(page.locator(".jp-MarkdownOutput h1").first).to_be_in_viewport()
    expect(page.get_by_text("official Jupyter news")).to_have_count(0)


def take_the_play_link(screen: Screen) -> None:
    """Solve the first exercise, then play a turn against the expert and see its answer."""
    screen.locator("[data-page=learn]").click(timeout=FIRST_RENDER_MS)
    _solve_the_first_exercise(screen)

    if not screen.locator("[data-page=computer]").is_visible():  # on a phone it is in the menu
        screen.get_by_role("button", name="Menu", exact=True).click()
    screen.get_by_role("button", name="Play the computer").locator("visible=true").first.click()
    board = screen.locator(".acey[data-phase]:not([data-exercise]):visible")
    board.get_by_role("combobox", name="Opponent").select_option("expert", timeout=FIRST_RENDER_MS)
    board.get_by_text("Match and pace").click()
    board.get_by_label("Quick pace").uncheck()
    _press(board, board.get_by_role("button", name="Start the game"))
    open_a_record(board, _SEEDED_GAME)
    while board.get_attribute("data-phase") != "confirm":
        _act(board)
    _act(board)
    expect(board.locator(".acey-log li").last).to_contain_text("Expert")


def take_the_class_link(page: Page) -> None:
    """Open a class, and leave it open."""
    page.get_by_role("button", name="Open the class").click(timeout=FIRST_RENDER_MS)
    page.wait_for_url("**/teach/*")


def _solve_the_first_exercise(screen: Screen) -> None:
    screen.locator("[data-pick=full]").click(timeout=FIRST_RENDER_MS)
    course = screen.locator(".acey[data-exercise]").first
    course.locator("button[data-white=waiting]").click(timeout=FIRST_RENDER_MS)
    expect(course).to_have_attribute("data-status", "solved", timeout=FIRST_RENDER_MS)


def open_a_record(board: Locator, record: bytes) -> None:
    revision = board.get_attribute("data-revision") or ""
    board.get_by_role("button", name="Menu", exact=True).click()
    board.get_by_role("button", name="Save", exact=True).click()
    board.locator("input[type=file]").set_input_files(
        {"name": "game.txt", "mimeType": "text/plain", "buffer": record}
    )
    expect(board).not_to_have_attribute("data-revision", revision, timeout=FIRST_RENDER_MS)


def _act(board: Locator) -> None:
    """Do whatever the board asks of White next."""
    phase = board.get_attribute("data-phase")
    if phase == "move":
        board.locator("button[data-movable]").first.click()
        _press(board, board.locator("button[data-target]").first)
    elif phase == "name_double":
        _press(board, board.locator("[data-double='6']"))
    else:
        _press(board, board.locator(f"[data-command={phase if phase == 'confirm' else 'roll'}]"))


def _press(board: Locator, button: Locator) -> None:
    """Press, pick the first way if asked, and wait until it is White who must act again."""
    revision = board.get_attribute("data-revision") or ""
    button.click()
    if (ways := board.locator(".acey-choices button:visible")).count():
        ways.first.click()
    expect(board).not_to_have_attribute("data-revision", revision, timeout=FIRST_RENDER_MS)
    board.locator(":scope[data-turn=white]:not([data-busy])").wait_for(timeout=FIRST_RENDER_MS)
