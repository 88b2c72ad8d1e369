"""Elevator's part of a position. `formats/position.py` says what each name is for."""

from typing import Any

from goingup.formats.option_kinds import read_switch
from goingup.formats.position_fields import FieldReader, require, seat_or_none
from goingup.rules.actions import NOBODY
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.elevator.options import ElevatorOptions
from goingup.rules.elevator.state import Elevator

FIELDS: tuple[str, ...] = ("stock", "free", "last_player", "passes", "owed")


def public_fields(board: ElevatorBoard) -> dict[str, Any]:
    return {
        "free": board.free,
        "last_player": seat_or_none(board.last_player),
        "passes": board.passes,
        "owed": board.owed,
    }


def undealt_counts(board: ElevatorBoard) -> dict[str, int]:
    return {"stock_size": board.stock_size}


def read_state(reader: FieldReader, options: ElevatorOptions) -> Elevator:
    require(reader.pile, "Elevator needs a pile of at least one card.")
    board = ElevatorBoard(
        options, reader.counts, reader.pile, reader.going_up("up"), reader.to_move
    )
    players = board.players
    board.free = read_switch(reader.data.get("free", False), "free")
    if reader.data.get("last_player") is not None:
        board.last_player = reader.seat(reader.data["last_player"], "last_player")
    board.passes = reader.number("passes", players - (1 if board.last_player == NOBODY else 2))
    board.owed = reader.number("owed", players if options.full_gifts else players - 1)
    if board.owed and not reader.over:
        require(board.last_player != NOBODY, "owed needs a last_player to give the cards to.")
        require(board.last_player != board.to_move, "last_player cannot give to themselves.")
        require(not board.free, "free must be false while gifts are owed.")
        require(not board.passes, "passes must be 0 while gifts are owed.")
        givers = (board.last_player - board.to_move) % players
        require(
            options.full_gifts or board.owed <= givers,
            f"owed is {board.owed}, but nobody gives twice and only {givers} may still give.",
        )
    return Elevator(board, reader.hands, reader.stock[::-1])
