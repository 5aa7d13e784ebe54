"""A class of thirty on a real process, whose files may not grow, and which is then killed."""

import re
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace

import psutil
import pytest

from tests.browser.harness import acey, free_port
from tests.server.classes.support import Pupil, Teacher, until
from tests.server.classes.test_class import RIGHT, ask, results
from tests.server.client import Client

pytestmark = [pytest.mark.wide, pytest.mark.skipif(sys.platform != "linux", reason="sets a limit")]


def test_a_commit_that_fails_is_taken_back_and_a_kill_after_the_reveal_loses_no_credit(tmp_path):
    port, database = free_port(), tmp_path / "class.sqlite"
    with ExitStack() as stack:
        process = stack.enter_context(
            acey(tmp_path, "play", "--database", str(database), port=port)
        )
        token = re.search(r"token=(\w+)", process.log)[1]

        def visitor(owner=False, key=""):
            client = Client(f"{process.url}/", token=token * owner, key=key)
            return stack.enter_context(closing(client))

        server = SimpleNamespace(visitor=visitor)
        teacher = Teacher(server)
        pupils = [Pupil(server, teacher.code, f"Student {number}") for number in range(30)]
        notices = teacher.client.open("storage")

        limit = psutil.Process(process.process.pid).rlimit
        usual = limit(psutil.RLIMIT_FSIZE)
        limit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
        assert "could not store" in pupils[0].board.do("game.play", text=RIGHT)["refused"]
        assert "cannot store changes" in notices.now("notice")
        limit(psutil.RLIMIT_FSIZE, usual)

        pupils[1].play(RIGHT)
        ask(teacher)
        for pupil in pupils:
            until(pupil.board, "snapshot", lambda shown: "Your teacher asks" in shown["status"])
            pupil.play(RIGHT)
        teacher.do("question.show_coach")
        teacher.sees(lambda view: view["poll"]["stage"] == "coach")
        process.process.kill()
        process.process.wait()

        stack.enter_context(acey(tmp_path, "play", "--database", str(database), port=port))
        table = results(Teacher(server, teacher.code))
        assert list(table["questions"]) == [1] * 30
        assert list(table.index[table["solved"] > 0]) == ["Student 1"]
