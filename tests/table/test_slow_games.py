"""Tables whose players come and go."""

import random

import pytest
from helpers import DUEL, position

from goingup import Game, Move, bots
from goingup.table.timing.timekeeper import ROUND_SECONDS

HOUR, DAY = 3600, 86_400
TRIO = position("elevator", "6S 9D KC|7H 8H 2C|QS JS 3D", "5H", stock="3C 4C 5C 6C")


def pass_time(top, seconds):
    """As for a computer that sleeps: only the calendar moves, and then the timekeeper looks."""
    top.clock.date_at_start += seconds - ROUND_SECONDS
    top.wait(ROUND_SECONDS)


def left_alone(top, start, *names, clock=DAY):
    code, *people = top.seated(start, *names)
    people[0].do("settings", clock=clock)
    for person in people:
        person.close()
    top.wait(top.limits.idle_seconds)
    assert top.registry.tables == {}
    return code, [person.token for person in people], clock - top.limits.idle_seconds


@pytest.fixture
def alerted(top):
    names = []
    top.registry.alert = lambda code, roster, player: names.append(roster.person(player).name)
    return names


def test_the_clock_runs_out_of_memory_and_across_restarts_and_the_bots_follow(top):
    code, tokens, left = left_alone(top, TRIO, "Ann", None, "Cy")
    top.restart()
    pass_time(top, left - ROUND_SECONDS)
    assert (top.moves(code), top.registry.tables) == ([], {})
    pass_time(top, ROUND_SECONDS)
    assert len(top.moves(code)) == 2
    ann = top.client(code, tokens[0])
    assert (ann.game["board"]["to_move"], ann.game["clock"]) == (2, DAY)
    assert [event["kind"] for event in ann.game["events"]].count("timed-out") == 1
    assert not ann.table["players"][0]["covered"]


def test_a_long_stop_costs_one_turn_and_the_next_player_has_a_whole_clock(top):
    code, tokens, _ = left_alone(top, TRIO, "Ann", "Bo", "Cy")
    top.stop()
    top.clock.date_at_start += 30 * DAY
    top.start()
    assert top.client(code, tokens[1]).game["clock"] == DAY
    assert len(top.moves(code)) == 1


def test_a_bot_that_a_restart_cut_short_moves_with_nobody_there(top):
    code, ann, _cy = top.seated(TRIO, "Ann", None, "Cy", clock=DAY, pace=5)
    ann.move("6S")
    top.restart()
    top.wait(ROUND_SECONDS)
    assert len(top.moves(code)) == 2


def test_looking_in_joining_and_other_settings_give_no_more_time(top):
    code, tokens, left = left_alone(top, DUEL, "Ann", "Bo")
    ann = top.client(code, tokens[0])
    ann.do("settings", hints=False)
    top.client(code).do("join", name="Cy")
    top.restart()
    ann = top.client(code, tokens[0])
    assert ann.game["clock"] == left
    ann.do("settings", clock=HOUR)
    top.wait(HOUR - 1)
    assert top.moves(code) == []
    top.wait(1)
    assert len(top.moves(code)) == 1


def test_a_clock_that_is_turned_off_or_whose_game_has_ended_wakes_nothing(top):
    for kind, fields in (("settings", {"clock": 0}), ("settings", {"clock": 30}), ("abandon", {})):
        code, tokens, _ = left_alone(top, DUEL, "Ann", "Bo")
        (ann := top.client(code, tokens[0])).do(kind, **fields)
        ann.close()
        top.restart()
        pass_time(top, 2 * DAY)
        assert (top.moves(code), top.registry.tables) == ([], {})


def test_a_clock_that_runs_out_plays_a_power_and_the_rest_of_that_turn(top, monkeypatch):
    moves = iter(Move.parse(move, "eleventh-floor") for move in ("flip", "pass"))
    monkeypatch.setattr(bots, "get", lambda name: lambda view, rng: next(moves))
    start = position("eleventh-floor", "R1 R2 P4|P1 P2", "S9", direction_cards=[1, 0])
    code, tokens, left = left_alone(top, start, "Ann", "Bo")
    pass_time(top, left)
    assert top.moves(code) == ["flip", "pass"]
    assert top.client(code, tokens[1]).game["clock"] == DAY


@pytest.mark.parametrize(
    "start",
    [
        position("elevator", "2C 3C|4D 5D", "KH", stock="6C 7C 8C 9C", last_player=1),
        position("eleventh-floor", "R1 R2 P4|P1 P2", "S9", extra_turns=1),
    ],
)
def test_a_player_who_is_to_move_again_has_a_whole_clock_and_an_alert(top, alerted, start):
    code, tokens, left = left_alone(top, start, "Ann", "Bo")
    pass_time(top, left)
    ann = top.client(code, tokens[0])
    assert (len(top.moves(code)), ann.game["board"]["to_move"], ann.game["clock"]) == (1, 0, DAY)
    assert alerted == ["Ann"]


def test_a_date_that_was_a_year_ahead_leaves_a_clock_of_one_day(top):
    code, tokens, _ = left_alone(top, TRIO, "Ann", "Bo", "Cy")
    pass_time(top, 365 * DAY)
    top.clock.date_at_start -= 365 * DAY
    assert top.summary(code, tokens[1])["turn"]["clock"] == DAY
    top.restart()
    pass_time(top, DAY - 100)
    assert len(top.moves(code)) == 1
    pass_time(top, 200)
    assert len(top.moves(code)) == 2


@pytest.mark.parametrize("behind", [HOUR, 100 * DAY])
def test_a_move_made_while_the_date_is_behind_costs_the_next_player_no_time(top, behind):
    code, tokens, _ = left_alone(top, TRIO, "Ann", "Bo", "Cy")
    ann = top.client(code, tokens[0])
    top.clock.date_at_start -= behind
    ann.move("6S")
    top.stop()
    top.clock.date_at_start += behind
    top.start()
    bo = top.client(code, tokens[1])
    assert (len(top.moves(code)), bo.game["clock"]) == (1, DAY)


def test_a_player_stands_in_once_the_host_has_been_away_for_two_whole_clocks(top):
    code, tokens, _ = left_alone(top, TRIO, "Ann", "Bo", "Cy")
    pass_time(top, DAY)
    top.client(code, tokens[0]).close()
    top.restart()
    pass_time(top, 2 * DAY - 100)
    top.restart()
    bo = top.client(code, tokens[1])
    assert bo.table["host"] == 1
    top.wait(100)
    bo.do("settings", clock=HOUR)
    assert bo.ask("remove", player=1)["code"] == "not-founder"
    assert top.client(code, tokens[0]).table["host"] == 1


def test_a_clock_that_runs_out_makes_no_offer_which_would_start_it_again(top, monkeypatch):
    monkeypatch.setattr(random.Random, "getrandbits", lambda self, bits: 1)
    start = position("eleventh-floor", "P4 P5 S3|R1 R2 P1 P2", "S9", options={"barter": True})
    wish = bots.get("smart")(Game.from_position(start).view(0), random.Random())
    assert str(wish) == "offer 1 S3 for R?"
    code, _, left = left_alone(top, start, "Ann", "Bo")
    pass_time(top, left)
    assert top.moves(code) == ["pass"]


def test_whoever_takes_their_seat_back_has_a_whole_clock(top):
    code, ann = top.seated(DUEL, "Ann", None, clock=DAY, pace=5)
    ann.do("cover", player=1, on=True)
    ann.close()
    pass_time(top, 9 * DAY)  # with no person in play, the bots rest
    (ann := top.client(code, ann.token)).do("cover", player=1, on=False)
    assert (top.moves(code), ann.game["clock"]) == ([], DAY)


def test_stepping_out_and_straight_back_gives_no_more_time_while_somebody_waits(top):
    code, tokens, left = left_alone(top, DUEL, "Ann", "Bo")
    (ann := top.client(code, tokens[0])).do("settings", pace=5)
    for on in (True, False):
        ann.do("cover", player=1, on=on)
    assert (top.moves(code), ann.game["clock"]) == ([], left)


@pytest.mark.parametrize("clock", [HOUR, DAY])
def test_nobody_is_covered_for_being_away(top, clock):
    code, ann, bo, cy = top.seated(TRIO, "Ann", "Bo", "Cy", clock=clock)
    ann.close()
    pass_time(top, clock - 1)
    assert (bo.table["host"], bo.game["overdue"]) == (1, False)
    assert bo.ask("cover", player=1, on=True)["code"] == "not-host"
    cy.close()
    assert top.client(code, ann.token).ask("cover", player=3, on=True)["code"] == "not-holder"
    bo.do("cover", player=2, on=True)


@pytest.mark.parametrize(
    ("clock", "said"), [(HOUR, "1 hour"), (3 * DAY, "3 days"), (36 * HOUR, "36 hours")]
)
def test_the_clock_is_told_in_hours_or_days(top, clock, said):
    ann = top.client(*top.new_table(clock=clock))
    assert ann.table["house_rules"] == [f"After {said}, a bot makes your move."]
    assert "1,209,600" in ann.ask("settings", clock=14 * DAY + 1)["message"]


def test_a_table_that_is_dealt_at_once_has_its_clock_before_anybody_opens_it(top):
    code, _ = top.new_table(bots=["easy"], deal=True, clock=HOUR)
    pass_time(top, HOUR)
    assert top.moves(code)


def test_a_damaged_table_is_logged_once_and_holds_up_no_other(top, caplog):
    (bad, *_), (good, *_) = (left_alone(top, DUEL, "Ann", "Bo") for _ in "ab")
    top.database.tables[bad]["games"][0]["opening"]["hands"] = None
    for _ in "ab":
        pass_time(top, DAY)
    assert (len(top.moves(good)), len(caplog.records)) == (2, 1)
    caplog.clear()


def test_a_summary_says_whose_turn_it_is_in_memory_or_out(top):
    code, tokens, left = left_alone(top, TRIO, "Ann", "Bo", "+Cy")
    turn = {"yours": True, "name": "Ann", "alone": False, "clock": left}
    assert [top.summary(code, token)["turn"] for token in (*tokens, "")] == [
        turn,
        turn | {"yours": False},
        None,
    ]
    assert top.registry.tables == {}
    (ann := top.client(code, tokens[0])).do("lift")
    ann.move("6S")
    top.client(code, tokens[1]).move("7H")
    assert top.summary(code, tokens[0])["turn"] == turn | {"name": "Cy", "clock": DAY}
    top.restart()
    assert top.summary(code, tokens[0])["turn"]["name"] == "Cy"
    solo = top.summary(*top.new_table(bots=["easy"], deal=True))["turn"]
    assert solo == turn | {"alone": True, "clock": None}


def test_one_who_is_away_is_alerted_once_a_turn(top, alerted):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo", clock=DAY)
    bo.close()
    ann.move("6S")
    ann.do("settings", clock=HOUR)
    top.client(code, bo.token).close()
    ann.close()
    assert alerted == ["Bo"]
    pass_time(top, HOUR)
    assert alerted == ["Bo", "Ann"]


def test_one_who_is_looking_is_not_alerted_but_a_hidden_tab_is_no_looking(top, alerted):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    top.client(code, bo.token).do("looking", on=False)
    ann.move("6S")
    bo.do("looking", on=False)
    assert alerted == []
    ann.do("looking", on=False)
    bo.move("7H")
    assert alerted == ["Ann"]


def test_a_socket_that_was_dead_all_along_only_delays_the_alert(top, alerted):
    _, ann, bo = top.seated(DUEL, "Ann", "Bo")
    ann.move("6S")
    assert alerted == []
    bo.close()
    assert alerted == ["Bo"]


def test_a_turn_of_several_moves_has_one_alert_and_a_covered_seat_none(top, alerted):
    start = position("eleventh-floor", "R1 R2|P1 P2 S3|S1 S2", "S9", direction_cards=[0, 3, 0])
    _, ann, bo, cy = top.seated(start, "Ann", "Bo", "Cy", pace=5)
    cy.do("cover", player=3, on=True)
    for each in (bo, cy):
        each.do("looking", on=False)
    ann.move("R1")
    for move in ("flip", "pass"):
        bo.move(move)
    assert alerted == ["Bo"]
