"""Each limit that docs/behaviour.md states, on a server of the test's own."""

import sqlite3
import time
from pathlib import Path

import pytest
from websocket import WebSocketBadStatusException

from acey_widgets.server import codes
from acey_widgets.server.database import open_database
from acey_widgets.server.limits import Limits, Rate
from tests.server.client import PATIENCE_SECONDS, Closed
from tests.server.support import code_of, friends, invite, invited

NEVER_AGAIN = 1e-6


@pytest.mark.parametrize("origin", ["http://example.org", "http://127.0.0.1:1", "null"])
def test_another_site_gets_neither_a_socket_nor_a_page(server, origin):
    with pytest.raises(WebSocketBadStatusException, match="403"):
        server.visitor().connect(origin)
    assert server.visitor(owner=True).get(Origin=origin).status == 403


@pytest.mark.parametrize(
    "path",
    [
        *("api", "api/kernels", "api/contents", "api/sessions", "api/terminals", "terminals/1"),
        *("lab", "tree", "login", "metrics", "static/favicon.ico", "files/x.txt", "files/no.js"),
        *("files/../__init__.py", "files/..%2fserver%2fsite.js", "voila/render/x.ipynb"),
    ],
)
def test_alone_it_has_no_route_to_kernels_files_or_terminals_even_for_the_owner(server, path):
    owner = server.visitor(owner=True)
    assert owner.get(path).status == 404
    assert owner.get(path, "POST").status in (403, 405)


def test_the_cookie_is_out_of_scripts_reach_and_the_token_leaves_the_address(server):
    visitor = server.visitor()
    cookie = visitor.get().headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Lax" in cookie
    assert visitor.get(f"?token={server.owner_token}&a=1").headers["Location"] == "/?a=1"
    assert "isOwner&quot;:false" in visitor.get("?a=1").text


@pytest.mark.parametrize(
    ("settings", "headers", "variables", "secure"),
    [
        ({}, {}, {}, False),
        ({"public_url": "http://example.org/"}, {"X-Forwarded-Proto": "http"}, {}, False),
        ({"public_url": "https://example.org/"}, {}, {}, True),
        ({}, {"X-Forwarded-Proto": "https,http"}, {}, True),
        ({}, {"Forwarded": 'for=192.0.2.1;proto="https"'}, {}, True),
        ({}, {}, {"BINDER_LAUNCH_HOST": "https://example.org/"}, True),
        ({}, {}, {"JUPYTERHUB_PUBLIC_URL": "https://example.org/user/kim/"}, True),
    ],
)
def test_every_cookie_is_secure_just_when_the_public_address_is_https(
    serve, monkeypatch, settings, headers, variables, secure
):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    response = serve(settings).visitor(owner=True).get("?language=es", **headers)
    cookies = response.headers.get_all("Set-Cookie")
    assert {each.partition("-")[0] for each in cookies} == {"acey", "username"}
    assert {"; Secure" in each for each in cookies} == {secure}


def test_a_large_message_is_refused_in_words_and_a_huge_one_ends_the_connection(server):
    board = server.visitor().open("board:friend")
    assert "64 kB" in board.do("record.open", file="A" * 70_000)["refused"]
    assert board.do("game.roll")["ok"]
    with pytest.raises((Closed, ConnectionError)):
        board.do("record.open", file="A" * 130_000)


@pytest.mark.parametrize("text", ["{", "[]", "[" * 50_000, b"\xff"], ids=range(4))
def test_what_is_no_message_ends_the_connection_and_nothing_else(server, text):
    client = server.visitor().connect()
    client.socket.send(text, 2 if isinstance(text, bytes) else 1)
    with pytest.raises(Closed, match="could not read"):
        client.catch_up()
    assert client.connect().open("board:friend").do("game.roll")["ok"]


def test_odd_messages_change_nothing(server):
    client = server.visitor()
    assert client.open("board:nope")["ended"] == "There is no such board."
    assert "does not know" in client.open("nope")["ended"]
    board = client.open("board:friend")
    before = dict(board["options"])
    for options in ({"speed": float("nan"), "flipped": 1, "nope": True}, [], {"speed": True}):
        client.send(board.name, options=options)
    assert "does not understand" in board.ask([])["refused"]
    assert board.now("options") == before


def test_a_flood_shuts_out_that_visitor_alone(serve):
    server = serve(messages=Rate(20, NEVER_AGAIN))
    flood = server.visitor().connect()
    for _ in range(19):
        flood.catch_up()
    with pytest.raises(Closed, match="too fast"):
        [flood.catch_up() for _ in range(3)]
    with pytest.raises(Closed, match="too fast"):
        flood.connect().catch_up()
    server.visitor().connect().catch_up()


def test_a_browser_that_does_not_read_is_cut_off(serve):
    server = serve(unsent_bytes=100_000)
    client = server.visitor().connect()
    for _ in range(10_000):
        client.send("board:friend", open=True)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.call(lambda: any(each.ws_connection for each in server.site.connections)):
        assert time.monotonic() < deadline
    with pytest.raises((Closed, ConnectionError)):
        client.catch_up()


def test_tabs_connections_channels_and_boards_are_limited(serve):
    server = serve(connections=3, connections_per_visitor=2, channels_per_connection=2, boards=3)
    first = server.visitor()
    assert [first.open(f"board:{page}")["ended"] for page in ("friend", "computer")] == [None] * 2
    assert "too many boards" in first.open("lobby")["ended"]
    server.visitor(key=first.key).connect().catch_up()
    with pytest.raises(Closed, match="too many tabs"):
        server.visitor(key=first.key).connect().wait_for(bool)
    second = server.visitor()
    assert second.open("board:friend")["snapshot"]
    assert "full" in second.open("board:computer")["ended"]
    with pytest.raises(Closed, match="full"):
        server.visitor().connect().wait_for(bool)
    server.visitor(owner=True).connect().catch_up()


def test_boards_that_nobody_has_open_leave_memory_and_come_back_from_the_database(serve):
    server = serve(idle_boards=0)
    client = server.visitor()
    board = client.open("board:friend")
    board.do("game.roll")
    dice = board["snapshot"]["dice"]
    client.send(board.name, close=True)
    client.catch_up()
    server.call(server.site.sweep)
    assert len(server.site.boards) == 0
    assert client.open("board:friend")["snapshot"]["dice"] == dice
    assert server.visitor().open("board:friend")["snapshot"]["phase"] == "opening"


def test_old_boards_and_tables_are_deleted(serve):
    server = serve(table_days=0, stored_boards=1)
    ana, _ = friends(server)
    for _ in range(3):
        server.visitor().open("board:friend").do("game.roll")
    server.call(server.site.sweep)
    assert ana.now("ended") == "This table has been closed."
    count = "SELECT count(*) FROM boards"
    assert server.call(lambda: server.site.database.execute(count).fetchone()) == (1,)


@pytest.mark.parametrize(
    ("limit", "same_visitor", "words"),
    [
        ({"tables": 2}, False, "limit of 2 tables"),
        ({"tables_per_visitor": 2}, True, "You have 2 tables"),
        ({"new_tables_per_address": Rate(2, NEVER_AGAIN)}, False, "from your network"),
    ],
)
def test_tables_are_limited(serve, limit, same_visitor, words):
    server = serve(**limit)
    one = server.visitor()
    answers = [invite(one if same_visitor else server.visitor()) for _ in range(3)]
    assert ["data" in each for each in answers] == [True, True, False]
    assert words in answers[2]["refused"]


def test_watchers_are_limited_and_players_still_get_in(serve):
    server = serve(watchers=1)
    ana, ben = friends(server)
    assert server.visitor().open(ana.name)["snapshot"]
    assert "limit of 1" in server.visitor().open(ana.name)["ended"]
    assert ben.client.connect().open(ana.name)["snapshot"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("x" * 25, "at most 24"),
        ("a\u202eb", "invisible"),
        ("a\0", "invisible"),
        ("\ud800", "invis"),
    ],
    ids=range(4),
)
def test_a_name_that_is_too_long_or_hides_something_is_refused(server, name, words):
    assert words in invite(server.visitor(), name=name)["refused"]


@pytest.mark.parametrize("name", ["=1+1", '<b>"Zoë"</b> & \'', "White 3-1: in/22", "👩‍👧 علی"])
def test_a_name_stays_as_it_was_typed_across_a_restart(server, name):
    ana = invited(server.visitor(), name=name)
    server.restart()
    assert ana.client.connect().open(ana.name)["snapshot"]["names"] == {"white": name}


@pytest.mark.parametrize("limit", ["wrong_codes_per_address", "wrong_codes"])
def test_guessing_stops_even_with_fresh_cookies_but_a_seat_is_still_reached(serve, limit):
    server = serve(**{limit: Rate(3, NEVER_AGAIN)})
    ana = invited(server.visitor())
    assert server.visitor().get("join/AAAA-AAAA").status == 404
    assert "No game" in server.visitor().open("table:AAAA-AAAB")["ended"]
    assert "No game" in server.visitor().open("lobby").ask("lobby.find", code="x")["refused"]
    assert server.visitor().get(f"join/{code_of(ana)}").status == 429
    assert "Too many" in server.visitor().open(ana.name)["ended"]
    assert ana.client.connect().open(ana.name)["snapshot"]


def test_thirty_join_from_one_address_with_two_slips_each_beside_one_who_keeps_guessing(server):
    code, guesser = code_of(invited(server.visitor())), server.visitor()
    assert [guesser.get(f"join/{n}").status for n in range(40)].count(404) in (10, 11)
    for student in (server.visitor() for _ in range(30)):
        assert [student.get(f"join/{each}").status for each in "xy"] == [404, 404]
        assert student.get(f"join/{code}").status == 302


def test_a_day_of_guessing_at_a_full_server_has_less_than_one_chance_in_ten_thousand():
    limits = Limits()
    guesses = limits.wrong_codes.burst + limits.wrong_codes.per_second * 86400
    assert guesses * (limits.tables + 100) / len(codes.LETTERS) ** codes.LENGTH < 1e-4


def test_strangers_get_in_only_while_the_owner_has_a_table_open(serve):
    server = serve({"is_public": False})
    stranger = server.visitor()
    paths = ("", "files/page.js", "join/AAAA-AAAA", "table/AAAA-AAAA", "socket")
    assert {stranger.get(path).status for path in paths} == {403}
    owner = invited(server.visitor(owner=True))
    assert stranger.get().status == 200
    own = invited(stranger)
    owner.ask("table.close")
    assert stranger.get().status == 403
    server.call(server.site.sweep)
    with pytest.raises(Closed, match="No class or game is open"):
        own.now()


def test_strangers_are_shut_out_again_when_the_owners_table_is_left_alone(serve):
    server = serve({"is_public": False}, guest_hours=1)
    invited(server.visitor(owner=True))
    age = "UPDATE tables SET changed = ?", (time.time() - 3601,)
    server.call(lambda: server.site.database.execute(*age).close())
    assert server.visitor().get().status == 403


def test_a_database_that_is_busy_newer_or_no_database_is_left_alone(tmp_path):
    busy, newer, other = (Path(tmp_path, name) for name in "abc")
    held = open_database(busy)
    (made := sqlite3.connect(newer)).execute("PRAGMA user_version = 3")
    made.close()
    other.write_text("My notes. " * 100)
    for path, words in ((busy, "Another server"), (newer, "newer"), (other, "cannot be used")):
        with pytest.raises(OSError, match=words):
            open_database(path)
    held.close()
    assert other.read_text() == "My notes. " * 100
