"""The address in a QR code, from tables that the tests make up."""

from types import SimpleNamespace

import pytest

from acey_widgets.server import network
from tests.server.classes.support import Teacher

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tun0": "10.8.0.2",
    "en0": "192.168.1.7",
    "en5": "169.254.0.9",
}
LINUX = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
docker0 00000000 010011AC 0003 0 0 900 00000000 0 0 0
en0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
"""
MAC = """Destination Gateway Flags Netif Expire
default link#17 UCSg tun0
default 192.168.1.1 UGScIg en0
default fe80::%tun0 UGcIg tun0
"""
WINDOWS = """Destino de red  Máscara de red  Puerta de enlace  Interfaz  Métrica
 0.0.0.0 0.0.0.0 172.17.0.9 172.17.0.1 281
 0.0.0.0 0.0.0.0 192.168.1.1 192.168.1.7 35
 0.0.0.0 128.0.0.0 10.8.0.1 10.8.0.2 3
 0.0.0.0 0.0.0.0 10.0.0.1 Predeterminada
"""


@pytest.fixture
def computer(monkeypatch, tmp_path):
    """Its `adapters`, its `netstat`, the `routes` file of Linux, and the time `now`."""
    made = SimpleNamespace(adapters=dict(ADAPTERS), netstat="", routes=tmp_path / "route", now=0)

    def adapters():
        return [
            SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip) for ip in (own, ("::1", 0, 0))])
            for name, own in made.adapters.items()
        ]

    def run(*_, **__):
        return SimpleNamespace(stdout=made.netstat.encode("cp850"))

    monkeypatch.setattr(network, "ifaddr", SimpleNamespace(get_adapters=adapters))
    monkeypatch.setattr(network, "subprocess", SimpleNamespace(run=run))
    monkeypatch.setattr(network, "time", SimpleNamespace(monotonic=lambda: made.now))
    monkeypatch.setattr(network, "_LINUX_ROUTES", made.routes)
    network._addresses_at.cache_clear()
    yield made
    network._addresses_at.cache_clear()


@pytest.mark.parametrize("table", [LINUX, MAC, WINDOWS], ids=["linux", "mac", "windows"])
def test_the_default_routes_address_comes_before_a_vpns_and_a_containers(computer, table):
    if table == LINUX:
        computer.routes.write_text(table)
    else:
        computer.netstat = table
    first, *others = network.own_addresses()
    assert (first, sorted(others)) == ("192.168.1.7", ["10.8.0.2", "172.17.0.1"])


def test_the_teacher_picks_an_address_which_holds_while_the_computer_has_it(computer, server):
    def host():
        teacher.do("class.refresh")
        projector.ask("class.refresh")
        assert projector["invitation"] == teacher.channel["invitation"]
        return projector["invitation"]["home"].split("/")[2].split(":")[0]

    computer.routes.write_text(LINUX)
    vars(server.site.settings)["listens_on"] = "0.0.0.0"  # it still listens on loopback alone
    teacher = Teacher(server)
    projector = teacher.client.open(f"projector:{teacher.code}")
    assert host() == "192.168.1.7"
    assert "no longer has" in teacher.do("class.set_joining", address="example.org")
    teacher.do("class.set_joining", address="10.8.0.2")
    assert host() == "10.8.0.2"
    computer.adapters, computer.now = {"en0": "192.168.5.5"}, 60
    assert host() == "192.168.5.5"
