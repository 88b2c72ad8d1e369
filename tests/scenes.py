"""A position and some moves for each moment, to be played in front of a page."""

from helpers import position

NAMES = ("Ann", "Bo", None, None)
NEVER = 10  # the bots' pace, so that they keep still while the moment is watched


def _elevator(hands, **fields):
    return position("elevator", f"{hands}|8D 9D 3D|2D 3H 4D", "3S 5H", to_move=1, **fields)


def _floor(hands, pile="P9 R2 S3 S5", **fields):
    fields = {"direction": "up", "to_move": 1, "direction_cards": [0, 5, 0, 0]} | fields
    return position("eleventh-floor", f"{hands}|P5 P6 P7|S8 S9 S10", pile, **fields)


_FLOOR = _floor("P1 P2 P3 P4 S1|R1 R3 R4 R5 R6 R7 R8 S2")
_STOCK = "2C 3C 4C 5C 6C 7C"

# Bo makes each move, and Ann watches.
SCENES = {
    "landing": (_elevator("6S 7H 9C|8S 9S KD"), "8S"),
    "pass": (_elevator("6S 7H 9C|2S 4S KD", stock=_STOCK), "pass"),
    "hand-over": (_elevator("6S 7H 9C|2S 4S KD", last_player=0, owed=3), "give KD"),
    "big-set": (_FLOOR, "R1 R3 R4 R5 R6"),
    "turn-round": (_elevator("6S 7H 9C|AS 9S KD"), "AS"),
    "bonus": (_FLOOR, "R5 R6"),
    "match": (_FLOOR, "R8"),
    "flip": (_FLOOR, "flip"),
    "bury": (_FLOOR, "bury"),
    "extra": (_FLOOR, "extra"),
    "swap": (_FLOOR, "swap 2"),
    "scatter": (_FLOOR, "scatter"),
    "stuck": (_elevator("6S 7H 9C|2S 4S KD", stock=_STOCK, last_player=2, passes=2), "pass"),
    "last-card": (_elevator("6S 7H 9C|8S KD"), "8S"),
    "out": (
        _floor("|R9", options={"party": True}, finished=[0], direction_cards=[0] * 4),
        "R9",
    ),
    "win": (_elevator("6S 7H 9C|8S"), "8S"),
}


def set_scene(server, name):
    """Return the table's code, Ann's token, and a function that has Bo make the move."""
    start, move = SCENES[name]
    code, tokens = server.rig(start, *NAMES, pace=NEVER)
    bo = server.client(code, tokens[1])
    return code, tokens[0], lambda: bo.move(move)


def open_scene(page, server, name):
    """Take a page that has motion to a scene, and return the function that plays it."""
    code, token, move = set_scene(server, name)
    page.evaluate("location.hash = ''")
    page.locator(".game").wait_for(state="detached")
    page.evaluate("place => location.hash = place", f"seat/{code}/{token}")
    page.locator(".seat").first.wait_for()
    # The table fetches the same script, and has it no later than this.
    page.evaluate("""async () => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      await import("./js/screens/game/moments/motions.js");
    }""")
    return move
