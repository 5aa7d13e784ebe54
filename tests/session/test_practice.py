"""Practice on top of a course, and the history that every board adds to."""

from acey_widgets import Game, lessons
from acey_widgets.lessons import Kind, Progress, search
from acey_widgets.lessons.format.commands import write_commands
from acey_widgets.session import boards
from acey_widgets.session.modes.exercising import Exercising
from tests.lessons.support import built_in
from tests.session.support import Client


def course(*exercises):
    return Client(
        Game(), panels=lambda viewer: boards.exercising(Exercising(viewer, exercises, Progress()))
    )


def solve(client):
    """Gives the last reply."""
    lesson = client.viewer.mode.exercise
    if lesson.kind is Kind.PREDICT:
        index = [choice.right for choice in lesson.choices].index(True)
        return client.send("lesson.choose", index=index)
    if lesson.kind is Kind.POINT:
        return [client.send("lesson.point", side=s, place=str(p)) for s, p in lesson.answer][-1]
    (moves,) = write_commands(search.solution(lesson).commands)
    return client.send("game.play", text=moves)


def standings(client):
    topics = client.do("practice.mastery")["topics"]
    return {text: standing for topic in topics for text, standing, _ in topic["rows"]}


def test_a_move_refused_in_a_game_is_an_outcome_and_changes_no_snapshot():
    client = Client(Game(position="white: bar 13", turn="white", dice=["5-3"]))
    client.do("game.roll")
    before = client.snapshot
    assert client.send("game.play", text="13/8")["outcomes"] == [["bar-first", False]]
    assert client.send("mode.check", refused="frozen")["outcomes"] == [["freeze", False]]
    assert "outcomes" not in client.send("mode.check", refused="no_checker")
    assert client.snapshot == before


def test_practice_comes_back_to_a_wrong_answer_until_it_is_mastered():
    client = course(built_in("hit-entering"))
    assert client.send("game.play", text="in/22/17")["outcomes"] == [["hit-entering", False]]
    assert standings(client)[lessons.RULES["hit-entering"]] == "missed"
    client.do("practice.open")
    seen = []
    for _ in range(5):
        (skill,) = client.viewer.mode.exercise.teaches
        assert solve(client)["outcomes"] == [[skill, True]]
        panels = client.snapshot["panels"]
        seen.append((skill, panels["practice"]["mastered"], panels["lesson"]["steps"]))
        client.do("lesson.next")
    assert seen[::2] == [
        ("hit-entering", None, "100"),
        ("hit-entering", None, "110"),
        ("hit-entering", lessons.RULES["hit-entering"], "111"),
    ]
    assert standings(client)[lessons.RULES["hit-entering"]] == "mastered"


def test_the_browsers_history_decides_the_first_exercise_in_the_courses_variant():
    client = course(*lessons.catalog("entry", "european"))
    client.do("practice.history", outcomes=[["freeze", False, "a:1"], "junk"])
    client.do("practice.open")
    lesson = client.viewer.mode.exercise
    assert (lesson.teaches, lesson.variant) == (("freeze",), "european")


def test_leaving_practice_restores_the_exercise_its_aids_and_its_progress_code():
    client = course(built_in("hit-puzzle"))
    client.do("game.play", text="in/21")
    options, before, code = client.viewer.options, client.snapshot, client.do("lesson.map")["code"]
    for topic in ("entry", "hitting"):
        client.do("practice.open", topic=topic)
        assert client.viewer.mode.exercise.topic == topic
        client.do("lesson.hint")
        solve(client)
    assert client.viewer.options != options
    client.do("mode.leave")
    assert client.viewer.options == options
    for part in ("position", "dice", "panels", "back"):
        assert client.snapshot[part] == before[part]
    assert client.do("lesson.map")["code"] == code


def test_an_unknown_topic_is_refused_and_leaves_the_sitting_as_it_is():
    client = course(built_in("hit-first"))
    client.do("practice.open")
    lesson = client.viewer.mode.exercise
    assert "nothing to practise" in client.refusal("practice.open", topic="chess")
    assert client.viewer.mode.exercise is lesson


def test_the_finish_offers_practice_and_is_come_back_to():
    client = course(built_in("game-american"))
    client.do("lesson.next")
    client.do("page.pick", button="practice")
    assert client.snapshot["panels"]["practice"]["leave"]
    client.do("mode.leave")
    assert client.snapshot["panels"]["page"]["id"] == "finish"
