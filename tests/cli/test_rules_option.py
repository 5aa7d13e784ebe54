"""--variant takes any rules."""

import pytest

from tests.browser import harness
from tests.server.client import Client


def test_acey_play_opens_its_boards_under_the_rules_given(tmp_path):
    with harness.acey(tmp_path, "play", "--variant", "Navy") as server:
        client = Client(f"http://127.0.0.1:{server.port}/")
        assert client.open("board:computer")["snapshot"]["rules"] == "Navy"
        client.close()


def test_a_mistyped_rule_is_named_before_anything_starts(acey, capsys):
    with pytest.raises(SystemExit):
        acey("play", "--variant", "navy.exact_bearoff")
    assert "Did you mean 'exact_bear_off'" in capsys.readouterr().err


def test_a_worksheet_is_set_under_the_rules_given(acey, tmp_path):
    acey("worksheet", "bear-off", "--variant", "navy", "-o", tmp_path / "sheet.html")
    sheet = (tmp_path / "sheet.html").read_text("utf-8")
    assert "(Navy)" in sheet
    assert "(European)" not in sheet
