"""The device's worker, run here without a browser, refuses just what a server refuses."""

from contextlib import closing

import pytest
from bad_messages import CHECKS, command
from device_worker import Worker
from serving import Server

from goingup import Game


@pytest.fixture(scope="module", params=["server", "device"])
def home(request, tmp_path_factory):
    if request.param == "server":
        running = Server(tmp_path_factory.mktemp("refusing") / "data")
    else:
        running = closing(Worker())
    with running as home:
        yield home


@pytest.mark.parametrize("check", CHECKS)
def test_both_homes_refuse_the_same(home, check):
    check(home)


def test_a_flood_that_outruns_the_worker_closes_its_channel():
    with closing(Worker()) as worker:
        code, token = worker.new_table()
        flooder = worker.client(code).socket
        for _ in range(5000):
            flooder.send(command("ping"))
        replies = 0
        while worker.next_on(flooder.channel)[0] != "end":
            replies += 1
        assert replies == 500
        worker.client(code, token).do("rename", name="Anna")


def test_both_homes_give_one_rating_and_a_device_only_while_no_game_is_in_play(tmp_path):
    game = Game("elevator", 2, seed=1)
    while game.to_move is not None:
        game.play(game.legal_moves[0])
    path, record = "api/rating?seat=0", game.record().encode()
    with Server(tmp_path / "data") as server, closing(Worker()) as worker:
        rating = server.http(path, record)[1]
        assert rating["at_stake"] > 0
        assert worker.http(path, record)[1] == rating
        worker.table_with("Bo")
        assert worker.http(path, record)[1]["code"] == "busy"
