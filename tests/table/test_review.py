"""The review that a table's home gives of a record."""

import asyncio

import pytest
from helpers import elevator, play
from tabletop import NoWorkers

from goingup.table import replays


def reviewed(game, seat=0, workers=None):
    async def frames():
        record = game.record().encode()
        return [frame async for frame in replays.review(workers or NoWorkers(), record, seat)]

    return asyncio.run(frames())


class Swamped(NoWorkers):
    def share(self, seconds):
        return 1e-9


@pytest.fixture(scope="module")
def game():
    game = elevator("6S 9H QH|7H JS|8S 10S 4D", "5H", stock="5C 5D 6C 6D 7C 7D")
    play(game, "6S", "7H", "8S", "9H", "JS")
    return game


def test_one_game_and_seat_always_give_one_review_however_busy_the_workers_are(game):
    assert reviewed(game) == reviewed(game, workers=Swamped())


def test_a_review_that_is_out_of_time_hurries_through_the_rest(game, monkeypatch):
    total, *judged, _mistakes = reviewed(game)
    monkeypatch.setattr(replays, "UNHURRIED_SECONDS", 0)
    hurried_total, first, second, *_rest = reviewed(game, workers=Swamped())
    assert (hurried_total, first) == (total, judged[0])
    assert second["played"]["margin"] > judged[1]["played"]["margin"]
