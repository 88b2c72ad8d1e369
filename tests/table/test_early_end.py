"""Giving up, the draw, and the host's ending a game: all are kept, with no places."""

import json

import pytest
from helpers import DEADLOCK, deadlock_moves, position

from goingup import FormatError, Game
from goingup.table import replays
from goingup.table.refusals import RefusedError

START = position("elevator", "6S 9C 2D|7H 3S 3C|8S 4D", "5H", stock="KD KS")
PARTY = position("eleventh-floor", "R1|P2 P3|S4 S5", options={"party": True})


def play(guests, moves):
    for move in moves:
        next(each for each in guests if each.game["controls"]).move(move)


def deadlocked(top, **settings):
    code, ann, bo = top.seated(DEADLOCK, "Ann", "Bo", **settings)
    play([ann, bo], deadlock_moves())
    return code, ann, bo


def wins(guest):
    return [each["wins"] for each in guest.table["match"]["scores"]]


def test_a_game_given_up_is_over_kept_listed_and_reviewed(top):
    code, ann = top.seated(START, "Ann", None, None, pace=5)
    ann.move("6S")
    version = ann.version
    assert ann.game["may_give_up"]
    ann.do("give-up")
    top.wait(60)
    assert ann.ask("give-up", version=version)["code"] == "stale"
    assert ann.notes()[-1] == "You gave up."
    top.restart()
    ann, gave_up = top.client(code, ann.token), {"how": "gave-up", "seat": 0}
    board = ann.game["board"]
    assert (board["to_move"], board["places"], board["stopped"]) == (None, None, gave_up)
    assert [ann.ask("move", move="pass")["code"], ann.ask("take-back")["code"]] == [
        "not-your-turn", "no-move-yet",
    ]  # fmt: skip
    assert not any(any(player["tally"]) for player in ann.table["players"])
    summary = top.summary(code, ann.token)
    assert (summary["unfinished"], summary["over"]) == (False, True)
    assert [(game["places"], game["stopped"]) for game in summary["games"]] == [([], gave_up)]

    record = top.run(top.registry.record(code, 1)).text().encode()
    last = json.loads(replays.unroll(record, 0))["moments"][-1]
    assert (last["hands"][2], last["events"][-1]["text"]) == (["4D", "8S"], "You gave up.")

    async def review():
        return [frame async for frame in replays.review(top.registry.reviewers, record, 0)]

    assert top.run(review())[1]["played"]["move"] == "play 6S"
    assert Game.from_record(record).to_move == 1  # to the library it is an unfinished game
    ann.do("deal")


def test_nobody_gives_up_while_another_person_holds_cards(top):
    code, ann, bo = top.seated(START, "Ann", "Bo", None)
    watcher = top.client(code)
    ann.do("cover", player=2, on=True)  # Bo can take the seat back, so is still in play
    assert (ann.game["may_give_up"], bo.game["may_give_up"]) == (False, False)
    assert [each.ask("give-up")["code"] for each in (ann, bo, watcher)] == [
        "not-alone", "not-alone", "not-seated",
    ]  # fmt: skip
    with pytest.raises(RefusedError, match="no finished game"):
        top.run(top.registry.record(code, 1))


def test_whoever_went_out_first_keeps_the_win_when_the_last_person_gives_up(top):
    _code, ann, bo = top.seated(PARTY, "Ann", "Bo", None, match=2)
    ann.move("R1")
    assert (ann.game["may_give_up"], bo.game["may_give_up"]) == (False, True)
    assert ann.ask("give-up")["code"] == "not-in-play"
    bo.do("give-up")
    assert (wins(ann), ann.game["controls"], bo.game["controls"]) == ([1, 0, 0], None, None)


@pytest.mark.parametrize("command", ["give-up", "abandon"])
def test_giving_up_hands_the_win_to_the_opponent_nearest_to_taking_the_match(top, command):
    code, ann = top.seated(START, "Ann", None, None, match=3, pace=5)
    ann.do(command)
    assert wins(ann) == [0, 0, 1]  # level on wins, so by the fewest cards
    for _game in range(2):
        ann.do("deal")  # seven cards each
        ann.do(command)
    assert (wins(ann), ann.table["match"]["winner"]) == ([0, 0, 3], 3)
    assert {game["stopped"]["how"] for game in top.summary(code)["games"]} == {"gave-up"}


def test_giving_up_does_not_keep_the_head_start_of_the_game_before(top):
    start = position("eleventh-floor", "R1|P2 P3", options={"party": True})
    _code, ann = top.seated(start, "Ann", None, pace=5)
    ann.move("R1")
    ann.do("deal")
    assert ann.game["board"]["direction_cards"] == [2, 0]
    ann.do("give-up")
    ann.do("deal")
    assert ann.game["board"]["direction_cards"] == [0, 0]


@pytest.mark.parametrize("second", ["Bo", None])
def test_the_host_ends_a_game_with_friends_or_for_a_latecomer_with_no_loser(top, second):
    code, ann, *_others = top.seated(START, "Ann", second, None, match=2)
    if not second:
        top.client(code).do("join", name="Cy")
    ann.do("abandon")
    assert (ann.table["seats"], any(wins(ann))) == ([], False)
    [game] = top.summary(code)["games"]
    assert (game["stopped"], game["names"][0]) == ({"how": "ended", "seat": None}, "Ann")


def test_a_draw_falls_due_after_ten_rounds_with_no_new_low(top):
    code, ann, bo = top.seated(DEADLOCK, "Ann", "Bo")
    *earlier, last = deadlock_moves()
    play([ann, bo], earlier)
    assert (ann.game["draw"], ann.ask("draw", agree=True)["code"]) == (None, "no-draw-yet")
    top.restart()
    ann, bo = top.client(code, ann.token), top.client(code, bo.token)
    play([ann, bo], [last])
    assert ann.game["draw"] == {"agreed": [], "awaited": [0, 1]}


def test_a_draw_needs_every_person_and_outlasts_a_restart(top):
    code, ann, bo = deadlocked(top, match=2)
    ann.do("draw", agree=True)
    assert (bo.game["draw"]["awaited"], "offers a draw" in bo.notes()[-1]) == ([1], True)
    bo.do("draw", agree=False)
    assert ann.game["draw"]["agreed"] == []
    bo.do("draw", agree=True)
    top.restart()
    ann = top.client(code, ann.token)
    ann.do("draw", agree=True)
    assert (ann.game["board"]["stopped"], wins(ann)) == ({"how": "draw", "seat": None}, [0, 0])
    ann.do("deal")
    assert ann.game["draw"] is None


def test_a_new_low_ends_the_offer_and_its_agreements(top):
    code, ann, bo = deadlocked(top)
    ann.do("draw", agree=True)
    play([ann, bo], ["pass", "pass", "R5 R1"])
    assert (bo.game["draw"], bo.ask("draw", agree=True)["code"]) == (None, "no-draw-yet")
    assert top.run(top.store.load(code)).roster.for_a_draw == []


@pytest.mark.parametrize("leaving", [{"type": "remove"}, {"type": "cover", "on": True}])
def test_a_bot_that_takes_over_agrees(top, leaving):
    _code, ann, bo = deadlocked(top, pace=5)
    ann.do("draw", agree=True)
    fields = dict(leaving)
    bo.do(fields.pop("type"), player=2, **fields)
    assert ann.game["board"]["stopped"]["how"] == "draw"


def test_taking_a_move_back_can_make_the_draw_undue(top):
    _code, tablet = top.seated(DEADLOCK, "Ann", "+Kit")
    tablet.do("open-hands", on=True)
    play([tablet], deadlock_moves())
    tablet.do("take-back")
    assert tablet.game["draw"] is None
    play([tablet], deadlock_moves()[-1:])
    tablet.do("draw", agree=True)  # for both, since they sit together
    assert tablet.game["board"]["stopped"]["how"] == "draw"


@pytest.mark.parametrize(
    ("stopped", "cause"),
    [
        ("draw", "must be an object"),
        ({"how": "drew"}, "not a way"),
        ({"how": "gave up", "seat": 3}, "The seat that gave up"),
    ],
)
def test_a_record_that_is_stopped_in_no_known_way_is_refused(stopped, cause):
    record = json.loads(Game.from_position(START).record()) | {"table": {"stopped": stopped}}
    with pytest.raises(FormatError, match=cause):
        replays.unroll(json.dumps(record).encode())
