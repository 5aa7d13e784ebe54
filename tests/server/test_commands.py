"""`acey play` and the extension, each as a real process."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from random import Random

import psutil
import pytest

from acey_widgets import Game, Side
from acey_widgets.cli import main
from tests.browser.harness import Server, acey, free_port
from tests.server.client import Client
from tests.server.support import code_of, invited
from tools.environment import ROOT

LESSON = (
    'format = 1\n[[lesson]]\nid = "mine"\ntitle = "My own"\nposition = "white: 20"\ndice = "5-3"\n'
)
LESSON += "goal = { make = 20 }\n"
SHOWN = ("position", "dice", "chain", "phase", "status", "names", "whyNot")


def shown(channel):
    snapshot = channel.now()
    return [snapshot[key] for key in SHOWN], snapshot["panels"].get("match"), channel["options"]


def test_killed_in_mid_chain_it_comes_back_with_every_game_and_leaves_no_process(tmp_path):
    (tmp_path / "mine.toml").write_text(LESSON)
    port, random = free_port(), Random(1)
    with ExitStack() as stack:
        server = stack.enter_context(acey(tmp_path, "play", "mine.toml", port=port))
        one, two = (stack.enter_context(closing(Client(f"{server.url}/"))) for _ in range(2))
        assert "My own" in json.dumps(one.open("board:learn")["snapshot"]["panels"])

        chain = one.open("board:friend")
        game = Game("european", turn="white", dice=["1-2"])
        assert chain.do("record.resume", text=game.dumps(), seats={})["ok"]
        assert all(chain.step(random) for _ in range(5))
        assert [stage["status"] for stage in chain["snapshot"]["chain"]][:2] == ["done", "current"]

        match = one.open("board:computer")
        players = {"white": "human", "black": "expert"}
        match.do("setup.start", variant="american", players=players, match=5)
        match.do("match.resign", side="white")
        match.do("match.next")
        one.send(match.name, options={"show_pips": True})
        while match.now()["phase"] != "confirm" or match["snapshot"]["pips"][Side.BLACK] == 375:
            match.step(random)
        assert match["snapshot"]["panels"]["match"]["score"] == [5, 0, 1]

        ana = invited(one)
        ben = two.open(ana.name)
        ben.ask("table.sit", name="Ben")
        ben.do("match.resign", side="black")
        ben.do("match.next")

        channels = (chain, match, ana, ben)
        before = list(map(shown, channels))
        workers = psutil.Process(server.process.pid).children()
        server.process.kill()
        server.process.wait()
        assert workers
        stack.enter_context(acey(tmp_path, "play", port=port))
        for client in (one, two):
            client.connect()
        assert [shown(each.client.open(each.name)) for each in channels] == before
        assert match.do("game.confirm")["ok"]
        psutil.wait_procs(workers, 1)
        assert not [w for w in workers if w.is_running() and w.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing.toml"], "missing.toml"),
        (["a.toml", "a.toml"], "both have an exercise"),
        (["--database", "a.toml"], "a.toml cannot be used"),
    ],
)
def test_what_cannot_be_served_gets_one_line(tmp_path, monkeypatch, capsys, arguments, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.toml").write_text(LESSON)
    words_given = ["play", "--no-browser", f"--port={free_port()}", *arguments]
    # The browser tests may have left an event loop running on this thread.
    with ThreadPoolExecutor() as elsewhere:
        assert elsewhere.submit(main, words_given).result() == 1
    [line] = capsys.readouterr().err.splitlines()
    assert words in line


def test_a_port_in_use_is_passed_over_and_the_printed_link_makes_the_owner(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with acey(tmp_path, "play", port=port) as server:
            assert f"Port {port} is in use" in server.log
            home = server.log.partition("is at ")[2].split()[0]
            link = server.log.partition("yourself: ")[2].split()[0].removeprefix(home)
            answer = Client(home).get(link)
            cookie, page = (
                answer.headers["Set-Cookie"].partition(";")[0],
                answer.headers["Location"],
            )
            assert Client(home).get(page, Cookie=cookie).status == 200
            assert [Client(home).get(each).status for each in (page, link + "0")] == [403, 403]


def test_under_a_prefix_and_a_token_friends_play_and_never_get_the_token(tmp_path):
    port, token, prefix = free_port(), "0123456789abcdef" * 2, "/user/teacher-1/"
    command = [sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1"]
    command += [f"--port={port}", f"--ServerApp.base_url={prefix}", "--ServerApp.allow_origin=*"]
    command += [f"--IdentityProvider.token={token}", "--ServerApp.allow_unauthenticated_access=0"]
    command += [f"--config={ROOT / 'binder/jupyter_server_config.json'}"]
    with ExitStack() as stack:
        server = stack.enter_context(Server(command, port, home=tmp_path))
        home = f"{server.url}{prefix}acey/"
        owner = stack.enter_context(closing(Client(home, token=token)))
        guest = stack.enter_context(closing(Client(home)))
        assert guest.get().headers["Location"].startswith(f"{prefix}login?")
        assert {guest.get(path).status for path in ("files/page.js", "socket", "join/x")} == {403}

        ana = invited(owner)
        link = ana.ask("table.invitation")["data"]["link"]
        assert link == f"{home}join/{code_of(ana)}"
        page = guest.get(guest.get(link.removeprefix(server.url)).headers["Location"])
        assert (page.status, guest.get("files/page.js").status) == (200, 200)
        assert "Access-Control-Allow-Origin" not in page.headers
        assert guest.get("socket", Origin="http://example.org").status == 403

        def last_activity():
            return json.loads(owner.get(f"{prefix}api/status").text)["last_activity"]

        idle_since = last_activity()
        ben = guest.open(ana.name)
        ben.ask("table.sit", name="Ben")
        assert ben.do("game.roll")["ok"]
        assert last_activity() > idle_since
        for path in ("api/kernels", "api/contents", "api/terminals"):
            assert guest.get(prefix + path).status == 403
        assert guest.get("nope").status == 404
        assert token not in "".join(guest.heard)


def test_installing_the_package_turns_nothing_on():
    assert "shared-data" not in (ROOT / "pyproject.toml").read_text()
    assert 'jupyter_server_config.json "$config"' in (ROOT / "binder/postBuild").read_text()
