"""Setting a table up, and the course of its games."""

import gc
import pickle
import weakref

from helpers import DUEL, LAST_CARD, RICH, position
from tabletop import NoWorkers

from goingup.table.interfaces import Change


def test_a_move_sent_twice_happens_once_and_always_gets_a_reply(top):
    code, ann, *_ = top.seated(RICH, "Ann", "Bo", "Cy")
    version = ann.version
    replies = [ann.ask("move", move="flip", version=version).get("code") for _ in "ab"]
    assert (replies, top.moves(code)) == ([None, "stale"], ["flip"])


def test_somebody_joining_makes_no_move_stale(top):
    code, ann, _ = top.seated(DUEL, "Ann", "Bo")
    version = ann.version
    top.client(code).do("join", name="Late")
    ann.do("move", move="6S", version=version)
    assert top.moves(code) == ["play 6S"]


def test_a_move_does_not_stop_the_host_ending_a_game_but_a_new_deal_does(top):
    _, ann, _ = top.seated(DUEL, "Ann", "Bo")
    version = ann.version
    ann.move("6S")
    ann.do("abandon", version=version)
    ann.do("deal")
    assert ann.ask("abandon", version=version)["code"] == "stale"


def test_a_table_that_the_store_has_overtaken_sends_everybody_back_to_the_stored_one(top):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    top.run(top.store.append(Change(code, 1, 1, move=(1, "play KC"))))
    assert ann.ask("move", move="6S")["code"] == "conflict"
    assert (ann.dismissed, bo.dismissed, top.moves(code)) == (True, True, ["play KC"])
    assert top.client(code, ann.token).game["hand"] == ["6S", "9D"]


def test_two_rematches_deal_one_game_and_a_latecomer_is_dealt_in(top):
    code, ann, bo = top.seated(LAST_CARD | {"options": {"step": "one"}}, "Ann", "Bo", None)
    late = top.client(code)
    late.do("join", name="Late")
    assert (late.game["seat"], late.game["hand"]) == (None, [])
    ann.move("6S")
    version = bo.version
    assert [each.ask("deal", version=version).get("code") for each in (bo, ann)] == [None, "stale"]
    table, board = late.table, late.game["board"]
    assert (table["number"], table["names"]) == (2, ["Ann", "Bo", "Bellhop", "Late"])
    assert (board["to_move"], board["options"]["step"], len(late.game["hand"])) == (1, "one", 7)
    assert [player["tally"][:3] for player in table["players"][:2]] == [[1, 0, 0], [0, 1, 0]]


def test_help_can_be_turned_off(top):
    _, ann, *_ = top.seated(RICH, "Ann", "Bo", "Cy")
    assert ann.do("preview", move="R1 R2")["sum"] == 3
    assert 0 <= ann.do("hint")["hints"][0]["chance"] <= 1
    ann.do("settings", sum_help=False, pile_view=False, hints=False)
    assert "sum" not in ann.do("preview", move="R1 R2")
    assert ann.ask("hint")["code"] == "hints-off"
    assert (ann.game["board"]["pile"], ann.game["board"]["pile_size"]) == (["S9"], 3)
    assert ann.game["controls"]["pass"]["cost"] == "Take the bottom card"


def test_it_takes_two_to_play(top):
    ann = top.client(*top.new_table("buttons", pace=10))
    assert ann.ask("deal")["code"] == "too-few-players"
    ann.do("add-bot", level="easy")
    ann.do("deal")
    assert ann.game["board"]["hand_sizes"] == [15, 15]


def test_bots_play_on_to_an_absent_persons_turn(top):
    start = position("elevator", "6S 9D|7H 8H|9C KC", "5H", stock="3C 4C 5C 6C")
    code, ann = top.seated(start, "Ann", None, None, pace=1)
    ann.move("6S")
    ann.close()
    top.wait(600)
    assert (len(top.moves(code)), top.registry.tables) == (3, {})


def test_with_no_person_in_play_and_nobody_watching_a_table_rests(top):
    options = {"party": True, "turn_limit": 100_000}
    code, token = top.new_table("buttons", bots=["easy"] * 11, deal=True, options=options, pace=1)
    ann = top.client(code, token)
    ann.do("cover", player=1, on=True)
    top.wait(3.5)  # two moves, with the time for a surprise before each, or else three
    made = len(top.moves(code))
    ann.close()
    top.wait(600)
    assert (len(top.moves(code)), top.registry.tables) == (made, {})
    top.client(code)
    top.wait(3.5)
    assert 2 <= made <= len(top.moves(code)) - 2


def test_what_a_bot_is_sent_does_not_grow_with_the_game(top, monkeypatch):
    sizes = []

    async def run(_, work, *arguments):
        sizes.append(len(pickle.dumps(arguments)))
        return work(*arguments)

    monkeypatch.setattr(NoWorkers, "run", run)
    start = position("elevator-buttons", "R1 S9|P1 S5", options={"turn_limit": 5000})
    code, tokens = top.rig(start, "Ann", "Bo")
    players = [top.client(code, token) for token in tokens]
    for turn, move in enumerate(["R1", "P1", "pass", "pass"] * 100):
        if turn in (8, 396):
            players[0].do("hint")
        players[turn % 2].move(move)
    assert sizes[1] < sizes[0] + 50


def test_a_closed_table_is_freed_without_a_collection(top):
    _, ann, bo = top.seated(DUEL, "Ann", "Bo", clock=30)
    table = weakref.ref(ann.visit.table)
    gc.disable()
    try:
        top.restart()
        ann.visit = bo.visit = None
        top.clock.sleepers.clear()
        assert table() is None
    finally:
        gc.enable()
