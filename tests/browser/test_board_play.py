"""Playing on the board in JupyterLab."""

import random

import pytest
from playwright.sync_api import expect

from acey_widgets import Game
from tests.browser.boards import BoardView

CELL = "from acey_widgets import Board, Game\nboard = Board(speed=8)\nboard"
BLOT_ON_TEN = "white: 13 1(14); black: 15"


@pytest.fixture(scope="module")
def shared(running_host):
    lab = running_host("lab")
    yield BoardView(lab.open([CELL], viewport=(1280, 900)))
    lab.close_tabs()


@pytest.fixture
def view(shared):
    shared.load("board.one_click = False; board.speed = 8; board.game = Game()")
    yield shared
    assert shared.tab.errors == []


def drag(view, source, target):
    view.page.mouse.move(*view.centre(source))
    view.page.mouse.down()
    view.page.mouse.move(*view.centre(target), steps=4)
    view.page.mouse.up()


def position(view):
    return view.settle().tab.run("print(board.game.position)")


@pytest.mark.wide
@pytest.mark.parametrize("variant", ["american", "european"])
def test_two_people_finish_a_whole_game_by_clicking(view, variant):
    """A twin game in this process says where to click; the kernel's game must end as it does."""
    twin, chance = Game(variant, seed=11), random.Random(3)
    view.load(f"board.game = Game({variant!r}, seed=11)")
    at = {place: view.centre(place, "white") for place in range(1, 25)}
    spots = {("white", place): xy for place, xy in at.items()}
    spots |= {("black", 25 - place): xy for place, xy in at.items()}
    for side in ("white", "black"):
        spots |= {(side, tray): view.centre(tray, side) for tray in ("bar", "waiting", "off")}
    roll, done = (view(f"[data-command={name}]").bounding_box() for name in ("roll", "confirm"))
    click = view.page.mouse.click
    while twin.phase != "over":
        side = twin.turn
        if twin.phase == "move":
            # Hits would only make the game longer.
            step = max(twin.legal_steps(), key=lambda s: (not s.hit, s.source == "waiting", s.die))
            if step.target == "off":
                step = min(
                    (s for s in twin.legal_steps() if (s.source, s.target) == (step.source, "off")),
                    key=lambda s: s.die,
                )
            click(*spots[side, step.source])
            click(*spots[side, step.target])
            if step.target == "off" and view.settle()(".acey-choices button").count():
                view(".acey-choices button").first.click()
            twin.play(step)
        elif twin.phase == "name_double":
            number = chance.randint(4, 6)
            view(f'[data-double="{number}"]').click()
            twin.name_double(number)
        else:
            click(roll["x"] + 9, roll["y"] + 9)
            twin.roll()
        if side and twin.turn != side:
            click(done["x"] + 9, done["y"] + 9)
            view.expect_phase("roll")
    view.expect_phase("over")
    assert position(view) == str(twin.position)
    expect(view.status).to_contain_text(f"{twin.winner.title()} wins")
    expect(view.checkers(twin.winner, f"{twin.winner}-off")).to_have_count(15)
    view.press("Play again")
    view.expect_phase("opening")


def test_a_move_made_in_a_cell_moves_the_checker_on_the_screen(view):
    view.stage(BLOT_ON_TEN, (3, 1))
    view.load("board.game.move(13, die=3)")
    expect(view.checkers("white", 10)).to_have_count(1)
    expect(view.checkers("black", "black-bar")).to_have_count(1)
    expect(view(".acey-log li").last).to_contain_text("13/10*")
    expect(view('.acey-die[data-face="3"]')).to_have_attribute("data-status", "used")
    view.press("Undo")
    expect(view.checkers("black", 10)).to_have_count(1)
    expect(view(".acey-checker")).to_have_count(30)
    expect(view(".acey-log li")).to_have_count(1)


def test_picking_a_checker_shows_where_it_may_go_and_two_routes_are_a_question(view):
    view.stage(BLOT_ON_TEN, (3, 1))
    view.click(13)
    targets = view(".acey-target").evaluate_all("all => all.map((e) => +e.dataset.spot)")
    assert sorted(targets) == [9, 10, 12]
    view.click(9)
    expect(view(".acey-choices button")).to_have_count(2)
    view.press("Use the 3 to hit on 10, then the 1 to the 9-point")
    assert position(view) == "white: 9 1(14); black: bar"


def test_a_typed_move_with_two_routes_asks_which(view):
    view.stage(BLOT_ON_TEN, (3, 1))
    view.type_move("13/9")
    expect(view.refusal).to_contain_text("Which do you mean")
    view.press("13/12/9")
    assert position(view) == "white: 9 1(14); black: 15"


def test_one_drag_uses_several_dice(view):
    view.stage("white: 20 1(14); black: 1", (4, 4))
    drag(view, 20, 8)
    assert position(view) == "white: 8 1(14); black: 1"
    expect(view(".acey-die[data-status=used]")).to_have_count(3)


def test_a_checker_dropped_on_a_closed_point_goes_back(view):
    view.stage("white: 24 1(14); black: 6(2)", (5, 3))
    drag(view, 24, 19)
    expect(view.refusal).to_contain_text("Black holds your 19-point with two checkers")
    expect(view.checkers("white", 24)).to_have_count(1)
    assert position(view) == "white: 24 1(14); black: 6(2)"


def test_a_pen_drags_as_a_mouse_does(view):
    view.stage("white: 20 1(14); black: 1", (4, 3))
    pen = view.page.context.new_cdp_session(view.page)
    for kind, place in (("Pressed", 20), ("Moved", 18), ("Moved", 16), ("Released", 16)):
        x, y = view.centre(place)
        press = {"button": "left", "buttons": 1, "clickCount": 1, "pointerType": "pen"}
        pen.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", "x": x, "y": y, **press})
    assert position(view) == "white: 16 1(14); black: 1"


def test_one_click_moves_use_the_left_die_and_the_dice_can_be_swapped(view):
    view.load("board.one_click = True")
    view.stage("white: 20 13 1(13); black: 1", (6, 3))
    view(".acey-dice").click()
    view.click(20, 13)
    assert position(view) == "white: 17 7 1(13); black: 1"


def test_with_4_3_and_1_left_a_6_3_can_be_played_either_way(view):
    for clicks, left in (((4, "off", 3, "off"), "1 off(14)"), ((4, 1, 3, "off"), "1(2) off(13)")):
        view.stage("white: 4 3 1 off(12); black: 1", (6, 3))
        view.click(*clicks)
        assert position(view) == f"white: {left}; black: 1"


REFUSALS = {
    "empty": ("white: 13 1(14); black: 1", (6, 5), [9], "no checker on your 9-point", None),
    "theirs": ("white: 13 1(14); black: 5", (6, 5), [20], "That checker is Black's", "20"),
    "bar": ("white: bar 13 1(13); black: 1", (6, 5), [13], "on the bar", "white-bar"),
    "closed": ("white: 24 1(14); black: 6(2)", (5, 3), [24, 19], "closed to you", "19"),
    "blocked": ("white: 24 1(14); black: 7(2)", (3, 3), [24, 15], "on the way", "18"),
    "backwards": ("white: 13 1(14); black: 1", (6, 5), [13, 18], "only move forward", None),
    "distance": ("white: 13 1(14); black: 1", (6, 5), [13, 9], "a move of 4", None),
    "straggler": ("white: 9 6(14); black: 1", (6, 2), [6, "off"], "on your 9-point", "9"),
    "higher": ("white: 5 3(14); black: 1", (6, 1), [3, "off"], "farther back", "5"),
    "off": ("white: 5 off(14); black: 1", (2, 1), ["off"], "never comes back", None),
}


@pytest.mark.parametrize("case", REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_says_why_and_marks_its_cause_without_waiting_for_python(view, case):
    start, dice, clicks, sentence, cause = case
    view.stage(start, dice)
    view.tab.drop("comm_msg", 99)
    view.click(*clicks)
    expect(view.refusal).to_contain_text(sentence)
    expect(view.spoken).to_contain_text(sentence)
    if cause:
        expect(view(f'.acey-cause[data-spot="{cause}"]')).to_be_visible()
    view.tab.drop("", 0)


def test_a_move_that_would_waste_a_die_marks_that_die(view):
    view.stage("white: 24 8 1(13); black: 7(2) 11(2)", (6, 4))
    view.click(8, 4)
    expect(view.refusal).to_contain_text("Playing 8/4 would leave your 6 unplayable")
    expect(view(".acey-die[data-blamed]")).to_have_attribute("data-face", "6")


def test_the_strip_follows_a_chain_and_strikes_out_what_is_forfeited(view):
    def strip():
        return view(".acey-chain li").evaluate_all("all => all.map((e) => e.dataset.status)")

    view.stage("white: waiting(15); black: 6(2) 9(2)", (1, 2), rules="european")
    assert strip() == ["current", "coming", "coming", "coming"]
    view.type_move("in/24/22")
    assert strip() == ["done", "current", "coming", "coming"]
    expect(view('[data-double="6"]')).to_contain_text("no moves rest of turn lost")
    expect(view('[data-double="5"]')).to_contain_text("4 moves then four 2s")
    view('[data-double="6"]').click()
    view.expect_phase("confirm")
    assert strip() == ["done", "cut", "forfeited", "forfeited"]
    expect(view(".acey-chain s")).to_have_text(["Complement 1-1", "Roll again"])
    expect(view(".acey-lost")).to_contain_text("the complement and the extra roll are lost")
    expect(view(".acey-die[data-status=lost]")).to_have_count(4)


def test_a_chain_made_in_one_cell_replays_move_by_move(view):
    view.stage("white: 24 1(14); black: 2", (5, 5))
    view.load("board.speed = 2; board.caption = ''")
    view.root.evaluate(
        """(root) => {
            const checker = root.querySelector('.acey-checker[data-spot="24"]');
            window.stops = [];
            new MutationObserver(() => stops.push(checker.dataset.spot))
                .observe(checker, { attributeFilter: ["data-spot"] });
        }"""
    )
    view.load("board.game.play('24/4')")
    assert view.page.evaluate("stops") == ["19", "14", "9", "4"]


def test_aids_switch_on_the_board_and_from_python(view):
    view.stage("white: 13; black: 15", (3, 1))
    aids = {
        "Direction of travel": ("show_direction", ".acey-direction"),
        "Home boards": ("show_homes", ".acey-home"),
        "Point numbers": ("show_numbers", ".acey-entry-count"),
        "Legal moves": ("show_targets", ".acey-movable"),
    }
    view.press("View")
    for label, (trait, drawn) in aids.items():
        view.root.get_by_label(label).uncheck()
        expect(view(drawn)).to_have_count(0)
        view.tab.wait_until(f"not board.{trait}")
        view.tab.run(f"board.{trait} = True")
        expect(view(drawn).first).to_be_attached()
        expect(view.root.get_by_label(label)).to_be_checked()
    view.root.get_by_label("Pip counts").check()
    expect(view(".acey-facts")).to_contain_text("White 363, Black 365")
    x, y = view.centre(1)
    view.root.get_by_label("Flip").check()
    view.root.get_by_label("Mirror").check()
    assert view.centre(1) < (x, y)
    assert view.centre(1)[1] < y
    view.press("Close")
    view.load("board.flipped = board.mirrored = False; board.arrows = ['13/10']")
    expect(view(".acey-arrow")).to_have_count(1)
    view.load("board.arrows = []; board.game.move(13, 1)")
    expect(view(".acey-last")).to_have_count(1)


def test_names_and_captions_stay_text(view):
    markup = "<img src=x onerror=alert(1)>"
    view.load(f"board.game = Game(turn='white', names={{'white': {markup!r}}})")
    view.load(f"board.caption = {markup!r}; board.game.roll(6, 5)")
    for part in (".acey-status", ".acey-caption", ".acey-log"):
        expect(view(part)).to_contain_text(markup)
    expect(view("img")).to_have_count(0)
    view.load("board.caption = ''")


def test_a_game_against_the_computer_is_set_up_with_no_code(view):
    view.press("New game")
    view.root.get_by_role("combobox", name="Variant").select_option("european")
    view.root.get_by_role("combobox", name="Opponent").select_option("expert")
    view.root.get_by_text("Which rules do you play?", exact=True).click()
    view.root.get_by_label("No, all must enter first").check()
    view.press("Start the game")
    expect(view(".acey-facts")).to_contain_text("European with house rules")
    assert view.tab.run("print(board.black, board.game.rules.enter_all_first)") == "expert True"
    view.load("board.game = Game(turn='black', dice=[(6, 5)])")
    expect(view.status).to_contain_text("White: roll")
    expect(view.checkers("black", "black-waiting")).not_to_have_count(15)
    view.load("board.black = 'human'")


def test_two_computers_can_be_watched_and_paused(view):
    view.tab.run("board.white = board.black = 'novice'")
    view.tab.wait_until("board.game.action_count > 6")
    view.root.get_by_role("button", name="Pause").click()
    expect(view.status).to_contain_text("is paused")
    count = view.settle().tab.run("print(board.game.action_count)")
    view.root.get_by_role("button", name="Resume").click()
    view.tab.wait_until(f"board.game.action_count > {count}")
    view.load("board.white = board.black = 'human'")
