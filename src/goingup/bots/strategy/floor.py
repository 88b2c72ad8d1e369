"""Rules of thumb for Eleventh Floor and Elevator Buttons.

To *clear* a suit is to play all your cards of it at once.
"""

from goingup.bots.strategy.rule import Moves, Rule, Strategy, lowest
from goingup.rules.actions import BURY, FLIP, PASS, PLAY, SCATTER, SWAP, Action, ends_turn
from goingup.rules.cards import (
    PAPER,
    ROCK,
    SCISSORS,
    TOP_RANK,
    pilatch_rank,
    pilatch_suit,
    suit_that_beats,
)
from goingup.rules.floor import sums
from goingup.rules.floor.board import FloorBoard, answers
from goingup.rules.hand import Hand
from goingup.support.language import mark

SUITS = (ROCK, PAPER, SCISSORS)
FEW_CARDS = 3


def _is_play(move: Action) -> bool:
    return move.verb == PLAY


def _is_play_or_pass(move: Action) -> bool:
    return ends_turn(move.verb)


def _sum(play: Action) -> int:
    return sum(map(pilatch_rank, play.cards))


def _suit(play: Action) -> int:
    return pilatch_suit(play.cards[0])


def _clears(hand: Hand, play: Action) -> bool:
    return len(play.cards) == sums.size_of(hand.of_suit(_suit(play)))


def _can_clear(board: FloorBoard, hand: Hand) -> bool:
    if board.leading():
        return True
    needed = hand.of_suit(board.suit_to_play())
    return needed != 0 and board.accepts(sums.sum_of(needed))


def _holds_every_suit(hand: Hand) -> bool:
    return all(hand.of_suit(suit) for suit in SUITS)


def _unseen(board: FloorBoard, hand: Hand) -> dict[int, list[int]]:
    """Return the ranks of each suit that are neither in the hand nor on the pile, lowest first."""
    bundles = {suit: board.unseen_in(suit, hand) for suit in SUITS}
    ranks = range(1, TOP_RANK + 1)
    return {suit: [rank for rank in ranks if sums.copies(bundles[suit], rank)] for suit in SUITS}


def _could_follow(board: FloorBoard, move: Action, suit: int, ranks: list[int]) -> bool:
    """Return whether the next player could put these cards down after a play or a pass."""
    if move.verb == PLAY:
        left, total, up = _suit(move), _sum(move), board.up_after_play(_sum(move))
    else:
        left, total, up = board.target_suit, board.sum_after_pass(), board.up_after_pass()
    pile_emptied = total == 0
    return pile_emptied or (suit == suit_that_beats(left) and answers(sum(ranks), total, up))


def _moves_that_stop(
    board: FloorBoard, moves: Moves, threats: list[tuple[int, list[int]]]
) -> Moves:
    """Return the moves that none of the threats could follow. Each is a suit and some ranks."""
    return [
        move for move in moves if not any(_could_follow(board, move, *each) for each in threats)
    ]


def spend_to_go_out(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    powers = [move for move in moves if move.verb in (FLIP, BURY, SCATTER)]
    return [power for power in powers if board.after(power.verb).can_go_out(hand)]


def swap_when_behind(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    return [move for move in moves if move.verb == SWAP and board.counts[move.seat] < hand.size]


def block_the_way_out(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    held = board.counts[board.next_in(board.to_move)]
    threats = [
        (suit, cards)
        for suit, ranks in _unseen(board, hand).items()
        if len(ranks) >= held
        for cards in (ranks[:held], ranks[-held:])  # the easiest going down, and going up
    ]
    return _moves_that_stop(board, moves, threats)


def watch_the_next_player(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    nearly_out = board.counts[board.next_in(board.to_move)] <= FEW_CARDS
    return block_the_way_out(board, hand, moves) if nearly_out else []


def block_whole_suits(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    threats = [(suit, ranks) for suit, ranks in _unseen(board, hand).items() if ranks]
    return _moves_that_stop(board, moves, threats)


def make_eleven(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    if not board.can_earn() or (_can_clear(board, hand) and not _holds_every_suit(hand)):
        return []
    return [move for move in moves if _is_play(move) and _sum(move) == board.options.bonus_sum]


def match_to_earn(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    if not board.can_earn() or _can_clear(board, hand):
        return []
    return [move for move in moves if _is_play(move) and board.matches(_sum(move))]


def save_for_the_end(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    return [move for move in moves if _is_play_or_pass(move)] if _holds_every_suit(hand) else []


def keep_it_going_down(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    if board.up:
        return []
    return [
        move
        for move in moves
        if not (_is_play(move) and board.matches(_sum(move))) or _clears(hand, move)
    ]


def pick_up_low_cards(board: FloorBoard, hand: Hand, moves: Moves) -> Moves:
    if _can_clear(board, hand):
        return []
    taken = board.taken_by_pass()
    held = hand.of_suit(pilatch_suit(taken))
    if held == 0 or pilatch_rank(taken) >= sums.lowest(held):
        return []
    return [move for move in moves if move.verb == PASS]


def leave_a_small_sum(board: FloorBoard, hand: Hand, plays: Moves) -> Moves:
    return [] if board.up or _can_clear(board, hand) else lowest(plays, _sum)


def lead_a_hard_sum(board: FloorBoard, hand: Hand, plays: Moves) -> Moves:
    if not board.leading():
        return []
    whole_suits = [play for play in plays if _clears(hand, play)]
    return lowest(whole_suits, lambda play: -_sum(play) if board.up else _sum(play))


def _plain_preference(move: Action) -> tuple[int, ...]:
    return len(move.cards), move.verb == PASS


LEAD_A_HARD_SUM = Rule(
    "lead-a-hard-sum",
    lead_a_hard_sum,
    players=(3, 4),
    about=_is_play,
    title=mark("Lead a sum that is hard to answer"),
    text=mark(
        "When you lead, play all your cards of one suit: the suit with the smallest sum going "
        "down, or the largest going up."
    ),
    why=mark("You get rid of a suit, and make it hard for the next player to do the same."),
)


ELEVENTH_FLOOR = Strategy(
    plain_play=mark(
        "Go out if you can. Where the rules below leave you a choice, play as many cards as you "
        "can. If you have no play, buy Flip, Bury or Scatter when that gives you one."
    ),
    plain_preference=_plain_preference,
    rules=(
        Rule(
            "spend-to-go-out",
            spend_to_go_out,
            title=mark("Spend to go out"),
            text=mark("If Flip, Bury or Scatter would let you play your whole hand, buy it."),
            why=mark("Look before you play a few cards: one direction card can be worth the game."),
        ),
        Rule(
            "swap-when-behind",
            swap_when_behind,
            players=(2,),
            title=mark("Swap when you are behind"),
            text=mark("If you can pay for Swap and your opponent has fewer cards, buy it."),
            why=mark("You get the smaller hand, and it is still your turn."),
        ),
        Rule(
            "block-the-way-out",
            block_the_way_out,
            players=(2,),
            about=_is_play_or_pass,
            title=mark("Block the way out"),
            text=mark(
                "Your opponent has every card that is not in your hand or on the pile. Make no "
                "play or pass that lets them play all those cards at once."
            ),
            why=mark("Picking up a card is better than losing on the next turn."),
        ),
        Rule(
            "make-eleven",
            make_eleven,
            title=mark("Make 11"),
            text=mark(
                "Play a sum of 11 whenever it earns a direction card, unless you are down to two "
                "suits and can play all your cards of one."
            ),
            why=mark("Early on, it pays to hold some cards back for a direction card."),
        ),
        Rule(
            "match-to-earn",
            match_to_earn,
            title=mark("Match if you cannot shed the suit"),
            text=mark(
                "If you cannot play all your cards of the suit that you need, match the sum "
                "whenever that earns a direction card."
            ),
            why=mark("The suit will need another turn anyway, so get paid for this one."),
        ),
        Rule(
            "save-for-the-end",
            save_for_the_end,
            players=(3, 4),
            title=mark("Save for the end"),
            text=mark("Buy no power while you hold all three suits. If you have no play, pass."),
            why=mark("Early on, a power only spares you a pass. Later it may win the game."),
        ),
        LEAD_A_HARD_SUM,
    ),
)

BUTTONS = Strategy(
    plain_play=mark(
        "Go out if you can. Where the rules below leave you a choice, play as many cards as you "
        "can."
    ),
    plain_preference=_plain_preference,
    rules=(
        Rule(
            "watch-the-next-player",
            watch_the_next_player,
            players=(2, 3),
            title=mark("Watch the next player"),
            text=mark(
                "When the next player has three cards or fewer, think which cards are not in your "
                "hand or on the pile. Make no play or pass that could let that player go out."
            ),
            why=mark("Picking up a card is better than losing on the next turn."),
        ),
        Rule(
            "block-whole-suits",
            block_whole_suits,
            players=(2,),
            title=mark("Do not let a whole suit go"),
            text=mark(
                "Your opponent has every card that is not in your hand or on the pile. Make no "
                "play or pass that lets them play all their cards of one suit."
            ),
            why=mark("Whoever is rid of a suit is a big step nearer to going out."),
        ),
        Rule(
            "keep-it-going-down",
            keep_it_going_down,
            title=mark("Keep it going down"),
            text=mark(
                "Going down, do not match the sum unless that uses all your cards of the suit. "
                "Play less, or pass."
            ),
            why=mark("A match turns the elevator up, and then a whole suit can go at once."),
        ),
        Rule(
            "pick-up-low-cards",
            pick_up_low_cards,
            title=mark("Pick up low cards"),
            text=mark(
                "If you cannot play all your cards of the suit that you need, look at the bottom "
                "card of the pile. Pass if you have cards of its suit, and it is lower than all "
                "of them."
            ),
            why=mark("A low card fits on almost anything going down, and it adds no new suit."),
        ),
        Rule(
            "leave-a-small-sum",
            leave_a_small_sum,
            about=_is_play,
            title=mark("Leave a small sum"),
            text=mark(
                "Going down, if you cannot play all your cards of the suit that you need, choose "
                "the play with the smallest sum."
            ),
            why=mark("The smaller the sum, the less the next player can put on it."),
        ),
        LEAD_A_HARD_SUM,
    ),
)
