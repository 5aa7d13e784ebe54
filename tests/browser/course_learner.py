"""Works through a Course in a real page, with clicks or taps, as a learner does."""

from playwright.sync_api import Locator, expect

from acey_widgets import Step
from acey_widgets.lessons import Kind, search
from acey_widgets.lessons.kinds.illegal_move import MOVE
from acey_widgets.lessons.kinds.point import NEED


class Learner:
    def __init__(self, page, *, touch=False, nth=0):
        self.root = page.locator(".acey[data-exercise]").nth(nth)
        self.touch = touch
        self.finger_x = 0

    def press(self, selector):
        self.settle()
        target = self.root.locator(selector)
        (self.tap if self.touch else Locator.click)(target)

    def tap(self, target):
        """Tap the end farther from the last tap: the course ignores the second of a double tap."""
        target.wait_for()
        box = target.bounding_box()
        ends = (box["width"] * 0.15, box["width"] * 0.85)
        x = max(ends, key=lambda end: abs(box["x"] + end - self.finger_x))
        target.tap(position={"x": x, "y": box["height"] / 2})
        self.finger_x = box["x"] + x

    def control(self, name):
        self.press(f"[data-lesson={name}]")

    def place(self, side, place):
        self.press(f'button[data-{side}="{place}"]')

    def settle(self):
        expect(self.root).not_to_have_attribute("data-busy", "true")

    def sees(self, attribute, value):
        expect(self.root).to_have_attribute(f"data-{attribute}", value)
        self.settle()

    def play(self, lesson, acts):
        for act in acts:
            if isinstance(act, Step):
                self.place(lesson.side, act.source)
                self.place(lesson.side, act.target)
                ways = self.root.locator(".acey-choices button")
                if ways.count():
                    ways.filter(has_text=f"Use the {act.die} ").filter(has_not_text="then").click()
            else:
                self.press("[data-command=roll]" if act == "roll" else f'[data-double="{act}"]')

    def solve(self, lesson):
        self.sees("exercise", lesson.id)
        if lesson.kind is Kind.DO:
            self.play(lesson, search.solution(lesson).commands)
        elif lesson.kind is Kind.FIND:
            for number, way in enumerate(search.ways(lesson)):
                if number:
                    self.control("retry")
                self.play(lesson, way.commands)
        elif lesson.kind is Kind.POINT:
            for spot in lesson.answer if NEED.of(lesson) == "all" else lesson.answer[:1]:
                self.place(*spot)
        elif lesson.kind is Kind.PREDICT:
            right = next(index for index, choice in enumerate(lesson.choices) if choice.right)
            self.press(f".acey-answers button >> nth={right}")
        else:
            self.place(lesson.side, MOVE.of(lesson).source)
            self.settle()
            if self.root.get_attribute("data-status") == "trying":
                self.place(lesson.side, MOVE.of(lesson).target)
        self.sees("status", "solved")
