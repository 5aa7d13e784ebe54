"""What the kit adds to a lesson's own words is in the lesson's language."""

import html
import re
from pathlib import Path

import pytest

from acey_widgets import Course, Game, lessons
from acey_widgets.lessons import Lesson, goals
from acey_widgets.lessons.course.code_list import read_code_list
from acey_widgets.text.messages import translated
from tests.lessons.support import sample

TEACHERS = (Path(__file__).parent / "samples/format-2-spanish.toml").read_text("utf-8")
NOTATION = re.compile(r"\b(?:in|bar)/|/off\b")


def text_of(sheet):
    body = re.sub(r"<style>.*?</style>", "", sheet.partition("<body>")[2], flags=re.DOTALL)
    return html.unescape(re.sub(r"<[^>]*>", " ", body))


def test_a_teachers_spanish_lesson_answers_wholly_in_spanish():
    [lesson] = lessons.loads(TEACHERS)
    assert lesson.task == "Tienes que terminar sin fichas solas."
    assert lessons.check(lesson).findings == ()
    attempt = lesson.start()
    attempt.game.play("13/11 13/8")
    assert attempt.feedback.text == (
        "Así dejas una ficha sola en tu casilla 11. Inténtalo otra vez."
    )
    attempt.retry()
    attempt.game.play("13/11 8/3")
    assert attempt.feedback.text.startswith("Así dejas fichas solas en tus casillas ")


def test_its_course_opens_in_spanish_and_answers_so():
    course = Course(lessons.loads(TEACHERS))
    course.game.play("13/11 13/8")
    assert course.snapshot["panels"]["lesson"]["feedback"]["text"] == [
        ["Así dejas una ficha sola en tu casilla 11. Inténtalo otra vez."]
    ]


def test_its_worksheet_is_in_spanish_and_says_so():
    sheet = lessons.worksheet(lessons.loads(TEACHERS))
    assert '<html lang="es">' in sheet
    assert "Nombre: " in sheet
    assert "Llevas las blancas." in sheet


def test_a_worksheet_in_another_language_marks_the_teachers_own_words():
    sheet = lessons.worksheet(lessons.loads(TEACHERS), language="en")
    assert '<html lang="en">' in sheet
    assert '<h2 lang="es">1. A salvo' in sheet
    assert "<p>Leave no blot.</p>" in sheet


@pytest.mark.parametrize("answers", [False, True])
def test_the_courses_worksheet_has_no_unmarked_word(answers):
    course = [lesson for lesson in lessons.catalog() if lesson.topic != "strategy"]
    sheet = lessons.worksheet(course, answers=answers, language="en-XA")
    assert re.findall(r"\w*[A-Za-z]{2}\w*", NOTATION.sub("", text_of(sheet))) == []


@pytest.mark.parametrize(
    ("goal", "spanish"),
    [
        (goals.on(20), "No tienes ninguna ficha en tu casilla 20, y hacía falta una."),
        (goals.on(13, 3), "Tienes dos fichas en tu casilla 13, y hacían falta tres."),
        (goals.clear(13), "Aún tienes dos fichas en tu casilla 13."),
        (goals.enter(2), "No has entrado con ninguna ficha, y había que entrar con dos."),
        (goals.bear_off(), "No has sacado ninguna ficha, y había que sacar una."),
        (goals.win(), "Aún te quedan quince fichas por sacar."),
        (~goals.hit(18), "El objetivo era no capturar en tu casilla 18."),
        (
            goals.hit() | goals.make(5),
            "El objetivo era capturar una ficha sola o hacer tu casilla 5.",
        ),
    ],
)
def test_a_shortfall_agrees_in_gender_and_number(goal, spanish):
    lesson = Lesson(id="x", position="white: 13(2)", dice="6-5", goal=goal)
    assert translated(goal.shortfall(lesson.flow.begin()), "es") == spanish


def said_to(typed, **keys):
    attempt = sample("enter").replace(language="es", success="", miss="", **keys).start()
    attempt.write(typed)
    return attempt.feedback


@pytest.mark.parametrize(
    "typed",
    [
        *("11 de 36", "once de treinta y seis", "Once de cada treinta y seis.", "11 entre 36"),
        *("11 sobre 36", "11 partido por 36", "11 de las 36 tiradas", "11 tiradas de 36"),
        *("31 %", "un 31 %", "el 31 por ciento", "treinta y uno por ciento", "¿31%?"),
        *("un treinta y un por ciento", "cerca del 30,6 %", "una probabilidad de 11 entre 36"),
        *("cero coma treinta y uno", "cero punto tres uno", "más o menos 0,31", "11/36avos"),
        *("veintidós de setenta y dos", "veintidos de 72", "31 % de probabilidad", "396/1.296"),
        *("uno menos 25 entre 36", "1 - (5/6) al cuadrado", "1 - 5/6 por 5/6", "1/6 más 5/36"),
        "396 de 1,296",
    ],
)
def test_eleven_in_thirty_six_is_right_as_it_is_typed_or_dictated_in_spanish(typed):
    assert said_to(typed).text == "La respuesta es 11/36, cerca del 30,6\u00a0%."


@pytest.mark.parametrize(
    ("typed", "tone", "start"),
    [
        ("una de cada treinta y seis", "miss", "No es 1/36."),
        ("un uno por ciento", "miss", "No es 1\u00a0%."),
        ("cero coma treinta y dos", "miss", "No es 0,32."),
        ("11 a 25", "note", "Algo como «7 a 2»"),
        ("ni idea", "note", "No se entiende 'ni idea'"),
    ],
)
def test_other_spanish_answers_are_read_as_what_they_say(typed, tone, start):
    feedback = said_to(typed, mistakes=[])
    assert (feedback.tone, feedback.text[: len(start)]) == (tone, start)


def test_a_whole_number_may_have_a_full_stop_between_its_thousands():
    assert said_to("1.296", number=1296, odds=None).tone == "right"


@pytest.mark.parametrize(
    ("old", "new", "spanish"),
    [
        (
            '"2-5"',
            "2-5",
            "El texto: la línea 9, que dice 'dice = 2-5', no es TOML válido. ",
        ),
        ("safe", "saef", "goal: no existe la clave 'saef'. ¿Querías decir 'safe'?"),
        ("6(2)", "6(17)", "línea 6: lección 'A salvo': position: Las blancas tienen 22 fichas"),
    ],
)
def test_a_files_fault_is_english_in_python_and_spanish_for_a_reader(old, new, spanish):
    with pytest.raises(lessons.LessonError, match=r"^The text") as caught:
        lessons.loads(TEACHERS.replace(old, new))
    assert spanish in translated(str(caught.value), "es")


def test_the_checkers_report_is_translated_whole():
    report = lessons.check(lessons.loads(TEACHERS.replace("safe = true", "enter = 3")))
    assert translated(str(report), "es").splitlines() == [
        "error: lección 'a-salvo': no tiene solución: "
        "ninguna jugada legal permite entrar con tres fichas.",
        "Se revisó 1 ejercicio: un error, ningún aviso.",
    ]


def test_a_records_fault_is_translated_with_the_refusal_in_it():
    with pytest.raises(ValueError, match=r"^Line 3: ") as caught:
        Game.loads("Acey-Deucey record 1\nRules: American\nWhite 6-5: in/6")
    assert translated(str(caught.value), "es").startswith(
        "Línea 3: Con un 6 se entra en tu casilla 19"
    )


def test_a_class_list_may_have_spanish_headings():
    code = lessons.Progress.of(lessons.catalog("entry")).code
    found = read_code_list(f"Nombre de usuario;Nombre;Apellidos;Código\nanita;Ana;Ruiz;{code}")
    assert (list(found.progress), found.notes) == (["Ana Ruiz"], [])


def test_a_lesson_made_from_a_game_has_one_id_in_every_language():
    state = lessons.loads(TEACHERS)[0].flow.state
    made = lessons.from_state(state, ["white: 13 8(2) 6"], language="es")
    assert (made.id, made.title) == ("find-the-best-play", "Busca la mejor jugada")
