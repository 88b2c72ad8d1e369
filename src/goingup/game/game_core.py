"""The compiled core of `Game`: its state, its history, and what each seat has seen of it.

This is the part of `Game` that runs at every move. It is compiled, which a public class cannot be:
programs subclass and patch those.
"""

from typing import Any, Final, final

from goingup.formats.moves import Move, action_of
from goingup.formats.options import Rules
from goingup.formats.record import Step
from goingup.game.shuffler import Shuffler
from goingup.knowledge.sight import Sight
from goingup.knowledge.witness import Witness
from goingup.rules.actions import NOBODY, SCATTER, Action
from goingup.rules.chain import Chain, items_of
from goingup.rules.facts import Log, SealedFact
from goingup.rules.hand import Hand
from goingup.rules.state import Board, State
from goingup.words.teaching import illegal_move
from goingup.words.voice import Voice

# Makes a named tuple without its constructor, which is Python and takes twice as long.
_named: Final[Any] = tuple.__new__
_NOT_SHUFFLED: Final[list[int]] = []


@final
class GameCore:
    """Facts cost more than the moves that they tell of, so none are kept until a seat looks."""

    def __init__(
        self, rules: Rules, opening: State[Board], now: State[Board], shuffler: Shuffler
    ) -> None:
        self.rules: Final = rules
        self.opening: Final = opening
        self.state: Final = now
        self.shuffler: Final = shuffler
        self.made: Chain[Action | Step] | None = None  # a whole step only where it has a shuffle
        self.memory: Sight | None = None  # what one seat saw before the opening
        self._log: Log | None = None
        self._witnesses: dict[int, Witness] = {}

    def copy(self) -> "GameCore":
        core = GameCore(self.rules, self.opening, self.state.copy(), self.shuffler)
        core.made = self.made
        core.memory = self.memory
        core._log = self._log
        core._witnesses = {seat: witness.copy() for seat, witness in self._witnesses.items()}
        return core

    def to_move(self) -> int | None:
        seat = self.state.board.to_move
        return None if seat == NOBODY else int(seat)

    def refusal(self, action: Action) -> str | None:
        board = self.state.board
        seat = board.to_move
        return "game-over" if seat == NOBODY else board.refusal(self.state.hands[seat], action)

    def play(self, move: object) -> None:
        action = move._action if type(move) is Move else action_of(move, self.rules.definition)
        board = self.state.board
        code = self.refusal(action)
        if code is not None:
            raise illegal_move(code, self.sight(board.to_move), action, Voice(board.to_move))
        shuffled = _NOT_SHUFFLED
        if action.verb == SCATTER:
            number = 0 if self.made is None else int(self.made.length)
            shuffled = self.shuffler.shuffled(board.pile, f"move {number}")
        self.take(action, shuffled)

    def take(self, action: Action, shuffled: list[int]) -> None:
        """Make a legal move. `shuffled` is as in a `Step`."""
        if self._log is None:
            self.state.do(action, shuffled)
        else:
            self._log = _logged(self.state, action, shuffled, self._log)
        made: Action | Step = Step(action, shuffled) if shuffled else action
        self.made = Chain(made, self.made)

    def log(self) -> Log:
        """Return all that has happened.

        The first call plays the game over again. From then on facts are kept as they happen.
        """
        if self._log is None:
            state = self.opening.copy()
            log: Log = Chain(state.start_log(), None)
            for made in items_of(self.made):
                step = step_of(made)
                log = _logged(state, step.action, step.shuffled, log)
            self._log = log
        return self._log

    def sight(self, seat: int) -> Sight:
        witness = self._witnesses.get(seat)
        if witness is None:
            witness = self._witnesses[seat] = Witness(seat, self.rules.deck_start)
            if self.memory is not None and self.memory.seat == seat:
                opened: Log = self.log()
                while opened.earlier is not None:
                    opened = opened.earlier
                witness.catch_up(opened)
                witness.trail = self.memory.trail
        witness.catch_up(self.log())
        board = self.state.board.copy()
        sight: Sight = _named(Sight, (self.rules, seat, board, witness.hand.copy(), witness.trail))
        return sight

    def mover_sight(self) -> Sight:
        """Return the mover's sight without its history, which what is legal does not depend on."""
        board = self.state.board
        seat = board.to_move
        hand = Hand(self.rules.deck_start) if seat == NOBODY else self.state.hands[seat].copy()
        sight: Sight = _named(Sight, (self.rules, seat, board.copy(), hand, None))
        return sight


def _logged(state: State[Board], action: Action, shuffled: list[int], log: Log) -> Log:
    news: list[SealedFact] = []
    state.log = news
    state.do(action, shuffled)
    return Chain(news, log)


def step_of(made: Action | Step) -> Step:
    if isinstance(made, Action):
        step: Step = _named(Step, (made, []))
        return step
    return made
