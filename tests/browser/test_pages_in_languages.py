"""The pages round the board, walked on a phone in a language that is 40% longer, and in Spanish."""

import pytest
from playwright.sync_api import expect

from acey_widgets.cli.static_site.front_page import front_page
from acey_widgets.text.messages import msg, pmsg, translated
from acey_widgets.text.pseudo import PSEUDO
from tests.browser.boards import BoardView
from tests.browser.harness import new_page
from tests.browser.screen.stage import unmarked
from tests.server.classes.support import LESSON_FILE

PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": True}
NAME = "Íñé"
TEACHERS_WORDS = ("Make a point", "Find the 6-point", "A game", "Enter with the 5.")
MISFITS = """(oneScreen) => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = [...document.querySelectorAll("button, a, select, input, h1, h2, p, label")]
    .filter((each) => !each.closest(".acey-spoken, .class-scroll, .acey-frame"))
    .filter((each) => each.offsetParent && getComputedStyle(each).clipPath === "none")
    .filter((each) => {
      const { left, right } = each.getBoundingClientRect();
      const spills = !each.matches("input, select") && each.scrollWidth > each.clientWidth + 1;
      return left < -1 || right > innerWidth + 1 || (each.clientWidth && spills);
    })
    .map((each) => `too wide: ${each.textContent}`);
  if (scrollWidth > innerWidth) found.push("the page scrolls sideways");
  if (oneScreen && scrollHeight > innerHeight) found.push(`the page is ${scrollHeight} px tall`);
  return found;
}"""


class Walk:
    """Finds controls by their English, and notes what is wrong at each stop."""

    def __init__(self, play, language):
        self.play, self.language = play, language
        self.same_everywhere = [play.url, "acey play --host 0.0.0.0", *TEACHERS_WORDS]
        self.faults, self.tabs = {}, []

    def open(self, path="", owner=False, **screen):
        self.tabs.append(self.play.open(path=path, owner=owner, locale=self.language, **screen))
        return self.tabs[-1]

    def said(self, english):
        return translated(english if hasattr(english, "source") else msg(english), self.language)

    def press(self, tab, english):
        tab.page.get_by_role("button", name=self.said(english), exact=True).last.click()

    def type(self, tab, english, text):
        tab.page.get_by_label(self.said(english), exact=True).last.fill(text)

    def stop(self, tab, where, shows, one_screen=False):
        expect(tab.page.locator(shows).first).to_be_visible()
        expect(tab.page.locator("html")).to_have_attribute("lang", self.language)
        found = tab.page.evaluate(MISFITS, one_screen)
        if self.language == PSEUDO:
            found += unmarked(tab.page, self.same_everywhere)
        if found + tab.errors:
            self.faults[where] = found + tab.errors


@pytest.fixture(params=[PSEUDO, pytest.param("es", marks=pytest.mark.wide)])
def walk(request, play):
    return Walk(play, request.param)


def test_the_way_to_a_friends_table_is_all_marked_and_fits_a_phone(walk):
    host = walk.open(owner=True, **PHONE)
    walk.stop(host, "welcome", ".acey-ways a", one_screen=True)
    host.page.locator("[data-page=anywhere]").click()
    host.page.get_by_text(walk.said("Match, side and hints")).click()
    host.page.get_by_label(walk.said("Allow hints, if your friend agrees")).check()
    walk.stop(host, "lobby", ".acey-lobby details")
    walk.press(host, "Invite")
    code = host.page.locator(".acey-code").inner_text()
    walk.same_everywhere.append(code)
    walk.stop(host, "invitation", ".acey-invitation img", one_screen=True)

    guest = walk.open(**PHONE)
    walk.type(guest, "Code of a game or class, or a progress code", "0000")
    guest.page.keyboard.press("Enter")
    walk.stop(guest, "wrong code", ".acey-ways .acey-notice:not(:empty)")
    guest.page.goto(f"{walk.play.url}join/{code}")
    walk.stop(guest, "free seat", "[role=dialog] form", one_screen=True)
    walk.type(guest, "Your name", NAME)
    walk.press(guest, pmsg("take a seat at a table", "Play"))
    walk.stop(guest, "table", ".acey-table-news", one_screen=True)
    guest.page.locator(".acey-menu-button").click()
    walk.stop(guest, "table's menu", ".acey-language", one_screen=True)

    host.page.goto(walk.play.url)
    walk.stop(host, "own tables", ".acey-tables a")
    guest.page.goto(f"{walk.play.url}no/such/page")
    walk.stop(guest, "missing page", "main a")
    assert walk.faults == {}


def test_a_class_is_all_marked_and_fits_a_phone(walk):
    teacher = walk.open("class", owner=True, **PHONE)
    work = teacher.page.get_by_label(walk.said("Exercises")).first
    work.select_option("topics")
    walk.press(teacher, "Open the class")
    teacher.page.evaluate("document.querySelector('.class-list')?.remove()")  # other tests' classes
    walk.stop(teacher, "new class", ".class-problem:not(:empty)")
    work.select_option("file")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": LESSON_FILE.encode()}
    teacher.page.locator("[type=file]").set_input_files(file)
    walk.press(teacher, "Open the class")
    teacher.page.wait_for_url("**/teach/*")
    code = teacher.page.url.rpartition("/")[2]
    walk.same_everywhere.append(code)
    wall = walk.open(f"teach/{code}/projector", owner=True, viewport=(1024, 768))
    walk.stop(wall, "how to join", ".class-code", one_screen=True)

    student = walk.open(f"join/{code}", **PHONE)
    walk.type(student, "Your name", NAME)
    walk.stop(student, "joining", ".acey-language", one_screen=True)
    walk.press(student, pmsg("a class or a game", "Join"))
    walk.same_everywhere.append(student.page.locator(".class-code").inner_text())
    walk.stop(student, "rejoin code", ".class-code", one_screen=True)
    walk.press(student, pmsg("a class's exercises", "Start"))
    board = BoardView(student)
    for _ in range(2):
        board.click(23, 18)
    board.click("waiting", 20, "waiting", 22)
    board.click(23, 18)
    walk.stop(teacher, "progress", ".class-findings img")
    teacher.page.locator(".class-name").click()
    walk.stop(teacher, "student's card", "dialog [role=status]:not(:empty)")
    walk.press(teacher, "Close")
    student.page.locator(".acey-menu-button").click()
    walk.stop(student, "student's menu", ".acey-language", one_screen=True)
    student.page.keyboard.press("Escape")

    walk.press(teacher, "Ask the class")
    teacher.page.get_by_label(walk.said("From an exercise")).select_option("0")
    walk.stop(teacher, "asking", ".class-board .acey-board")
    walk.press(teacher, "Ask this")
    walk.stop(wall, "question", ".class-answers img", one_screen=True)
    expect(board.checkers("white", 22)).to_have_count(0)
    board.click("waiting", 20, 23, 20)
    board.settle()
    walk.press(wall, "Show the answers")
    walk.press(wall, "Show what is right")
    walk.stop(wall, "coach's answer", "[data-grade=right]", one_screen=True)
    walk.stop(teacher, "answers on her page", "[data-grade=right]")
    walk.stop(student, "answer on a phone", ".acey-arrow", one_screen=True)
    walk.press(wall, "Back to work")

    walk.press(teacher, "Games")
    walk.stop(teacher, "pairing", "form.class-stack")
    walk.press(teacher, "Pair everyone")
    walk.stop(student, "seat", ".acey-seat", one_screen=True)
    walk.stop(teacher, "games", ".class-table")
    walk.press(teacher, "Class settings")
    walk.same_everywhere.insert(0, teacher.page.locator(".class-link").inner_text())
    walk.stop(teacher, "settings", "dialog")
    walk.press(teacher, "Delete")
    walk.stop(teacher, "deleting", "dialog")
    walk.press(teacher, "Delete the class")
    walk.stop(student, "the end", ".class-sheet [role=alert]")
    assert walk.faults == {}


def test_two_friends_each_have_their_own_language_and_one_switches_in_mid_game(play):
    ana = play.open(locale="es-MX", **PHONE)
    ana.page.locator("[data-page=anywhere]").click()
    ana.page.get_by_role("button", name="Invitar", exact=True).last.click()
    ben = play.open(path=f"join/{ana.page.locator('.acey-code').inner_text()}", **PHONE)
    expect(ben.page.get_by_role("dialog")).to_contain_text("White invites you to play Black.")
    ben.page.get_by_role("button", name="Play", exact=True).click()
    white, black = BoardView(ana), BoardView(ben)
    expect(white(".acey-table-news")).to_have_text("Quien lleva las negras se ha unido.")
    expect(black(".acey-table-news")).to_have_text("You play Black.")
    black.press("Resign")
    black.press("Resign as Black")
    expect(black.status).to_contain_text("White wins")
    expect(white.status).to_contain_text("blancas ganan")

    ben.page.locator(".acey-menu-button").click()
    ben.page.get_by_label("Language").select_option("es")
    expect(black.status).to_contain_text("blancas ganan")
    assert ana.errors + ben.errors == []


def test_the_sites_front_page_follows_the_browser_and_remembers_its_switch(browser):
    page = new_page(browser, locale="es-AR", **PHONE)
    with page.context:
        page.route("**/*", lambda route: route.fulfill(body=front_page(), content_type="text/html"))
        page.goto("http://localhost/")
        expect(page.get_by_role("link").first).to_contain_text("Aprender y jugar")
        expect(page.locator("html")).to_have_attribute("lang", "es")
        assert page.evaluate(MISFITS, True) == []
        page.get_by_label("Idioma").select_option("en")
        play = page.get_by_role("link", name="Learn and play")
        expect(play).to_have_attribute("href", "http://localhost/play.html?language=en")
        page.goto("http://localhost/")
        expect(play).to_be_visible()
        expect(page.get_by_role("link")).to_have_count(2)
