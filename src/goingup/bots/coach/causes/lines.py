"""Lines of play: a move, and the few rounds that follow it in one deal."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from goingup.bots.heuristics.players import tactics_for
from goingup.bots.search.analysis import Analysis
from goingup.bots.search.tree import USUAL_WIDTH
from goingup.rules.actions import NOBODY, PASS, PLAY, SCATTER, ends_turn, verb_of
from goingup.rules.dice import Dice
from goingup.rules.floor.powers import is_power
from goingup.rules.hand import Hand
from goingup.rules.state import Board, State

ROUNDS = 3  # which some sentences spell out
TRUSTED_VISITS = 12

Chooser = Callable[[State[Board], Dice], int]


class Step(NamedTuple):
    """A move, with the board and the mover's hand just before it.

    Round 0 is the turn in which the line begins. Each later one ends with that seat's next turn.
    """

    round: int
    seat: int
    code: int
    board: Any
    hand: Hand
    shuffled: Sequence[int]  # the order in which a scatter dealt the pile

    def cards_played(self) -> tuple[int, ...]:
        return self.board.decode(self.code).cards if verb_of(self.code) == PLAY else ()

    def has_to_pass(self) -> bool:
        """Return whether this is a pass that was the only legal move."""
        return self.code == PASS and self.board.count_moves(self.hand) == 1


class Line:
    """The moves of a line, sorted as the causes ask for them. `seat` made the first."""

    def __init__(self, steps: list[Step], end: State[Board], rounds: int) -> None:
        self.steps = steps
        self.end = end
        self._rounds = rounds
        self.seat = seat = steps[0].seat
        self.replies = [step for step in steps if step.round == 1 and step.seat != seat]
        self.own = [step for step in steps if step.round and step.seat == seat]
        finished = end.board.finished[len(steps[0].board.finished) :]
        self.went_out = finished[0] if finished else NOBODY

    def rounds_from(self, first: int) -> range:
        """Return each number of rounds within which something in round `first` has happened."""
        return range(max(first, 1), self._rounds + 1)

    def is_complete(self) -> bool:
        """Return whether the seat that began had all its turns before the game ended."""
        return any(step.round == ROUNDS and ends_turn(verb_of(step.code)) for step in self.own)


def smart_move(state: State[Board], dice: Dice) -> int:
    board = state.board
    return tactics_for(board).smart(board, state.hands[board.to_move], dice)


def searched_move(analysis: Analysis, state: State[Board], dice: Dice) -> int:
    """Return the move that a search came to prefer here, or `smart`'s if it never got so far."""
    node = analysis.tree.node_at(state)
    if analysis.is_duel:
        if not node.edges:
            analysis.tree.widen(node, state, USUAL_WIDTH)
        return node.best().code
    if node.visits < TRUSTED_VISITS or not node.edges:
        return smart_move(state, dice)
    return max(node.edges, key=attrgetter("visits")).code


def play_out(
    world: State[Board],
    opening: Sequence[int],
    dice: Dice,
    choose: Chooser = smart_move,
    rounds: int = ROUNDS,
) -> Line:
    """Make the opening moves, and go on choosing until somebody is out or the rounds are over."""
    state, steps = world.copy(), list[Step]()
    board = state.board
    seat, out = board.to_move, len(board.finished)
    verb = verb_of(opening[0])
    now = 0 if ends_turn(verb) or is_power(verb) else 1  # a gift or an answer is no turn
    while now <= rounds and board.to_move != NOBODY and len(board.finished) == out:
        mover = board.to_move
        code = opening[len(steps)] if len(steps) < len(opening) else choose(state, dice)
        shuffled = board.pile.copy() if code == SCATTER else []
        steps.append(Step(now, mover, code, board.copy(), state.hands[mover].copy(), shuffled))
        if shuffled:
            dice.shuffle(shuffled)
            state.do(board.decode(code), shuffled)
        else:
            state.step(code, dice)
        if mover == seat and ends_turn(verb_of(code)):
            now += 1
    return Line(steps, state, rounds)


def after(state: State[Board], *codes: int) -> State[Board]:
    """Return the state after some moves, for a caller to whom a scatter's order is nothing."""
    state, dice = state.copy(), Dice(0)
    for code in codes:
        state.step(code, dice)
    return state


def legal_codes(state: State[Board]) -> Iterator[int]:
    board = state.board
    hand = state.hands[board.to_move]
    return (board.move_at(hand, index) for index in range(board.count_moves(hand)))


def direction_turned(
    world: State[Board], played: int, better: int, seat: int, lines: list[Line]
) -> str:
    """Return the direction that only the played move turns to, if a seat's answer needs it.

    It must do so in most of the lines. Otherwise this is empty.
    """
    up = after(world, played).board.up
    if up in (world.board.up, after(world, better).board.up):
        return ""
    needed = sum(_needs_direction(line, seat, up) for line in lines)
    return ("up" if up else "down") if needed > len(lines) / 2 else ""


def _needs_direction(line: Line, seat: int, up: bool) -> bool:
    """Return whether a seat answers with a play that the other direction would forbid."""
    for step in line.replies:
        if step.seat == seat and step.cards_played() and step.board.up == up:
            turned = step.board.copy()
            turned.up = not up
            return turned.refusal(step.hand, turned.decode(step.code)) is not None
    return False
