"""A class as the teacher, the projector and a student see it. Pictures are in one language."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container
from contextlib import suppress

from acey_widgets.display.svg import diagram
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.lessons import RULES, TOPICS, TRACKS, Lesson, catalog
from acey_widgets.lessons.course.catalog import section_title
from acey_widgets.lessons.phrases import without_emphasis
from acey_widgets.server.classes import protocol
from acey_widgets.server.classes.classroom import TEACHER, ClassGame, Classroom
from acey_widgets.server.classes.poll_view import poll_view
from acey_widgets.server.classes.results import (
    Result,
    WrongAnswer,
    commonest_wrong_answer,
    most_broken,
)
from acey_widgets.server.classes.student import Student
from acey_widgets.session.question import question_at
from acey_widgets.text.messages import msg, pmsg

MOST_RULES = 5


def projector_view(room: Classroom, here: set[str]) -> protocol.ProjectorView:
    """`here` has the ids of the students who are connected."""
    games = room.games_on
    return {
        "title": room.title,
        "code": room.code,
        "open": room.open,
        "here": len(here),
        "poll": poll_view(room.poll, set(room.students), here) if room.poll else None,
        "games": [sum(game.over for game in games), len(games)] if room.playing else None,
    }


def teacher_view(room: Classroom, here: set[str], chosen: int | None) -> protocol.TeacherView:
    """`chosen` is the exercise whose wrong answer to show. By default, the commonest of all."""
    exercises, students = room.assignment.exercises, room.roster
    keys, own = room.assignment.keys, room.game_in_hand(TEACHER)
    standings = [protocol.Standing(each.name, *room.record_of(each)) for each in students]
    results: dict[str, list[Result]] = defaultdict(list)
    for student in students:
        for key, result in student.results.items():
            results[key].append(result)
    wrong = {
        index: commonest
        for index, lesson in enumerate(exercises)
        if (commonest := commonest_wrong_answer(results[keys[lesson.id]]))
    }
    if chosen not in wrong:
        chosen = max(wrong, key=lambda index: wrong[index][1], default=None)
    broken = most_broken(each.broken for each in students)[:MOST_RULES]
    return {
        **projector_view(room, here),
        "locked": room.locked,
        "asksNumber": room.asks_number,
        "free": len(room.free_of(here)),
        "ownTable": own.table if own and not own.over else None,
        "standings": sorted(
            (each for each in standings if each.games), key=lambda each: (-each.wins, each.games)
        ),
        "students": [_row(room, each, here) for each in students],
        "rules": [protocol.RuleRow(RULES.get(rule, rule), *counts) for rule, *counts in broken],
        "mistakes": [wrong[i][1] if i in wrong else 0 for i in range(len(exercises))],
        "mistake": None if chosen is None else _mistake(exercises[chosen], chosen, *wrong[chosen]),
        "rounds": [[_game(room, game) for game in games] for games in room.rounds],
    }


def student_view(room: Classroom, student: Student | None) -> protocol.StudentView:
    """A question comes before a game."""
    game = room.game_in_hand(student.id) if student and not room.poll else None
    return {
        "title": room.title,
        "open": room.open,
        "name": student.name if student else None,
        "rejoin": student.rejoin_code if student else None,
        "asksNumber": room.asks_number and not (student and student.number),
        "table": game.table if game else None,
        "seat": _seat(room, game, student) if game and student else None,
    }


def _seat(room: Classroom, game: ClassGame, student: Student) -> str:
    side, other = (Side.WHITE, game.black) if student.id == game.white else (Side.BLACK, game.white)
    if other is None:
        return msg("You play {side}, against the computer.", side=side.noun)
    if other == TEACHER:
        return msg("You play {side}, against your teacher.", side=side.noun)
    return msg("You play {side}, against {name}.", side=side.noun, name=room.students[other].name)


def question_in(lesson: Lesson) -> Game | None:
    """The exercise's position and dice as a question, if it has a whole roll to play."""
    with suppress(ValueError):
        question = question_at(lesson.flow.state)
        return question if len(question.legal_plays()) > 1 else None
    return None


def column(lesson: Lesson) -> protocol.ExerciseColumn:
    """An exercise as the grid heads it."""
    askable = question_in(lesson) is not None
    return {"title": lesson.title, "topic": section_title(lesson), "askable": askable}


def choices(room: Classroom) -> protocol.ExerciseChoices:
    """The built-in exercises that the class has come first, in their order."""
    assignment = room.assignment
    given = {} if assignment.file is not None else {e.id: e for e in assignment.exercises}
    others = [each for each in catalog(variant=assignment.variant) if each.id not in given]
    return {
        "tracks": [protocol.Named(*each) for each in TRACKS.items()],
        "topics": [protocol.Named(*each) for each in TOPICS.items()],
        "exercises": [
            protocol.Choice(each.id, each.title, section_title(each), each.id in given)
            for each in (*given.values(), *others)
        ],
        "text": assignment.file,
    }


def _row(room: Classroom, student: Student, here: Container[str]) -> protocol.StudentRow:
    keys, lesson = room.assignment.keys, room.exercise(student.exercise)
    results = map(student.results.get, keys.values())
    return {
        "id": student.id,
        "name": student.name,
        "here": student.id in here,
        "at": list(keys).index(lesson.id) if lesson else None,
        "stuck": student.why_stuck(lesson, keys[lesson.id]) if lesson else None,
        "rejoin": student.rejoin_code,
        "number": student.number,
        "answered": bool(room.poll and student.id in room.poll.answers),
        "cells": [
            protocol.Cell(r.solved, r.tries, r.refused, r.hints, r.shown) if r else None
            for r in results
        ],
    }


def _mistake(lesson: Lesson, index: int, given: str, students: int) -> protocol.Mistake:
    answer = WrongAnswer.loads(given)
    picture = diagram(
        lesson.flow.state,
        side=lesson.side,
        arrows=answer.moves,
        highlights=[answer.place] if answer.place else [],
        caption="",
    )
    return {
        "exercise": index,
        "students": students,
        "task": without_emphasis(lesson.task),
        "words": answer.words,
        "picture": str(picture),
    }


def _game(room: Classroom, game: ClassGame) -> protocol.GameRow:
    def name(key: str | None) -> str:
        if key is None:
            return msg("The computer")
        if key == TEACHER:
            return msg("Teacher")
        return room.students[key].name if key in room.students else msg("A removed student")

    if game.over:
        result = msg("{name} won", name=name(game.winner))
    elif game in room.games_on and not game.closed:
        result = pmsg("a game", "Playing")
    else:
        result = pmsg("a game", "Not finished")
    return protocol.GameRow(name(game.white), name(game.black), result)
