"""A viewer's language changes every word that they are sent, and nothing else."""

import re

import pytest

from acey_widgets import Compare, Course, Demo, Game, Side, lessons, players
from acey_widgets.session import boards
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.saved_table import save_table
from acey_widgets.session.table import Seat
from tests.session.support import Client, lost_by_a_miss, unmarked


def speaker(language, game, *rest):
    client = Client(game, *rest)
    client.viewer.set_language(language)
    return client


def words_of(svg):
    return re.findall(r">([^<>]+)<", svg)


def test_two_people_at_one_table_each_hear_of_the_others_play_in_their_own_language():
    game = Game(dice=["5-2", "6-3"], names={"white": "Ada"})
    ada, rival = speaker("en", game, [Side.WHITE]), speaker("es", game, [Side.BLACK])
    ada.do("game.roll")
    ada.do("game.roll")
    assert ada.snapshot["say"] == "Ada (White) rolls 6-3."
    assert rival.snapshot["say"] == "Ada (Blancas) tira 6-3."
    assert rival.refusal("game.roll") == "No te toca: juega Ada (Blancas)."
    assert rival.snapshot["panels"]["match"]["resign"][0][1] == (
        "Si las negras abandonan, Ada (Blancas) gana la partida y se anota un punto."
    )
    rival.do("match.resign", side="black")
    rival.do("match.next")
    assert ada.snapshot["panels"]["match"]["next"]["note"] == "Black is ready to play again."
    assert rival.snapshot["panels"]["match"]["next"]["note"] == "Falta que acepte Ada (Blancas)."


def test_a_level_is_named_in_the_viewers_language_and_a_users_bot_is_not():
    client = speaker("es", Game())
    own = players.Greedy(players.rule_of_thumb, name="expert")
    client.viewer.seat({Side.WHITE: Seat.of(own), Side.BLACK: Seat.of("expert")})
    assert client.snapshot["names"] == {"white": "Expert", "black": "Experta"}


OPENINGS = {
    "replay": [("replay.open", {}), ("replay.seek", {"step": 2})],
    "review": [("review.show", {}), ("review.retry", {})],
    "verdict": [
        ("review.show", {}),
        ("review.retry", {}),
        ("game.play", {"text": "12/3"}),
    ],
    "hint": [("review.show", {}), ("review.retry", {}), ("coach.hint", {})],
    "editor": [
        ("editor.open", {}),
        ("editor.move", {"side": "white", "source": "6", "target": "bar"}),
    ],
    "drawing": [("sketch.open", {}), ("sketch.mark", {"spot": "13", "start": "white-bar"})],
}


def on_show(client):
    """All but what is new in each snapshot, and the table's own key."""
    text = str({k: v for k, v in client.snapshot.items() if k not in ("revision", "game", "cause")})
    return re.sub(r"\b[0-9a-f]{16}\b", "", text)


@pytest.mark.parametrize("steps", OPENINGS.values(), ids=OPENINGS)
def test_a_switch_midway_shows_what_that_language_would_have_shown_all_along(steps):
    switched, spanish = speaker("en-XA", lost_by_a_miss()), speaker("es", lost_by_a_miss())
    for client in (switched, spanish):
        for intent, fields in steps:
            client.do(intent, **fields)
        client.viewer.refresh()
    assert unmarked(switched.snapshot) == []
    switched.viewer.set_language("es")
    assert on_show(switched) == on_show(spanish)


def test_a_switch_in_an_exercise_keeps_the_attempt_and_rewords_its_feedback():
    def course(viewer):
        return boards.exercising(Exercising(viewer, lessons.catalog("entry"), lessons.Progress()))

    switched, spanish = speaker("en", Game(), Side, course), speaker("es", Game(), Side, course)
    for client in (switched, spanish):
        client.do("lesson.hint")
        client.do("game.roll")
        client.do("game.play", text="in/20 in/22")
        client.viewer.refresh()
    assert switched.snapshot["panels"]["course"] == spanish.snapshot["panels"]["course"]
    switched.viewer.set_language("es")
    assert switched.snapshot["status"] == "¡Resuelto!"
    assert on_show(switched) == on_show(spanish)


def test_what_is_stored_is_the_same_in_every_language():
    def stored(language):
        game = Game("european", seed=4)
        client = speaker(language, game, Side, lambda v: boards.playing(v, front_page=True))
        client.viewer.seat({side: Seat("novice", players.named("novice", 1)) for side in Side})
        for _ in range(30):
            client.do("game.bot")
        assert game.action_count > 30
        panels = client.snapshot["panels"]
        kind, page = panels["record"]["storage"]["kind"], panels["setup"]["page"]
        return client.do("record.text"), save_table(client.viewer.table), kind, page

    assert stored("en") == stored("es")


def test_a_saved_picture_and_a_saved_replay_are_in_the_viewers_language():
    client = speaker("es", lost_by_a_miss())
    client.viewer.set_options(show_pips=True)
    client.do("replay.open")
    client.do("replay.seek", step=1)
    picture, page = client.do("record.picture"), client.do("record.page")
    assert ' lang="es">' in picture
    assert {"Barra", "Casa de las negras", "Las blancas tiran 6-3."} < set(words_of(picture))
    assert "<title>Repetición de acey-deucey: Americana</title>" in page
    client.viewer.set_language("en-XA")
    shown = re.sub(r"<(script|style).*?</\1>", "", client.do("record.page"), flags=re.S)
    assert unmarked(words_of(shown) + words_of(client.do("record.picture"))) == []


@pytest.mark.parametrize(
    "make",
    [
        lambda **given: Course("entry", **given),
        lambda **given: Demo("hitting", **given),
        lambda **given: Compare("white: 4(2) off(13)", dice="6-5", **given),
    ],
)
def test_the_picture_that_a_notebook_stores_has_no_unmarked_word(make):
    picture = make(language="en-XA")._repr_mimebundle_()
    words = words_of((picture[0] if isinstance(picture, tuple) else picture)["image/svg+xml"])
    assert len(words) > 24
    assert unmarked(words) == []
