"""Elevator's part of controls.py."""

from itertools import zip_longest

from goingup.formats.cards import names_of
from goingup.formats.decks import RANK_NAMES
from goingup.knowledge.sight import Sight
from goingup.rules.actions import PASS, PLAY, Action
from goingup.rules.cards import ACE, BLACK, RED, TWO, colour, elevator_rank
from goingup.rules.elevator.board import ElevatorBoard
from goingup.support.language import _, pgettext
from goingup.table.api.protocol import Controls, Dial
from goingup.words.voice import Voice


def dial(board: ElevatorBoard) -> Dial:
    rank = None if board.free_play() else elevator_rank(board.top)
    label = pgettext("on the dial, five letters", "Free") if rank is None else RANK_NAMES[rank]
    return {"floor": rank, "label": label, "low": TWO, "high": ACE}


def controls(sight: Sight, board: ElevatorBoard, voice: Voice, pile_view: bool) -> Controls:
    def legal(*cards: int) -> bool:
        return board.refusal(sight.hand, Action(PLAY, cards)) is None

    kinds = sight.hand.kinds()
    if board.owed:
        return {"verb": "give", "cards": names_of(kinds)}
    alone = [card for card in kinds if legal(card)]
    followers = [c for c in kinds if c not in alone and any(legal(a, c) for a in alone)]
    # Translators: small print on the Pass button, as are the next and "Take {card}".
    cost = _("Draw a card") if board.stock_size else _("Nothing to draw")
    return {
        "verb": "play",
        "cards": names_of(sorted(alone + followers)),
        "followers": names_of(followers),
        "pass": {"cost": cost, "allowed": board.refusal(sight.hand, Action(PASS)) is None},
    }


def orders(board: ElevatorBoard, play: Action) -> list[Action]:
    """Return the cards with their colours interleaved, starting with the likelier colour."""
    found: list[tuple[int, ...]] = []
    for start in (RED, BLACK) if board.first_colour() == RED else (BLACK, RED):
        runs = ([c for c in play.cards if colour(c) == shade] for shade in (start, 1 - start))
        found.append(tuple(card for pair in zip_longest(*runs) for card in pair if card))
    return [Action(PLAY, order) for order in dict.fromkeys(found)]
