"""A class as its teacher and students meet it, over the server's own sockets."""

import io
import json
import shutil
import sqlite3
from base64 import b64encode
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest

from acey_widgets import Game, coach, lessons
from tests.server.classes.support import LESSON_FILE, Pupil, Teacher, until

WRONG, SAME_WRONG, OTHER_WRONG, RIGHT = "in/20 in/22", "in/22 in/20", "in/22/17", "in/20 23/20"
ASKED = Game(position="white: 23; black: 7(2)", turn="white", dice=["5-3"])
ASKED.roll()


def pupils(server, teacher, *names):
    return [Pupil(server, teacher.code, name) for name in names]


def miss(pupil, *plays):
    for play in plays:
        pupil.play(play)
        pupil.do("lesson.retry")


def ask(teacher):
    assert teacher.do("question.use_exercise", exercise=0) is None
    assert teacher.do("question.ask") is None


def results(teacher):
    response = teacher.client.get(f"teach/{teacher.code}/results.csv")
    assert response.status == 200
    return pd.read_csv(io.BytesIO(response.text.encode()), index_col="name")


def resign(pupil):
    table = pupil.open_table()
    assert table.do("match.resign", side=table["tableStatus"]["side"])["ok"]


def test_a_class_is_set_a_track_topics_or_a_file_in_any_encoding(server):
    def titles(**assignment):
        teacher = Teacher(server, **assignment)
        return [each["title"] for each in teacher.channel["exercises"]]

    track = lessons.track("quick", "european")
    assert titles(track="quick", variant="european") == [each.title for each in track]
    topics = lessons.catalog("entry", "american") + lessons.catalog("quiz", "american")
    assert titles(topics=["entry", "quiz"]) == [each.title for each in topics]
    file = 'format = 1\n[[lesson]]\ntitle = "Zoë"\ntask = "Tap."\nanswer = [6]'.encode("utf-16")
    assert titles(file=b64encode(file).decode()) == ["Zoë"]


def test_a_class_with_no_name_takes_its_files_title(server):
    file = b64encode(f'title = "Week 1"\n{LESSON_FILE}'.encode()).decode()
    assert Teacher(server, title="", file=file).view["title"] == "Week 1"
    assert Teacher(server, title="7b", file=file).view["title"] == "7b"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"topics": []}, "Tick at least one topic"),
        ({"topics": [None]}, "topic"),
        ({"track": "fast"}, "track"),
        ({"track": "quick", "variant": 3}, "valid 'variant'"),
        ({"file": b64encode(b"format = 1\n[[lesson]]\ndice = 9").decode()}, "line 2"),
    ],
)
def test_a_class_that_cannot_be_set_is_refused_with_the_cause(teacher, fields, cause):
    assert cause in teacher.open_class(**fields)
    assert len(teacher.client.open("classes")["classes"]) == 1


def test_the_grid_follows_each_student_by_itself(server, teacher):
    ann, bo = pupils(server, teacher, "Ann", "Bo")
    miss(ann, WRONG)
    ann.do("lesson.hint")
    ann.do("mode.check", refused="closed_point")
    ann.play(RIGHT)
    ann.do("lesson.next")
    bo.do("lesson.show")
    view = teacher.sees(lambda view: [any(row["cells"]) for row in view["students"]] == [1, 1])
    assert [(row["name"], row["at"], row["cells"]) for row in view["students"]] == [
        ("Ann", 1, [[True, 2, 1, 1, 0], None, None]),
        ("Bo", 0, [[False, 0, 0, 0, 1], None, None]),
    ]


def test_three_misses_or_three_minutes_are_being_stuck_until_it_is_solved(server, teacher, clock):
    ann, _ = pupils(server, teacher, "Ann", "Bo")
    miss(ann, WRONG, WRONG)
    assert teacher.row("Ann")["stuck"] is None
    ann.do("mode.check", refused="closed_point")
    assert teacher.row("Ann")["stuck"] == "3 wrong or refused tries"
    ann.play(RIGHT)
    clock.seconds += 200
    assert [row["stuck"] for row in teacher.view["students"]] == [None, "3 minutes on it"]


def test_rules_and_wrong_plays_are_ranked_by_students_and_not_by_taps(server, teacher):
    ann, bo, cy = pupils(server, teacher, "Ann", "Bo", "Cy")
    miss(ann, WRONG)
    miss(bo, SAME_WRONG)
    miss(cy, OTHER_WRONG, OTHER_WRONG, OTHER_WRONG)
    for _ in range(9):
        cy.do("mode.check", refused="closed_point")
    view = teacher.view
    assert view["rules"] == [
        [lessons.RULES["no-stack-limit"], 3, 5],
        [lessons.RULES["closed-point"], 1, 9],
    ]
    wrong = view["mistake"]
    assert (wrong["students"], wrong["words"]) == (2, "enter on 20, then enter on 22")
    assert wrong["picture"].count("rotate(") == 2


def test_what_a_browser_has_stored_does_not_count_as_class_work(server, teacher):
    [ann] = pupils(server, teacher, "Ann")
    ann.play(RIGHT)
    marks = ann.snapshot["panels"]["course"]["marks"]
    [bo] = pupils(server, teacher, "Bo")
    bo.do("lesson.restore", marks=marks)
    assert len(marks) == 1
    assert bo.snapshot["panels"]["course"]["marks"] == []


def test_a_reload_keeps_a_place_even_in_the_middle_of_a_play(server, teacher):
    [ann] = pupils(server, teacher, "Ann")
    ann.play("in/20")
    before = ann.snapshot
    ann.client.close()
    teacher.sees(lambda view: view["students"] and not view["students"][0]["here"])
    assert Pupil(server, teacher.code, key=ann.key).snapshot == before
    assert teacher.row("Ann")["here"]


def test_a_name_is_taken_over_only_with_its_rejoin_code(server, teacher):
    [ann] = pupils(server, teacher, "Ann")
    ann.play(RIGHT)
    teacher.do("round.start", short=True)
    table = ann.open_table()
    side = table["tableStatus"]["side"]
    phone = Pupil(server, teacher.code)
    assert "Somebody here has that name" in phone.join(" \uff21NN ")
    assert "not right" in phone.join("Ann", "x")
    code = ann.channel["rejoin"]
    assert code == teacher.row("Ann")["rejoin"]
    assert phone.join("ann", f"{code[:3]}-{code[3:]}".lower()) is None
    assert (phone.channel.now("name"), phone.open_table()["tableStatus"]["side"]) == ("Ann", side)
    assert len(phone.open_board()["snapshot"]["panels"]["course"]["marks"]) == 1
    assert ann.channel.now("name") is None
    assert ann.board["ended"]
    assert ann.client.open(table.name)["tableStatus"]["side"] is None
    teacher.do("student.new_code", student=teacher.row("Ann")["id"])
    assert "not right" in ann.join("Ann", code)


def test_a_question_is_answered_tallied_graded_and_left(server, teacher):
    ann, bo, cy, di = everyone = pupils(server, teacher, "Ann", "Bo", "Cy", "Di")
    ann.play("in/22")
    before = ann.snapshot
    teacher.do("question.edit")
    board = teacher.client.open(f"question:{teacher.code}")
    assert board.do("editor.set", position=str(ASKED.position), dice="5-3")["ok"]
    assert teacher.do("question.ask") is None
    assert ann.snapshot["status"] == "Your teacher asks: how would you play 5-3 for White?"
    best = coach.hint(ASKED).best
    # Two orders of one play that is not the coach's, whichever that is.
    ways = [("in/20 in/22", "in/22 in/20"), ("in/20 23/20", "23/20 in/20")]
    other, same_other = next(each for each in ways if str(best) not in each)
    ann.play(" ".join(map(str, best.steps)))
    bo.play(OTHER_WRONG)
    bo.do("game.undo")
    bo.do("game.undo")
    bo.play(other)
    cy.play(same_other)
    poll = teacher.view["poll"]
    assert (poll["answered"], poll["plays"]) == (3, [])

    teacher.do("question.show_answers")
    assert [(p["students"], p["grade"]) for p in teacher.view["poll"]["plays"]] == [
        (2, None),
        (1, None),
    ]
    teacher.do("question.show_coach")
    poll = teacher.sees(lambda view: view["poll"]["stage"] == "coach")["poll"]
    assert (poll["plays"][0]["students"], poll["plays"][0]["grade"]) == (1, "best")
    assert ann.snapshot["status"] == "You found the coach's play."
    assert len(di.snapshot["marks"]["arrows"]) == len(best.steps)
    assert not di.board.do("game.play", text=RIGHT)["ok"]

    teacher.do("question.end")
    assert all("lesson" in each.snapshot["panels"] for each in everyone)
    assert [ann.snapshot[key] for key in ("position", "dice")] == [
        before["position"],
        before["dice"],
    ]
    assert list(results(teacher)["questions"]) == [1, 1, 1, 0]
    assert results(teacher)["good_answers"]["Ann"] == 1
    assert teacher.row("Bo")["cells"] == [None] * 3


def test_a_question_needs_an_unplayed_roll_and_can_be_set_up_or_suggested(server, teacher):
    board = teacher.client.open(f"question:{teacher.code}")
    assert board.do("game.play", text="in/21")["ok"]
    assert "Part of this roll has been played" in teacher.do("question.ask")
    teacher.do("question.edit")
    board.do("editor.set", position="white: bar; black: 6(2) 5(2)", dice="")
    assert "needs dice" in teacher.do("question.ask")
    board.do("editor.set", dice="6-5")
    assert "cannot be played" in teacher.do("question.ask")
    teacher.client.send(teacher.channel.name, intent="question.suggest", ask=0)
    until(board, "snapshot", lambda snapshot: snapshot["marks"]["caption"])
    assert "on its way" in teacher.do("question.ask")
    until(board, "snapshot", lambda snapshot: not snapshot["marks"]["caption"])
    assert board["snapshot"]["turn"] == "white"
    assert teacher.do("question.ask") is None
    assert "has a question already" in teacher.do("question.ask")


def test_one_press_pairs_everyone_here_and_the_results_come_in(server, teacher):
    *here, away = pupils(server, teacher, "Ann", "Bo", "Cy", "Di")
    away.client.close()
    teacher.sees(lambda view: view["here"] == 3 and len(view["students"]) == 4)
    teacher.do("round.start", short=True)
    [games] = teacher.view["rounds"]
    assert sorted(name for game in games for name in game[:2]) == [
        "Ann",
        "Bo",
        "Cy",
        "The computer",
    ]
    for pupil in here:
        if pupil.channel.now("name") in [game[0] for game in games]:
            resign(pupil)
    view = teacher.sees(lambda view: view["games"] == [2, 2])
    assert [game[2] for game in view["rounds"][0]] == [f"{game[1]} won" for game in games]
    teacher.do("round.end")
    assert [pupil.channel.now("table") for pupil in here] == [None] * 3
    table = results(teacher)
    assert (list(table["games"]), table["wins"].sum()) == ([1, 1, 1, 0], 1)


def test_a_question_interrupts_the_games_and_gives_them_back(server, teacher):
    ann, _ = pupils(server, teacher, "Ann", "Bo")
    teacher.do("round.start", short=False)
    table = ann.channel.now("table")
    ask(teacher)
    assert ann.channel.now("table") is None
    teacher.do("question.end")
    assert ann.channel.now("table") == table is not None


def test_the_results_open_in_pandas_and_a_formula_stays_text(server, teacher):
    odd, zoe = pupils(server, teacher, "=1+1", 'Zoë "Z", jr')
    miss(zoe, WRONG)
    zoe.play(RIGHT)
    table = results(teacher)
    assert list(table.index) == ["'=1+1", 'Zoë "Z", jr']
    assert table[["solved", "pair solved", "pair tries", "six tries"]].values.tolist() == [
        [0, 0, 0, 0],
        [1, 1, 2, 0],
    ]
    assert odd.channel.now("name") == "=1+1"


def test_renaming_removing_and_closing_reach_the_students(server, teacher):
    ann, bo = pupils(server, teacher, "Ann", "Bo")
    key = teacher.row("Ann")["id"]
    assert teacher.do("student.rename", student=key, name="bo") == "Another student is called bo."
    teacher.do("student.rename", student=key, name="Anna")
    assert ann.channel.now("name") == "Anna"
    teacher.do("round.start", short=True)
    assert bo.channel.now("seat").endswith(", against Anna.")
    resign(ann)
    teacher.do("student.remove", student=key)
    assert results(teacher)["wins"].to_dict() == {"Bo": 1}
    assert (ann.channel.now("name"), bo.channel.now("table")) == (None, None)
    teacher.do("class.set_open", is_open=False)
    assert not bo.channel.now("open")
    assert bo.open_board()["ended"]
    assert ann.join("Ann") == "This class is closed."
    teacher.do("class.set_open", is_open=True)
    assert bo.open_board()["snapshot"]


@pytest.mark.parametrize("command", ["student.remove", "class.delete"])
def test_what_is_deleted_is_in_none_of_the_servers_files(server, teacher, command):
    def on_disk():
        folder = server.site.settings.database.parent
        return b"".join(file.read_bytes() for file in folder.iterdir())

    pupil, _ = pupils(server, teacher, "Xanthippe", "Bo")
    miss(pupil, WRONG)
    teacher.do("round.start", short=True)
    assert b"Xanthippe" in on_disk()
    teacher.do(command, student=teacher.row("Xanthippe")["id"])
    assert b"Xanthippe" not in on_disk()
    if command == "class.delete":
        assert teacher.code.encode() not in on_disk()
        assert pupil.channel.now("ended") == "This class is over."
        assert teacher.client.open("classes")["classes"] == []


def test_the_files_of_a_server_that_never_closed_them_hold_the_whole_class(
    serve, server, teacher, tmp_path
):
    ann, bo, _ = pupils(server, teacher, "Ann", "Bo", "Cy")
    miss(ann, WRONG)
    ann.play(RIGHT)
    ann.do("lesson.go", index=2)
    ann.do("game.roll")
    game = ann.snapshot
    teacher.do("round.start", short=True)
    resign(bo)
    ask(teacher)
    bo.play(RIGHT)
    teacher.do("question.show_answers")
    before = teacher.view

    # A copy taken now is what a kill leaves behind.
    database = server.site.settings.database
    shutil.copytree(database.parent, tmp_path / "left")
    again = serve({"database": tmp_path / "left" / database.name})
    ann, bo, _ = (Pupil(again, teacher.code, key=each.key) for each in (ann, bo, _))
    teacher = Teacher(again, teacher.code)
    assert teacher.view == before
    assert bo.snapshot["status"].startswith("Your answer is in")
    teacher.do("question.end")
    assert [ann.snapshot[key] for key in ("dice", "log")] == [game["dice"], game["log"]]


def test_a_class_stored_in_version_1_opens_whole(serve, tmp_path):
    sample = Path(__file__).with_name("samples")
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as old:
        old.executescript((sample / "class-1.sql").read_text("utf-8"))
        [code] = old.execute("SELECT code FROM classes").fetchone()
    view = Teacher(serve({"database": tmp_path / "old.sqlite"}), code).view
    assert [(row["name"], row["cells"][0]) for row in view["students"]] == [
        ("Ann", [True, 2, 0, 0, 0]),
        ("Zoë", None),
    ]
    assert view["mistake"]["words"] == "enter on 20, then enter on 22"
    assert (view["poll"]["stage"], view["poll"]["answered"]) == ("coach", 1)
    assert json.dumps(view["rounds"]).count("Ann won") == 1
    assert len({row["rejoin"] for row in view["students"] if len(row["rejoin"]) == 6}) == 2
