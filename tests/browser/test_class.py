"""A lesson from the teacher's first page to the deleted class, with a student on a phone."""

import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from acey_widgets.server import invitation
from tests.browser.boards import BoardView
from tests.server.classes.support import LESSON_FILE
from tests.server.support import full_disk

MARKUP = "<img src=x> & Zoë"
NOTE_WHAT_IS_HELD = """() => {
    const make = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        blob.text().then((text) => (document.body.dataset.held = text));
        return make(blob);
    };
}"""
PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": True}


def press(tab, name):
    tab.page.get_by_role("button", name=name, exact=True).click()


def faults(tab):
    return BoardView(tab).accessibility_faults()


def open_class(play):
    teacher = play.open(path="class", owner=True, viewport=(1366, 768), bypass_csp=False)
    page = teacher.page
    page.get_by_label("Exercises").first.select_option("file")
    for text in (LESSON_FILE.replace('"5-3"', '"5-9"'), LESSON_FILE):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("[type=file]").set_input_files(file)
        press(teacher, "Open the class")
        if text != LESSON_FILE:
            expect(page.locator(".class-problem")).to_contain_text("line 2")
    page.wait_for_url("**/teach/*")
    return teacher, page.url.rpartition("/")[2]


def join(play, code, name):
    student = play.open(path=f"join/{code}", **PHONE)
    student.page.get_by_label("Your name").fill(name)
    press(student, "Join")
    expect(student.page.locator(".class-code")).to_be_in_viewport(ratio=1)
    press(student, "Start")
    expect(student.page.locator(".acey[data-revision]")).to_be_visible()
    return student, BoardView(student)


def test_a_teacher_sees_a_mistake_asks_a_question_and_deletes_the_class(play):
    teacher, code = open_class(play)
    projector = play.open(path=f"teach/{code}/projector", owner=True, viewport=(1024, 768))
    expect(projector.page.locator(".class-code")).to_have_text(code)
    student, board = join(play, code, MARKUP)
    whole_screen = {"x": 0, "y": 0, "width": 360, "height": 640}
    assert board.root.bounding_box() == pytest.approx(whole_screen, abs=0.5)

    board.click(23, 18)  # closed, and refused by the browser alone
    board.type_move("in/20 in/22")
    row = teacher.page.get_by_role("row").filter(has_text=MARKUP)
    expect(row).to_contain_text("Open now. Not solved. Tries: 1. Refused moves: 1.")
    wrong = teacher.page.get_by_role("region", name="Commonest wrong answer")
    expect(wrong).to_contain_text("1 student: Enter on 20, then enter on 22")
    expect(wrong.locator("img")).to_have_js_property("naturalWidth", 560)
    assert faults(teacher) == []

    press(teacher, "Ask the class")
    teacher.page.get_by_label("From an exercise").select_option(label="1. Make a point")
    press(teacher, "Ask this")
    expect(board.status).to_contain_text("Your teacher asks: Make your 20-point.")
    student.reload()
    board.click("waiting", 20, 23, 20)
    expect(projector.page.locator("main")).to_contain_text("1 of 1 have answered")
    press(projector, "Show the answers")
    press(projector, "Show what is right")
    expect(projector.page.locator("[data-grade=right]")).to_be_in_viewport(ratio=1)
    expect(board(".acey-arrow")).to_have_count(2)
    expect(board(".acey-caption")).to_be_in_viewport(ratio=1)
    assert "Zoë" not in projector.page.content()
    assert faults(projector) == []
    press(projector, "Back to work")
    expect(board.root.get_by_role("button", name="Try again")).to_be_visible()

    press(teacher, "Games")
    press(teacher, "Pair everyone")
    expect(board(".acey-seat")).to_have_text("You play White, against the computer.")
    expect(teacher.page.get_by_role("row").filter(has_text="The computer")).to_contain_text(MARKUP)
    assert student.page.evaluate("document.documentElement.scrollHeight") == 640
    press(teacher, "Back to the exercises")
    press(teacher, "End them")
    expect(board.root.get_by_role("button", name="Try again")).to_be_visible()

    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("link", name="Download results").click()
    table = pd.read_csv(download.value.path())
    assert table[["name", "tries", "questions"]].values.tolist() == [[MARKUP, 1, 1]]
    board.press(f"You are {MARKUP}")
    press(student, "Sign out")
    expect(student.page.get_by_label("Your name")).to_be_focused()
    press(teacher, "Class settings")
    press(teacher, "Delete")
    press(teacher, "Delete the class")
    expect(student.page.locator("main")).to_contain_text("This class is over.")
    assert teacher.errors + student.errors + projector.errors == []


def test_the_grid_sorts_by_progress_and_by_being_stuck_and_stays_so(play):
    teacher, code = open_class(play)
    ann, bo, cy = (join(play, code, name)[1] for name in ("Ann", "Bo", "Cy"))
    ann.click("waiting", 20, 23, 20)
    for _ in range(3):
        cy.type_move("23/18")
    names, order = teacher.page.locator(".class-name"), teacher.page.get_by_label("Sort by")
    expect(names).to_have_text(["Ann", "Bo", "Cy stuck"])
    order.select_option(label="Stuck first")
    expect(names).to_have_text(["Cy stuck", "Ann", "Bo"])
    order.select_option(label="Fewest solved first")
    expect(names).to_have_text(["Bo", "Cy stuck", "Ann"])
    bo.click("waiting", 20, 23, 20)
    expect(names).to_have_text(["Cy stuck", "Ann", "Bo"])


def test_the_settings_ask_for_student_numbers_and_change_the_projectors_address(play, monkeypatch):
    monkeypatch.setattr(invitation, "EVERY_ADDRESS", (play.site.settings.listens_on,))
    monkeypatch.setattr(invitation.network, "own_addresses", lambda: ("192.0.2.1", "192.0.2.7"))
    teacher, code = open_class(play)
    projector = play.open(path=f"teach/{code}/projector", owner=True)
    student, board = join(play, code, "Ann")
    expect(projector.page.locator("main")).to_contain_text("//192.0.2.1:")
    press(teacher, "Class settings")
    teacher.page.get_by_label("This computer's address").select_option("192.0.2.7")
    expect(projector.page.locator("main")).to_contain_text("//192.0.2.7:")

    teacher.page.get_by_label("Ask for a student number").check()
    student.page.get_by_label("Student number").fill("007")
    press(teacher, "Back to the class")
    press(teacher, "Ann")
    press(student, "Save")
    expect(board.root).to_contain_text("Make your 20-point.")
    expect(teacher.page.get_by_label("Student number", exact=True)).to_have_value("007")


def test_on_a_full_disk_a_solved_exercise_goes_back_and_both_pages_say_why(play):
    teacher, code = open_class(play)
    student, board = join(play, code, "Ann")
    with full_disk(play):
        board.click("waiting", 20, 23, 20)
        for tab, words in ((student, "was taken back"), (teacher, "disk is full")):
            expect(tab.page.get_by_role("alert").filter(has_text=words)).to_be_in_viewport(ratio=1)
        assert faults(student) == []
        teacher.page.get_by_role("link", name="Download results").click(trial=True)
    press(student, "Close")
    board.click("waiting", 20, 23, 20)
    expect(teacher.page.get_by_role("row").filter(has_text="Ann")).to_contain_text("Solved")
    play.call(play.site.sweep)
    expect(teacher.page.get_by_role("alert").filter(has_text="disk is full")).to_have_count(0)


def test_a_teacher_is_told_what_her_lesson_file_was_read_as(play):
    teacher = play.open(path="class", owner=True, **PHONE)
    teacher.page.get_by_label("Exercises").first.select_option("file")
    saved = f"# Señora Muñoz\n{LESSON_FILE}".encode("cp1252")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": saved}
    teacher.page.locator("[type=file]").set_input_files(file)
    expect(teacher.page.locator("form")).to_contain_text("was read as Windows-1252")
    press(teacher, "Try it as a student")
    expect(teacher.page.get_by_role("dialog")).to_contain_text("Make your 20-point.")


def test_a_teacher_mends_an_exercise_and_has_the_results_after_the_server_has_gone(play):
    teacher, code = open_class(play)
    _, board = join(play, code, "Ann")
    press(teacher, "Change the exercises")
    source = teacher.page.get_by_label("Its text")
    source.fill(LESSON_FILE.replace("make = 20", "make = 3"))
    expect(teacher.page.locator(".class-fault")).to_contain_text("line 2")
    source.fill(LESSON_FILE.replace('title = "Make a point"', 'task = "Pair up on 20."'))
    press(teacher, "Hand them out")
    expect(board.root).to_contain_text("Pair up on 20.")

    teacher.page.evaluate(NOTE_WHAT_IS_HELD)
    board.click("waiting", 20, 23, 20)
    expect(teacher.page.locator("body")).to_have_attribute("data-held", re.compile('"Ann",3,1'))
    teacher.page.route("**/results.csv*", lambda route: route.fulfill(status=424, body="Gone"))
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("link", name="Download results").click()
    assert pd.read_csv(download.value.path())[["name", "solved"]].values.tolist() == [["Ann", 1]]
    expect(teacher.page.get_by_text("The server did not answer")).to_be_in_viewport(ratio=1)
