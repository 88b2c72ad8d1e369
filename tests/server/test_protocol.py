"""The table over real sockets."""

import json
import socket
import subprocess
import sys
import time
from itertools import pairwise

import pytest
from helpers import DUEL, LAST_CARD, ROOT, position
from serving import PATIENCE, Client, Server, until
from websockets.exceptions import ConnectionClosed

from goingup import Game
from goingup.table.jobs import THINKING_SECONDS


def seated(server, start, *names, **settings):
    code, tokens = server.rig(start, *names, **settings)
    return code, *(server.client(code, token) for token in tokens if token)


def test_a_table_is_set_up_joined_and_dealt(server):
    code, token = server.new_table("Eleventh Floor")
    ann, bo = server.client(code, token), server.client(f"{code[:3]} {code[3:]}".lower())
    assert ann.ask("deal")["code"] == "too-few-players"
    bo_token = bo.do("join", name=" Bo ")["token"]
    ann.do("add-bot", level="medium")
    ann.do("reorder", order=[3, 1, 2])
    ann.do("settings", options={"barter": "on", "decks": 3})
    assert "two to four" in ann.table["problem"]
    assert ann.ask("deal")["code"] == "unreadable"
    ann.do("settings", options={"barter": "on"})
    ann.do("deal")
    assert bo.sync().table["names"] == ["Bellhop", "Ann", "Bo"]
    assert (bo.game["seat"], bo.game["board"]["options"]["barter"]) == (2, True)
    assert ann.ask("settings", game="elevator")["code"] == "game-in-progress"
    assert bo_token not in str(server.sql("SELECT * FROM tables"))


def test_forbidden_and_malformed_messages_are_refused_and_change_nothing(server):
    code, ann, bo = seated(server, DUEL, "Ann", "Bo")
    watcher = server.client(code)
    before = server.sql("SELECT * FROM tables WHERE code = ?", code)
    assert bo.ask("move", move="6S")["code"] == "not-your-turn"
    assert bo.ask("preview", move="6S")["code"] == bo.ask("hint")["code"] == "not-your-turn"
    assert watcher.ask("move", move="6S")["code"] == "not-seated"
    for kind, fields in [
        ("add-bot", {"level": "easy"}),
        ("reorder", {"order": [2, 1]}),
        ("settings", {"pace": 1}),
        ("abandon", {}),
        ("remove", {"player": 1}),
        ("cover", {"player": 1, "on": True}),
        ("set-option", {"name": "step", "value": "one"}),
    ]:
        assert bo.ask(kind, **fields)["code"] == "not-host"
    assert bo.ask("deal")["code"] == "game-in-progress"
    assert watcher.ask("join", name="Cy", token="easy to guess")["code"] == "malformed"
    assert server.client(code, "guess").first["code"] == "wrong-token"
    assert ann.ask("move", move="9D")["code"] == "same-colour"
    assert ann.ask("move", move="banana")["code"] == "unreadable"
    assert ann.ask("move", move="6S", version=ann.version + 1)["code"] == "stale"
    assert ann.ask("move", move=6)["code"] == ann.ask("__init__")["code"] == "malformed"
    for text in ("{", "[]", b"{}", "[" * 4000, '{"type": "settings", "pace": NaN}'):
        ann.socket.send(text)
        assert ann.reply()["code"] == "malformed"
    assert server.sql("SELECT * FROM tables WHERE code = ?", code) == before


def test_twin_games_send_a_seat_identical_frames_and_no_record_before_the_end(server):
    streams = []
    for hidden, stock in (("2C 3D", "4C 4D 4S QS"), ("2S 3H", "4H QC 4S QS")):
        start = position("elevator", f"KS 9D|{hidden}|5C 5D", "5H", stock=stock)
        code, ann, bo, cy = seated(server, start, "Ann", "Bo", "Cy")
        watcher = server.client(code)
        for client, move in ((ann, "KS"), (bo, "pass"), (cy, "pass"), (bo, f"give {stock[:2]}")):
            client.wait(lambda client=client: client.game["controls"])
            client.do("move", move=move)
        assert server.http(f"api/tables/{code}/games/1")[0] == 404
        seen = watcher.sync().frames, server.http(f"api/tables/{code}")[1] | {"updated": 0}
        streams.append([json.dumps(seen).replace(code, ""), ann.sync().frames[:-2], code])
    assert streams[0][0] == streams[1][0]
    anns = [json.dumps(frames).replace(code, "") for _, frames, code in streams]
    assert "You drew" in anns[0]
    assert anns[0] == anns[1]


def test_a_token_shown_just_as_its_seat_is_taken_away_does_not_keep_it(server):
    for _ in range(10):
        code, tokens = server.rig(DUEL, "Ann", "Bo")
        ann, line = server.client(code, tokens[0]), server.socket()
        ann.socket.send(json.dumps({"type": "remove", "player": 2}))
        bo = Client(line, code, tokens[1])
        assert ann.reply()["type"] == "ok"
        assert bo.first.get("code") == "wrong-token" or bo.sync().table["you"] is None
        for client in (ann, bo):
            client.close()


def test_two_rematches_at_once_deal_one_game(server):
    code, ann, bo = seated(server, LAST_CARD, "Ann", "Bo", None)
    ann.sync().do("move", move="6S")
    version = bo.sync().version
    for client in (ann, bo):
        client.socket.send(json.dumps({"type": "deal", "version": version}))
    assert sorted(client.reply().get("code", "ok") for client in (ann, bo)) == ["ok", "stale"]
    assert ann.sync().table["number"] == 2
    status, record = server.http(f"api/tables/{code}/games/1")
    assert (status, Game.from_record(json.dumps(record)).places) == (200, [1, 2, 3])


def test_a_game_that_is_ended_early_is_served_once_nobody_plays_it(server):
    code, ann, _ = seated(server, DUEL, "Ann", "Bo")
    ann.move("6S")
    assert server.http(f"api/tables/{code}/games/1")[1]["code"] == "no-such-game"
    ann.do("abandon")
    ann.do("deal")
    record = server.http(f"api/tables/{code}/games/1")[1]
    assert (record["moves"], record["table"]["stopped"]["how"]) == (["play 6S"], "ended")
    assert server.http(f"api/tables/{code}/games/2")[1]["code"] == "no-such-game"


def test_moves_that_are_taken_back_leave_the_database_and_the_record_says_helped(server):
    code, ann = seated(server, position("elevator", "6S 6H|7H 2C", "5H", stock="3C"), "Ann", None)
    ann.move("6S")
    ann.wait(lambda: ann.game["controls"])
    ann.do("take-back")
    ann.move("6S 6H")
    record = server.http(f"api/tables/{code}/games/1")[1]
    assert (record["moves"], record["table"]["helped"]) == (["play 6S 6H"], [0])


def test_the_database_refuses_a_change_at_an_old_version(server):
    code, ann, _ = seated(server, DUEL, "Ann", "Bo")
    server.sql("UPDATE tables SET version = version + 1 WHERE code = ?", code)
    ann.socket.send(json.dumps({"type": "move", "version": ann.version, "move": "6S"}))
    with pytest.raises(ConnectionClosed, match="4408"):
        ann.reply()
    assert server.moves(code) == []


def test_tables_that_a_token_proves_are_listed_however_many_codes_were_wrong(tmp_path):
    with Server(tmp_path / "data", wrong_codes_per_minute=2) as server:
        (mine, token), (other, _) = server.new_table(), server.new_table()
        asked = {"tokens": {other: "", "ZZZZZZ": "a", "XXXXXX": "b", mine: token}}
        for listed, partial in (([other, mine], False), ([mine], True)):
            found = server.http("api/my-tables", asked)[1]
            assert ([each["code"] for each in found["tables"]], found["partial"]) == (
                listed,
                partial,
            )
        assert server.client(other).first["type"] == "table"


def test_other_tables_do_not_wait_for_a_bot_with_a_huge_hand(server):
    rocks = " ".join(f"R{rank}" for rank in [*range(1, 11)] * 3)
    start = position(
        "eleventh-floor", f"P1 P2|{rocks} S1|P3|P4|P5|P6", to_move=1, options={"decks": 3}
    )
    _, ann, _ = seated(server, DUEL, "Ann", "Bo")

    def longest_gap():
        slow, (token, *_) = server.rig(start, "Ann", *[None] * 5)
        query = "UPDATE tables SET roster = replace(roster, 'easy', 'hard') WHERE code = ?"
        server.sql(query, slow)
        replies = [time.monotonic()]
        waiting = server.client(slow, token)
        while waiting.sync().game["version"] == 1:
            ann.do("preview", move="6S")
            replies.append(time.monotonic())
        return max(after - before for before, after in pairwise([*replies, time.monotonic()]))

    # A server that thought in its own process would answer nothing for the whole of that time,
    # every time. A busy machine does so only now and then.
    assert any(longest_gap() < THINKING_SECONDS * 0.9 for _ in range(5))


def test_a_client_that_stops_reading_is_dropped_and_its_table_plays_on(server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann = server.client(code, tokens[0])
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.connect(("127.0.0.1", server.port))
    deaf = server.socket(sock=line, max_queue=1, ping_interval=None)
    deaf.send(json.dumps({"type": "hello", "protocol": 1, "table": code, "token": tokens[1]}))
    ann.wait(lambda: not ann.table["players"][1]["away"])
    for _ in range(20_000):
        ann.do("settings", hints=True)
        ann.frames.clear()
        if ann.table["players"][1]["away"]:
            break
    assert ann.table["players"][1]["away"]
    ann.do("move", move="6S")


def test_the_first_releases_client_takes_a_seat_and_finishes_a_game(server):
    code, token = server.new_table("eleventh-floor", bots=["easy"])
    host = server.client(code, token)
    command = [sys.executable, ROOT / "tests/samples/client-1.py", f"{server.url}#{code}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as example:
        try:
            until(lambda: len(host.sync().table["players"]) == 3)
            host.do("deal")
            host.do("cover", player=1, on=True)
            assert b"You p" in example.communicate(timeout=PATIENCE)[0]  # played, or passed
        finally:
            example.kill()
    assert example.returncode == 0
