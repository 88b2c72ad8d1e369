"""Finding the cause: what follows two moves in the same deals, and which difference counts."""

import math
from functools import cache, partial
from itertools import compress, islice
from operator import ne
from typing import NamedTuple

from goingup.bots.coach.causes.games import causes_for
from goingup.bots.coach.causes.kinds import (
    AllowsWin,
    Cause,
    Choice,
    Claim,
    Kind,
)
from goingup.bots.coach.causes.lines import (
    ROUNDS,
    Chooser,
    Line,
    after,
    direction_turned,
    play_out,
    searched_move,
    smart_move,
)
from goingup.bots.coach.causes.proofs import (
    MOST_TRIED,
    turns_open,
)
from goingup.bots.coach.causes.wins import Wins
from goingup.bots.search.analysis import Analysis
from goingup.rules.actions import NOBODY, ends_turn, verb_of
from goingup.rules.dice import Dice
from goingup.rules.state import Board, State

DEALS_TO_CHOOSE = 60
DEALS_TO_MEASURE = 240
DEALS_TO_DROP = 40  # a suspect that plainly does not hold
MOST_MEASURED = 4  # suspects
MOST_ROUNDS = 5  # that are looked at, if nothing stands out sooner
SHUFFLES = 3  # for each deal
WIDEST_DISAGREEMENT = 0.4  # between the search's frequency and `smart`'s
SMALLEST_GAP = 0.1  # between the two frequencies
SMALLEST_ALONE = 0.3  # for a frequency with no other beside it, and the gap that the search found
SURE = 2.0  # standard errors of a gap
SMALLEST_SHARE = 1 / 3  # of a move's cost, that must arise where the cause makes the difference


def fresh_deal(analysis: Analysis) -> State[Board]:
    """Deal the hidden cards. The dealer makes each deal from the last, so a few are skipped."""
    *_skipped, deal = (analysis.dealer.deal() for _ in range(SHUFFLES))
    return deal


class Pair(NamedTuple):
    """What follows each move in one deal."""

    world: State[Board]
    played: Line
    better: Line

    def sides(self, kind: Kind) -> tuple[Line, Line]:
        """Return the line that a kind of cause is said of, and then the other."""
        return (self.better, self.played) if kind.missed else (self.played, self.better)


class Suspect(NamedTuple):
    """A possible cause, how often the search expects it, and how much oftener than otherwise."""

    kind: Kind
    claim: Claim
    often: float
    gap: float


class Comparison:
    """Compares two moves from the mover's view alone, once a search has weighed them."""

    def __init__(self, analysis: Analysis, played: int, better: int) -> None:
        self.analysis = analysis
        self.played, self.better = played, better
        board = analysis.sight.board
        self._seat = board.to_move
        self._choice = Choice(board.decode(played), board.decode(better))
        self._kinds = causes_for(board).kinds
        self._world = analysis.dealer.deal()
        self._searched: dict[int, list[Pair]] = {}
        self._duel = analysis.is_duel

    def cause(self, cost: float) -> Cause | None:
        """Return the cause of a move that cost so much, or None if none stands out."""
        decisive = Wins(self.analysis, self._world, self.played, self.better).cause()
        # A loss that is far off says little about what to look for, so it comes last.
        far_off = decisive and decisive.kind == AllowsWin() and decisive.claim.number > ROUNDS
        if decisive and not far_off:
            return decisive
        suspects = self._suspects(cost, self._kinds, ROUNDS)
        if self._duel and (proved := self._proved_in_a_duel(suspects)):
            return proved
        if found := decisive or self._first_to_hold(suspects):
            return found
        far_sighted = [kind for kind in self._kinds if kind.counts_rounds]
        return self._first_to_hold(self._suspects(cost, far_sighted, MOST_ROUNDS))

    def pair_in(
        self, world: State[Board], choose: Chooser | None = None, rounds: int = ROUNDS
    ) -> Pair:
        """Play on after each move with the same dice: unless told how, as the search would."""
        choose = choose or partial(searched_move, self.analysis)
        dice, twin = self.analysis.dice, Dice(0)
        twin.follow(dice)
        played = play_out(world, [self.played], twin, choose, rounds)
        return Pair(world, played, play_out(world, [self.better], dice, choose, rounds))

    def searched_pairs(self, rounds: int = ROUNDS) -> list[Pair]:
        """Return what the search expects to follow, in deals that fit the view. A duel has one."""
        if rounds not in self._searched:
            deals = (fresh_deal(self.analysis) for _ in range(1 if self._duel else DEALS_TO_CHOOSE))
            self._searched[rounds] = [self.pair_in(deal, rounds=rounds) for deal in deals]
        return self._searched[rounds]

    def happens(self, kind: Kind, claim: Claim, line: Line) -> bool:
        return claim in kind.claims(line, self._choice)

    def shows(self, kind: Kind, claim: Claim, pair: Pair) -> bool:
        """Return whether something happens after the move that it is said of, and only then."""
        said_of, other = pair.sides(kind)
        return self.happens(kind, claim, said_of) and not self.happens(kind, claim, other)

    def chance_after(self, line: Line) -> float:
        return self.analysis.tree.evaluator.chances(line.end)[line.seat]

    def _proved_in_a_duel(self, suspects: list[Suspect]) -> Cause | None:
        """Return what the best answer to the move does, and no answer to the better move can."""
        (best,) = self.searched_pairs()
        answered = after(self._world, self.played).board.to_move != self._seat
        answers = cache(lambda: self._answers(best.better))
        for kind, claim, *_frequencies in suspects:
            if kind.evident:
                return Cause(kind, claim)
            direct = ends_turn(verb_of(self.better)) if kind.missed else answered
            if not (kind.provable and direct and answers()):
                continue
            if all(self.happens(kind, claim, line) == kind.missed for line in answers()):
                turned = "" if kind.missed else self._turned(claim.seat, [best.played])
                return Cause(kind, claim, turned=turned)
        return None

    def _answers(self, line: Line) -> list[Line]:
        """List every way to answer a duel's line after its first turn, or none if they are many."""
        turn = [step.code for step in line.steps if step.round == 0]
        then = after(self._world, *turn)
        if not turn or then.board.to_move in (NOBODY, line.seat):
            return []
        ways = [codes for codes, _end in islice(turns_open(then, known=True), MOST_TRIED)]
        if len(ways) == MOST_TRIED:
            return []
        return [play_out(self._world, turn + way, self.analysis.dice, rounds=1) for way in ways]

    def _first_to_hold(self, suspects: list[Suspect]) -> Cause | None:
        return next(filter(None, map(self._measured, suspects[:MOST_MEASURED])), None)

    def _measured(self, suspect: Suspect) -> Cause | None:
        """Measure a cause in fresh deals, since those that chose it flatter it.

        `smart` plays them, so that anybody can check the figure. A cause is dropped if that is far
        from what the search expects, for it then depends on who is playing.
        """
        kind, claim, expected, expected_gap = suspect
        if kind.evident:
            return Cause(kind, claim)
        rounds = kind.rounds(claim)
        lines, otherwise = [], 0
        for deals in range(1, DEALS_TO_MEASURE + 1):
            said_of, other = self.pair_in(fresh_deal(self.analysis), smart_move, rounds).sides(kind)
            if self.happens(kind, claim, said_of):
                lines.append(said_of)
            otherwise += self.happens(kind, claim, other)
            often = len(lines) / deals
            judged_now = deals in (DEALS_TO_DROP, DEALS_TO_MEASURE)
            if judged_now and abs(often - expected) > WIDEST_DISAGREEMENT:
                return None
        compared = not kind.names_a_card and often - otherwise / deals >= SMALLEST_GAP
        if not compared and min(often, expected_gap) < SMALLEST_ALONE:
            return None
        turned = self._turned(claim.seat, lines) if rounds == 1 and not kind.missed else ""
        return Cause(kind, claim, often, otherwise / deals if compared else None, turned)

    def _suspects(self, cost: float, kinds: list[Kind], rounds: int) -> list[Suspect]:
        """List what follows one move more often, where that move loses most, weightiest first."""
        pairs = self.searched_pairs(rounds)
        losses = [
            cost if self._duel else self.chance_after(pair.better) - self.chance_after(pair.played)
            for pair in pairs
        ]
        found = []
        for kind in kinds:
            lines, others = zip(*(pair.sides(kind) for pair in pairs), strict=True)
            claimed = [set(kind.claims(line, self._choice)) for line in lines]
            for claim in sorted(set().union(*claimed)):
                here = [claim in claims for claims in claimed]
                there = [self._happens_otherwise(kind, claim, line) for line in others]
                gap = (sum(here) - sum(there)) / len(pairs)
                differs = list(map(ne, here, there))
                noise = 0.0 if self._duel else math.sqrt(sum(differs)) / len(pairs)
                harm = sum(compress(losses, differs)) / len(pairs)
                if gap >= max(SMALLEST_GAP, SURE * noise) and harm >= SMALLEST_SHARE * cost:
                    suspect = Suspect(kind, claim, sum(here) / len(pairs), gap)
                    found.append((harm * kind.weight(claim), suspect))
        return [suspect for _score, suspect in sorted(found, key=lambda each: -each[0])]

    def _happens_otherwise(self, kind: Kind, claim: Claim, line: Line) -> bool:
        """Return whether the like happens after the other move, which may keep other cards."""
        if kind.names_a_card:
            return bool(kind.claims(line, Choice(self._choice.better, self._choice.played)))
        return self.happens(kind, claim, line)

    def _turned(self, seat: int, lines: list[Line]) -> str:
        return direction_turned(self._world, self.played, self.better, seat, lines)
