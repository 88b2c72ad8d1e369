"""Following a game's rules of thumb, and finding the one that a move broke."""

from collections.abc import Sequence
from typing import Any

from goingup.bots.heuristics.players import Greedy
from goingup.bots.strategy import elevator, floor
from goingup.bots.strategy.rule import Moves, Rule, Strategy
from goingup.formats.elevator.definition import ELEVATOR
from goingup.formats.floor.definition import BUTTONS, ELEVENTH_FLOOR
from goingup.formats.moves import Move, action_of
from goingup.game.view import View, sight_of
from goingup.rules.dice import Dice
from goingup.rules.hand import Hand
from goingup.rules.state import Board

STRATEGIES: dict[str, Strategy] = {
    ELEVATOR.name: elevator.ELEVATOR,
    ELEVENTH_FLOOR.name: floor.ELEVENTH_FLOOR,
    BUTTONS.name: floor.BUTTONS,
}


def follow(game: str, rules: Sequence[Rule[Any]], board: Board, hand: Hand, dice: Dice) -> int:
    """Return the code of the move that `greedy` makes once it has been taught these rules."""
    plain = Greedy().choose(board, hand, dice)
    if not rules or board.count_moves(hand) == 1 or board.goes_out(hand, board.decode(plain)):
        return plain
    codes = {board.decode(code): code for code in _legal_codes(board, hand)}
    moves = list(codes)
    for rule in rules:
        moves = rule.narrow(board, hand, moves)
    if any(codes[move] == plain for move in moves):
        return plain
    dice.shuffle(moves)
    return codes[max(moves, key=STRATEGIES[game].plain_preference)]


def broken_rule(view: View, played: Move, better: Move) -> Rule[Any] | None:
    """Return the first rule that the move played broke, if the better move keeps it.

    There is none under house rules or at a large table, where no rule has been tested.
    """
    table, _, board, hand, _ = sight_of(view)
    rules = [rule for rule in STRATEGIES[table.game].rules if board.players in rule.players]
    if not rules or not table.first_place_as_published() or board.finished:
        return None
    wrong, right = action_of(played, table.definition), action_of(better, table.definition)
    if board.goes_out(hand, wrong) or board.goes_out(hand, right):
        return None  # going out comes before every rule
    moves: Moves = [wrong, right, *map(board.decode, _legal_codes(board, hand))]
    for rule in rules:
        moves = rule.narrow(board, hand, moves)
        if right not in moves:
            return None
        if wrong not in moves:
            return rule if rule.about(right) else None
    return None


def _legal_codes(board: Board, hand: Hand) -> list[int]:
    """List every legal move. With the one deck of up to four players, they are few enough."""
    return [board.move_at(hand, index) for index in range(board.count_moves(hand))]
