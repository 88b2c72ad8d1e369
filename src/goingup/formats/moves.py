"""Moves and their notation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from goingup.formats.cards import (
    CARDS,
    NAMES,
    BareRank,
    Card,
    is_card_word,
    names_of,
    read_items,
    words_of,
)
from goingup.formats.decks import PILATCH_CARDS
from goingup.formats.definition import GameDefinition
from goingup.formats.games import find_game
from goingup.rules.actions import (
    ACCEPT,
    DONATE,
    GIVE,
    NOBODY,
    OFFER,
    PLAY,
    SWAP,
    VERBS,
    Action,
)
from goingup.rules.cards import DIRECTION_CARD, PILATCH, colour
from goingup.support.errors import FormatError
from goingup.support.text import nearest, quote


class Move:
    """A move. `str(move)` is its notation. Get one from `legal_moves` or `Move.parse`.

    Two Elevator plays are equal if they lay the same cards in the same run of colours.
    """

    __slots__ = ("_action",)

    def __init__(self, _action: Action) -> None:
        self._action = _action

    @staticmethod
    def parse(text: str, game: str) -> "Move":
        """Read a move of one game, without asking whether it is legal."""
        return Move(read_action(text, find_game(game)))

    @property
    def verb(self) -> str:
        """The first word of the notation: "play", "pass", "swap" and so on."""
        return VERBS[self._action.verb]

    @property
    def cards(self) -> tuple[Card, ...]:
        """The mover's cards that are played, given, offered or named in an accept."""
        return tuple(CARDS[card] for card in self._action.cards if card != DIRECTION_CARD)

    @property
    def seat(self) -> int | None:
        """The opponent in a swap, an offer or a donation."""
        return None if self._action.seat == NOBODY else self._action.seat

    def __str__(self) -> str:
        return notation(self._action)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def _key(self) -> tuple[object, ...]:
        action = self._action
        colours = [colour(card) for card in action.cards if card < PILATCH]
        return action.verb, action.seat, *sorted(action.cards), None, *colours, *action.wants

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self._action,)


def action_of(move: object, game: GameDefinition) -> Action:
    if isinstance(move, Move):
        return move._action
    if isinstance(move, str):
        return read_action(move, game)
    raise FormatError(f"A move must be a Move or text, not {quote(move)}.")


def notation(action: Action) -> str:
    words = [VERBS[action.verb]]
    if action.seat != NOBODY:
        words.append(str(action.seat))
    words += names_of(action.cards)
    if action.verb == OFFER:
        words += ["for", *names_of(action.wants)]
    return " ".join(words)


@dataclass(frozen=True)
class Draft:
    """A move as typed: the verb may be missing, and ranks may lack their suits."""

    verb: int | None
    items: Sequence[int | BareRank] = ()
    seat: int = NOBODY
    wants: tuple[int, ...] = ()

    def action(self, verb: int, cards: Sequence[int]) -> Action:
        for card in cards:
            if card not in CARDS and not (verb == OFFER and card == DIRECTION_CARD):
                raise FormatError(f"{NAMES[card]} can only be asked for in an offer. Name a card.")
        unordered = verb != OFFER and all(card >= PILATCH for card in cards)
        return Action(verb, tuple(sorted(cards) if unordered else cards), self.seat, self.wants)


@lru_cache(4096)  # most moves have been read before, and an action never changes
def read_action(text: str, game: GameDefinition) -> Action:
    draft = read_draft(words_of(text), game)
    return draft.action(PLAY if draft.verb is None else draft.verb, _with_suits(draft.items))


def read_draft(words: list[str], game: GameDefinition, commands: Sequence[str] = ()) -> Draft:
    """Read a move that may be incomplete.

    `commands` are the other words that may have been meant, at a prompt.
    """
    if not words:
        raise FormatError("There is no move here. Name the cards to play, or pass.")
    if words[0] not in VERBS:
        if len(words[0]) > 2 and words[0].isalpha() and not is_card_word(words[0], game.deck):
            verbs = [VERBS[verb] for verb in game.verbs]
            meant = nearest(words[0], [*verbs, *commands])
            otherwise = "Type help for both." if commands else "Name the cards to play, or pass."
            hint = f"Did you mean {meant}?" if meant else otherwise
            raise FormatError(f"{quote(words[0])} is not a move or a card. {hint}")
        return Draft(None, read_items(words, game.deck))
    verb, rest = VERBS.index(words[0]), words[1:]
    if verb in (PLAY, GIVE, ACCEPT):
        return Draft(verb, read_items(rest, game.deck))
    seat = NOBODY
    if verb in (SWAP, DONATE, OFFER):
        rest = rest[1:] if rest[:1] in (["to"], ["with"]) else rest
        if not (rest and rest[0].isascii() and rest[0].isdigit() and len(rest[0]) < 4):
            raise FormatError(f"{words[0]} needs a seat, as in: {_example(verb)}")
        seat = int(rest.pop(0))
    if verb == OFFER:
        if "for" not in rest:
            raise FormatError(f"An offer needs the word for, as in: {_example(verb)}")
        split = rest.index("for")
        wants = _with_suits(read_items(rest[split + 1 :], PILATCH_CARDS))
        return Draft(verb, read_items(rest[:split], PILATCH_CARDS), seat, wants)
    if rest:
        raise FormatError(f"{quote(rest[0])} does not belong after {words[0]}. One move at a time.")
    return Draft(verb, seat=seat)


def _example(verb: int) -> str:
    return "offer 2 R3 D for P? ?7" if verb == OFFER else f"{VERBS[verb]} 2"


def _with_suits(items: Sequence[int | BareRank]) -> tuple[int, ...]:
    cards = tuple(item for item in items if isinstance(item, int))
    if len(cards) < len(items):
        raise FormatError("Each rank needs its suit, as in 6S or R7 (or ?7 in an offer).")
    return cards
