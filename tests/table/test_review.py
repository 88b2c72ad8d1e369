"""The review that a table's home gives of a record."""

import asyncio
import json

import pytest
from helpers import elevator, play, position
from tabletop import NoWorkers

from goingup import FormatError
from goingup.table import replays
from goingup.table.api.protocol import NewTable
from goingup.table.api.validation import read_shape
from goingup.table.new_table import set_up


def reviewed(record, seat=0, workers=None):
    async def frames():
        return [frame async for frame in replays.review(workers or NoWorkers(), record, seat)]

    return asyncio.run(frames())


class Swamped(NoWorkers):
    def share(self, seconds):
        return 1e-9


@pytest.fixture(scope="module")
def game():
    game = elevator("6S 9H QH|7H JS|8S 10S 4D", "5H", stock="5C 5D 6C 6D 7C 7D")
    play(game, "6S", "7H", "8S", "9H", "JS")
    return game.record().encode()


def test_one_game_and_seat_always_give_one_review_however_busy_the_workers_are(game):
    assert reviewed(game) == reviewed(game, workers=Swamped())


def test_a_review_that_is_out_of_time_hurries_through_the_rest(game, monkeypatch):
    total, *judged, _mistakes = reviewed(game)
    monkeypatch.setattr(replays, "UNHURRIED_SECONDS", 0)
    hurried_total, first, second, *_rest = reviewed(game, workers=Swamped())
    assert (hurried_total, first) == (total, judged[0])
    assert second["played"]["margin"] > judged[1]["played"]["margin"]


@pytest.fixture(scope="module")
def lost():
    """A record in which Ann, in seat 1, gives Bellhop a free play for his last card."""
    game = elevator("9H|8S 8H KS JK|4C 4D 5D", "2H", stock="6C 6D 7C", to_move=1)
    play(game, "JK", "4C", "9H")
    table = {"names": ["Bellhop", "Ann", "Porter"], "seats": ["smart", "human", "smart"]}
    return json.dumps(json.loads(game.record()) | {"table": table}).encode()


def test_a_mistake_comes_with_its_cause_and_can_be_played_out(lost):
    _total, judged, mistakes = reviewed(lost, seat=1)
    assert mistakes == {"mistakes": [1]}
    assert judged["cause"].startswith("That lets Bellhop go out before your next turn: about")
    assert judged["advice"].startswith("When a player is nearly out")
    shown = replays.show_mistake(lost, seat=1, number=1, you=1)
    assert shown == replays.show_mistake(lost, seat=1, number=1, you=1)
    assert shown["played"][1]["events"][0]["text"] == "You played a Joker."
    assert shown["played"][-1]["board"]["places"][0] == 1
    assert shown["better"][1]["events"][0]["cards"] == judged["best"]["move"].split()[1:]
    assert all(moment["hands"] for moment in shown["played"] + shown["better"])


def test_only_a_mistake_in_a_game_that_is_over_is_played_out(lost):
    for seat, number in ((0, 3), (1, 2), (1, 99)):
        with pytest.raises(FormatError, match=f"no mistake at move {number}"):
            replays.show_mistake(lost, seat, number, you=1)
    unfinished = json.dumps(json.loads(lost) | {"moves": ["play JK"]}).encode()
    with pytest.raises(FormatError, match="Only a finished game"):
        replays.show_mistake(unfinished, 1, 1, you=1)


def test_a_record_says_whose_game_it_is(lost):
    assert json.loads(replays.unroll(lost))["person"] == 1


@pytest.mark.parametrize(
    ("seat", "name", "names"),
    [
        (1, "Ann", ["Porter", "Ann", "Bellhop"]),
        (0, "Ann", ["Ann", "Concierge", "Bellhop"]),
        (1, "Porter", ["Concierge", "Porter", "Bellhop"]),
    ],
)
def test_bots_keep_their_names_whichever_seat_is_taken(seat, name, names):
    start = position("elevator", "6S|7H|8S", "5H")
    sent = {
        "settings": {"game": "elevator"},
        "position": start,
        "names": ["Porter", "Ann", "Bellhop"],
    }
    wanted = read_shape(NewTable, sent | {"name": name, "seat": seat})
    assert set_up(wanted, "token")[0].names == names
