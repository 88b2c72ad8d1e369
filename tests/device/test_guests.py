"""Guests of a table on a device are strangers to its worker."""

from types import SimpleNamespace

import pytest
from bad_messages import check_commands, check_flood, check_hellos
from serving import Client

from goingup.device.worker import guests


def play_to_the_end(*clients):
    while clients[0].sync().game["board"]["places"] is None:
        for client in clients:
            if client.sync().game["controls"]:
                client.do("move", move=client.own.do("hint")["hints"][0]["move"])


@pytest.mark.parametrize("check", [check_commands, check_hellos, check_flood])
def test_a_guest_meets_the_checks_of_a_server(worker, check):
    socket = lambda: worker.socket(guest_at="ZZZZZZ")  # noqa: E731
    check(SimpleNamespace(new_table=worker.new_table, client=worker.guest, socket=socket))


def test_a_guest_reaches_no_other_table_even_with_its_token(worker):
    code, _token = worker.new_table()
    other, token = worker.new_table()
    assert Client(worker.socket(guest_at=code), other, token).first["code"] == "no-such-table"
    for address, body, error in [
        (f"tables/{other}", None, "no-such-table"),
        (f"tables/{other}?code={code}", None, "no-such-table"),
        (f"tables/{other}/games/1", None, "no-such-table"),
        ("my-tables", {"tokens": {code: "", other: token}}, "no-such-table"),
        ("my-tables", {"tokens": {code: "x" * 9000}}, "too-large"),
        ("tables", {"name": "Eve", "settings": {"game": "elevator"}}, "malformed"),
        ("export", {"tokens": {}}, "malformed"),
        *((path, b"{}", "malformed") for path in ("import", "review?seat=0", "replay", "position")),
        ("rule-file", b"", "malformed"),
    ]:
        assert worker.http(address, body, guest_at=code)[1]["code"] == error, address
    assert worker.http(f"tables/{code}?code={other}", guest_at=code)[1]["code"] == code
    assert len(worker.database.tables) == 2


def test_a_guest_plays_a_game_and_then_has_its_record(worker):
    code, ann, ben = worker.table_with("Ben", options={"hand_size": 1})
    for client in (ann, ben):
        client.own = worker.client(code, client.token)  # whose hints are not rationed
    record = f"tables/{code}/games/1"
    assert worker.http(record, guest_at=code)[1]["code"] == "no-such-game"
    play_to_the_end(ann, ben)
    assert worker.http(record, guest_at=code)[1] == worker.http(record)[1]
    assert worker.http(record, guest_at=code)[1]["moves"]
    [listed] = worker.http("my-tables", {"tokens": {code: ben.token}}, guest_at=code)[1]["tables"]
    assert (listed["name"], listed["games"][0]["seat"]) == ("Ben", 1)


def test_a_deleted_table_says_so(worker):
    code, token = worker.new_table()
    del worker.database.tables[code]
    assert worker.guest(code, token).first["code"] == "no-such-table"
    for address, body in [
        (f"tables/{code}", None),
        (f"tables/{code}/games/1", None),
        ("my-tables", {"tokens": {code: token}}),
    ]:
        assert worker.http(address, body, guest_at=code)[1]["code"] == "no-such-table"


def test_silent_connections_make_way_for_a_player(worker):
    code, _ann, ben = worker.table_with("Ben")
    silent = [worker.socket(guest_at=code) for _each in range(guests.MOST_CONNECTIONS + 50)]
    assert worker.guest(code, ben.token).table["you"] == 2
    assert [worker.next_on(each.channel)[0] for each in silent[:52]] == ["end"] * 52
    assert not worker.heard[silent[52].channel]
    ben.do("rename", name="Benny")


def test_only_so_many_guests_connect_at_once(worker, monkeypatch):
    monkeypatch.setattr(guests, "MOST_CONNECTIONS", 3)
    code, token = worker.new_table()
    first, *_others = (worker.guest(code) for _each in range(3))
    assert worker.guest(code).first["code"] == "limit"
    assert worker.client(code, token).table["you"] == 1
    first.close()
    while worker.next_on(first.socket.channel)[0] != "end":
        pass
    assert worker.guest(code).first["type"] == "table"


def test_a_stream_of_strangers_locks_no_player_out(worker, monkeypatch):
    monkeypatch.setattr(guests, "ARRIVALS_PER_MINUTE", 3)
    code, _ann, ben = worker.table_with("Ben")
    assert [worker.guest(code).first.get("code") for _each in range(3)] == [code, code, "too-fast"]
    assert worker.guest(code, ben.token).game["hand"] == ben.game["hand"]


def test_hints_are_rationed_by_seat_however_a_guest_connects(worker, monkeypatch):
    monkeypatch.setattr(guests, "HINTS_PER_MINUTE", 2)
    code, *players = worker.table_with("Ben")
    mover, other = sorted(players, key=lambda each: not each.game["controls"])
    greedy = worker.guest(code, other.token)
    refusals = [greedy.ask("hint")["code"] for _each in range(3)]
    assert refusals == ["not-your-turn", "not-your-turn", "too-fast"]
    replies = [worker.guest(code, mover.token).ask("hint") for _each in range(3)]
    assert [reply.get("code") for reply in replies] == [None, None, "too-fast"]


def test_guests_requests_are_rationed_and_the_hosts_are_not(worker, monkeypatch):
    monkeypatch.setattr(guests, "REQUESTS_PER_MINUTE", 2)
    code, _token = worker.new_table()
    codes = [worker.http(f"tables/{code}", guest_at=code)[1]["code"] for _each in range(3)]
    assert codes == [code, code, "too-fast"]
    assert worker.http(f"tables/{code}")[1]["code"] == code
