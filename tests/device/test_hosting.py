"""What is different at a table that lives on its host's device."""

import pytest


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
