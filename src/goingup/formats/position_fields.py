"""The fields that every game's positions have, and the checks that each game's reader uses."""

from collections import Counter
from collections.abc import Mapping

from goingup.formats.cards import NAMES, read_card
from goingup.formats.decks import Deck
from goingup.formats.options import Rules
from goingup.formats.spelling import pick
from goingup.rules.actions import NOBODY
from goingup.rules.dealing import full_deck
from goingup.rules.hand import Hand, hand_of
from goingup.support.errors import FormatError
from goingup.support.numbers import typed_number
from goingup.support.text import plural, quote

_MOST_CARDS = 108


def seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def require(condition: object, problem: str) -> None:
    if not condition:
        raise FormatError(problem)


def read_list(value: object, what: str) -> list[object]:
    if not isinstance(value, list | tuple):
        raise FormatError(f"{what} must be a list, not {quote(value)}.")
    require(len(value) <= _MOST_CARDS, f"{what} is too long: no game has so many cards.")
    return list(value)


def read_cards(value: object, what: str, deck: Deck) -> list[int]:
    texts = read_list(value, what)
    try:
        return [read_card(text, deck) for text in texts]
    except FormatError as error:
        raise FormatError(f"In {what}: {error}") from None


class FieldReader:
    """Reads the shared fields of a position at once, and a game's own when asked."""

    def __init__(self, rules: Rules, data: Mapping[str, object]) -> None:
        self.rules = rules
        self.data = data
        self.over = data.get("places") is not None
        deck = rules.definition.deck
        hands = [read_cards(hand, "a hand", deck) for hand in read_list(data["hands"], "hands")]
        self.pile = read_cards(data.get("pile", []), "pile", deck)
        self.stock = read_cards(data.get("stock", []), "stock", deck)
        present = Counter(card for cards in (*hands, self.pile, self.stock) for card in cards)
        in_play = Counter(full_deck(rules.board_options))
        for card in present - in_play:
            require(card in in_play, f"{NAMES[card]} is not in the deck: top_rank leaves it out.")
            decks = plural(rules.board_options.decks, "deck")
            raise FormatError(
                f"{NAMES[card]} appears {present[card]} times: too often for {decks}."
            )
        self.hands: list[Hand] = [hand_of(rules.deck_start, cards) for cards in hands]
        self.counts = [len(cards) for cards in hands]
        self.to_move = NOBODY if self.over else self.seat(data.get("to_move", 0), "to_move")

    def going_up(self, default: str) -> bool:
        direction = self.data.get("direction", default)
        return pick(direction, {"up": 0, "down": 0}, "{typed} is not a direction.") == "up"

    def seat(self, value: object, what: str) -> int:
        return typed_number(value, what, 0, self.rules.players - 1)

    def seats(self, name: str) -> list[int]:
        listed = read_list(self.data.get(name, []), name)
        seats = [self.seat(each, f"A seat in {name}") for each in listed]
        require(len(set(seats)) == len(seats), f"A seat appears twice in {name}.")
        return seats

    def number(self, name: str, most: int) -> int:
        return typed_number(self.data.get(name, 0), name, 0, most)

    def for_each_seat(self, name: str, least: int, most: int) -> list[int]:
        numbers = read_list(self.data.get(name, [0] * self.rules.players), name)
        require(len(numbers) == self.rules.players, f"{name} needs one number for each hand.")
        return [typed_number(number, f"Each of {name}", least, most) for number in numbers]
