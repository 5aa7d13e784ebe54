"""Nothing drops a set of rules on its way."""

import json
import pickle

import pytest

from acey_widgets import App, Board, Compare, Game, Replay
from acey_widgets.engine.rules import as_rules
from acey_widgets.session import pages
from tests.server.classes.support import Pupil, Teacher
from tests.server.conftest import serve  # noqa: F401 (a fixture)
from tests.server.support import friends, record_at
from tests.session.support import Client
from tests.worker.test_carrier import Page

pytestmark = pytest.mark.parametrize(
    "rules",
    [as_rules("navy"), as_rules("european.no-freeze_when_home.start_roll-six.scoring-per_checker")],
    ids=["navy", "house"],
)


def in_force(page):
    page.act("rules.form")
    return as_rules(page.heard[-1]["reply"]["data"]["chosen"]["code"])


def test_in_a_record_and_a_pickle(rules):
    game = Game(rules.code)
    assert Game.loads(game.dumps()).rules == pickle.loads(pickle.dumps(game)).rules == rules


def test_through_new_game_and_the_next_game_of_a_match(rules):
    client = Client(Game())
    client.do("setup.start", variant=rules.code, players={}, match=99)
    client.game.resign("black")
    client.do("match.next")
    assert (client.game.rules, client.snapshot["rules"]) == (rules, str(rules))
    assert client.do("setup.form")["rules"]["chosen"]["code"] == rules.code


def test_through_the_editor_after_a_look_at_other_rules(rules):
    client = Client(Game(rules))
    client.do("editor.open")
    client.do("editor.set", variant="american")
    assert client.snapshot["panels"]["editor"]["variants"][rules.code] == str(rules)
    client.do("editor.set", variant=rules.code, position="white: 13")
    client.do("editor.play")
    assert client.game.rules == rules


def test_in_the_widgets(rules):
    board = Board(variant=rules.code)
    board.position = "white: 13"
    assert (board.game.rules, board.variant) == (rules, rules.code)
    assert Replay(board.game).snapshot["rules"] == str(rules)
    board.variant = rules.variant
    assert not board.game.rules.house_rules
    assert Compare(rules=("american", rules.code)).boards[1].game.rules == rules


@pytest.mark.parametrize("page", pages.BOARD_PAGES)
def test_to_each_page_of_an_app(rules, page):
    board = App(variant=rules).board(page)
    assert board._viewer.mode.rules_in_force == rules


@pytest.mark.parametrize("rest", ["page=friend", "position=white:13&dice=6-5", "track=quick"])
def test_in_a_link_and_in_the_link_that_is_copied_from_it(rules, rest):
    page = Page(f"variant={rules.code.upper()}&{rest}")
    assert in_force(page) == in_force(Page(page.link()["data"])) == rules


def test_a_link_with_a_mistyped_rule_opens_nothing(rules):
    assert "no house rule 'exact'" in Page(f"variant={rules.code}.exact").address["problem"]


@pytest.mark.parametrize("query", ["page=learn", "page=computer", "track=quick"])
def test_to_a_static_site(rules, query, tmp_path):
    (tmp_path / pages.RULES_FILE).write_text(rules.code)
    assert in_force(Page(query, str(tmp_path))) == rules


def test_from_a_servers_settings_to_its_boards_and_forms(rules, serve):  # noqa: F811
    visitor = serve({"rules": rules}).visitor()
    assert visitor.open("board:computer")["snapshot"]["rules"] == str(rules)
    lobby = visitor.open("lobby")
    forms = lobby.ask("lobby.read")["data"]["form"]["rules"], lobby.ask("lobby.rules")["data"]
    assert {form["chosen"]["code"] for form in forms} == {rules.code}


def test_to_a_friends_table_and_past_a_restart(rules, serve):  # noqa: F811
    server = serve()
    ana, ben = friends(server, variant=rules.code)
    assert ben["snapshot"]["rules"] == str(rules)
    assert ("a roll with a 6" in json.dumps(ben["tableStatus"])) == (not rules.name)
    server.restart()
    assert Game.loads(record_at(server, ana)).rules == rules


def test_to_a_class_and_past_a_restart(rules, serve):  # noqa: F811
    server = serve()
    code = Teacher(server, track="quick", variant=rules.code).code
    server.restart()
    board = Pupil(server, code, "Ana").board
    assert as_rules(board.do("rules.form")["data"]["chosen"]["code"]) == rules
