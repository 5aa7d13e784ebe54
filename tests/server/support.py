"""Two friends at a table, and a disk that is full."""

from contextlib import contextmanager

from acey_widgets.session.table import Table

TABLES = ("boards", "tables", "codes", "classes", "students")


def invite(client, **form):
    """The lobby's answer."""
    usual = {"name": "Ana", "variant": "american", "short": True}
    return client.open("lobby").ask("lobby.invite", **usual | form)


def invited(client, **form):
    """The inviter's channel at a new table."""
    return client.open(invite(client, **form)["data"].replace("/", ":"))


def code_of(channel):
    return channel.name.removeprefix("table:")


def friends(server, hints=False, **form):
    """Ana's channel as White, and Ben's as Black."""
    ana = invited(server.visitor(), hints=hints, **form)
    ben = server.visitor().open(ana.name)
    assert "refused" not in ben.ask("table.sit", name="Ben", hints=hints)
    return ana, ben


def seated(server, game, **more):
    """As `friends`, at a game that the test has set up."""
    clients = server.visitor(), server.visitor()
    players = {side: each.id for side, each in zip(Table(game).seats, clients, strict=True)}
    code = server.call(lambda: server.site.tables.open(Table(game, **more), players).code)
    return [client.open(f"table:{code}") for client in clients]


def record_at(server, channel):
    """The server's own record of a table's game, with its seed."""
    return server.call(lambda: server.site.tables.get(code_of(channel)).table.game.dumps())


@contextmanager
def full_disk(server):
    """SQLite may add no page, and triggers make every write need some."""
    database = server.site.database
    triggers = [(table, verb) for table in TABLES for verb in ("INSERT", "UPDATE", "DELETE")]
    fill = [
        f"CREATE TEMP TRIGGER {table}_{verb} AFTER {verb} ON {table} "
        "BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END;"
        for table, verb in triggers
    ]
    script = f"CREATE TABLE ballast (bytes); {' '.join(fill)} PRAGMA max_page_count = 1"
    server.call(lambda: database.executescript(script).close())
    yield
    free = " ".join(f"DROP TRIGGER {table}_{verb};" for table, verb in triggers)
    script = f"{free} DROP TABLE ballast; PRAGMA max_page_count = 1000000"
    server.call(lambda: database.executescript(script).close())
