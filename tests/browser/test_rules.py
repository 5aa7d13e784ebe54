"""Choosing rules by touch, and their card on paper."""

import json
import re

from playwright.sync_api import expect

from acey_widgets import lessons, rule_card
from tests.browser.boards import BoardView

PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": True}
LONGEST = "european.cross_after_entering.start_roll-double.scoring-per_checker"

LINES_OF_EACH_ROLL = r"""(root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const [range, lines] = [document.createRange(), []];
    root.style.width = "1px";
    while (walker.nextNode()) {
        if (walker.currentNode.parentElement.closest("svg, style, option")) continue;
        for (const found of walker.currentNode.data.matchAll(/\d-(\d|point)/g)) {
            range.setStart(walker.currentNode, found.index);
            range.setEnd(walker.currentNode, found.index + found[0].length);
            lines.push(range.getClientRects().length);
        }
    }
    return lines;
}"""


def answer_as_a_sailor(root):
    root.get_by_role("group", name="You roll 3-3").get_by_label("I roll again", exact=True).tap()
    root.get_by_label("No, it takes the exact number").tap()
    expect(root.get_by_text("You play: Navy.")).to_be_in_viewport()


def test_the_questions_lead_from_the_first_screen_to_a_course_under_those_rules(play):
    tab = play.open("learn", **PHONE)
    board = BoardView(tab, 1)
    board("[data-pick=rules]").tap()
    answer_as_a_sailor(board.root)
    board.press("Learn these rules")
    expect(board("[data-pick=rules]")).to_contain_text("Navy")
    board("[data-pick=quick]").tap()
    expect(board.root.get_by_text("Navy", exact=True)).to_be_in_viewport()
    board.press("Rules")
    expect(board(".acey-drawer")).to_contain_text("Oscar")
    with tab.page.expect_download() as download:
        board.press("Save a card to print")
    assert download.value.path().read_text("utf-8") == rule_card("navy")
    assert tab.errors == []


def test_the_questions_serve_a_new_class(play):
    tab = play.open(path="class", owner=True, **PHONE)
    tab.page.get_by_text("Which rules do you play?").tap()
    answer_as_a_sailor(tab.page)
    tab.page.get_by_role("button", name="Open the class").tap()
    tab.page.wait_for_url("**/teach/*")
    query = "SELECT * FROM classes"
    assert "navy" in str(play.call(lambda: play.site.database.execute(query).fetchall()))
    assert tab.errors == []


def test_the_questions_serve_an_invitation_and_the_friend_is_told_the_rules(play):
    host = play.open(**PHONE)
    host.page.locator("[data-page=anywhere]").tap()
    host.page.get_by_label("Your name").fill("Ana")
    host.page.get_by_text("Which rules do you play?").tap()
    answer_as_a_sailor(host.page)
    host.page.get_by_role("button", name="Invite", exact=True).last.tap()
    friend = play.open(path=f"table/{host.page.locator('.acey-code').inner_text()}", **PHONE)
    expect(friend.page.get_by_role("dialog")).to_contain_text("The rules are Navy.")
    assert host.errors == friend.errors == []


def test_no_line_breaks_inside_a_roll_or_a_points_name_however_narrow_the_page(play):
    tab = play.open("computer", **PHONE)
    tab.page.get_by_text("Which rules do you play?").tap()
    expect(tab.page.get_by_label("A double or a 1-2")).to_be_attached()
    assert set(tab.page.locator(".acey-questions").evaluate(LINES_OF_EACH_ROLL)) == {1}
    for paper in (rule_card(LONGEST), lessons.worksheet("movement")):
        tab.page.set_content(paper)
        assert set(tab.page.locator("main").evaluate(LINES_OF_EACH_ROLL)) == {1}


def test_rules_that_an_earlier_release_kept_as_options_are_offered_again(play):
    options = {"freeze_when_home": False, "exact_bear_off": True, "scoring": "per_checker"}
    kept = json.dumps({"variant": "european", "options": options})
    script = f"localStorage['acey-widgets:setup:1:rules:American'] = '{kept}'"
    tab = play.open("computer", init_script=script, **PHONE)
    board = BoardView(tab, 1)
    board.root.get_by_text("Which rules do you play?").tap()
    expect(board.root.get_by_label("Three points")).to_be_checked()
    assert board.accessibility_faults() == []
    board.press("Start the game")
    expect(board(".acey-facts")).to_contain_text("European with house rules")
    code = tab.call(lambda viewer: viewer.table.game.rules.code)
    assert code == "european.no-freeze_when_home.scoring-per_checker"


def test_a_card_prints_on_one_page(play):
    page = play.open().page
    for rules in (LONGEST, "navy"):
        page.set_content(rule_card(rules, language="es"))
        for paper in ("A4", "Letter"):
            pdf = page.pdf(
                format=paper, margin=dict.fromkeys(("top", "bottom", "left", "right"), "2cm")
            )
            assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
