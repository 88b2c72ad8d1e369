"""Elevator: what happens. The numbers in the comments are those of docs/elevator.md."""

from typing import Final, final

from mypy_extensions import i64

from goingup.rules import facts
from goingup.rules.actions import GIVE, NOBODY, PLAY, Action, detail_of, verb_of
from goingup.rules.cards import ACE, JOKER_RANK, TWO, elevator_rank
from goingup.rules.dice import Dice
from goingup.rules.elevator import sets
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.elevator.options import ElevatorOptions
from goingup.rules.elevator.ranks import partners
from goingup.rules.facts import Fact
from goingup.rules.hand import Hand
from goingup.rules.state import State, deal_hands

_TURNED_BY: Final = {ACE: "ace", TWO: "two", JOKER_RANK: "joker"}


@final
class Elevator(State[ElevatorBoard]):
    def __init__(self, board: ElevatorBoard, hands: list[Hand], stock: list[int]) -> None:
        super().__init__(board, hands)
        self.stock = stock  # top card last
        board.stock_size = len(stock)

    def copy(self) -> "Elevator":
        return Elevator(self.board.copy(), [hand.copy() for hand in self.hands], self.stock.copy())

    def undealt(self) -> list[int]:
        return self.stock[::-1]

    def do(self, action: Action, shuffled: list[int]) -> None:
        if action.verb == PLAY:
            self._play(sets.encode(action.cards))
        elif action.verb == GIVE:
            self._give(action.cards[0])
        else:
            self._pass()

    def step(self, code: i64, dice: Dice) -> None:
        if verb_of(code) == PLAY:
            self._play(code)
        elif verb_of(code) == GIVE:
            self._give(detail_of(code))
        else:
            self._pass()

    def _play(self, code: i64) -> None:
        """Make a play (rules 2 to 5, and 9)."""
        board = self.board
        seat = board.to_move
        for index in range(sets.size_of(code)):
            board.top = sets.card_at(code, index)
            self.part_with(seat, board.top)
            board.pile.append(board.top)
        if self.log is not None:
            cards, unplayed = sets.cards_of(code), partners(board.top)
            self.tell(Fact(facts.PLAYED, seat, NOBODY, cards, len(cards), unplayed=unplayed))
        board.free = False
        board.passes = 0
        board.last_player = seat
        board.to_move = board.left_of(seat)
        rank = sets.rank_of(code)
        if board.up_after(rank) != board.up:
            self.set_direction(not board.up, seat, _TURNED_BY[rank])
        if self.hands[seat].size == 0:
            self._win(seat)
        elif rank == JOKER_RANK:
            self.tell_without_cards(facts.FREE_PLAY, board.to_move, reason="joker")

    def _pass(self) -> None:
        """Make a pass (rules 6 and 8)."""
        board = self.board
        seat = board.to_move
        self._draw(seat, 1, facts.PASSED)
        if board.pass_would_stick():
            self._get_stuck(board.last_player)
            return
        board.passes += 1
        board.to_move = board.left_of(seat)
        if board.passes == board.players:
            self._open_free_play(board.to_move, "all-passed")

    def _draw(self, seat: i64, wanted: i64, kind: str) -> i64:
        board = self.board
        count = min(wanted, board.stock_size)
        board.stock_size -= count
        if self.log is not None:
            passed = kind == facts.PASSED
            lacks = board.playable() if passed and board.must_play_if_able() else i64(0)
            unplayed = board.followers() if passed else i64(0)
            fact = Fact(kind, seat, count=count, lacks=lacks, unplayed=unplayed)
            self.tell_with_private_cards(fact, tuple(sorted(self.stock[board.stock_size :])))
        for _ in range(count):
            self.receive(seat, self.stock.pop())
        return count

    def _get_stuck(self, seat: i64) -> None:
        """Make the stuck player draw, and start any gifts (rule 7)."""
        board = self.board
        board.passes = 0
        board.free = False
        self.tell_without_cards(facts.STUCK, seat, amount=board.players)
        short = board.players
        if board.stock_size > 0:
            short -= self._draw(seat, board.players, facts.DREW)
        board.owed = short if board.options.full_gifts else min(short, board.players - 1)
        self._ask_for_gift(board.left_of(seat))

    def _give(self, card: i64) -> None:
        board = self.board
        giver = board.to_move
        self.part_with(giver, card)
        self.receive(board.last_player, card)
        board.owed -= 1
        if self.log is not None:
            self.tell_with_private_cards(
                Fact(facts.GAVE, giver, board.last_player, count=1), (int(card),)
            )
        if self.hands[giver].size == 0:
            self._win(giver)
        else:
            self._ask_for_gift(board.left_of(giver))

    def _ask_for_gift(self, seat: i64) -> None:
        board = self.board
        if board.owed == 0:
            self._open_free_play(board.left_of(board.last_player), "stuck")
        else:
            board.to_move = board.left_of(seat) if seat == board.last_player else seat

    def _open_free_play(self, seat: i64, reason: str) -> None:
        board = self.board
        board.free = True
        board.passes = 0
        board.last_player = NOBODY
        board.to_move = seat
        self.tell_without_cards(facts.FREE_PLAY, seat, reason=reason)

    def _win(self, seat: i64) -> None:
        self.go_out(seat)
        self.board.owed = 0
        self.board.last_player = NOBODY
        self.board.to_move = NOBODY


def deal_elevator(options: ElevatorOptions, players: i64, first: i64, deck: list[int]) -> Elevator:
    """Deal from a shuffled deck with its top card first (rule 1)."""
    dealt = players * options.hand_size
    hands = deal_hands(deck, dealt, players, first, 0)
    turned_up = deck[dealt]
    stock = deck[dealt + 1 :]
    stock.reverse()
    counts = [int(hand.size) for hand in hands]
    board = ElevatorBoard(options, counts, [turned_up], elevator_rank(turned_up) != ACE, first)
    return Elevator(board, hands, stock)
