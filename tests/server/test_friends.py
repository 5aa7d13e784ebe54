"""Two people at one table, and all that one of them might try against the other."""

import base64
import re
from random import Random

import pytest
import segno

from acey_widgets import Game, Side
from acey_widgets.server import invitation
from acey_widgets.session.protocol.reading import INTENTS
from acey_widgets.session.table import Seat, Table
from tests.server.support import code_of, friends, invite, invited, record_at, seated

RECORD = Game(seed=5).dumps()
FIELDS = {
    "game.roll": {"dice": "6-6"},
    "game.log": {"before": 10**6},
    "game.play": {"text": "in/20"},
    "record.open": {"file": base64.b64encode(RECORD.encode()).decode()},
    "record.resume": {"text": RECORD, "seats": {}},
    "setup.start": {"variant": "european", "players": {"black": "random"}},
    "seating.choose": {"side": "black"},
    "match.resign": {"side": "white"},
    "replay.seek": {"step": 0},
}


def seed_in(record):
    return re.search(r"Seed: (\d+)", record)[1]


def rolls_in(record):
    return re.findall(r"^(?:Opening|White|Black) \d-\d", record, re.MULTILINE)


def play_out(channels, random):
    while any(channel.step(random) for channel in channels):
        pass


def test_the_first_guest_to_sit_plays_from_their_own_side_and_later_ones_watch(server):
    ana = invited(server.visitor())
    assert ana.do("game.roll")["refusal"]["text"] == "Waiting for a second player."
    assert "already" in ana.ask("table.sit", name="Ana")["refused"]
    ben, cy = (server.visitor().open(ana.name) for _ in range(2))
    ben.ask("table.sit", name="  Ben\n")
    assert "Someone else" in cy.ask("table.sit", name="Cy")["refused"]
    assert ana.now()["names"] == {"white": "Ana", "black": "Ben"}
    assert [each.now("tableStatus")["side"] for each in (ana, ben, cy)] == ["white", "black", None]
    assert [each["options"]["flipped"] for each in (ana, ben)] == [False, True]
    assert ana["tableStatus"]["watchers"] == 1


def test_a_seat_survives_a_dropped_connection_and_the_other_sees_the_absence(server):
    ana, ben = friends(server)
    revision = ana.now()["revision"]
    ben.client.close()
    ana.client.wait_for(lambda message: message.get("tableStatus", {}).get("away") == ["black"])
    assert ben.client.open(ana.name)["tableStatus"]["side"] == "black"
    server.visitor().open(ana.name)
    assert ana.now("tableStatus")["away"] == []
    assert ana["snapshot"]["revision"] == revision  # so none of it made a click stale


@pytest.mark.parametrize("hints", [False, True])
def test_no_intent_shows_the_seed_takes_a_roll_back_or_acts_for_another(server, hints):
    ana, ben = friends(server, hints=hints)
    watcher, random = server.visitor().open(ana.name), Random(1)
    for each in (ana, ben, watcher):
        each.client.send(each.name, options={"hand_dice": True, "quick": hints})
    for _ in range(4):
        for _ in range(3):
            assert ana.step(random) or ben.step(random)
        for channel, side in ((ana, "white"), (ben, "black"), (watcher, None)):
            for intent in INTENTS.keys() - ({"match.resign"} if side == "white" else set()):
                before, turn = record_at(server, ana), channel.now()["whyNot"]
                reply = channel.do(intent, **FIELDS.get(intent, {}))
                after = record_at(server, ana)
                assert "failure" not in reply
                assert rolls_in(after)[: len(rolls_in(before))] == rolls_in(before), intent
                assert "by hand" not in after
                assert after == before or (side and not all(turn.values())), intent
                if channel["snapshot"]["back"]:
                    channel.do("mode.leave")
    seed = seed_in(record_at(server, ana))
    for channel in (ana, ben, watcher):
        assert channel.now()["names"] == {"white": "Ana", "black": "Ben"}
        channel.client.get(f"table/{code_of(ana)}")
        assert seed not in "".join(channel.client.heard)
        assert "Seed" not in "".join(channel.client.heard)


def test_the_record_comes_with_the_end_and_a_rematch_has_secret_dice_again(server):
    ana, ben = friends(server)
    play_out([ana, ben], Random(2))
    first = seed_in(record_at(server, ana))
    assert f"Seed: {first}" in ben.do("record.text")["data"]["lines"]
    assert ben.do("review.show")["ok"]
    assert "Black to" in ben.now()["status"]
    assert ben.do("mode.leave")["ok"]
    assert not any(each.do("game.undo")["ok"] for each in (ana, ben))
    assert not ben.do("record.resume", **FIELDS["record.resume"])["ok"]
    assert ben.do("replay.open")["ok"]
    ana.do("match.next")
    assert ana["snapshot"]["phase"] == "over"
    ben.do("mode.leave")
    ben.do("match.next")
    second = seed_in(record_at(server, ana))
    assert (ana.now()["phase"], first != second) == ("opening", True)
    assert not ben.do("record.text")["ok"]
    assert second not in "".join(ana.client.heard + ben.client.heard)


@pytest.mark.parametrize("quick", [False, True])
def test_an_extra_roll_cannot_be_looked_at_and_taken_back(server, quick):
    game = Game(turn="white", dice=["1-2", "6-5"])
    game.roll()
    game.play("in/24 in/23")
    game.name_double(3)
    game.play("in/22(4)")
    ana, _ = seated(server, game)
    ana.client.send(ana.name, options={"quick": quick})
    assert not ana.now()["whyNot"]["undo"]
    ana.do("game.roll")
    assert "dice have been seen" in ana.do("game.undo")["refusal"]["text"]


def test_a_seat_against_the_computer_is_not_shown_the_dice_either(server):
    client = server.visitor()
    table = Table(Game(seed=987654321), {Side.BLACK: Seat.of("novice")})
    code = server.call(lambda: server.site.tables.open(table, {Side.WHITE: client.id}).code)
    channel, random = client.open(f"table:{code}"), Random(3)
    assert all(channel.step(random) for _ in range(12))
    assert not any(channel.do(intent)["ok"] for intent in ("record.text", "replay.open"))
    assert "987654321" not in "".join(client.heard)


def test_the_coach_helps_only_while_both_agree(server):
    game = Game(turn="white", dice=["6-5"])
    game.roll()
    ana, ben = seated(server, game)

    def helped():
        return {ana.do(intent)["ok"] for intent in ("coach.hint", "odds.grid", "review.show")}

    ana.ask("table.hints", wanted=True)
    assert "refused" in server.visitor().open(ana.name).ask("table.hints", wanted=True)
    assert helped() == {False}
    ben.ask("table.hints", wanted=True)
    assert helped() == {True}
    assert ana.do("mode.leave")["ok"]
    assert ana["snapshot"]["panels"]["coach"]["hint"]["options"]
    ben.ask("table.hints", wanted=False)
    assert helped() == {False}
    assert "coach" not in ana["snapshot"]["panels"]


def test_only_the_inviter_closes_a_table_and_not_in_the_middle_of_a_game(server):
    ana, ben = friends(server)
    ana.do("game.roll")
    assert "resign" in ana.ask("table.close")["refused"]
    ana.do("match.resign", side="white")
    assert "Only the player" in ben.ask("table.close")["refused"]
    ana.ask("table.close")
    assert ben.now("ended") == "This table has been closed."
    assert ben.client.get(f"join/{code_of(ana)}").status == 404


def test_a_code_is_read_however_it_is_typed_and_the_lobby_lists_only_ones_own_tables(server):
    ana, ben = friends(server)
    code, lobby = code_of(ana), server.visitor().open("lobby")
    typed = " " + code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert lobby.ask("lobby.find", code=typed)["data"] == f"table/{code}"
    assert lobby.ask("lobby.read")["data"]["tables"] == []
    assert ben.client.open("lobby").ask("lobby.read")["data"]["tables"] == [[code, "Ana", "Ben"]]


@pytest.mark.parametrize(
    "form", [{"variant": "x"}, {"match": 0}, {"match": "3"}, {"variant": "american.x"}, {"name": 1}]
)
def test_a_bad_invitation_is_refused_in_words(server, form):
    assert invite(server.visitor(), **form)["refused"].endswith((".", "?"))


@pytest.mark.parametrize(
    ("settings", "home"),
    [
        ({"prefix": "/user/t/acey/"}, "{origin}/user/t/acey/"),
        ({"public_url": "https://example.org/acey"}, "https://example.org/acey/"),
    ],
)
def test_the_link_and_its_qr_code_lead_to_the_table(serve, settings, home):
    server = serve(settings)
    ana = invited(server.visitor(owner=True))
    card, code = ana.ask("table.invitation")["data"], code_of(ana)
    assert card["link"] == f"{home.format(origin=server.origin)}join/{code}"
    assert card["qr"] == segno.make_qr(card["link"], error="m").svg_data_uri(
        light="#fff", omitsize=True
    )
    assert card["local"] == ("prefix" in settings)
    assert server.visitor().get(f"join/{code}").headers["Location"].endswith(f"/table/{code}")


@pytest.mark.parametrize(
    ("origin", "listens_on", "expected"),
    [
        ("http://127.0.0.1:8866", "0.0.0.0", "http://192.168.1.7:8866"),
        ("http://localhost:8866", "", "http://192.168.1.7:8866"),
        ("http://0.0.0.0:8866", "0.0.0.0", "http://192.168.1.7:8866"),
        ("http://127.0.0.1:8866", "127.0.0.1", "http://127.0.0.1:8866"),
        ("https://hub.example.org", "0.0.0.0", "https://hub.example.org"),
    ],
)
def test_a_link_for_a_phone_has_the_network_address(monkeypatch, origin, listens_on, expected):
    monkeypatch.setattr(invitation.network, "own_addresses", lambda: ("192.168.1.7", "172.17.0.1"))
    assert invitation.reachable_origin(origin, listens_on) == expected
