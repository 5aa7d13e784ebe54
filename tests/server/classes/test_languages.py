"""A class whose teacher and students do not all read the same language."""

import pytest

from tests.server.classes.support import Pupil, Teacher, until
from tests.server.client import Client


class Speaking:
    """The same server, as browsers that are set to one language reach it."""

    def __init__(self, server, language):
        self._server, self._language = server, language

    def visitor(self, **more) -> Client:
        client = self._server.visitor(**more)
        client.headers["Accept-Language"] = self._language
        return client


@pytest.fixture
def spanish(server):
    return Speaking(server, "es-CL,es;q=0.9")


def test_each_student_is_refused_and_seated_in_their_own_language(server, spanish, teacher):
    ana, ben = Pupil(spanish, teacher.code), Pupil(server, teacher.code)
    assert (ana.join(" "), ben.join(" ")) == ("Escribe un nombre.", "Type a name.")
    ana.join("Ana")
    ben.join("Ben")
    teacher.do("round.start", short=True)
    sides = {"White": "las negras", "Black": "las blancas"}
    seats = ben.channel.now("seat"), ana.channel.now("seat")
    assert seats in [
        (f"You play {his}, against Ana.", f"Juegas con {hers}, contra Ben.")
        for his, hers in sides.items()
    ]


def test_a_students_mistake_reaches_each_desk_in_its_own_language(server, spanish, teacher):
    other = Teacher(spanish, teacher.code)
    Pupil(spanish, teacher.code, "Ana").play("in/20 in/22")
    english, translated = (
        t.sees(lambda view: view["mistake"])["mistake"] for t in (teacher, other)
    )
    assert english["words"] == "enter on 20, then enter on 22"
    assert "entra" in translated["words"]
    assert "Waiting" in english["picture"]
    assert "Espera" in translated["picture"]
    assert "Waiting" not in translated["picture"]


def test_wrong_answers_and_the_coachs_reasons_stay_translatable_after_a_restart(server, spanish):
    teacher = Teacher(spanish)
    Pupil(server, teacher.code, "Ben").play("in/20 in/22")
    for command in ("question.ask", "question.show_coach"):
        teacher.do(command, exercise=0)
    before = until(teacher.channel, "view", lambda view: view["poll"]["reasons"])
    server.restart()
    after, english = (Teacher(each, teacher.code).view for each in (spanish, server))
    assert after["mistake"] == before["mistake"] != english["mistake"]
    assert after["poll"]["reasons"] == before["poll"]["reasons"] != english["poll"]["reasons"]


def test_the_results_are_headed_in_the_teachers_language(spanish):
    teacher = Teacher(spanish)
    table = teacher.client.get(f"teach/{teacher.code}/results.csv").text
    assert table.startswith('\ufeff"nombre","ejercicios","resueltos","intentos"')
    assert '"pair resueltos"' in table
