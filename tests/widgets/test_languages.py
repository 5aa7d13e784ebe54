"""`language=` from the widgets to the snapshot, the lessons and the commands."""

import json

import pytest

from acey_widgets import App, Board, Compare, Course, Demo, Game, Replay, cli, lessons
from tests.widgets.support import do, send

OWN = """format = 2
language = "es"
[[lesson]]
title = "Una pareja"
position = "white: 20"
dice = "5-3"
task = "Haz la casilla 20."
goal = { make = 20 }
"""


def log(board):
    return [entry[2] for entry in board.snapshot["log"]["entries"]]


def test_two_boards_at_one_table_each_have_their_language_and_the_record_has_english():
    game = Game(position="black: 6(2) 5(2)", turn="white", dice=["6-5"])
    english, spanish = Board(game), Board(game, language="es")
    do(spanish, "game.roll")
    assert log(english)[0].startswith("White rolls 6-5. White cannot move a 6 or a 5: Black holds")
    assert log(spanish) == [
        "Las blancas tiran 6-5. Las blancas no pueden jugar un 6 ni un 5: "
        "las negras ocupan las casillas 20 y 19 de las blancas."
    ]
    assert "blancas" not in game.dumps() + repr(game.events)


def test_a_switch_changes_what_is_on_show_and_the_refusals_to_come():
    board = Board(Game(position="black: 6(2)", turn="white", dice=["6-4"]))
    do(board, "game.roll")
    before = json.dumps(board.snapshot["offers"])
    board.language = "es-MX"
    assert (board.language, board.get_state()["_words"]["language"]) == ("es", "es")
    assert board.status == "Las blancas juegan 6 y 4: entra con una ficha en espera."
    assert log(board) == ["Las blancas tiran 6-4."]
    closed = "Las negras ocupan tu casilla {} con dos fichas, así que está cerrada para ti."
    assert ["closed_point", closed.format("#")] in board.snapshot["offers"]["forms"]
    assert send(board, "game.move", source="waiting", dice=[6])["refusal"]["text"] == closed.format(
        19
    )
    board.language = "en"
    assert json.dumps(board.snapshot["offers"]) == before


@pytest.mark.parametrize(
    "make",
    [
        lambda **given: Replay(Game(), **given),
        lambda **given: Demo("entry", **given),
        lambda **given: Course("entry", **given),
        lambda **given: Compare(**given).boards[1],
        lambda **given: App(**given).board("computer"),
    ],
)
def test_every_widget_takes_a_language_and_is_english_without(make):
    assert (make().language, make(language="es").get_state()["_words"]["language"]) == ("en", "es")
    with pytest.raises(ValueError, match="There is no language 'xx'"):
        make(language="xx")


def test_the_page_follows_the_browser_until_somebody_chooses():
    app, fixed = App("computer"), App(language="en")
    for each in (app, fixed):
        each._on_message(None, {"wanted": ["xx", "es-AR", "en"]}, None)
    assert (app.language, app.board("computer").language, fixed.language) == ("es", "es", "en")
    app._on_message(None, {"language": "en"}, None)
    app._on_message(None, {"wanted": ["es"]}, None)
    assert app.board("computer").language == "en"


def test_the_course_asks_the_same_in_spanish_and_progress_is_the_same():
    english, spanish = lessons.track("full"), lessons.track("full", language="es")
    assert [each.id for each in english] == [each.id for each in spanish]
    assert lessons.Progress.of(english).code == lessons.Progress.of(spanish).code
    first = lessons.catalog("entry", language="es")[0]
    assert (first.title, first.language) == ("Tu primera jugada", "es")
    attempt = first.start()
    attempt.game.roll()
    attempt.game.play("in/20 in/22")
    assert attempt.feedback.text.startswith("Ya han entrado dos.")


def test_a_hint_already_given_changes_language():
    course = Course(lessons.catalog("entry", language="es"))
    do(course, "lesson.hint")
    assert course.snapshot["panels"]["lesson"]["hints"][0][0][0].startswith("Después de tirar")
    course.language = "en"
    assert course.snapshot["panels"]["lesson"]["hints"][0][0][0].startswith("After you roll")


def test_a_demo_and_its_saved_page_are_in_spanish(tmp_path):
    demo = Demo("entry", language="es")
    assert "Las treinta fichas" in json.dumps(demo.snapshot)
    demo.save(tmp_path / "demo.html")
    page = (tmp_path / "demo.html").read_text("utf-8")
    assert '<html lang="es">' in page
    assert "Las blancas tiran 6-4." in page


def test_a_hint_and_dealt_practice_are_in_the_viewers_language():
    board = Board(Game(turn="white", dice=["6-4"]), language="es")
    do(board, "game.roll")
    do(board, "coach.hint")
    assert board.snapshot["panels"]["coach"]["hint"]["options"][0]["chance"].startswith(
        "gana cerca"
    )
    dealt = lessons.practice("entry", seed=1, on="closed-point")
    assert dealt.replace(language="es").title == "¿Abierta o cerrada?"


def test_a_lesson_file_states_its_own_language():
    own = lessons.loads(OWN)
    assert Course(own).language == "es"
    assert Course(own, language="en").snapshot["panels"]["lesson"]["language"] == "es"
    assert '<html lang="es">' in lessons.worksheet(own)
    assert Course(lessons.loads(OWN.replace('"es"', '"cy"'))).language == "en"
    with pytest.raises(lessons.LessonError, match='such as "es"'):
        lessons.loads(OWN.replace('"es"', '"Spanish"'))


def test_a_command_takes_a_language_and_leaves_english_behind(tmp_path, capsys):
    sheet = tmp_path / "sheet.html"
    assert cli.main(["worksheet", "entry", "--language", "es", "-o", str(sheet)]) == 0
    assert "Tu primera jugada" in sheet.read_text("utf-8")
    assert Board().language == "en"
    assert cli.main(["worksheet", "entry", "--language", "xx"]) == 1
    assert "choose one of 'en', 'es'" in capsys.readouterr().err
