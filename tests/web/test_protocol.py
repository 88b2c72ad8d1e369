"""The table over real sockets."""

import json
import socket
import subprocess
import sys

import pytest
from helpers import GAMES, ROOT, position
from serving import DUEL, PATIENCE, RICH, Client, until

from goingup import Game
from goingup.table.lessons import LESSONS

LAST_CARD = position("elevator", "6S|7H|8H 9H", "5H")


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


def test_a_move_sent_twice_happens_once_and_always_gets_a_reply(server):
    code, ann, *_ = seated(server, RICH, "Ann", "Bo", "Cy")
    version = ann.version
    assert [ann.ask("move", move="flip", version=version).get("code") for _ in "ab"] == [
        None,
        "stale",
    ]
    assert server.moves(code) == ["flip"]


def test_somebody_joining_makes_no_move_stale(server):
    code, ann, _ = seated(server, DUEL, "Ann", "Bo")
    version = ann.version
    server.client(code).do("join", name="Late")
    ann.do("move", move="6S", version=version)
    assert server.moves(code) == ["play 6S"]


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
        ("answer-request", {"request": 1, "approve": True}),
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


def test_a_newer_protocol_is_refused_by_name(server):
    newer = server.socket()
    newer.send(json.dumps({"type": "hello", "protocol": 2, "novelty": 1}))
    assert json.loads(newer.recv())["code"] == "wrong-protocol"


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


def test_a_name_alone_never_gets_a_seat_but_the_host_can_give_it(server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann, old, new = (server.client(code, token) for token in (*tokens, None))
    namesake = server.client(code)
    namesake.do("join", name="bo")
    assert (namesake.table["players"][-1]["name"], namesake.game["hand"]) == ("bo 2", [])
    for approve in (False, True):
        new.do("ask-for-seat", player=2)
        assert old.sync().table["requests"] == []
        ann.do(
            "answer-request", request=ann.sync().table["requests"][0]["request"], approve=approve
        )
        assert bool(new.sync().game["hand"]) == approve
    assert (old.sync().table["you"], old.game["hand"]) == (None, [])
    assert server.client(code, tokens[1]).first["code"] == "wrong-token"
    token = next(frame["token"] for frame in new.frames if frame["type"] == "token")
    assert server.client(code, token).game["hand"] == ["2C", "7H", "8H"]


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


def test_the_turn_clock_is_off_until_set_and_then_a_bot_makes_the_move(server):
    code, ann, bo = seated(server, DUEL, "Ann", "Bo")
    assert (ann.table["settings"]["clock"], ann.game["clock"]) == (0, None)
    ann.do("settings", clock=1)
    bo.wait(lambda: bo.game["controls"])
    ann.do("settings", clock=0)
    assert server.moves(code)[0] in ("play 6S", "play KC")


def test_taking_a_seat_back_buys_no_time_on_the_clock(server):
    code, ann, _ = seated(server, DUEL, "Ann", "Bo", clock=1)
    until(lambda: ann.do("cover", player=1, on=False) and server.moves(code))
    assert server.moves(code)[0] in ("play 6S", "play KC")


def test_a_move_does_not_stop_the_host_ending_a_game_but_a_new_deal_does(server):
    _, ann, _ = seated(server, DUEL, "Ann", "Bo")
    version = ann.version
    ann.move("6S")
    ann.do("abandon", version=version)
    ann.do("deal")
    assert ann.ask("abandon", version=version)["code"] == "stale"


def test_when_the_host_leaves_another_person_takes_over(server):
    _, ann, bo = seated(server, DUEL, "Ann", "Bo")
    ann.close()
    bo.wait(lambda: bo.table["host"] == bo.table["you"])
    bo.do("abandon")
    bo.do("remove", player=1)
    bo.do("add-bot", level="easy")
    bo.do("deal")
    assert bo.table["names"] == ["Bo", "Bellhop"]


def test_a_host_who_steps_out_to_send_the_invite_is_host_again_on_return(server):
    code, token = server.new_table()
    bo = server.client(code)
    bo.do("join", name="Bo")
    bo.wait(lambda: bo.table["host"] == 2)
    ann = server.client(code, token)
    ann.wait(lambda: ann.table["host"] == 1)
    assert bo.ask("deal")["code"] == "not-host"


def test_a_rematch_ends_the_cover_of_whoever_is_back(server):
    _, ann, bo = seated(server, LAST_CARD, "Ann", "Bo", None)
    bo.do("cover", player=2, on=True)
    ann.sync().move("6S")
    bo.sync().do("deal")
    assert [player["covered"] for player in bo.table["players"]] == [False] * 3
    assert bo.game["controls"]


def test_two_rematches_at_once_deal_one_game_and_a_latecomer_is_dealt_in(server):
    code, ann, bo = seated(server, LAST_CARD | {"options": {"step": "one"}}, "Ann", "Bo", None)
    late = server.client(code)
    late.do("join", name="Late")
    assert (late.game["seat"], late.game["hand"]) == (None, [])
    ann.sync().do("move", move="6S")
    version = bo.sync().version
    for client in (ann, bo):
        client.socket.send(json.dumps({"type": "deal", "version": version}))
    assert sorted(client.reply().get("code", "ok") for client in (ann, bo)) == ["ok", "stale"]
    table, board = late.sync().table, late.game["board"]
    assert (table["number"], table["names"]) == (2, ["Ann", "Bo", "Bellhop", "Late"])
    assert (board["to_move"], board["options"]["step"], len(late.game["hand"])) == (1, "one", 7)
    assert [player["tally"][:3] for player in table["players"][:2]] == [[1, 0, 0], [0, 1, 0]]
    status, record = server.http(f"api/tables/{code}/games/1")
    assert (status, Game.from_record(json.dumps(record)).places) == (200, [1, 2, 3])


def test_a_bot_plays_out_the_hand_of_someone_who_leaves(server):
    code, ann, bo = seated(server, DUEL, "Ann", "Bo")
    ann.do("remove", player=1)
    bo.wait(lambda: bo.game["controls"])
    assert (bo.table["host"], len(server.moves(code)), ann.sync().game["hand"]) == (2, 1, [])


def test_help_can_be_turned_off(server):
    _, ann, *_ = seated(server, RICH, "Ann", "Bo", "Cy")
    assert ann.do("preview", move="R1 R2")["sum"] == 3
    assert 0 <= ann.do("hint")["hints"][0]["chance"] <= 1
    ann.do("settings", sum_help=False, pile_view=False, hints=False)
    assert "sum" not in ann.do("preview", move="R1 R2")
    assert ann.ask("hint")["code"] == "hints-off"
    assert (ann.game["board"]["pile"], ann.game["board"]["pile_size"]) == (["S9"], 3)
    assert ann.game["controls"]["pass"]["cost"] == "Take the bottom card"


@pytest.mark.parametrize("game", GAMES)
def test_a_guided_hand_follows_its_script_to_a_win(server, game):
    wanted = {"name": "Ann", "settings": {"game": game, "pace": 0}, "lesson": True}
    learner = server.client(*server.http("api/tables", wanted)[1].values())
    assert learner.ask("move", move=learner.game["controls"]["cards"][-1])["code"] == "off-script"
    for _, tip in LESSONS[game].script:
        if tip:
            learner.wait(lambda: learner.game["controls"])
            assert learner.game["lesson"]["tip"] == tip
            learner.do("move", move=learner.game["lesson"]["move"])
    assert learner.game["board"]["places"] == [1, 2]


def test_after_a_lesson_its_table_deals_real_games(server):
    wanted = {"name": "Ann", "settings": {"game": "elevator", "pace": 10}, "lesson": True}
    ann = server.client(*server.http("api/tables", wanted)[1].values())
    ann.do("abandon")
    ann.do("remove", player=2)
    assert ann.ask("deal")["code"] == "too-few-players"
    ann.do("add-bot", level="easy")
    ann.do("settings", options={"hand_size": 10})
    ann.do("deal")
    assert (ann.table["lesson"], ann.game["board"]["hand_sizes"]) == (False, [10, 10])


def test_other_tables_do_not_wait_for_a_bot_with_a_huge_hand(server):
    rocks = " ".join(f"R{rank}" for rank in [*range(1, 11)] * 3)
    start = position(
        "eleventh-floor", f"P1 P2|{rocks} S1|P3|P4|P5|P6", to_move=1, options={"decks": 3}
    )
    slow, (token, *_) = server.rig(start, "Ann", *[None] * 5)
    server.sql("UPDATE tables SET roster = replace(roster, 'easy', 'hard') WHERE code = ?", slow)
    _, ann, _ = seated(server, DUEL, "Ann", "Bo")
    waiting = server.client(slow, token)
    pings = 0
    while waiting.sync().game["version"] == 1:
        pings += ann.do("preview", move="6S")["type"] == "ok"
    # A server that thought in its own process would answer nothing until the bot had moved.
    assert pings >= 2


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


def test_the_example_program_takes_a_seat_and_finishes_a_game(server):
    code, token = server.new_table("eleventh-floor", bots=["easy"])
    host = server.client(code, token)
    command = [sys.executable, ROOT / "examples" / "take_a_seat.py", f"{server.url}#{code}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as example:
        try:
            until(lambda: len(host.sync().table["players"]) == 3)
            host.do("deal")
            host.do("cover", player=1, on=True)
            assert b"You p" in example.communicate(timeout=PATIENCE)[0]  # played, or passed
        finally:
            example.kill()
    assert example.returncode == 0
