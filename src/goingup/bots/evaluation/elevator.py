"""What a network is shown of Elevator: one seat's view. Any change here means training again."""

from typing import Final

from mypy_extensions import i64

from goingup.bots.evaluation.network import WAITS, ForwardPass
from goingup.rules.actions import NOBODY
from goingup.rules.bits import bit, count_of
from goingup.rules.cards import ACE, JOKER, RED, TWO, colour, elevator_rank
from goingup.rules.elevator import ranks, sets
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.hand import Hand

INPUTS: Final = 1152


def show_elevator(forward: ForwardPass, board: ElevatorBoard, hand: Hand, seat: i64) -> None:
    """Give the network one seat's view. The hand may lack a card that is still to be drawn."""
    wait = (seat + board.players - board.to_move) % board.players
    forward.begin(INPUTS * min(wait, i64(WAITS - 1)))
    forward.see(wait, 8)
    plays = _show_hand(forward, board, hand)
    forward.see(board.counts[seat] - hand.size, 2)
    _show_seats(forward, board, seat, plays)
    _show_pile(forward, board, hand)


def _show_hand(forward: ForwardPass, board: ElevatorBoard, hand: Hand) -> i64:
    """Give the network the hand, and return the fewest plays that would empty it."""
    top, free, up = elevator_rank(board.top), board.free_play(), i64(board.up)
    plays = jokers = hand.count(JOKER)
    ahead: i64 = 0
    colours: i64 = 0
    for rank in range(i64(TWO), ACE + 1):
        pattern = hand.of_rank(rank)
        if pattern == 0:
            forward.skip(36)
            continue
        unlike, alike = sets.blacks_in(pattern), sets.reds_in(pattern)
        if colour(board.top) != RED:
            unlike, alike = alike, unlike
        plays += sets.fewest_plays(unlike, alike)
        colours += unlike - alike
        reached = i64(free or (rank > top if board.up else rank < top))
        ahead += reached
        held = 3 * min(unlike, i64(2)) + min(alike, i64(2))
        forward.see(held + 9 * up + 18 * reached, 36)
    others = min(plays - jokers, i64(7))
    forward.see(others + 8 * min(jokers, i64(2)), 24)
    playable = min(count_of(hand.held & board.playable() & ~bit(JOKER)), i64(3))
    forward.see(others + 8 * playable, 32)
    forward.see(min(others, i64(4)) + 5 * min(ahead, i64(4)), 25)
    forward.see(min(others, i64(4)) + 5 * (max(i64(-3), min(colours, i64(3))) + 3), 35)
    forward.see(hand.size, 16)
    return plays


def _show_seats(forward: ForwardPass, board: ElevatorBoard, seat: i64, plays: i64) -> None:
    left = right = other = board.left_of(seat)
    fewest: i64 = board.counts[other]
    while other != seat:
        fewest = min(fewest, i64(board.counts[other]))
        right, other = other, board.left_of(other)
    forward.see(board.players, 13)
    forward.see(min(plays, i64(6)) + 7 * min(fewest, i64(7)), 56)
    forward.see(board.counts[left], 16)
    forward.see(board.counts[board.left_of(left)], 12)
    forward.see(board.counts[right], 12)
    last = board.last_player
    whose: i64 = 0
    if last != NOBODY:
        whose = 1 if last == seat else 1 + min(i64(board.counts[last]), i64(4))
    to_stick = min(board.players - 1 - board.passes, i64(3))
    stage = i64(8) if board.owed > 0 else to_stick + 4 * i64(board.must_play_if_able())
    forward.see(whose + 6 * stage, 54)


def _show_pile(forward: ForwardPass, board: ElevatorBoard, hand: Hand) -> None:
    options, up = board.options, i64(board.up)
    top = i64(0) if board.free_play() else elevator_rank(board.top) - 1
    forward.see(2 * top + up, 28)
    forward.see((board.stock_size + 1) // 2, 16)
    seen, twice = hand.held, hand.twice
    for card in board.pile:
        twice |= seen & bit(card)
        seen |= bit(card)
    unseen = ranks.ALL_CARDS & ~bit(JOKER) & ~(seen if options.decks == 1 else twice)
    jokers_seen = i64(seen & bit(JOKER) != 0) + i64(twice & bit(JOKER) != 0)
    followers = count_of(unseen & board.playable())
    band = followers if followers < 6 else min(3 + followers // 2, i64(11))
    forward.see(band + 12 * min(board.counts[board.to_move] - 1, 5), 72)
    forward.see(band + 12 * jokers_seen, 36)
    forward.see(band + 12 * min(count_of(unseen) // 8, i64(5)), 72)
    for turner in (TWO, ACE):
        left = unseen & ranks.of_rank(turner)
        unlike = count_of(left & ranks.other_colour(board.top))
        forward.see(3 * unlike + count_of(left) - unlike + 9 * up, 18)
    middle = unseen & ranks.above(8)
    forward.see(count_of(middle) // 2, 13)
    forward.see(count_of(unseen & ~middle) // 2, 15)
    rules = i64(options.step_one) + 2 * i64(options.pass_by_choice) + 4 * i64(options.full_gifts)
    forward.see(rules, 8)
