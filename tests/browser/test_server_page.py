"""The page with no kernel."""

import re

from playwright.sync_api import expect

from acey_widgets import Game
from tests.browser.boards import BoardView

PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": True}
FITS = "document.documentElement.scrollHeight <= innerHeight"
# As on a school's network, where the page comes by plain HTTP.
INSECURE = """for (const name of ["clipboard", "share"]) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;"""


def test_a_move_made_with_no_connection_is_played_once_when_it_is_back(play):
    game = Game(turn="white", dice=["6-5"])
    tab = play.open("computer", game=game, **PHONE)
    board = BoardView(tab, 1)
    tab.call(lambda viewer: viewer.table.game.roll())
    board.expect_phase("move")
    play.call(lambda: [each.refuse("Gone for now.") for each in list(play.site.connections)])
    board.click("waiting", 19)
    board.settle()
    assert game.dice_left == (5,)
    expect(tab.page.locator(".acey-trouble")).to_be_empty()
    tab.reload()
    expect(BoardView(tab, 1).checkers("white", 19)).to_have_count(1)
    assert tab.errors == []


def test_two_friends_meet_by_a_code_and_play_on_through_a_restart(play):
    ana = play.open(init_script=INSECURE, bypass_csp=False, **PHONE)
    ana.page.locator("[data-page=anywhere]").click()
    ana.page.get_by_label("Your name").fill("<b>Ana</b>")
    assert BoardView(ana, 1).accessibility_faults() == []
    ana.page.get_by_role("button", name="Invite", exact=True).last.click()
    code = ana.page.locator(".acey-code").inner_text()
    white = BoardView(ana)
    expect(white("img")).to_be_in_viewport(ratio=1)
    white.root.get_by_role("button", name="Copy the link").click()
    expect(white(".acey-invitation [role=status]")).to_have_text("Copied.")
    assert white.accessibility_faults() == []

    ben = play.open(init_script=INSECURE, theme="dark", **PHONE)
    assert ben.page.evaluate(FITS)
    ben.page.get_by_label("Code of a game or class").fill(code.lower())
    ben.page.keyboard.press("Enter")
    expect(ben.page.get_by_role("dialog")).to_contain_text("<b>Ana</b> invites you to play Black")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.page.get_by_role("button", name="Play", exact=True).click()
    black = BoardView(ben)
    expect(white(".acey-table-news")).to_have_text("Ben has joined.")
    expect(white("img")).to_have_count(0)
    white.press("Roll")
    black.expect_phase(re.compile("move|roll"))
    assert ben.page.evaluate(FITS)

    status = white.status.inner_text()
    play.stop()
    expect(ana.page.locator(".acey-trouble")).not_to_be_empty()
    play.start()
    for tab in (ana, ben):
        expect(tab.page.locator(".acey-trouble")).to_be_empty()
    expect(white.status).to_have_text(status)
    black.press("Resign")
    black.press("Resign as Black")
    white.press("Review this game")
    white.press("Summary")
    expect(white(".acey-chart")).to_be_visible()
    white.press("Back to the game")
    white.press("Rematch")
    black.press("Rematch")
    white.expect_phase("opening")
    ben.page.goto("about:blank")
    expect(white(".acey-absence")).to_contain_text("Ben is away.")
    assert ana.errors + ben.errors == []


def test_the_owner_alone_is_shown_the_way_to_teach(play):
    page = play.open().page
    expect(page.get_by_role("button", name="Join")).to_be_visible()
    expect(page.get_by_role("link", name="Teach a class")).to_have_count(0)
    page = play.open(owner=True).page
    page.get_by_role("link", name="Teach a class").click()
    expect(page.get_by_role("button", name="Open the class")).to_be_visible()


def test_a_link_opens_its_position_beside_the_visitors_own_game_and_can_be_passed_on(play):
    tab = play.open("friend", options={"quick": False}, **PHONE)
    own, page = BoardView(tab, 1), tab.page
    tab.call(lambda viewer: viewer.replace_game(Game(turn="white", dice=["6-5"], seed=1)))
    own.expect_phase("roll")
    own.press("Roll")
    page.goto(f"{play.url}?position=white: 13(2) 8; black: 15&dice=3-1")
    linked = BoardView(tab, 1)
    expect(linked.checkers("white", 13)).to_have_count(2)
    linked.press("Link to this")
    link = page.get_by_label("This link opens").input_value()
    linked.click(13, 12)
    linked.settle()
    tab.reload()
    expect(linked.checkers("white", 12)).to_have_count(1)

    page.goto(play.url)
    expect(own.status).to_contain_text("White to play 6 and 5")
    page.goto(link)
    expect(linked.checkers("white", 13)).to_have_count(2)
    expect(linked.status).to_contain_text("White to play 3 and 1")
    page.goto(f"{play.url}?track=fast")
    expect(page.get_by_text("This link has a mistake in it")).to_be_in_viewport(ratio=1)
    assert tab.errors == []
