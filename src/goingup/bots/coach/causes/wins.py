"""The causes that decide a game: a win that a move misses or allows, proved from its view."""

from goingup.bots.coach.causes.kinds import AllowsWin, Cause, Claim, LetsOutAtOnce, MissesWin
from goingup.bots.coach.causes.lines import after, direction_turned, play_out
from goingup.bots.coach.causes.proofs import (
    BRING_CARDS,
    ForcedWin,
    SearchedDuel,
    forced_win,
    way_out,
)
from goingup.bots.search.analysis import Analysis
from goingup.rules.actions import GIVE, NOBODY, ends_turn, verb_of
from goingup.rules.state import Board, State


class Wins:
    """Looks in one deal that fits the view, and uses only what is the same in all of them."""

    def __init__(self, analysis: Analysis, world: State[Board], played: int, better: int) -> None:
        self._analysis = analysis
        self._world = world
        self._seat = world.board.to_move
        self._played, self._better = played, better

    def cause(self) -> Cause | None:
        return self._missed_at_once() or self._allowed_at_once() or self._forced()

    def moves_of(self, cause: Cause) -> list[int]:
        """Return the moves that show a win, or none if a duel's search has them."""
        if not cause.kind.missed:
            return self._way_out_after(self._played)
        if self._missed_at_once():
            return self._way_out_after(self._better)
        won = self._forced_in_an_open_ending()
        return won.line[1:] if won else []

    def _missed_at_once(self) -> Cause | None:
        """Find whether the better move goes out with no other seat moving."""
        seat, then = self._seat, after(self._world, self._better)
        if not then.hands[seat].size:
            return Cause(MissesWin(), Claim(number=1))
        foreseen = self._analysis.is_duel or verb_of(self._better) not in BRING_CARDS
        way = self._way_out_after(self._better) if foreseen and then.board.to_move == seat else []
        turns = sum(ends_turn(verb_of(code)) for code in [self._better, *way])
        return Cause(MissesWin(), Claim(number=turns)) if way else None

    def _allowed_at_once(self) -> Cause | None:
        """Find whether the seat that moves next can go out, as it cannot after the better move."""
        then = after(self._world, self._played)
        way = self._way_out_after(self._played) if self._is_known(then) else []
        if not way or self._way_out_after(self._better):
            return None
        rival = then.board.to_move
        line = play_out(self._world, [self._played, *way], self._analysis.dice)
        turned = direction_turned(self._world, self._played, self._better, rival, [line])
        return Cause(LetsOutAtOnce(), Claim(rival, then.hands[rival].size), turned=turned)

    def _forced(self) -> Cause | None:
        if not self._analysis.is_duel:
            won = self._forced_in_an_open_ending()
            return Cause(MissesWin(), Claim(number=won.turns)) if won else None
        duel, world, seat = SearchedDuel(self._analysis.tree), self._world, self._seat
        if turns := duel.turns_after(world, self._better, seat):
            return Cause(MissesWin(), Claim(number=turns))
        rival = next(each for each, held in enumerate(world.board.counts) if held and each != seat)
        turns = duel.turns_after(world, self._played, rival)
        return Cause(AllowsWin(), Claim(rival, turns)) if turns else None

    def _forced_in_an_open_ending(self) -> ForcedWin | None:
        """Find a win that only the better move forces, in Elevator for two with no stock left."""
        analysis = self._analysis
        if analysis.is_duel or self._world.board.players > 2 or not analysis.beliefs.certain():
            return None
        won = forced_win(self._world, self._better)
        return won if won and not forced_win(self._world, self._played) else None

    def _way_out_after(self, code: int) -> list[int]:
        """Return moves with which the seat that moves after this move goes out, if it can."""
        then = after(self._world, code)
        over = self._analysis.tree.evaluator.over(then.board)
        return [] if over else way_out(then, self._analysis.is_duel)

    def _is_known(self, then: State[Board]) -> bool:
        """Return whether it is the same in every deal that another seat can go out, or cannot."""
        board, rival = then.board, then.board.to_move
        if rival in (NOBODY, self._seat):
            return False
        any_card_will_do = not board.target() or board.card_verb() == GIVE
        last_card = board.counts[rival] == 1
        return self._analysis.beliefs.knows(rival) or (last_card and any_card_will_do)
