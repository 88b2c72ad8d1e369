"""What is different at a table that lives on its host's device."""

from contextlib import closing
from copy import deepcopy

import pytest
from device_worker import Worker


def moves(worker, code):
    return len(worker.database.tables[code]["games"][-1]["moves"])


def stay(worker, seconds, *guests):
    """Let time pass, with these guests' pages sending their pings."""
    for _each in range(seconds // 5):
        worker.wait(5)
        for guest in guests:
            guest.sync()
    worker.wait(0.5)


def test_nobody_stands_in_for_the_host_or_gets_her_seat(worker):
    code, ann, ben = worker.table_with("Ben")
    assert ann.ask("remove", player=1)["code"] == "not-founder"
    ann.close()
    stay(worker, 120, ben)
    assert (ben.table["host"], ben.table["players"][0]["away"]) == (1, True)
    assert ben.ask("remove", player=1)["code"] == "not-founder"
    asker = worker.guest(code)
    asker.do("ask-for-seat", player=1)
    assert (asker.table["may_agree"], ben.sync().table["requests"]) == ([1], [])
    assert ben.ask("answer-request", request=1, approve=True)["code"] == "not-founder"
    worker.client(code, ann.token).do("answer-request", request=1, approve=True)
    assert asker.sync().table["you"] == 1


def test_a_slow_clock_needs_a_server(worker):
    wanted = {"name": "Ann", "settings": {"game": "elevator", "clock": 3600}}
    _code, ann, _ben = worker.table_with("Ben")
    for refusal in (worker.http("tables", wanted)[1], ann.ask("settings", clock=3600)):
        assert refusal["code"] == "needs-server"
        assert refusal["message"] == "A turn clock of hours or days needs a server."
    ann.do("settings", clock=3599)


def test_clocks_run_while_the_guests_are_in_reach(worker):
    code, _ann, ben, cy = worker.table_with("Ben", "Cy", clock=30)
    stay(worker, 10, ben, cy)
    cy.close()  # one guest's own trouble stops no clock, and gains no time
    stay(worker, 10, ben)
    worker.guest(code, cy.token)
    stay(worker, 5, ben)
    assert moves(worker, code) == 0
    stay(worker, 5, ben)
    assert moves(worker, code) == 1
    _code, _ann, ben = worker.table_with("Ben")
    stay(worker, 55, ben)
    assert not ben.sync().game["overdue"]
    stay(worker, 5, ben)
    assert ben.sync().game["overdue"]


def asleep(worker, _code, ben):
    worker.clock.time += 600
    return ben.sync()  # a message that was held up meanwhile


def asleep_with_its_timers_stopped(worker, _code, ben):
    worker.clock.date_at_start += 600
    return ben


def cut_off(worker, code, ben):
    worker.wait(90)
    assert moves(worker, code) == 0
    return worker.guest(code, ben.token)  # the old connection was never closed


def cut_off_as_time_runs_out(worker, code, ben):
    worker.wait(7)
    ben.close()
    return worker.guest(code, ben.token)


@pytest.mark.parametrize("clock", [30, 0])
@pytest.mark.parametrize(
    "interruption", [asleep, asleep_with_its_timers_stopped, cut_off, cut_off_as_time_runs_out]
)
def test_after_an_interruption_the_mover_has_a_whole_turn(worker, interruption, clock):
    whole = clock or 60
    code, ann, ben = worker.table_with("Ben", clock=clock)
    stay(worker, whole - 5, ben)
    ben = interruption(worker, code, ben)
    worker.wait(1)
    assert ann.sync().game["clock"] == ben.sync().game["clock"] == (clock or None)
    stay(worker, whole - 5, ben)
    assert moves(worker, code) == 0
    assert not any(frame.get("overdue") for frame in ann.sync().frames)
    stay(worker, 5, ben)
    assert moves(worker, code) == 1 if clock else ann.sync().game["overdue"]


def test_after_a_reload_the_clock_waits_for_the_guests(worker):
    code, ann, ben = worker.table_with("Ben", clock=30)
    stay(worker, 25, ben)
    for client in (ann, ben):
        client.close()
    worker.wait(3)
    ann = worker.client(code, ann.token)
    worker.wait(20)
    ben = worker.guest(code, ben.token)
    stay(worker, 25, ben)
    assert moves(worker, code) == 0
    stay(worker, 10, ben)
    assert moves(worker, code) == 1


def test_a_clock_runs_with_no_guests_but_not_during_sleep(worker):
    code, token = worker.new_table(clock=30)
    ann = worker.client(code, token)
    ann.do("add-person", name="Kit")
    ann.do("deal")
    worker.wait(25)
    worker.clock.time += 600
    worker.wait(29)
    assert moves(worker, code) == 0
    worker.wait(2)
    assert moves(worker, code) == 1


def exported(worker):
    return worker.http("export", {"tokens": {}})[1]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("ping", {}), ("cover", {"player": 2, "on": True}), ("remove", {"player": 2})],
)
def test_no_route_shows_the_host_a_game_that_guests_were_dealt_into(worker, kind, fields):
    code, ann, _ben = worker.table_with("Ben", pace=5)
    own, _token = worker.new_table(bots=["easy"], deal=True, pace=5)
    ann.do(kind, **fields)
    before = deepcopy(worker.database.tables)
    file = exported(worker)
    games = {table["code"]: len(table["games"]) for table in file["tables"]}
    assert (games, file["withheld"]) == ({code: 0, own: 1}, 1)
    assert worker.http(f"tables/{code}/games/1")[1]["code"] == "no-such-game"
    assert ann.ask("take-back")["code"] == "not-alone"
    assert worker.http("import", file)[1]["added"] == 0
    assert worker.database.tables == before
    with closing(Worker()) as other:  # where the table arrives as a lobby
        assert other.http("import", file)[1]["added"] == 2
        assert other.client(code, ann.token).table["seats"] == []


def test_a_game_with_guests_is_exported_once_it_is_over(worker):
    code, ann, ben = worker.table_with("Ben", options={"hand_size": 1})
    for player in (1, 2):
        ann.do("cover", player=player, on=True)
    ben.wait(lambda: ben.game["board"]["places"])
    file = exported(worker)
    assert (file["withheld"], file["tables"][0]["games"]) == (
        0,
        worker.database.tables[code]["games"],
    )


def test_a_copy_from_before_a_guest_took_a_seat_stays_out_until_the_end(worker):
    code, token = worker.new_table(options={"hand_size": 1})
    ann = worker.client(code, token)
    ann.do("add-person", name="Kit")
    ann.do("deal")
    link = ann.do("private-link", player=2)["link_token"]
    early = exported(worker)
    with closing(Worker()) as other:  # where the same deal is played out, to be replayed
        assert other.http("import", early)[1]["added"] == 1
        there = other.client(code, token)
        for player in (1, 2):
            there.do("cover", player=player, on=True)
        there.wait(lambda: there.game["board"]["places"])
        finished = exported(other)
    worker.guest(code, link).sync()
    before = deepcopy(worker.database.tables)
    for file in (early, finished):
        assert worker.http("import", file)[1]["withheld"] == 1
    assert worker.database.tables == before
    assert exported(worker)["withheld"] == 1
    ann.sync().do("abandon")
    assert worker.http("import", finished)[1]["games"]
