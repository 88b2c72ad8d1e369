"""Rules of thumb for Elevator."""

from goingup.bots.strategy.rule import Moves, Rule, Strategy, lowest
from goingup.rules.actions import GIVE, NOBODY, PASS, PLAY, Action
from goingup.rules.bits import count_of
from goingup.rules.cards import ACE, JOKER_RANK, TWO, elevator_rank
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.hand import Hand
from goingup.support.language import mark

JACK, QUEEN, KING = 11, 12, 13
MIDDLE = 8


def _rank(move: Action) -> int:
    return elevator_rank(move.cards[0])


def _held(hand: Hand, rank: int) -> int:
    return count_of(hand.of_rank(rank))


def _is_ordinary_play(move: Action) -> bool:
    return move.verb == PLAY and _rank(move) != JOKER_RANK


def _is_gift(move: Action) -> bool:
    return move.verb == GIVE


def let_them_stick(board: ElevatorBoard, hand: Hand, moves: Moves) -> Moves:
    near_the_end = (JACK, QUEEN, KING) if board.up else (5, 4, 3)
    if board.last_player == NOBODY or elevator_rank(board.top) not in near_the_end:
        return []
    return [move for move in moves if move.verb == PASS]


def avoid_the_ends(board: ElevatorBoard, hand: Hand, moves: Moves) -> Moves:
    ends = (QUEEN, KING) if board.up else (4, 3)
    return [move for move in moves if move.verb != PLAY or _rank(move) not in ends]


def play_whole_ranks(board: ElevatorBoard, hand: Hand, plays: Moves) -> Moves:
    return [play for play in plays if len(play.cards) == _held(hand, _rank(play))]


def start_far_back(board: ElevatorBoard, hand: Hand, plays: Moves) -> Moves:
    if not board.free_play():
        return []
    way = 1 if board.up else -1
    return lowest(plays, lambda play: (_rank(play) in (ACE, TWO), way * _rank(play)))


def take_small_steps(board: ElevatorBoard, hand: Hand, plays: Moves) -> Moves:
    if board.free_play():
        return []
    return lowest(plays, lambda play: abs(_rank(play) - elevator_rank(board.top)))


def give_awkward_cards(board: ElevatorBoard, hand: Hand, gifts: Moves) -> Moves:
    def worth_keeping(gift: Action) -> tuple[int, ...]:
        rank = _rank(gift)
        return rank == JOKER_RANK, rank in (ACE, TWO), _held(hand, rank) > 1, -abs(rank - MIDDLE)

    return lowest(gifts, worth_keeping)


ELEVATOR = Strategy(
    plain_play=mark(
        "Go out if you can. Where the rules below leave you a choice, play as many cards as you "
        "can, and a Joker only if nothing else is left to play."
    ),
    plain_preference=lambda move: (_is_ordinary_play(move), len(move.cards)),
    rules=(
        Rule(
            "let-them-stick",
            let_them_stick,
            players=(3, 4),
            title=mark("Let them get stuck"),
            text=mark(
                "When another player has just played a Jack, Queen or King going up, or a 5, 4 or "
                "3 going down, pass if you may."
            ),
            why=mark(
                "Few cards can follow, so the others may well have to pass too. You draw one card, "
                "and the stuck player draws several."
            ),
        ),
        Rule(
            "avoid-the-ends",
            avoid_the_ends,
            players=(2, 3),
            title=mark("Stay away from the ends"),
            text=mark(
                "Do not play a Queen or a King going up, or a 4 or a 3 going down. Play something "
                "else, even a Joker, or pass if you may."
            ),
            why=mark("If nobody can follow your card, you are the one who is stuck."),
        ),
        Rule(
            "play-whole-ranks",
            play_whole_ranks,
            players=(2,),
            about=_is_ordinary_play,
            title=mark("Keep a rank together"),
            text=mark("Choose a play that leaves no card of its rank in your hand."),
            why=mark("Cards of one rank can often go in one turn. Split them, and they need two."),
        ),
        Rule(
            "start-far-back",
            start_far_back,
            about=_is_ordinary_play,
            title=mark("Start far back"),
            text=mark(
                "On a free play, choose your lowest rank going up, and your highest going down. "
                "Leave Aces and 2s until last."
            ),
            why=mark("Those cards are the hardest to play later, and they seldom get you stuck."),
        ),
        Rule(
            "take-small-steps",
            take_small_steps,
            players=(3, 4),
            about=_is_ordinary_play,
            title=mark("Take small steps"),
            text=mark(
                "Unless it is a free play, choose the rank nearest to the top card, even if "
                "another would shed more cards."
            ),
            why=mark(
                "The cards further on may still fit next time, and you keep your Aces and 2s for "
                "when nothing else does."
            ),
        ),
        Rule(
            "give-awkward-cards",
            give_awkward_cards,
            about=_is_gift,
            title=mark("Give away an awkward card"),
            text=mark(
                "When you must give a card, prefer one that is alone in its rank, and then the "
                "furthest from 8. Give an Ace or a 2 only if you must, and a Joker last of all."
            ),
            why=mark("A lone King or 3 takes a whole turn to play, and may get you stuck."),
        ),
    ),
)
