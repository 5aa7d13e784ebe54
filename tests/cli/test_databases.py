"""`acey play` finds a teacher's classes, whichever port is free."""

import socket
import sqlite3
from contextlib import closing

import pytest

from acey_widgets.cli import databases
from tests.browser import harness


@pytest.fixture
def folder(acey, tmp_path):
    (made := tmp_path / "home/jupyter_data_dir/acey-widgets").mkdir()
    return made


def store(path, classes):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE classes (code)")
        database.executemany("INSERT INTO classes VALUES (?)", [[n] for n in range(classes)])


@pytest.mark.parametrize(
    ("stored", "asked", "opened"),
    [
        ([], 8866, 8866),
        ([8866, 8867], 8866, 8866),
        ([8868, 8867], 8866, 8867),
        ([9000], 8866, 8866),
        ([8866, 9000], 9000, 9000),
        ([8866], 8860, 8860),
    ],
)
def test_the_file_goes_by_the_port_that_was_asked_for(folder, stored, asked, opened):
    for port in stored:
        store(folder / f"play-{port}.sqlite", 1)
    assert databases.database_for(asked) == folder / f"play-{opened}.sqlite"


def test_a_file_that_is_in_use_or_damaged_is_not_offered(folder):
    store(folder / "play-8867.sqlite", 1)
    (folder / "play-8868.sqlite").write_text("no database")
    with closing(sqlite3.connect(folder / "play-8867.sqlite")) as other_server:
        other_server.execute("BEGIN EXCLUSIVE")
        assert databases.idle_databases() == {}
        assert databases.database_for(8866).name == "play-8866.sqlite"


def test_with_its_port_busy_it_opens_the_same_file_and_names_the_others(folder, tmp_path):
    port = harness.free_port()
    store(folder / "play-1.sqlite", 2)

    def announcement():
        with harness.acey(tmp_path / "home", "play", port=port) as server:
            return server.log

    usual = announcement()
    with socket.create_server(("127.0.0.1", port)):
        moved = announcement()
    assert f"Port {port} is in use" in moved
    for said in (usual, moved):
        assert f"kept in {folder / f'play-{port}.sqlite'}" in said
        assert f'2 classes. To open it, add: --database "{folder / "play-1.sqlite"}"' in said
        assert said.count("--database") == 1
    assert len({said.partition("token=")[2].split()[0] for said in (usual, moved)}) == 1
