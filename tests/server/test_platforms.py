"""What differs on Windows and macOS, with the platform's part faked. See also test_door.py."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import ifaddr
import pytest
from helpers import SAMPLES

from goingup.server.addresses import home_addresses, reachable_urls
from goingup.storage.sqlite import database
from goingup.storage.sqlite.database import DataError, lock_folder, open_database

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"
# Each adapter is its description, its address and its prefix. The first is the one to offer first.
HOMES = {
    "macOS with a virtual machine": [
        ("en0", "192.168.86.20", 24),
        ("bridge100", "192.168.64.1", 24),
    ],
    "macOS with ZeroTier": [("en0", "10.0.0.20", 24), ("feth123", "192.168.191.7", 24)],
    "a phone's hotspot": [(WIFI, "172.20.10.2", 28), ("Tailscale Tunnel", "100.101.1.2", 32)],
    "Windows with a VPN": [(WIFI, "10.0.0.20", 24), ("TAP-Windows Adapter V9", "192.168.9.6", 24)],
    "WireGuard": [("Realtek PCIe GbE", "10.0.0.20", 24), ("WireGuard Tunnel", "192.168.9.6", 24)],
    "a tunnel of unknown make": [("eth0", "172.16.0.9", 24), ("acme0", "192.168.9.6", 32)],
    "a bridge of unknown make": [("eth0", "10.0.0.20", 24), ("acme0", "192.168.9.1", 24)],
    "Wi-Fi beside a cable": [("wlp2s0", "10.0.0.20", 24), ("eth0", "192.168.1.9", 24)],
    "a public address": [("eth1", "172.16.0.9", 24), ("eth0", "100.101.1.2", 10)],
    "Hyper-V, which takes over the real adapter": [
        ("Hyper-V Virtual Ethernet Adapter #2", "192.168.86.20", 24),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
        ("Tailscale Tunnel", "100.101.1.2", 32),
    ],
}


def pretend_adapters(monkeypatch, listed):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, prefix, name)])
        for name, address, prefix in [("lo", "127.0.0.1", 8), *reversed(listed)]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_button_opens_neither_a_vpn_nor_the_internet(monkeypatch):
    pretend_adapters(monkeypatch, [*HOMES["Windows with a VPN"], ("eth0", "9.9.9.20", 24)])
    assert home_addresses() == ["10.0.0.20"]


@pytest.mark.parametrize("home", HOMES)
def test_the_first_invite_is_the_address_that_phones_can_reach(home, monkeypatch):
    pretend_adapters(monkeypatch, HOMES[home])
    wanted = [f"http://{address}:80/" for _, address, _ in HOMES[home]]
    assert reachable_urls("0.0.0.0", 80) == wanted


def test_a_database_on_a_windows_share_opens_a_second_time(tmp_path):
    class OnAShare(type(tmp_path)):
        def resolve(self):
            return PureWindowsPath(f"/{self}")  # here, //a/b is the same file as /a/b

    path = shutil.copy(SAMPLES / "database-1.sqlite3", tmp_path / "odd #1 100%.sqlite3")
    with closing(open_database(OnAShare(path))) as db:
        assert db.execute("SELECT count(*) FROM tables").fetchone() == (1,)


def test_only_a_lock_that_is_held_is_blamed_on_another_server(tmp_path, monkeypatch):
    (tmp_path / "server.lock").write_text("noise" * 100)
    with pytest.raises(DataError, match=r"server\.lock cannot be locked \(file is not a database"):
        lock_folder(tmp_path)
    (tmp_path / "server.lock").unlink()
    with closing(lock_folder(tmp_path)):
        with pytest.raises(DataError, match="Another Going Up server"):
            lock_folder(tmp_path)
        assert [path.name for path in tmp_path.iterdir()] == ["server.lock"]
        # On a drive that has no locks, SQLite calls every file busy.
        connect = sqlite3.connect
        monkeypatch.setattr(
            database.sqlite3, "connect", lambda _, **how: connect(tmp_path / "server.lock", **how)
        )
        with pytest.raises(DataError, match="cannot be locked"):
            lock_folder(tmp_path)


def test_a_commit_goes_through_the_drives_own_cache_on_macos(tmp_path):
    with closing(open_database(tmp_path / "new.sqlite3")) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)
