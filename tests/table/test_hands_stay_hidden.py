"""Whatever commands arrive, from whichever device, a hand shows only by an act of its holder.

The test keeps its own account of who may see what, from the commands that succeeded."""

import itertools
import random
from collections import Counter

from tabletop import COMMANDS

from goingup import bots
from goingup.game.series import deal_after
from goingup.table.seats import roster

STEPS, FEWEST_PARTIES = 200, 14
AT_A_TURN = ["move", "lift"] * 4 + ["open-hands"] * 3 + ["hint", "view", "preview"]


class Party:
    def __init__(self, top, rng, game):
        self.top, self.rng, self.seen = top, rng, Counter()
        options = {"barter": True, "party": True} if game == "eleventh-floor" else {}
        self.code, token = top.new_table(game, options=options, pace=1)
        self.screens, self.links = [], []
        # By token: the players that it may open, and the last game in which it had two people.
        self.allowed, self.shared = {token: {1}}, {}
        self.open_hands = set()
        self.waiting = {}  # by token, the game during which it was promised a seat
        tablet = self.connect(token)
        for name in ("Kit", "Lu"):
            self.send(tablet, "add-person", {"name": name})
        for name in ("Bo", "Cy"):
            self.send(self.connect(None), "join", {"name": name})
        self.send(tablet, "deal", {})
        self.screens.pop().close()  # so that somebody's seat can be promised
        self.connect(None)
        self.check_all()

    def connect(self, token):
        guest = self.top.client(self.code, token)
        if not guest.refused:
            if guest.token != token:  # it opened a private link
                self.allowed[guest.token] = set(self.allowed[token])
            guest.lifted, guest.read, guest.people = None, 0, None
            self.screens.append(guest)
        return guest

    def fields(self, kind, guest):
        rng, table = self.rng, guest.table
        player = rng.choice(table["players"])["id"] if table["players"] else 1
        game = guest.visit.table.game
        move = "pass"
        if game and game.to_move is not None:
            move = str(rng.choice(game.legal_moves))
            if guest.game["hand"] and rng.random() < 0.2:
                move = f"offer {rng.randrange(4)} {guest.game['hand'][0]} for ??"
        asked = [each.visit.visitor.request for each in self.screens]
        request = rng.choice([each["request"] for each in asked if each] or [0])
        on = rng.random() < 0.5
        return {
            "abandon": {},
            "add-bot": {"level": "easy"},
            "add-person": {"name": "Mo"},
            "answer-request": {"request": request, "approve": True},
            "ask-for-seat": {"player": player},
            "cover": {"player": player, "on": on},
            "deal": {},
            "draw": {"agree": on},
            "give-up": {},
            "hint": {},
            "hurry": {},
            "clue": {},
            "join": {"name": "Di"},
            "lift": {},
            "looking": {"on": on},
            "move": {"move": move},
            "open-hands": {"on": on},
            "ping": {},
            "preview": {"move": move},
            "private-link": {"player": player},
            "react": {"reaction": "laugh"},
            "remove": {"player": player},
            "rename": {"name": "Ed"},
            "reorder": {"order": [each["id"] for each in reversed(table["players"])]},
            "replace-token": {},
            "set-option": {"name": "decks", "value": None},
            "settings": {"locked": rng.random() < 0.2},
            "take-back": {},
            "view": {},
        }[kind]

    def send(self, guest, kind, fields):
        token, curtain = guest.token, guest.game and guest.game["curtain"]
        tokens = {each: each.token for each in self.screens}
        reply = guest.ask(kind, **fields)
        if reply.get("type") != "ok":
            return
        self.seen[kind] += 1
        match kind:
            case "join":
                self.allowed[guest.token] = {guest.table["you"]}
            case "add-person":
                self.allowed[token].add(guest.table["players"][-1]["id"])
            case "replace-token":
                self.allowed[guest.token] = set(self.allowed[token])
                self.shared[guest.token] = self.shared.get(token)
                if token in self.open_hands:
                    self.open_hands.add(guest.token)
            case "private-link":
                self.links.append(reply["link_token"])
                self.allowed[reply["link_token"]] = self.allowed[token] & {fields["player"]}
            case "answer-request":
                (asker,) = (each for each in self.screens if each.token != tokens[each])
                self.allowed[asker.token] = self.allowed[token] & set(asker.table["yours"])
            case "lift" if curtain is not None:
                guest.lifted = curtain
            case "open-hands":
                (self.open_hands.add if fields["on"] else self.open_hands.discard)(token)
            case "hint" | "view" | "preview":
                assert guest.game["hand"] or guest.game["controls"]

    def is_asked(self, game):
        return game["controls"] or game["curtain"] is not None

    def try_one(self, guest, kinds):
        kind = self.rng.choice(kinds)
        self.send(guest, kind, self.fields(kind, guest))

    def step(self):
        rng = self.rng
        seated = [each for each in self.screens if each.table["yours"]]
        watching = [each for each in self.screens if not each.table["yours"]]
        on_turn = [each for each in seated if each.game and self.is_asked(each.game)]
        chance = rng.random()
        if not seated or chance < 0.08:
            tokens = [*self.links, *self.allowed]
            self.connect(rng.choice(tokens) if rng.random() < 0.6 else None)
        elif chance < 0.14:
            self.screens.remove(guest := rng.choice(self.screens))
            guest.close()
        elif chance < 0.24:
            self.top.wait(rng.choice([1, 1, 1, 50]))
        elif chance < 0.32 and watching:
            self.try_one(rng.choice(watching), ["ask-for-seat"] * 20 + [*COMMANDS])
        elif chance < 0.6 and on_turn:
            self.try_one(rng.choice(on_turn), AT_A_TURN)
        else:
            self.try_one(rng.choice(seated), ["deal", "answer-request"] * 4 + [*COMMANDS])
        self.check_all()

    def check_all(self):
        for each in self.screens:
            self.check(each)
        self.screens = [each for each in self.screens if not each.dismissed]

    def check(self, guest):
        for frame in guest.frames[guest.read :]:
            if frame["type"] == "table":
                self.check_table(guest, frame)
            elif frame["type"] == "game":
                self.check_game(guest, frame)
        guest.read = len(guest.frames)

    def check_table(self, guest, table):
        people = table["number"], table["yours"]
        if guest.people and people != guest.people:
            guest.lifted = None
            if table["yours"] != guest.people[1]:
                self.open_hands.discard(guest.token)
        if table["waiting_for"]:
            self.waiting.setdefault(guest.token, table["number"])
        elif table["yours"] and table["number"] > self.waiting.get(guest.token, table["number"]):
            self.allowed[guest.token] = {table["you"]}
            del self.waiting[guest.token]
            self.seen["handed over"] += 1
        if len(table["yours"]) > 1:
            self.shared[guest.token] = table["number"]
        guest.people, guest.seats = people, table["seats"]

    def check_game(self, guest, game):
        seat = game["seat"]
        if seat is None:
            assert game["hand"] == []
            guest.lifted = None
            return
        assert guest.seats[seat] in self.allowed[guest.token]
        if self.shared.get(guest.token) == game["number"] and guest.token not in self.open_hands:
            assert seat == guest.lifted
            self.seen["hand on a shared device"] += 1


def test_no_order_of_commands_shows_a_hand_without_its_holders_act(top, monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr(roster, "deal_after", lambda *given: deal_after(*given, next(seeds)))
    monkeypatch.setattr(bots, "get", lambda name: lambda view, rng: view.legal_moves[0])
    seen = Counter()
    # The others need a puzzle, a deadlock, or everybody on one device.
    wanted = {*COMMANDS, "hand on a shared device", "handed over"}
    wanted -= {"clue", "draw", "give-up", "take-back"}
    for seed, game in enumerate(["elevator", "eleventh-floor"] * 30):
        if seed >= FEWEST_PARTIES and wanted <= seen.keys():
            break
        party = Party(top, random.Random(seed), game)
        for _ in range(STEPS):
            party.step()
        seen += party.seen
    assert "clue" not in seen  # it looks at every hand, so only a puzzle may give one
    assert wanted <= seen.keys()
