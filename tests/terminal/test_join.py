"""`goingup join`, as a process of its own, against a real server."""

import json
import pickle
import random
import re
import signal
import socket
import subprocess
from contextlib import contextmanager

import pytest
from helpers import COMMAND, DEADLOCK, DUEL, deadlock_moves, goingup, position
from serving import PATIENCE, Server, until

from goingup import FormatError, Game, bots
from goingup.formats.record import Record
from goingup.game.game import replay
from goingup.terminal.links import Link, read_link

# It keeps each view that it is given, and makes offers where it may.
RECORDER = """
import pickle
from goingup import bots

def choose(view, rng):
    with open(__file__ + ".views", "ab") as file:
        pickle.dump(view, file)
    offer = f"offer {(view.seat + 1) % view.players} {view.hand and view.hand[0]} for ??"
    if not view.offers_made and view.turns < 9 and offer in view.legal_moves:
        return offer
    return bots.get("smart")(view, rng)
"""


@contextmanager
def joined(folder, *arguments, source=RECORDER):
    (folder / "mine.py").write_text(source)
    command = [*COMMAND, "join", *arguments, "--bot", "mine.py:choose"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=folder, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def ended(process):
    out, errors = process.communicate(timeout=PATIENCE)
    assert "Traceback" not in errors
    return process.returncode, out, errors


def views_given(folder):
    with (folder / "mine.py.views").open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)


def true_views(record, seat):
    return [game.view(seat) for game in replay(record) if game.to_move == seat]


def assert_same(given, true):
    assert [view.to_dict() for view in given] == [view.to_dict() for view in true]
    for pair in zip(given, true, strict=True):
        one, other = (
            (v.legal_moves[:50], Game.from_view(v, random.Random(0)).position()) for v in pair
        )
        assert one == other
    one, other = (bots.hint(v[-1], random.Random(0), simulations=4) for v in (given, true))
    assert one == other


def finished_record(server, code, number):
    status, data = server.http(f"api/tables/{code}/games/{number}")
    assert status == 200
    return Record(data["opening"], data["moves"])


def test_the_bot_gets_the_servers_own_views_in_all_three_games(server, tmp_path):
    code, token = server.new_table(bots=["medium"], pile_view=False, counting=True)
    host = server.client(code, token)
    host.do("cover", player=1, on=True)
    games = [
        ("elevator", {"hand_size": 4}),
        ("eleventh-floor", {"barter": True, "party": True, "turn_limit": 24}),
        ("elevator-buttons", {"turn_limit": 15}),
    ]
    with joined(tmp_path, f"<{server.url}#{code.lower()}>.", "--games", "3") as bot:
        host.wait(lambda: len(host.table["players"]) == 3)
        assert host.table["players"][2]["name"] == "mine"
        for number, (game, options) in enumerate(games, 1):
            host.do("settings", game=game, options=options)
            host.do("deal")
            host.wait(lambda n=number: host.game["number"] == n and host.game["board"]["places"])
        status, out, errors = ended(bot)
    assert (status, errors) == (0, "")
    assert re.findall(r"Game (\d) is over: \d\w\w of 3", out) == ["1", "2", "3"]
    assert len(host.sync().table["players"]) == 2
    given = list(views_given(tmp_path))
    for number, (game, _) in enumerate(games, 1):
        true = true_views(finished_record(server, code, number), 2)
        assert_same([view for view in given if view.game == game], true)
    assert any(event.kind == "offered" for view in given for event in view.events)


def test_it_agrees_to_a_draw_and_counts_that_game(server, tmp_path):
    code, tokens = server.rig(DEADLOCK, "Ann", "Bo")
    people = [server.client(code, token) for token in tokens]
    for number, move in enumerate(deadlock_moves()):
        people[number % 2].sync().move(move)
    people[0].sync().do("draw", agree=True)
    with joined(tmp_path, f"{server.url}#seat/{code}/{tokens[1]}", "--games", "1") as bot:
        status, out, errors = ended(bot)
    assert (status, errors) == (0, "")
    assert "Game 1 is over, with no places: it is a draw." in out


@pytest.mark.slow
def test_it_outlasts_a_restart_of_the_server(tmp_path):
    with Server(tmp_path / "data") as server:
        code, (anns, bos) = server.rig(DUEL, "Ann", "Bo")
        with joined(tmp_path, f"{server.url}#seat/{code}/{anns}", "--games", "1") as bot:
            until(lambda: server.moves(code))
            server.kill()
            server.start()
            server.client(code, bos).do("cover", player=2, on=True)
            status, out, errors = ended(bot)
        true = true_views(finished_record(server, code, 1), 0)
    assert (status, errors) == (0, "")
    assert "The connection is lost" in out
    assert len(re.findall(r"^You (?:played|passed|gave)", out, re.MULTILINE)) == len(true) > 1
    assert_same(list(views_given(tmp_path)), true)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return 1 / 0", "mine.py:choose failed: ZeroDivisionError at line 2"),
        pytest.param("return '9d'", "(same-colour). play 9D: ", marks=pytest.mark.slow),
        pytest.param("return None", "must return a move, not null", marks=pytest.mark.slow),
    ],
)
def test_a_faulty_bot_hands_its_seat_over_and_can_take_it_back(server, tmp_path, body, said):
    code, (anns, bos) = server.rig(DUEL, "Ann", "Bo")
    bo, link = server.client(code, bos), f"{server.url}#seat/{code}/{anns}"
    with joined(tmp_path, link, source=f"def choose(view, rng):\n    {body}") as bot:
        status, out, errors = ended(bot)
    assert status == 1
    assert said in errors
    assert out.split()[-1] == link
    bo.wait(lambda: bo.game["controls"])
    assert bo.sync().table["players"][0]["covered"]
    with joined(tmp_path, link) as bot:
        bo.wait(lambda: not bo.table["players"][0]["covered"])
        assert "Seated" in bot.stdout.readline()
        assert "Going up from" in bot.stdout.readline()
        bot.send_signal(signal.SIGTERM)
        assert ended(bot)[0] == 130
    assert bo.sync().table["players"][0]["covered"]


@pytest.mark.slow
def test_a_move_taken_back_is_forgotten_and_a_shared_device_is_lifted(server, tmp_path):
    start = position("elevator", "6S 9D KC|7H 8H 2C|3D 4D", "5H", stock="3C 4C 5C 6C")
    code, (anns, _) = server.rig(start, "Ann", "+Bo", None, pace=0.4)
    ann = server.client(code, anns)
    with joined(tmp_path, f"{server.url}#seat/{code}/{anns}", "--games", "1") as bot:
        until(lambda: len(server.moves(code)) >= 4)
        ann.sync().do("take-back")
        ann.do("settings", pace=0)
        assert ended(bot)[0] == 0
    record = finished_record(server, code, 1)
    given = [json.dumps(view.to_dict()) for view in views_given(tmp_path)]
    for seat in (0, 1):
        assert all(json.dumps(view.to_dict()) in given for view in true_views(record, seat))


@pytest.mark.slow
@pytest.mark.parametrize("removed", [True, False])
def test_in_a_lobby_it_leaves_when_stopped_and_stops_when_removed(server, tmp_path, removed):
    code, token = server.new_table()
    host = server.client(code, token)
    with joined(tmp_path, code[:3], code[3:], "--server", server.url, "--name", "Zoë") as bot:
        assert bot.stdout.readline() == f"Seated at {code} as Zoë. Waiting for a deal.\n"
        if removed:
            host.do("remove", player=2)
        else:
            bot.send_signal(signal.SIGINT)
        status, _, errors = ended(bot)
    assert (status, "removed you" in errors) == (1 if removed else 130, removed)
    assert len(host.sync().table["players"]) == 1


@pytest.mark.slow
def test_each_way_of_not_getting_in_names_its_cause(server):
    code, _ = server.new_table(locked=True)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for link, bot, said in [
            (f"{server.url}#{code}", "smart", "This table is locked"),
            (f"{server.url}#{code}", "smrt", "Did you mean smart?"),
            (f"{server.url}#{code}", "nowhere.py:f", "cannot be read"),
            (f"{server.url}#seat/{code}/secret", "smart", "no longer have a seat"),
            (f"{server.url}#ZZZZZZ", "smart", "no table with that code"),
            (f"{server.url}elsewhere/#{code}", "smart", "not a Going Up server"),
            (f"127.0.0.1:{deaf.getsockname()[1]}/#{code}", "smart", "Connection refused"),
        ]:
            done = goingup("join", link, "--bot", bot)
            assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
            assert said in done.stderr
            assert "secret" not in done.stderr


def test_only_the_mover_is_sent_a_view(server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann, bo, watcher = (server.client(code, token) for token in (*tokens, None))
    assert [each.ask("view")["code"] for each in (bo, watcher)] == ["not-your-turn", "not-seated"]
    reply = ann.do("view")
    assert [fact["cards"] for fact in reply["facts"]] == [["6S", "9D", "KC"], [], ["5H"]]
    assert not re.search("7H|8H|[2-6]C", json.dumps(reply))
    assert [len(ann.do("view", since=n)["facts"]) for n in (2, 10**15, -1)] == [1, 0, 3]


HOME = "http://127.0.0.1:9/"


@pytest.mark.parametrize(
    ("typed", "site", "token"),
    [
        ("bcd fgh", HOME, None),
        ("\ufeff#BCD-FGH\r\n", HOME, None),
        ("“http://192.168.1.5:8011/#bcdfgh”.", "http://192.168.1.5:8011/", None),
        ("192.168.1.5:8011#BCD%20FGH", "http://192.168.1.5:8011/", None),
        ("HTTP://[::1]:8011/index.html?from=chat#watch/BCDFGH", "http://[::1]:8011/", None),
        ("[::1]:8011/#BCDFGH", "http://[::1]:8011/", None),
        ("cards.example/up#Seat/bcdfgh/a-B_c).", "https://cards.example/up/", "a-B_c"),
        ("https://cards.example/%23seat/BCDFGH/x", "https://cards.example/", "x"),
    ],
)
def test_links_are_read_as_they_really_arrive(typed, site, token):
    assert read_link(typed, HOME) == Link(site, "BCDFGH", token)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("http://cards.example/", "names no table"),
        ("BCD", "six letters"),
        ("http://cards.example/#replay/BCDFGH/1", "not to a table"),
        ("http://cards.example/#seat/BCDFGH", "cut off"),
        ("http://cards.example/#seat/BCDFG/secret", "six letters"),
        ("ftp://cards.example/#seat/BCDFGH/secret", "not a server's address"),
        ("http://cards.example:port/#BCDFGH", "not a server's address"),
        ("B" * 3000, "too long"),
    ],
)
def test_a_bad_link_is_refused_without_being_repeated(typed, said):
    with pytest.raises(FormatError, match=said) as caught:
        read_link(typed, HOME)
    assert "secret" not in str(caught.value)
