"""A class as the teacher, the projector and a student see it. Pictures are in one language."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container
from contextlib import suppress

from acey_widgets.display.svg import diagram
from acey_widgets.engine.game import Game
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.terms import Side
from acey_widgets.lessons import RULES, Lesson
from acey_widgets.lessons.course.catalog import section_title
from acey_widgets.lessons.phrases import without_emphasis
from acey_widgets.server.classes import protocol
from acey_widgets.server.classes.classroom import ClassGame, Classroom
from acey_widgets.server.classes.poll import Poll, Votes
from acey_widgets.server.classes.results import (
    Result,
    WrongAnswer,
    commonest_wrong_answer,
    most_broken,
)
from acey_widgets.server.classes.student import Student
from acey_widgets.session.question import play_in, question_at, steps_in
from acey_widgets.text.messages import msg, pmsg

MOST_RULES = 5
MOST_TILES = 6


def projector_view(room: Classroom, here: set[str]) -> protocol.ProjectorView:
    """`here` has the ids of the students who are connected."""
    games = room.games_on
    return {
        "title": room.title,
        "code": room.code,
        "open": room.open,
        "here": len(here),
        "poll": _poll(room.poll) if room.poll else None,
        "games": [sum(game.over for game in games), len(games)] if room.playing else None,
    }


def teacher_view(room: Classroom, here: set[str], chosen: int | None) -> protocol.TeacherView:
    """`chosen` is the exercise whose wrong answer to show. By default, the commonest of all."""
    exercises, students = room.assignment.exercises, room.roster
    results: dict[str, list[Result]] = defaultdict(list)
    for student in students:
        for key, result in student.results.items():
            results[key].append(result)
    wrong = {
        index: commonest
        for index, lesson in enumerate(exercises)
        if (commonest := commonest_wrong_answer(results[lesson.id]))
    }
    if chosen not in wrong:
        chosen = max(wrong, key=lambda index: wrong[index][1], default=None)
    broken = most_broken(each.broken for each in students)[:MOST_RULES]
    return {
        **projector_view(room, here),
        "students": [_row(room, each, here) for each in students],
        "rules": [protocol.RuleRow(RULES.get(rule, rule), *counts) for rule, *counts in broken],
        "mistakes": [wrong[i][1] if i in wrong else 0 for i in range(len(exercises))],
        "mistake": None if chosen is None else _mistake(exercises[chosen], chosen, *wrong[chosen]),
        "rounds": [[_game(room, game) for game in games] for games in room.rounds],
    }


def student_view(room: Classroom, student: Student | None) -> protocol.StudentView:
    """A question comes before a game."""
    game = room.game_in_hand(student) if student and not room.poll else None
    return {
        "title": room.title,
        "open": room.open,
        "name": student.name if student else None,
        "table": game.table if game else None,
        "seat": _seat(room, game, student) if game and student else None,
    }


def _seat(room: Classroom, game: ClassGame, student: Student) -> str:
    side, other = (Side.WHITE, game.black) if student.id == game.white else (Side.BLACK, game.white)
    if other is None:
        return msg("You play {side}, against the computer.", side=side.noun)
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


def _row(room: Classroom, student: Student, here: Container[str]) -> protocol.StudentRow:
    exercises, lesson = room.assignment.exercises, room.exercise_of(student)
    results = (student.results.get(each.id) for each in exercises)
    return {
        "id": student.id,
        "name": student.name,
        "here": student.id in here,
        "at": [each.id for each in exercises].index(lesson.id) if lesson else None,
        "stuck": student.why_stuck(lesson) if lesson else None,
        "rejoin": student.rejoin_code,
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


def _poll(poll: Poll) -> protocol.PollView:
    question = Game.loads(poll.question)
    high, low = question.dice_left[:2]
    tally = poll.tally() if poll.shown else []
    coachs = [votes for votes in tally[MOST_TILES:] if votes.grade == "best"]
    shown = tally[: MOST_TILES - len(coachs)] + coachs
    return {
        "stage": "coach" if poll.coach else "answers" if poll.shown else "asking",
        "task": msg(
            "How would you play {high}-{low} for {side}?",
            high=high,
            low=low,
            side=question.state.mover.noun,
        ),
        "picture": str(diagram(question, caption="")),
        "answered": len(poll.answers),
        "plays": [_tile(question, votes) for votes in shown],
        "others": sum(votes.students for votes in tally if votes not in shown),
        "reasons": poll.coach.reasons if poll.coach else [],
    }


def _tile(question: Game, votes: Votes) -> protocol.PlayTile:
    return {
        "students": votes.students,
        "words": in_words(play_in(votes.answer)),
        "picture": str(diagram(question, arrows=steps_in(votes.answer), caption="")),
        "grade": votes.grade,
    }


def _game(room: Classroom, game: ClassGame) -> protocol.GameRow:
    def name(key: str | None) -> str:
        if key is None:
            return msg("The computer")
        return room.students[key].name if key in room.students else msg("A removed student")

    if game.over:
        result = msg("{name} won", name=name(game.winner))
    elif game in room.games_on:
        result = pmsg("a game", "Playing")
    else:
        result = pmsg("a game", "Not finished")
    return protocol.GameRow(name(game.white), name(game.black), result)
