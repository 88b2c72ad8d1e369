"""The Pilatch games' part of a position. `formats/position.py` says what each name is for."""

from collections.abc import Mapping
from typing import Any

from goingup.formats.cards import names_of, words_of
from goingup.formats.moves import read_action
from goingup.formats.position_fields import FieldReader, read_list, require
from goingup.formats.spelling import proper_keys
from goingup.rules.floor.barter import MOST_OFFERS, Offer
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.options import MOST_TURNS, FloorOptions
from goingup.rules.floor.state import EleventhFloor

FIELDS: tuple[str, ...] = (
    "direction_cards", "passed", "turns", "extra_turns", "finished", "offer", "offers_made",
)  # fmt: skip
_OFFER = ("from", "to", "give", "want")


def public_fields(board: FloorBoard) -> dict[str, Any]:
    offer = board.offer
    return {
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


def undealt_counts(board: FloorBoard) -> dict[str, int]:
    return {"supply": board.supply}


def read_state(reader: FieldReader, options: FloorOptions) -> EleventhFloor:
    held = reader.for_each_seat("direction_cards", 0, 10**6)
    require(
        sum(held) <= options.supply,
        f"direction_cards adds up to {sum(held)}, but the supply is only {options.supply}.",
    )
    up = reader.going_up("down")
    board = FloorBoard(options, reader.counts, reader.pile, up, reader.to_move, held)
    board.find_target()
    board.turns = reader.number("turns", options.turn_limit - (0 if reader.over else 1))
    board.extra_turns = reader.number("extra_turns", MOST_TURNS if options.supply else 0)
    board.offers_made = reader.number("offers_made", MOST_OFFERS if options.bartering else 0)
    board.finished = reader.seats("finished")
    board.passed = sum(1 << seat for seat in reader.seats("passed"))
    if not reader.over:
        _check_who_is_in(board)
        if reader.data.get("offer") is not None:
            board.offer = _read_offer(reader, board, reader.data["offer"])
    return EleventhFloor(board, reader.hands)


def _check_who_is_in(board: FloorBoard) -> None:
    ended = "the game is over, so places must be set."
    require(board.options.party or not board.finished, f"Once a seat has finished {ended}")
    require(board.players_in() >= 2, f"With fewer than two players left {ended}")
    for seat in board.finished:
        who = f"Seat {seat} has finished"
        donating = seat == board.to_move
        require(not board.counts[seat], f"{who}, but still has cards.")
        require(not board.passed >> seat & 1, f"{who}, so it cannot be in passed.")
        require(
            bool(board.direction_cards[seat]) == donating,
            f"{who}: it is to_move exactly while it has direction cards to donate.",
        )
        require(not (donating and board.extra_turns), f"{who}, so extra_turns must be 0.")
    require(
        int(board.passed).bit_count() < board.players_in(),
        "passed holds every player still in, and then the count starts afresh.",
    )


def _read_offer(reader: FieldReader, board: FloorBoard, data: object) -> Offer:
    data = proper_keys(data, _OFFER) if isinstance(data, Mapping) else {}
    require(set(data) == set(_OFFER), "offer must be an object with from, to, give and want.")
    maker, to = reader.seat(data["from"], "offer's from"), reader.seat(data["to"], "offer's to")
    require(to == board.to_move, "to_move must be the seat that the offer is made to.")
    give, want = (_items(data[side], f"offer's {side}") for side in ("give", "want"))
    action = read_action(f"offer {to} {give} for {want}", reader.rules.definition)
    before = board.copy()
    before.to_move = maker
    before.offers_made = 0
    refusal = before.refusal(reader.hands[maker], action)
    require(refusal is None, f"The offer could not have been made ({refusal}).")
    return Offer(maker, to, action.cards, action.wants)


def _items(value: object, what: str) -> str:
    texts = read_list(value, what)
    require(all(isinstance(text, str) for text in texts), f"{what} must be a list of cards.")
    return " ".join(word for text in texts for word in words_of(str(text)))
