"""What a player's choices suggest about the cards that they kept. None of it is proof."""

from goingup.game.beliefs import Beliefs
from goingup.game.options import ELEVATOR
from goingup.game.sight import Sight
from goingup.rules import facts
from goingup.rules.cards import JOKER, TOP_RANK, pilatch_card, pilatch_suit
from goingup.rules.facts import Fact, facts_of
from goingup.rules.floor_board import FloorBoard, answers
from goingup.rules.hand import bit


def read_the_table(sight: Sight) -> Beliefs:
    """Beliefs that doubt the cards which a player would probably have played, if held."""
    beliefs = Beliefs(sight)
    board = sight.board.copy()  # wound back to the opening, to follow the pile and the direction
    for fact in facts_of(sight.trail):
        if fact.kind == facts.PASSED and isinstance(board, FloorBoard):
            beliefs.doubt(fact.seat, _answering(board))
        beliefs.see(fact)
        if fact.kind == facts.PLAYED and sight.rules.game == ELEVATOR:
            beliefs.doubt(fact.seat, _extending_set(fact.cards[-1]))
        if isinstance(board, FloorBoard):
            if fact.kind == facts.PLAYED:
                beliefs.doubt(fact.seat, _extending_sum(board, fact))
            _follow(board, fact)
    return beliefs


def _extending_set(last: int) -> int:
    return 0 if last == JOKER else bit(last ^ 1) | bit(last ^ 3)


def _of_suit(suit: int, ranks: list[int]) -> int:
    return sum(bit(pilatch_card(suit, rank)) for rank in ranks)


def _answering(board: FloorBoard) -> int:
    ranks = [rank for rank in range(1, TOP_RANK + 1) if answers(rank, board.target_sum, board.up)]
    return _of_suit(board.suit_to_play(), ranks)


def _extending_sum(board: FloorBoard, play: Fact) -> int:
    if board.earnings(play.amount):  # reason enough to hold cards back
        return 0
    ranks = [
        rank
        for rank in range(1, TOP_RANK + 1)
        if board.leading() or answers(play.amount + rank, board.target_sum, board.up)
    ]
    return _of_suit(pilatch_suit(play.cards[0]), ranks)


def _follow(board: FloorBoard, fact: Fact) -> None:
    if fact.kind == facts.STARTED:
        board.pile, board.up = list(fact.cards), fact.reason == "up"
    elif fact.kind in (facts.GOING_UP, facts.GOING_DOWN):
        board.up = fact.kind == facts.GOING_UP
    elif fact.kind == facts.PLAYED:
        board.pile += fact.cards
    elif fact.kind in (facts.PASSED, facts.SCATTERED):
        del board.pile[: fact.count]
    elif fact.kind == facts.BURIED:
        board.bury()
    board.find_target()
