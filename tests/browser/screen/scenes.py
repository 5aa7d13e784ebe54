"""Exercises and games, played once in Python and recorded, to be shown at every size."""

import json
import random
from dataclasses import fields

from acey_widgets import Board, Course, Game, Step, lessons
from acey_widgets.lessons import Kind, search
from acey_widgets.lessons.kinds.illegal_move import MOVE
from acey_widgets.lessons.kinds.point import NEED
from acey_widgets.session.protocol.options import Options
from tests.lessons.support import KINDS_SAMPLE
from tests.widgets.support import do, rolled, send

LONG_NAMES = {
    "white": "Wilhelmina Wolkenkuckucksheim-Mommsen II",
    "black": "Maximiliano de la Santísima Trinidad Wuu",
}


class Scene:
    """A run of moments in which the board must stay put."""

    def __init__(self, title, board):
        self.title, self.board, self.moments = title, board, []

    def note(self, label, *due, taps=()):
        """Record the board as it is. After `taps`, all of `due` must be in view."""
        snapshot = json.loads(json.dumps(self.board.snapshot))
        options = {each.name: getattr(self.board, each.name) for each in fields(Options)}
        due = [*due, *self._controls(snapshot)]
        if snapshot["chain"]:
            due.append(".acey-chain li")
        moment = {"label": label, "due": due, "taps": list(taps)}
        self.moments.append(moment | {"snapshot": snapshot, "options": options})

    def _controls(self, snapshot):
        lesson = snapshot["panels"].get("lesson")
        if lesson and lesson["status"] != "trying":
            onward = lesson["status"] == "solved" and lesson["onward"]
            return ["[data-lesson=next]" if onward else "[data-lesson=retry]"]
        if lesson and lesson["answeredBy"] == "reading":
            return ["[data-lesson=next]"]
        if lesson and lesson["answeredBy"] == "typing":
            return [".acey-answers input", ".acey-answers button"]
        if lesson and lesson["answeredBy"] in ("choosing", "pointing"):
            return [".acey-answers button"] * bool(lesson["choices"])
        commands = [name for name in ("roll", "undo", "confirm") if not snapshot["whyNot"][name]]
        doubles = [f'[data-double="{each["number"]}"]' for each in snapshot["doubles"]]
        return [*(f"[data-command={name}]" for name in commands), *doubles]

    def note_refusal(self):
        """Pick a checker that is not one's own, or failing that an empty point."""
        side = self.board.snapshot["side"]
        position = self.board.snapshot["position"]
        other = "black" if side == "white" else "white"
        theirs = [25 - int(place) for place in position[other] if place.isdigit()]
        empty = [point for point in range(1, 25) if str(point) not in position[side]]
        self.note("refused", ".acey-refusal", taps=[f'[data-{side}="{(theirs or empty)[0]}"]'])

    def as_json(self):
        return {"title": self.title, "moments": self.moments}


def _play(scene, commands):
    for command in commands:
        if isinstance(command, Step):
            do(scene.board, "game.move", source=str(command.source), dice=[command.die])
        elif command == "roll":
            do(scene.board, "game.roll")
        else:
            scene.note("naming a double")
            do(scene.board, "game.name", number=command)


def _outcome(scene, label):
    """The verdict must be in view, and with it the reason for a lost die."""
    scene.note(label, ".acey-feedback", *[".acey-lost"] * bool(scene.board.snapshot["lost"]))


def _miss(scene, lesson):
    board = scene.board
    if lesson.kind is Kind.PREDICT:
        for index, choice in enumerate(lesson.choices):
            if not choice.right:
                do(board, "lesson.choose", index=index)
                _outcome(scene, "missed")
    elif lesson.kind is Kind.POINT:
        right = {point if side == "white" else 25 - point for side, point in lesson.answer
                 if isinstance(point, int)}  # fmt: skip
        do(board, "lesson.point", side="white", place=str(min(set(range(1, 25)) - right)))
        _outcome(scene, "missed")
    elif lesson.kind in (Kind.DO, Kind.FIND) and (line := search.failure(lesson)):
        _play(scene, line.commands)
        _outcome(scene, "missed")
        do(board, "lesson.retry")


def _solve(scene, lesson):
    board = scene.board
    if lesson.kind is Kind.DO:
        _play(scene, search.solution(lesson).commands)
    elif lesson.kind is Kind.FIND:
        for number, way in enumerate(search.ways(lesson)):
            if number:
                _outcome(scene, "found one")
                do(board, "lesson.retry")
            _play(scene, way.commands)
    elif lesson.kind is Kind.POINT:
        for side, place in lesson.answer if NEED.of(lesson) == "all" else lesson.answer[:1]:
            do(board, "lesson.point", side=side, place=str(place))
    elif lesson.kind is Kind.PREDICT:
        do(board, "lesson.choose", index=[each.right for each in lesson.choices].index(True))
    else:
        do(
            board,
            "lesson.try",
            source=str(MOVE.of(lesson).source),
            target=str(MOVE.of(lesson).target),
        )
    assert board.snapshot["panels"]["lesson"]["status"] == "solved", lesson.id
    _outcome(scene, "solved")


def exercises(only=None):
    """Every exercise, or `only` these: fresh, refused, hinted, missed and solved."""
    course = Course(lessons.catalog())
    for lesson_id in only or [each.id for each in course.lessons]:
        course.go(lesson_id)
        lesson = course.lesson
        scene = Scene(lesson.id, course)
        scene.note("fresh")
        view = course.snapshot["panels"]["lesson"]
        if view["answeredBy"] != "pointing":
            scene.note_refusal()
        if view["wholeGame"]:
            _turns(scene, random.Random(1), most=40)
            yield scene
            continue
        while send(course, "lesson.hint")["ok"]:
            scene.note("hinted", ".acey-hint")
        _miss(scene, lesson)
        _solve(scene, lesson)
        yield scene


def teachers_kinds():
    """A page, each step of a demo, and a number missed and found."""
    course = Course(KINDS_SAMPLE)
    for _ in ("page", "demo"):
        scene = Scene(course.lesson.id, course)
        while course.lesson.id == scene.title:
            scene.note("read", *[".acey-feedback"] * bool(course.attempt.feedback))
            do(course, "lesson.turn", forward=True)
        yield scene
    scene = Scene(course.lesson.id, course)
    scene.note("fresh")
    for text in ("eh?", "12/36", "31%"):
        do(course, "lesson.write", text=text)
        _outcome(scene, text)
    yield scene


def practice():
    """Generated exercises, each of which masters its rule."""
    course = Course(lessons.catalog("entry", "european"))
    for topic, skill in (("strategy", "blots"), ("doubles", "complement"), ("hitting", "hit")):
        do(course, "practice.history", outcomes=[[skill, right] for right in (False, True, True)])
        do(course, "practice.open", topic=topic)
        scene = Scene(f"practice on {skill}", course)
        scene.note("fresh")
        _solve(scene, course._viewer.mode.exercise)
        scene.note("mastered", ".acey-mastered", ".acey-feedback")
        yield scene


def _turns(scene, chance, most=5000):
    """Play on as a person, recording each moment that says something new."""
    board, seen = scene.board, set()
    for _ in range(most):
        snapshot = board.snapshot
        lost = snapshot["lost"]
        said = [snapshot["status"], snapshot["chain"], snapshot["doubles"], lost and lost["text"]]
        # Digits are all as wide as each other.
        key = json.dumps(said).translate(str.maketrans("123456789", "0" * 9))
        if key not in seen:
            seen.add(key)
            scene.note(snapshot["status"], *[".acey-lost"] * bool(lost))
            if snapshot["doubles"] or len(seen) % 8 == 0:
                scene.note_refusal()
                if "coach" in snapshot["panels"] and send(board, "coach.hint")["ok"]:
                    # The play comes first. Its reasons may run on behind More.
                    undo = board.snapshot["panels"]["coach"]["hint"]["undo"]
                    scene.note("hinted", ".acey-notice.acey-advice" if undo else ".acey-advice > b")
        if snapshot["phase"] == "over":
            return
        if snapshot["bot"]:
            do(board, "game.bot")
        elif snapshot["phase"] == "move":
            step = chance.choice(board.game.legal_steps())
            do(board, "game.move", source=str(step.source), dice=[step.die])
        elif snapshot["phase"] == "name_double":
            do(board, "game.name", number=chance.randint(1, 6))
        else:
            do(board, "game.confirm" if snapshot["phase"] == "confirm" else "game.roll")


def games(most=None):
    """A game of a match in each variant, whole or for `most` actions, with the longest names."""
    for variant, black in (("american", "novice"), ("european", "human")):
        game = Game(variant, seed=11, dice=["6-1", "1-2", "1-2", "1-2"], names=LONG_NAMES)
        scene = Scene(variant, Board(game, black=black, quick=black != "human", match_to=3))
        _turns(scene, random.Random(3), most or 5000)
        assert most or scene.board.phase == "over"
        yield scene


def demos():
    """Each step of each demonstration, as the map opens it."""
    course = Course(lessons.catalog())
    for topic in do(course, "lesson.map")["topics"]:
        for demo in topic["demos"]:
            do(course, "lesson.demo", **{key: demo[key] for key in demo.keys() - {"label"}})
            scene = Scene(f"{topic['title']}: {demo['label']}", course)
            steps = range(course.snapshot["panels"]["replay"]["last"] + 1)
            for step in steps:
                do(course, "replay.seek", step=step)
                scene.note(f"step {step}", ".acey-replay p")
            # A caption's length is all that differs from step to step.
            scene.moments.sort(
                key=lambda each: len(each["snapshot"]["panels"]["replay"]["caption"])
            )
            del scene.moments[1:-2]
            do(course, "mode.leave")
            yield scene


def questions():
    """What a game asks only now and then."""
    scene = Scene("two routes", rolled("white: 13 1(14); black: 15", (3, 1)))
    scene.note("fresh")
    scene.note("asked", ".acey-choices button", taps=['[data-white="13"]', '[data-white="9"]'])
    yield scene

    must_hit = "white: 24 12 6(3) 5(2) 4(2) 3(2) 2(2) 1(2); black: 7 2(2) off(12)"
    scene = Scene("the tutor", rolled(must_hit, (6, 3), tutor=True))
    scene.note("fresh")
    do(scene.board, "game.play", text="12/6 6/3")
    send(scene.board, "game.confirm")
    scene.note("stopped", ".acey-tutor", ".acey-dock > .acey-row > .acey-primary")
    yield scene

    board = rolled(must_hit, (6, 3))
    do(board, "game.play", text="12/6 6/3")
    do(board, "review.show")
    scene = Scene("the review", board)
    scene.note("a choice", ".acey-reviewed b", ".acey-review-buttons > .acey-primary")
    do(board, "review.retry")
    do(board, "game.play", text="12/6 6/3")
    scene.note("tried again", ".acey-reviewed b", ".acey-review-buttons > .acey-primary")
    yield scene
