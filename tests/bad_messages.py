"""What no home may accept. Each function checks one home: a server, or a device's worker."""

import json

from serving import PATIENCE


def nested(depth):
    return "[" * depth + "]" * depth


def with_options(text):
    return f'{{"type": "settings", "id": 5, "options": {{"step": {text}}}}}'


def command(kind, **fields):
    return json.dumps({"type": kind, "id": 5, **fields})


# Each is the message, then the code, the id and part of the sentence in the reply.
COMMANDS = [
    ("", "malformed", None, "not JSON"),
    ("{", "malformed", None, "not JSON"),
    ("[]", "malformed", None, "message.type"),
    (command("dance"), "malformed", 5, "message.type"),
    (command(["ping"]), "malformed", 5, "message.type"),
    (command("preview"), "malformed", 5, "message.move is missing"),
    (command("preview", move=7), "malformed", 5, "message.move must be text"),
    (command("preview", move="x" * 2000), "malformed", 5, "1,000 characters"),
    (command("preview", move="x" * 9000), "too-large", None, "8,192"),
    (command("rename", name="é" * 5000).replace("\\u00e9", "é"), "too-large", None, "8,192"),
    (command("rename", name="\ud800"), "malformed", None, "Unicode"),
    (command("ping", **{"\x1b[2J": 1}), "malformed", 5, r"\x1b[2J is not a known field"),
    (command("remove", player=True), "malformed", 5, "a whole number"),
    (command("remove", player=1.0), "malformed", 5, "a whole number"),
    (command("add-bot", version=1, level="expert"), "malformed", 5, "easy or medium"),
    (command("reorder", version=1, order=["1"]), "malformed", 5, "message.order"),
    (command("settings", options={"x" * 2000: 1}), "malformed", 5, "1,000 characters"),
    (with_options(nested(6)), "unreadable", 5, "step"),
    (with_options(nested(7)), "malformed", None, "8 deep"),
    (with_options(nested(12)), "malformed", None, "8 deep"),
    (with_options(nested(4000)), "malformed", None, "8 deep"),
    (with_options("NaN"), "malformed", None, "not finite"),
    (with_options("1e999"), "malformed", None, "not finite"),
    (with_options("9" * 5000), "malformed", None, "not JSON"),
]
HELLO = {"type": "hello", "protocol": 1, "table": "ZZZZZZ"}
HELLOS = [
    ("{", "malformed"),
    (command("ping"), "malformed"),
    (json.dumps(HELLO), "no-such-table"),
    (json.dumps(HELLO | {"protocol": 2, "novelty": 1}), "wrong-protocol"),
    (json.dumps(HELLO | {"token": "x" * 2000}), "malformed"),
    (json.dumps(HELLO | {"token": "x" * 9000}), "too-large"),
]
TABLE = {"name": "Ann", "settings": {"game": "elevator"}}
REQUESTS = [
    ("tables", b"{", "malformed"),
    ("tables", {"name": "Ann"}, "malformed"),
    ("tables", TABLE | {"name": "x" * 2000}, "malformed"),
    ("tables", TABLE | {"name": "x" * 9000}, "too-large"),
    ("tables", TABLE | {"position": {"pile": json.loads(nested(12))}}, "malformed"),
    ("tables/ZZZZZZ", None, "no-such-table"),
    ("tables/ZZZZZZ/games/x", None, "malformed"),
    ("tables/ZZZZZZ/games/" + "9" * 30, None, "no-such-game"),
    ("my-tables", {"tokens": dict.fromkeys(map(str, range(26)), "")}, "too-large"),
    ("my-tables?before=", {"tokens": {}}, "malformed"),
    ("rule-file", b"a." * 8000 + b"a=1", "unreadable"),
    ("rule-file", b" " * (2**20 + 1), "too-large"),
    ("position?afresh=x", b"{}", "malformed"),
    ("review", b"{}", "malformed"),
]


def check_commands(home):
    code, token = home.new_table()
    ann = home.client(code, token)
    version = ann.version
    for text, error, reply_to, cause in COMMANDS:
        ann.socket.send(text)
        reply = ann.reply()
        assert (reply.get("code"), reply["id"]) == (error, reply_to), text[:80]
        assert cause in reply["message"], text[:80]
    assert ann.sync().version == version
    ann.close()


def check_hellos(home):
    for text, error in HELLOS:
        socket = home.socket()
        socket.send(text)
        assert json.loads(socket.recv(PATIENCE))["code"] == error, text[:80]
        socket.close()


def check_requests(home):
    for address, body, error in REQUESTS:
        assert home.http(f"api/{address}", body)[1]["code"] == error, address


def check_flood(home):
    """For a home with the usual rate: 30 messages a second, and 120 at once."""
    code, token = home.new_table()
    ann, flooder = home.client(code, token), home.client(code)
    for _ in range(400):
        flooder.socket.send(command("ping"))
    codes = [flooder.reply().get("code") for _ in range(400)]
    assert codes[:120] == [None] * 120
    assert "too-fast" in codes
    ann.do("rename", name="Anna")
    for client in (ann, flooder):
        client.close()


CHECKS = [check_commands, check_hellos, check_requests, check_flood]
