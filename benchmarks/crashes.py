"""Kill the server at random moments, and check that nothing acknowledged is lost or doubled.

python3 run.py bench crashes [KILLS]
"""

import json
import random
import sys
import tempfile
import threading
import time
from pathlib import Path

from websockets.exceptions import WebSocketException

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from serving import Server

from goingup import Game

TABLES = 8
GAMES = [
    ("elevator", {"hand_size": 3}),
    ("eleventh-floor", {"power_costs": [1] * 5, "turn_limit": 40}),
    ("elevator-buttons", {"turn_limit": 40}),
]


class Player(threading.Thread):
    """Holds three seats at a table. After a drop it sends its last move again, as a phone does."""

    def __init__(self, server: Server, number: int) -> None:
        super().__init__(daemon=True)
        self.server, self.rng, self.finishing = server, random.Random(number), False
        game, options = GAMES[number % len(GAMES)]
        self.code, token = server.new_table(game, options=options)
        self.tokens = [token]
        for name in ("Bo", "Cy"):
            guest = server.client(self.code)
            self.tokens.append(guest.do("join", name=name)["token"])
            guest.close()
        self.sent: list[dict] = []
        self.finished = False

    def run(self) -> None:
        while not self.finished:
            seats = []
            try:
                seats.extend(self.server.client(self.code, token) for token in self.tokens)
                self.play(seats)
            except (OSError, WebSocketException):
                time.sleep(0.1)
            finally:
                for seat in seats:
                    seat.close()

    def play(self, seats: list) -> None:
        if self.sent and self.sent[-1]["reply"] is None:
            self.send(seats, self.sent[-1])
        while True:
            game = seats[0].sync().game
            if game and game["board"]["places"] and self.finishing:
                self.finished = True
                return
            if not game or game["board"]["places"]:
                seats[0].do("deal")
                continue
            seat = game["board"]["to_move"]
            move = self.choose(seats[seat].sync())
            self.sent.append(
                {"seat": seat, "move": move, "version": game["version"], "reply": None}
            )
            self.send(seats, self.sent[-1])

    def send(self, seats: list, entry: dict) -> None:
        reply = seats[entry["seat"]].ask("move", move=entry["move"], version=entry["version"])
        entry["reply"] = reply.get("code", "ok")

    def choose(self, seat) -> str:
        controls = seat.game["controls"]
        powers = [p["name"] for p in controls.get("powers", []) if p["allowed"]]
        if powers := [name for name in powers if name != "swap"]:
            return self.rng.choice(powers)
        for card in self.rng.sample(controls["cards"], len(controls["cards"])):
            if ways := seat.do("preview", move=f"{controls['verb']} {card}")["ways"]:
                return ways[0]["move"]
        return "pass"


def main(kills: int) -> None:
    rng = random.Random(0)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "data"), messages_per_second=10**6) as server,
    ):
        players = [Player(server, number) for number in range(TABLES)]
        for player in players:
            player.start()
        for _ in range(kills):
            time.sleep(rng.uniform(0.2, 0.8))
            server.kill()
            server.start()
        for player in players:
            player.finishing = True
        games = 0
        for player in players:
            player.join(120)
            assert player.finished, f"table {player.code} could not be finished"
            # A resent move is stale exactly if its first sending was stored. So each is there once.
            assert {entry["reply"] for entry in player.sent} <= {"ok", "stale"}
            stored = [m if isinstance(m, str) else m["move"] for m in server.moves(player.code)]
            assert stored == [entry["move"] for entry in player.sent], (
                f"table {player.code} differs"
            )
            for (number,) in server.sql("SELECT number FROM games WHERE code = ?", player.code):
                path = f"api/tables/{player.code}/games/{number}"
                assert Game.from_record(json.dumps(server.http(path)[1])).places
                games += 1
        assert server.sql("PRAGMA integrity_check") == [("ok",)]
    replies = [entry["reply"] for player in players for entry in player.sent]
    print(
        f"{kills} kills, {TABLES} tables, {games} games finished, {len(replies):,} moves: "
        f"none lost, none twice. {replies.count('stale')} were stored but lost their reply."
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
