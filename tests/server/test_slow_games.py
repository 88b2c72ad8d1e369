"""A game that lasts a week at a real server, and the database that keeps it."""

import json
import shutil

import pytest
from helpers import SAMPLES
from serving import Server, until

DAY = 86_400


def folder_with(sample, tmp_path):
    (folder := tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / sample, folder / "goingup.sqlite3")
    return folder


def any_move(controls):
    cards = [card for card in controls["cards"] if card not in controls.get("followers", ())]
    return f"{controls['verb']} {cards[0]}" if cards else "pass"


@pytest.mark.slow
def test_three_people_finish_a_game_without_ever_being_online_together(tmp_path):
    with Server(tmp_path / "data", host_grace_seconds=1, cover_seconds=1) as server:
        code, token = server.new_table(clock=DAY, bots=["easy"], options={"hand_size": 5})
        tokens, frames = {"Ann": token}, []

        def visit(token, act):
            client = server.client(code, token)
            reply = act(client)
            client.close()
            until(lambda: server.http("healthz")[1]["sockets"] == 0)
            frames.extend(frame for frame in client.frames if frame["type"] == "table")
            return reply

        def start_page(name):
            return server.http("api/my-tables", {"tokens": {code: tokens[name]}})[1]["tables"][0]

        def whose_turn():
            """By each person's own start page, once the bot has moved. Nobody's at the end."""
            until(lambda: (page := start_page("Ann"))["turn"] or not page["unfinished"])
            return [name for name in tokens if (start_page(name)["turn"] or {}).get("yours")]

        def play(client):
            client.move(any_move(client.game["controls"]))

        for name in ("Bo", "Cy"):
            tokens[name] = visit(None, lambda client, name=name: client.do("join", name=name))[
                "token"
            ]
        visit(token, lambda ann: ann.do("deal"))

        # The first to move never comes, and the server is off when their time runs out.
        late = whose_turn()
        server.kill()
        server.sql("UPDATE deadlines SET began = began - ?1, due = due - ?1", DAY)
        server.start()
        until(lambda: whose_turn() != late)
        movers = set()
        while turn := whose_turn():
            (name,) = turn
            movers.add(name)
            visit(tokens[name], play)

        assert movers == tokens.keys()
        for name in tokens:
            assert 1 in start_page(name)["games"][0]["places"]
        for frame in frames:
            people = [player for player in frame["players"] if not player["level"]]
            assert {each["id"] for each in people if not each["away"]} <= {frame["you"]}
            assert (frame["host"], any(each["covered"] for each in people)) == (1, False)
        assert server.sql("SELECT made_by FROM moves WHERE made_by NOTNULL") == [("clock",)]
        assert server.sql("SELECT due FROM deadlines") == [(None,)]


def test_a_version_3_database_opens_for_ever(tmp_path):
    kept = json.loads((SAMPLES / "database-3.json").read_text())
    with Server(folder_with("database-3.sqlite3", tmp_path)) as server:
        assert server.sql("SELECT endpoint, language FROM subscriptions") == [
            tuple(kept["subscription"])
        ]
        # Its deadline is long past, so the clock moves with nobody there.
        until(lambda: len(server.moves(kept["code"])) > kept["moves"])
        ann = server.client(kept["code"], kept["token"])
        assert (ann.game["hand"], ann.table["settings"]["clock"]) == (kept["hand"], DAY)
        assert [note["kind"] for note in ann.table["notes"]] == kept["notes"]
