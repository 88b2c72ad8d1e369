"""The baseline for load.py: the same server stack, sending one fixed frame to four sockets."""

import json
import sys
from collections import defaultdict

from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from goingup.server.file_limit import fit_to_system
from goingup.server.listening import listen
from goingup.server.serve import UvicornRunner
from goingup.table.api.limits import Limits

port, size = map(int, sys.argv[1:])
FRAME = '{"type":"game","padding":"'.ljust(size - 2, "x") + '"}'
rooms = defaultdict(list)


async def broadcast(socket: WebSocket) -> None:
    await socket.accept()
    room = rooms[json.loads(await socket.receive_text())["table"]]
    room.append(socket)
    await socket.send_text(FRAME)
    async for _ in socket.iter_text():
        for each in room:
            await each.send_text(FRAME)


runner = UvicornRunner(*fit_to_system(Limits()))
runner.add_listener(listen("127.0.0.1", port))
print("listening", flush=True)
runner.run(Starlette(routes=[WebSocketRoute("/socket", broadcast)]))
