"""Positions: the whole state of a game as JSON (docs/formats.md)."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from goingup.formats.cards import NAMES, names_of, read_card, words_of
from goingup.formats.moves import read_action
from goingup.formats.options import (
    ELEVATOR,
    MOST_TURNS,
    TITLES,
    Rules,
    game_name,
    pick,
    proper_keys,
    read_switch,
)
from goingup.rules.actions import NOBODY
from goingup.rules.dealing import full_deck
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.elevator.options import ElevatorOptions
from goingup.rules.elevator.state import Elevator
from goingup.rules.floor.barter import MOST_OFFERS, Offer
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.options import FloorOptions
from goingup.rules.floor.state import EleventhFloor
from goingup.rules.hand import Hand, hand_of
from goingup.rules.state import Board, State
from goingup.support.errors import FormatError
from goingup.support.numbers import typed_number
from goingup.support.text import plural, quote, suggestion

_SHARED = ("game", "options", "hands", "pile", "direction", "to_move", "places")
_ELEVATOR = ("stock", "free", "last_player", "passes", "owed")
_FLOOR = (
    "direction_cards", "passed", "turns", "extra_turns", "finished", "offer", "offers_made",
)  # fmt: skip
_OFFER = ("from", "to", "give", "want")
_MOST_CARDS = 108


def seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def places_of(board: Board) -> list[int] | None:
    if board.to_move != NOBODY:
        return None
    return [board.place_of(seat) for seat in range(board.players)]


def public_fields(rules: Rules, board: Board) -> dict[str, Any]:
    """The fields of a position that everybody may see."""
    fields: dict[str, Any] = {
        "game": rules.game,
        "options": rules.options(),
        "pile": names_of(board.pile),
        "direction": "up" if board.up else "down",
        "to_move": seat_or_none(board.to_move),
        "places": places_of(board),
    }
    if isinstance(board, ElevatorBoard):
        return fields | {
            "free": board.free,
            "last_player": seat_or_none(board.last_player),
            "passes": board.passes,
            "owed": board.owed,
        }
    assert isinstance(board, FloorBoard)
    offer = board.offer
    return fields | {
        "direction_cards": list(board.direction_cards),
        "passed": [seat for seat in range(board.players) if board.passed >> seat & 1],
        "turns": board.turns,
        "extra_turns": board.extra_turns,
        "finished": list(board.finished),
        "offer": offer
        and {
            "from": offer.maker,
            "to": offer.to,
            "give": names_of(offer.give),
            "want": names_of(offer.want),
        },
        "offers_made": board.offers_made,
    }


def write_position(rules: Rules, state: State[Board]) -> dict[str, Any]:
    fields = public_fields(rules, state.board) | {"options": rules.stored_options()}
    fields["hands"] = [names_of(hand.cards()) for hand in state.hands]
    if isinstance(state, Elevator):
        fields["stock"] = names_of(reversed(state.stock))
    return {name: fields[name] for name in (*_SHARED, *_ELEVATOR, *_FLOOR) if name in fields}


def read_position(data: object) -> tuple[Rules, State[Board]]:
    """Refuses, with the reason, any position that play could not go on from."""
    _require(isinstance(data, Mapping), f"A position must be a JSON object, not {quote(data)}.")
    assert isinstance(data, Mapping)
    data = proper_keys(data, _SHARED + _ELEVATOR + _FLOOR)
    for name in ("game", "hands"):
        _require(name in data, f'The position has no "{name}".')
    game = game_name(data["game"])
    known = _SHARED + (_ELEVATOR if game == ELEVATOR else _FLOOR)
    for name in data:
        if name not in known:
            problem = f"{quote(name)} is not a field of a position in {TITLES[game]}."
            raise FormatError(f"{problem} {suggestion(name, known)}")
    options = data.get("options", {})
    _require(isinstance(options, Mapping), f"options must be an object, not {quote(options)}.")
    assert isinstance(options, Mapping)
    rules = Rules(game, len(_list(data["hands"], "hands")), options)
    return rules, _Reader(rules, data).state()


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise FormatError(problem)


def _list(value: object, what: str) -> list[object]:
    if not isinstance(value, list | tuple):
        raise FormatError(f"{what} must be a list, not {quote(value)}.")
    _require(len(value) <= _MOST_CARDS, f"{what} is too long: no game has so many cards.")
    return list(value)


def read_cards(value: object, what: str, elevator: bool) -> list[int]:
    texts = _list(value, what)
    try:
        return [read_card(text, elevator) for text in texts]
    except FormatError as error:
        raise FormatError(f"In {what}: {error}") from None


class _Reader:
    def __init__(self, rules: Rules, data: Mapping[str, object]) -> None:
        self.rules = rules
        self.data = data
        self.over = data.get("places") is not None
        elevator = rules.game == ELEVATOR
        hands = [read_cards(hand, "a hand", elevator) for hand in _list(data["hands"], "hands")]
        self.pile = read_cards(data.get("pile", []), "pile", elevator)
        self.stock = read_cards(data.get("stock", []), "stock", elevator)
        present = Counter(card for cards in (*hands, self.pile, self.stock) for card in cards)
        for card in present - Counter(full_deck(rules.board_options)):
            decks = plural(rules.board_options.decks, "deck")
            raise FormatError(
                f"{NAMES[card]} appears {present[card]} times: too often for {decks}."
            )
        self.hands: list[Hand] = [hand_of(rules.deck_start, cards) for cards in hands]
        self.counts = [len(cards) for cards in hands]
        direction = data.get("direction", "up" if elevator else "down")
        self.up = pick(direction, {"up": 0, "down": 0}, "{typed} is not a direction.") == "up"
        self.to_move = NOBODY if self.over else self.seat(data.get("to_move", 0), "to_move")

    def seat(self, value: object, what: str) -> int:
        return typed_number(value, what, 0, self.rules.players - 1)

    def seats(self, name: str) -> list[int]:
        listed = _list(self.data.get(name, []), name)
        seats = [self.seat(each, f"A seat in {name}") for each in listed]
        _require(len(set(seats)) == len(seats), f"A seat appears twice in {name}.")
        return seats

    def number(self, name: str, most: int) -> int:
        return typed_number(self.data.get(name, 0), name, 0, most)

    def for_each_seat(self, name: str, least: int, most: int) -> list[int]:
        numbers = _list(self.data.get(name, [0] * self.rules.players), name)
        _require(len(numbers) == self.rules.players, f"{name} needs one number for each hand.")
        return [typed_number(number, f"Each of {name}", least, most) for number in numbers]

    def state(self) -> State[Board]:
        chosen = self.rules.board_options
        state = self.elevator(chosen) if isinstance(chosen, ElevatorOptions) else self.floor(chosen)
        board = state.board
        empty = [seat for seat, count in enumerate(self.counts) if count == 0]
        if self.over:
            places = self.for_each_seat("places", 1, self.rules.players)
            board.finished = sorted(empty, key=places.__getitem__)
            _require(places == places_of(board), "places does not agree with the hands.")
        for seat in empty:
            _require(seat in board.finished, f"Seat {seat} has an empty hand but has not finished.")
        return state

    def elevator(self, options: ElevatorOptions) -> State[Board]:
        _require(self.pile, "Elevator needs a pile of at least one card.")
        board = ElevatorBoard(options, self.counts, self.pile, self.up, self.to_move)
        players = board.players
        board.free = read_switch(self.data.get("free", False), "free")
        if self.data.get("last_player") is not None:
            board.last_player = self.seat(self.data["last_player"], "last_player")
        board.passes = self.number("passes", players - (1 if board.last_player == NOBODY else 2))
        board.owed = self.number("owed", players if options.full_gifts else players - 1)
        if board.owed and not self.over:
            _require(board.last_player != NOBODY, "owed needs a last_player to give the cards to.")
            _require(board.last_player != board.to_move, "last_player cannot give to themselves.")
            _require(not board.free, "free must be false while gifts are owed.")
            _require(not board.passes, "passes must be 0 while gifts are owed.")
            givers = (board.last_player - board.to_move) % players
            _require(
                options.full_gifts or board.owed <= givers,
                f"owed is {board.owed}, but nobody gives twice and only {givers} may still give.",
            )
        return Elevator(board, self.hands, self.stock[::-1])

    def floor(self, options: FloorOptions) -> State[Board]:
        held = self.for_each_seat("direction_cards", 0, 10**6)
        _require(
            sum(held) <= options.supply,
            f"direction_cards adds up to {sum(held)}, but the supply is only {options.supply}.",
        )
        board = FloorBoard(options, self.counts, self.pile, self.up, self.to_move, held)
        board.find_target()
        board.turns = self.number("turns", options.turn_limit - (0 if self.over else 1))
        board.extra_turns = self.number("extra_turns", MOST_TURNS if options.supply else 0)
        board.offers_made = self.number("offers_made", MOST_OFFERS if options.bartering else 0)
        board.finished = self.seats("finished")
        board.passed = sum(1 << seat for seat in self.seats("passed"))
        if not self.over:
            self.check_who_is_in(board)
            if self.data.get("offer") is not None:
                board.offer = self.offer(board, self.data["offer"])
        return EleventhFloor(board, self.hands)

    def check_who_is_in(self, board: FloorBoard) -> None:
        ended = "the game is over, so places must be set."
        _require(board.options.party or not board.finished, f"Once a seat has finished {ended}")
        _require(board.players_in() >= 2, f"With fewer than two players left {ended}")
        for seat in board.finished:
            who = f"Seat {seat} has finished"
            donating = seat == board.to_move
            _require(not self.counts[seat], f"{who}, but still has cards.")
            _require(not board.passed >> seat & 1, f"{who}, so it cannot be in passed.")
            _require(
                bool(board.direction_cards[seat]) == donating,
                f"{who}: it is to_move exactly while it has direction cards to donate.",
            )
            _require(not (donating and board.extra_turns), f"{who}, so extra_turns must be 0.")
        _require(
            int(board.passed).bit_count() < board.players_in(),
            "passed holds every player still in, and then the count starts afresh.",
        )

    def offer(self, board: FloorBoard, data: object) -> Offer:
        data = proper_keys(data, _OFFER) if isinstance(data, Mapping) else {}
        _require(set(data) == set(_OFFER), "offer must be an object with from, to, give and want.")
        maker, to = self.seat(data["from"], "offer's from"), self.seat(data["to"], "offer's to")
        _require(to == board.to_move, "to_move must be the seat that the offer is made to.")
        give, want = (_items(data[side], f"offer's {side}") for side in ("give", "want"))
        action = read_action(f"offer {to} {give} for {want}", False)
        before = board.copy()
        before.to_move = maker
        before.offers_made = 0
        refusal = before.refusal(self.hands[maker], action)
        _require(refusal is None, f"The offer could not have been made ({refusal}).")
        return Offer(maker, to, action.cards, action.wants)


def _items(value: object, what: str) -> str:
    texts = _list(value, what)
    _require(all(isinstance(text, str) for text in texts), f"{what} must be a list of cards.")
    return " ".join(word for text in texts for word in words_of(str(text)))
