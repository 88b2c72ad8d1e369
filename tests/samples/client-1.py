"""A client of protocol 1, as the first release offered it. It must keep working unchanged."""

import json
import sys

from websockets.sync.client import connect

site, code = sys.argv[1].split("#")


def ask(socket, **command):
    """Send a command and return its reply. Nothing else can move the game on during our turn."""
    socket.send(json.dumps(command))
    while (frame := json.loads(socket.recv()))["type"] not in ("ok", "error"):
        pass
    return frame


def choose(socket, controls):
    """Needs no rules: the server lists the usable cards, and a preview says what is legal."""
    verb, cards = controls["verb"], controls["cards"]
    if verb in ("accept", "donate"):
        return "decline" if verb == "accept" else "done"
    for attempt in [" ".join(cards), *cards]:
        if ways := ask(socket, type="preview", move=f"{verb} {attempt}").get("ways"):
            return ways[0]["move"]
    return "pass"


with connect(site.replace("http", "ws", 1) + "socket") as socket:
    socket.send(json.dumps({"type": "hello", "protocol": 1, "table": code}))
    socket.send(json.dumps({"type": "join", "name": "Example"}))
    for message in socket:
        frame = json.loads(message)
        if frame["type"] == "error":
            sys.exit(frame["message"])
        if frame["type"] == "game" and frame["seat"] is not None:
            for event in frame["events"]:
                print(event["text"])
            if frame["board"]["places"]:
                break
            if frame["controls"]:
                move = choose(socket, frame["controls"])
                socket.send(json.dumps({"type": "move", "version": frame["version"], "move": move}))
