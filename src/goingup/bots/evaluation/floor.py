"""What a network is shown of the Pilatch games. Any change here means training again.

Suits are counted from the one to play. "Theirs" are the cards of all the opponents together,
which the seat can work out, and so with two players the network is shown everything.
"""

from typing import Final

from mypy_extensions import i64

from goingup.bots.evaluation.network import WAITS, ForwardPass
from goingup.rules.bits import bit
from goingup.rules.cards import pilatch_rank, pilatch_suit
from goingup.rules.floor import sums
from goingup.rules.floor.board import FloorBoard, can_answer
from goingup.rules.floor.powers import POWERS
from goingup.rules.hand import Hand

INPUTS: Final = 2176
_LARGEST_SUM: Final = 40


def show_floor(forward: ForwardPass, board: FloorBoard, hands: list[Hand], seat: i64) -> None:
    wait: i64 = 0
    waiting = board.to_move
    while waiting != seat:
        waiting = board.next_in(waiting)
        wait += 1
    forward.begin(INPUTS * min(wait, i64(WAITS - 1)))
    forward.see(wait, 8)
    first = i64(0) if board.leading() else board.suit_to_play()
    _show_hands(forward, board, hands, seat, first)
    _show_seats(forward, board, seat)
    _show_pile(forward, board, first)


def _show_hands(
    forward: ForwardPass, board: FloorBoard, hands: list[Hand], seat: i64, first: i64
) -> None:
    second, third = (first + 1) % 3, (first + 2) % 3
    hand = hands[seat]
    mine = hand.of_suit(first), hand.of_suit(second), hand.of_suit(third)
    theirs = _theirs(hands, hand, first), _theirs(hands, hand, second), _theirs(hands, hand, third)
    my_sums = _sums_of(mine[0]), _sums_of(mine[1]), _sums_of(mine[2])
    their_sums = _sums_of(theirs[0]), _sums_of(theirs[1]), _sums_of(theirs[2])
    left = board.next_in(seat)
    my_suits = _show_side(forward, board, seat, mine, my_sums, theirs, their_sums)
    their_suits = _show_side(forward, board, left, theirs, their_sums, mine, my_sums)
    forward.see(my_suits * 8 + their_suits, 64)


def _theirs(hands: list[Hand], own: Hand, suit: i64) -> i64:
    bundle: i64 = 0
    for hand in hands:
        if hand is not own:
            bundle |= hand.of_suit(suit)
    return bundle


def _sums_of(bundle: i64) -> i64:
    """Return the set of the smaller sums that a bundle can make."""
    made: i64 = 1
    while bundle:
        rank = sums.lowest(bundle)
        made = (made | made << rank) & bit(_LARGEST_SUM) - 1
        bundle = sums.without_one(bundle, rank)
    return made


def _makes(made: i64, total: i64) -> i64:
    return made >> total & 1 if 0 < total < _LARGEST_SUM else i64(0)


def _show_side(
    forward: ForwardPass,
    board: FloorBoard,
    seat: i64,
    own: tuple[i64, i64, i64],
    own_sums: tuple[i64, i64, i64],
    rival: tuple[i64, i64, i64],
    rival_sums: tuple[i64, i64, i64],
) -> i64:
    """Give the network one side's cards, and return the set of the suits held."""
    _show_suit(forward, board, own[0], own_sums[0], rival[1], rival_sums[1])
    _show_suit(forward, board, own[1], own_sums[1], rival[2], rival_sums[2])
    _show_suit(forward, board, own[2], own_sums[2], rival[0], rival_sums[0])
    suits = i64(own[0] != 0) + 2 * i64(own[1] != 0) + 4 * i64(own[2] != 0)
    up, target, bonus = i64(board.up), board.target_sum, board.options.bonus_sum
    answer = i64(can_answer(own[0], target, True)) + 2 * i64(can_answer(own[0], target, False))
    answer += 4 * i64(sums.sum_of(own[0]) <= target) + 8 * _makes(own_sums[0], target)
    answer += 16 * _makes(own_sums[0], bonus) * i64(board.accepts(bonus))
    forward.see(answer + 32 * up + 64 * i64(suits == 1), 128)
    held: i64 = board.direction_cards[seat]
    forward.see(suits + 8 * up + 16 * min(held, i64(5)), 96)
    affordable: i64 = 0
    for power in POWERS:
        affordable = 2 * affordable + i64(power.cost(board) <= held)
    forward.see(affordable, 32)
    forward.see(board.counts[seat], 16)
    return suits


def _show_suit(
    forward: ForwardPass, board: FloorBoard, bundle: i64, made: i64, rival: i64, rival_made: i64
) -> None:
    """Give the network one suit.

    `rival` is what the other side holds of the suit that beats this one.
    """
    total = sums.sum_of(bundle)
    forward.see(bundle >> 1 & 31, 32)
    forward.see(bundle >> 6 & 31, 32)
    forward.see(2 * min(sums.size_of(bundle), i64(7)) + _makes(made, board.options.bonus_sum), 16)
    forward.see(total if total < 12 else 8 + total // 3, 24)
    lead = total - sums.sum_of(rival)
    contest: i64 = 0
    if bundle != 0:
        contest = 1 if rival == 0 else 2 + i64(lead > -8) + i64(lead > 0) + i64(lead > 8)
    undercut = i64(sums.lowest(rival) <= total) + i64(sums.lowest(rival) <= sums.lowest(bundle))
    forward.see(contest + 6 * (undercut + 3 * (_makes(rival_made, total) + 2 * i64(board.up))), 72)


def _show_seats(forward: ForwardPass, board: FloorBoard, seat: i64) -> None:
    right = other = board.next_in(seat)
    fewest: i64 = board.counts[other]
    richest: i64 = 0
    while other != seat:
        fewest = min(fewest, i64(board.counts[other]))
        richest = max(richest, i64(board.direction_cards[other]))
        right, other = other, board.next_in(other)
    forward.see(board.players_in(), 13)
    forward.see(fewest, 12)
    forward.see(richest, 7)
    forward.see(board.counts[right], 12)
    forward.see(board.direction_cards[right], 7)
    forward.see(board.direction_cards[seat], 9)
    forward.see(board.supply, 9)
    passes = i64(board.pass_would_flip()) + i64(board.passed != 0)
    forward.see(passes + 3 * (board.passed >> seat & 1) + 6 * board.extra_turns, 18)


def _show_pile(forward: ForwardPass, board: FloorBoard, first: i64) -> None:
    pile = board.pile
    size: i64 = len(pile)
    forward.see(2 * min(board.target_sum, i64(35)) + i64(board.up), 72)
    forward.see(size if size < 6 else 4 + size // 3, 14)
    for depth in range(i64(3)):  # what passes would take
        if depth < size:
            card: i64 = pile[depth]
            forward.see((pilatch_suit(card) + 3 - first) % 3 * 10 + pilatch_rank(card) - 1, 30)
        else:
            forward.skip(30)
    under = size - board.target_size  # what `bury` would uncover
    if under == 0:
        forward.see(36 + board.target_size, 42)
        return
    suit = pilatch_suit(pile[under - 1])
    total: i64 = 0
    while under > 0 and pilatch_suit(pile[under - 1]) == suit:
        under -= 1
        total += pilatch_rank(pile[under])
    band = min(total // 4, i64(5))
    forward.see((suit + 3 - first) % 3 * 12 + 2 * band + i64(board.up), 42)
