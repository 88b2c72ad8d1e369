"""One suite for the protocol, run against a server and against a browser's worker."""

import json

import pytest
from bad_messages import check_commands, check_hellos, check_requests
from browsing import Visit
from helpers import GAMES, SAMPLES, position
from serving import Server
from sites import Device, play_out

from goingup import Game

pytestmark = pytest.mark.site


@pytest.fixture(scope="module", params=["server", "device"])
def home(request, site, browser, tmp_path_factory):
    data = tmp_path_factory.mktemp("homes") / "data"
    with Server(data, "--site", site, messages_per_second=1000) as server:
        if request.param == "server":
            yield server
        else:
            me = Visit(browser, server.url, "")
            yield Device(me.page)
            me.page.context.close()
            assert me.errors == []


def two_people(home):
    code, token = home.new_table()
    ann, bo = home.client(code, token), home.client(code)
    bo.do("join", name="Bo")
    ann.sync().do("deal")
    bo.wait(lambda: bo.game)
    return code, token, *((ann, bo) if ann.game["controls"] else (bo, ann))


def test_a_move_is_told_to_all_and_each_sees_only_their_own_hand(home):
    code, _, mover, other = two_people(home)
    watcher = home.client(code)
    hint = mover.do("hint")["hints"][0]["move"]
    assert mover.do("preview", move=hint)["problem"] is None
    mover.do("move", move=hint)
    for each in (other, watcher):
        each.wait(lambda each=each: each.version == mover.version)
        assert each.game["board"] == mover.game["board"]
    assert watcher.game["hand"] == []
    # The rules page has cards as examples, the same at every table.
    told = json.dumps([frame | {"illustrations": []} for frame in other.frames + watcher.frames])
    for card in mover.game["hand"]:
        assert f'"{card}"' not in told


def test_no_hand_shows_behind_a_curtain_to_a_second_tab_or_in_an_early_record(home):
    code, token = home.new_table()
    ann, tablet, away = home.client(code, token), home.client(code), home.client(code)
    tablet.do("join", name="Bo")
    tablet.do("add-person", name="Kit")
    away.do("join", name="Cy")
    ann.sync().do("deal")
    hand, cy = away.sync().game["hand"], away.table["you"]
    away.close()
    ann.wait(lambda: ann.table["players"][-1]["away"])

    second_tab = home.client(code)
    second_tab.do("ask-for-seat", player=cy)
    ann.do("answer-request", request=ann.sync().table["requests"][0]["request"], approve=True)
    assert second_tab.sync().table["waiting_for"] == cy
    frames = ann.frames + tablet.sync().frames + second_tab.frames
    told = json.dumps([frame | {"illustrations": []} for frame in frames])
    assert [card for card in hand if f'"{card}"' in told] == []
    assert tablet.game["hand"] == second_tab.game["hand"] == []
    assert home.http(f"api/tables/{code}/games/1")[1]["code"] == "no-such-game"


def test_refusals_have_the_same_codes_and_change_nothing(home):
    code, _, mover, other = two_people(home)
    version = mover.version
    assert other.ask("move", move="pass")["code"] == "not-your-turn"
    assert mover.ask("move", move="pass", version=0)["code"] == "stale"
    assert mover.ask("move", move="nonsense")["code"] == "unreadable"
    assert home.client(code, "not a token").first["code"] == "wrong-token"
    assert home.client("UBCDFG").first["code"] == "no-such-table"
    assert home.http(f"api/tables/{code}/games/1")[1]["code"] == "no-such-game"
    assert home.client(code).version == version


@pytest.mark.parametrize("check", [check_commands, check_hellos, check_requests])
def test_bad_messages_are_refused_alike(home, check):
    check(home)


def test_a_table_is_as_it_was_left_and_an_ended_game_is_gone(home):
    code, token = home.new_table(bots=["easy"], deal=True)
    ann = home.client(code, token)
    ann.wait(lambda: ann.game["controls"])
    ann.do("rename", name="Anna")
    ann.close()
    again = home.client(code, token)
    assert (again.game["hand"], again.table["names"][0]) == (ann.game["hand"], "Anna")
    assert home.http(f"api/tables/{code}")[1]["unfinished"]
    again.do("abandon")
    summary = home.http("api/my-tables", {"tokens": {code: token}})[1]["tables"][0]
    assert (summary["name"], summary["unfinished"]) == ("Anna", False)
    assert [game["stopped"] for game in summary["games"]] == [{"how": "gave-up", "seat": 0}]


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_is_listed_and_its_record_replays(home, game):
    code, token = home.new_table(game, bots=["easy", "medium"], deal=True)
    places = play_out(home, code, token)["board"]["places"]
    [listed] = home.http("api/my-tables", {"tokens": {code: token}})[1]["tables"][0]["games"]
    assert (listed["game"], listed["places"], listed["seat"]) == (game, places, 0)
    record = home.http(f"api/tables/{code}/games/1")[1]
    assert Game.from_record(json.dumps(record)).places == places
    assert len(home.http("api/replay", record)[1]["moments"]) == len(record["moves"]) + 1


def test_a_move_taken_back_stays_so_and_the_game_is_marked_as_helped(home):
    start = position("elevator-buttons", "R1 R2 R3|P9 P10 P8", "S10")
    wanted = {"name": "Ann", "settings": {"game": start["game"], "pace": 0}, "position": start}
    code, token = home.http("api/tables", wanted | {"bots": ["easy"]})[1].values()
    ann = home.client(code, token)
    ann.move("R2")
    ann.wait(lambda: ann.game["controls"])
    ann.do("take-back")
    ann.close()
    again = home.client(code, token)
    assert again.game["hand"] == ["R1", "R2", "R3"]
    again.close()
    play_out(home, code, token)
    record = home.http(f"api/tables/{code}/games/1")[1]
    assert (
        record["table"]["helped"] == home.http(f"api/tables/{code}")[1]["games"][0]["helped"] == [0]
    )
    assert home.http("api/position?move=0", record)[1]["hands"][0] == start["hands"][0]


def test_the_hard_bot_moves(home):
    start = position("eleventh-floor", "R1 R2|P9 P10 P8", "S10")
    wanted = {"name": "Ann", "settings": {"game": start["game"], "pace": 0}, "position": start}
    ann = home.client(*home.http("api/tables", wanted | {"bots": ["hard"]})[1].values())
    ann.move("R2")
    moved = ann.version
    ann.wait(lambda: ann.version > moved)
    assert ann.game["events"][0]["seat"] == 1
    ann.close()


def test_files_are_read_or_refused_alike(home):
    assert home.http("api/rule-file", (SAMPLES / "rules-1.toml").read_bytes())[1]["game"]
    for route in ("rule-file", "replay", "review?seat=0"):
        status, told = home.http(f"api/{route}", b"{ broken")
        assert (status, told["code"]) == (400, "unreadable")
