"""Screenshots of a live class, whose students are real pages."""

from __future__ import annotations

from random import Random
from unittest.mock import patch

from playwright.sync_api import Page

from tools.manual.screenshots.hosts import PHONE, Hosts, at_rest, click, press

_LESSONS = """format = 2
title = "Week 1"

[[lesson]]
id = "pair"
title = "Make a point"
position = "white: 23 13(2); black: 7(2)"
dice = "5-3"
goal = { make = 20 }

[[lesson]]
id = "hit"
title = "Hit a blot"
position = "white: 20(2) 13(3); black: 21(2) 16"
dice = "4-3"
goal = { hit = 9 }

[[lesson]]
id = "off"
title = "Bear off"
position = "white: 4(3) 2(3) off(9); black: 6(3) off(12)"
dice = "4-2"
goal = { bear_off = 2 }
"""
_SOLUTIONS = (("waiting", 20, 23, 20), (13, 9, 13, 10), (4, "off", 2, "off"))
_SOLVED = {"Badger": 2, "Heron": 3, "Lynx": 1, "Otter": 0, "Wren": 2}
"""Each student's nickname, and how many exercises they solve. Whoever solves none is stuck."""


def _open_class(hosts: Hosts) -> tuple[Page, str]:
    """The teacher's page, and the class's code, which is the same every time."""
    hosts.empty_the_server()
    page = hosts.play.open(path="class", owner=True, viewport=(1200, 700)).page
    page.get_by_label("Exercises").first.select_option("file")
    page.locator("[type=file]").set_input_files(
        {"name": "week-1.toml", "mimeType": "text/plain", "buffer": _LESSONS.encode()}
    )
    with patch("acey_widgets.server.codes.secrets", Random(1)):
        press(page, "Open the class")
        page.wait_for_url("**/teach/*")
    return page, page.url.rpartition("/")[2]


def _arrive(hosts: Hosts, code: str, name: str) -> Page:
    page = hosts.play.open(path=f"join/{code}", reduced_motion=True, **PHONE).page
    page.get_by_label("Your name").fill(name)
    return page


def _join(hosts: Hosts, code: str, name: str) -> Page:
    page = _arrive(hosts, code, name)
    press(page, "Join")
    press(page, "Start")
    page.locator(".acey[data-phase=move]").wait_for()
    return page


def join(hosts: Hosts) -> bytes:
    page = _arrive(hosts, _open_class(hosts)[1], "Otter")
    page.set_viewport_size({"width": 390, "height": 320})
    return at_rest(page)


def teacher(hosts: Hosts) -> bytes:
    page, code = _open_class(hosts)
    for name, solved in _SOLVED.items():
        student = _join(hosts, code, name)
        for solution in _SOLUTIONS[:solved]:
            click(student, *solution)
            student.locator(".acey[data-status=solved]").wait_for()
            if solution is not _SOLUTIONS[-1]:
                press(student, "Next")
                student.locator(".acey[data-status=trying]").wait_for()
        for _ in range(0 if solved else 3):
            click(student, "waiting", 20, "waiting", 22)
            student.locator(".acey[data-status=missed]").wait_for()
            press(student, "Try again")
            student.locator(".acey[data-status=trying]").wait_for()
    page.get_by_role("row").filter(has_text="Wren").get_by_text("Solved").nth(1).wait_for()
    return at_rest(page)


def projector(hosts: Hosts) -> bytes:
    page, code = _open_class(hosts)
    screen = hosts.play.open(path=f"teach/{code}/projector", owner=True, viewport=(1200, 680)).page
    students = [_join(hosts, code, name) for name in _SOLVED]
    press(page, "Ask the class")
    page.get_by_label("From an exercise").select_option(label="1. Make a point")
    press(page, "Ask this")
    for student in students:
        answer = (13, 8, 13, 10) if student is students[0] else _SOLUTIONS[0]
        student.locator(".acey-status").get_by_text("Your teacher asks").wait_for()
        click(student, *answer)
    screen.get_by_text(f"{len(students)} of {len(students)} have answered").wait_for()
    press(screen, "Show the answers")
    screen.get_by_role("button", name="Show what is right").wait_for()
    return at_rest(screen)
