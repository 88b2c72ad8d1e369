"""Moves as numbers. This is version 1 of the encoding, which must never change."""

from functools import cache
from typing import final

from goingup.envs.encoding.games import encoding_of
from goingup.formats.games import GAMES
from goingup.formats.moves import Move, action_of
from goingup.knowledge.sight import Sight
from goingup.support.errors import IllegalMoveError
from goingup.support.text import quote


@final
class Actions:
    """The numbered moves of one seat. Opponents are counted from its left."""

    def __init__(self, game: str, players: int, seat: int) -> None:
        self._game = GAMES[game]
        encoding = encoding_of(game)
        self._codes = encoding.codes(players, seat)
        self._numbers = {code: number for number, code in enumerate(self._codes)}
        self._moves = [Move(encoding.decode(code)) for code in self._codes]
        self._by_move: dict[Move, int] = {}

    def __len__(self) -> int:
        return len(self._codes)

    def legal(self, sight: Sight) -> list[int]:
        """List the legal actions, in no order. There are none unless the seat is to move."""
        _, seat, board, hand, _ = sight
        if seat != board.to_move:
            return []
        return [self._numbers[board.move_at(hand, at)] for at in range(board.count_moves(hand))]

    def mask(self, sight: Sight) -> bytearray:
        mask = bytearray(len(self._codes))
        for number in self.legal(sight):
            mask[number] = 1
        return mask

    def move(self, number: int) -> Move:
        if not 0 <= number < len(self._codes):
            told = f"Actions run from 0 to {len(self) - 1}, and this is {quote(number)}."
            raise IllegalMoveError("no-such-action", told)
        return self._moves[number]

    def number(self, move: Move | str) -> int:
        if not self._by_move:
            self._by_move = {each: number for number, each in enumerate(self._moves)}
        move = Move(action_of(move, self._game))
        if move not in self._by_move:
            raise IllegalMoveError("no-such-action", f"No action stands for {move}.")
        return self._by_move[move]


actions_of = cache(Actions)
