"""The app is plain ASGI, so it runs on a server other than uvicorn."""

import json

import pytest
from serving import Server
from sites import play_out
from websockets.exceptions import ConnectionClosed

from goingup import Game

ON_HYPERCORN = """
import asyncio, pathlib, socket, sys
import hypercorn.asyncio

sys.modules["uvicorn"] = None  # so that importing it fails
from goingup.server.app import Setup, make_app
from goingup.server.invites import Invites
from goingup.table.api.limits import Limits

listener = socket.create_server(("127.0.0.1", 0))
address = listener.getsockname()
app = make_app(Setup(pathlib.Path(sys.argv[-1])), Limits(), Invites(address, None))
config = hypercorn.Config.from_mapping(bind=f"fd://{listener.detach()}", loglevel="warning")
print(f"It is open at http://127.0.0.1:{address[1]}/ until Ctrl-C.", flush=True)
sys.exit(asyncio.run(hypercorn.asyncio.serve(app, config)))
"""


def test_a_game_is_played_and_replayed_on_hypercorn(tmp_path):
    with Server(tmp_path / "data", before=ON_HYPERCORN) as server:
        assert b"Going Up" in server.http("")[1]
        code, token = server.new_table(bots=["easy"], deal=True)
        ann = server.client(code, token)
        assert ann.socket.response.headers["Server"].startswith("hypercorn")
        ann.wait(lambda: ann.game["controls"])
        ann.move(ann.do("hint")["hints"][0]["move"])
        places = play_out(server, code, token)["board"]["places"]
        ann.close()
        record = server.http(f"api/tables/{code}/games/1")[1]
        assert Game.from_record(json.dumps(record)).places == places
        assert len(server.http("api/replay", record)[1]["moments"]) == len(record["moves"]) + 1

        stranger = server.client(code, "not a token")
        assert stranger.first["code"] == "wrong-token"
        with pytest.raises(ConnectionClosed, match="4400"):
            stranger.receive()
        server.process.terminate()
        assert server.process.wait(60) == 0
    assert server.log.read_text() == ""
