"""One game between bots, with a count of what happens in it."""

from abc import abstractmethod
from typing import Final, final

from mypy_extensions import i64

from goingup.bots.heuristics.policy import Policy
from goingup.rules.actions import GIVE, NOBODY, PASS, ends_turn, verb_of
from goingup.rules.dice import Dice
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.powers import POWERS, is_power, power_of
from goingup.rules.state import Board, State

# One win. Up to 12 seats can share it evenly, so every sum stays a whole number.
WIN: Final = 27720
# What `Match.write` writes first. Then come the chances and purchases of each power, and places.
FACTS: Final = ("turns", "turn_limit", "stuck", "gift_win", "forfeit")


class Match:
    def __init__(self, board: Board, dice: Dice) -> None:
        self.board = board
        self.dice = dice
        self.forfeit: i64 = NOBODY
        self.turns: i64 = 0
        self.stuck: i64 = 0
        self.last_verb: i64 = NOBODY
        self.chances = [0] * len(POWERS)
        self.bought = [0] * len(POWERS)

    @abstractmethod
    def move(self, saving: bool) -> i64:
        """Let the bot move, buying no power if `saving`. Return the verb, or NOBODY."""

    @abstractmethod
    def make(self, code: i64) -> None:
        """Make a legal move in the bot's place."""

    @abstractmethod
    def fork(self, dice: Dice) -> "Match":
        """Copy the position, with other dice and nothing counted."""

    def over(self) -> bool:
        return self.board.to_move == NOBODY or self.forfeit != NOBODY

    def place_of(self, seat: i64) -> i64:
        return self.board.place_of(seat)

    def share_of(self, seat: i64) -> i64:
        """Return the seat's part of the win."""
        firsts = [self.place_of(each) for each in range(self.board.players)].count(1)
        return WIN // firsts if self.place_of(seat) == 1 else 0

    def buying_board(self) -> FloorBoard | None:
        """Return the board, if the seat to move can pay for a power."""
        board = self.board
        return board if isinstance(board, FloorBoard) and board.can_buy() else None

    def board_without_powers(self) -> Board:
        """Return a board with nothing to spend, to learn what a bot would do without a power."""
        board = self.buying_board()
        return self.board if board is None else board.without_direction_cards()

    def step(self) -> i64:
        """Let the bot move, and count what happened."""
        would_stick = isinstance(self.board, ElevatorBoard) and self.board.pass_would_stick()
        board = self.buying_board()
        if board is not None:
            for power in POWERS:
                if power.refusal(board) is None:
                    self.chances[power.index] += 1
        verb = self.last_verb = self.move(False)
        if ends_turn(verb):
            self.turns += 1
            self.stuck += i64(verb == PASS and would_stick)
        elif is_power(verb):
            self.bought[power_of(verb).index] += 1
        return verb

    def finish(self) -> None:
        while not self.over():
            self.step()

    def write(self, row: list[int]) -> None:
        board = self.board
        row.append(self.turns)
        row.append(int(self.forfeit == NOBODY and not board.played_out()))
        row.append(self.stuck)
        row.append(int(self.last_verb == GIVE))
        row.append(self.forfeit)
        row.extend(self.chances)
        row.extend(self.bought)
        for seat in range(board.players):
            row.append(self.place_of(seat))


@final
class FastMatch(Match):
    """A match among bots that need no views."""

    def __init__(self, state: State[Board], policies: list[Policy], dice: Dice) -> None:
        super().__init__(state.board, dice)
        self.state = state
        self.policies = policies

    def move(self, saving: bool) -> i64:
        seat = self.board.to_move
        policy, hand = self.policies[seat], self.state.hands[seat]
        code = policy.choose(self.board, hand, self.dice)
        if saving and is_power(verb_of(code)):
            code = policy.choose(self.board_without_powers(), hand, self.dice)
        self.state.step(code, self.dice)
        return verb_of(code)

    def make(self, code: i64) -> None:
        self.state.step(code, self.dice)

    def fork(self, dice: Dice) -> Match:
        return FastMatch(self.state.copy(), self.policies, dice)
