"""A full server turns new tables away, and keeps its room for those in play."""

from helpers import DUEL, position
from serving import Server, until

from goingup.server.overload import is_busy

TABLE = {"name": "Ann", "settings": {"game": "elevator"}}
ENDLESS = position("eleventh-floor", "R1 S9|P1 S5", options={"turn_limit": 100_000})


def test_a_server_that_is_busy_with_moves_opens_no_more_tables_until_it_is_not(tmp_path):
    def play_a_round():
        for number, move in enumerate(["R1", "P1", "pass", "pass"]):
            players[number % 2].sync().do("move", move=move)

    before = "import goingup.server.overload as c; c.FEWEST_MOVES = 1"
    with Server(
        tmp_path / "data", before=before, busy_percent=1, messages_per_second=9999
    ) as server:
        (code, tokens), (stored, _) = server.rig(ENDLESS, "Ann", "Bo"), server.rig(DUEL, "A", "B")
        players = [server.client(code, token) for token in tokens]
        assert server.http("api/tables", TABLE)[0] == 201
        until(lambda: play_a_round() or server.http("api/tables", TABLE)[0] == 503)
        play_a_round()
        assert server.client(stored).first["code"] == "limit"
        assert server.client(code, tokens[0]).table["you"] == 1
        until(lambda: server.http("api/tables", TABLE)[0] == 201)
    assert server.log.read_text().count("turned away") == 1


def test_a_dip_just_under_the_limit_does_not_open_a_busy_server():
    busy = False
    seen = [busy := is_busy(load, 80, busy) for load in (75, 81, 75, 82, 60, 75)]
    assert seen == [False, True, True, True, False, False]


def test_the_last_sockets_are_kept_for_tables_that_are_open(tmp_path):
    with Server(tmp_path / "data", sockets=10) as server:
        code, token = server.new_table()
        watchers = [server.client(code) for _ in range(9)]
        assert server.http("api/tables", TABLE)[1]["code"] == "limit"
        assert server.client(code, token).table["you"] == 1
        for each in watchers[:2]:
            each.close()
        until(lambda: server.http("api/tables", TABLE)[0] == 201)


def test_a_full_server_lets_in_a_player_whose_slow_clock_is_running(tmp_path):
    with Server(tmp_path / "data", sockets=10) as server:
        slow, (token, _) = server.rig(DUEL, "Ann", "Bo", clock=86_400)
        quick, (other, _) = server.rig(DUEL, "Ann", "Bo")
        code, _ = server.new_table()
        watchers = [server.client(code) for _ in range(9)]
        for hello in ((quick, other), (slow, "x" * 40)):
            assert server.client(*hello).first["code"] == "limit"
            until(lambda: server.http("healthz")[1]["sockets"] == len(watchers))
        assert server.client(slow, token).table["you"] == 1


def test_an_id_of_any_size_is_answered(server):
    client = server.client(*server.new_table())
    client.sent = 10**30
    client.do("ping")
