"""Puzzles from the late turns of bots' games."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby, islice, zip_longest
from typing import Any

from goingup.bots.heuristics.players import Greedy, Smart
from goingup.bots.puzzles.puzzle import SOLVER, Puzzle
from goingup.formats.games import GAMES
from goingup.formats.options import Rules
from goingup.formats.position import write_position
from goingup.game.shuffler import derive
from goingup.lab.puzzles.grading import puzzle_from
from goingup.rules.actions import NOBODY
from goingup.rules.dealing import deal, full_deck
from goingup.rules.dice import Dice
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard
from goingup.rules.state import Board, State

# All of it must fit on a phone, in one row each.
TABLES = (2, 3)
HAND_SIZES = range(2, 7)
LARGEST_OTHER_HAND = 7
LARGEST_PILE = 7
LARGEST_STOCK = 5


def mine(game: str, games: int, seed: int) -> Iterator[Puzzle]:
    """Find at most one puzzle in each game: the next turn's would be the same one, half solved."""
    tables = [Rules(game, players, {}) for players in TABLES]
    for number in range(games):
        dice = Dice(derive(seed, f"puzzles {number}"))
        positions = _late_turns(tables[number % len(tables)], dice)
        yield from islice(filter(None, map(puzzle_from, positions)), 1)


def _late_turns(rules: Rules, dice: Dice) -> Iterator[dict[str, Any]]:
    deck = full_deck(rules.board_options)
    dice.shuffle(deck)
    state: State[Board] = deal(rules.board_options, rules.players, dice.below(rules.players), deck)
    board, smart, other = state.board, Smart(), Greedy()
    while (seat := board.to_move) != NOBODY:
        if seat != SOLVER:
            state.step(other.choose(board, state.hands[seat], dice), dice)
            continue
        small = board.counts[seat] in HAND_SIZES and max(board.counts) <= LARGEST_OTHER_HAND
        if small and (position := _cut_down(write_position(rules, state))):
            yield position
        # The solver saves its direction cards, so that it has chains of powers to find.
        seen = board.without_direction_cards() if isinstance(board, FloorBoard) else board
        state.step(smart.choose(seen, state.hands[seat], dice), dice)


def _cut_down(whole: dict[str, Any]) -> dict[str, Any] | None:
    """Remove the cards that a few turns would hardly reach. What is proved is the result.

    None if there are passes or gifts to know about, since a puzzle has no log to read them in.
    """
    if any(whole.get(name) for name in ("passes", "owed", "passed")):
        return None
    position = {name: whole[name] for name in ("game", "hands", "pile", "direction")}
    return _CUT_DOWN[GAMES[whole["game"]].board](position, whole)


def _cut_down_elevator(position: dict[str, Any], whole: dict[str, Any]) -> dict[str, Any] | None:
    position |= {"pile": whole["pile"][-1:], "stock": whole["stock"][:LARGEST_STOCK]}
    return position | {name: whole[name] for name in ("free", "last_player") if whole[name]}


def _cut_down_floor(position: dict[str, Any], whole: dict[str, Any]) -> dict[str, Any] | None:
    # The target, the runs that `bury` would bring up, and the card that a pass would take.
    runs = [list(run) for _suit, run in groupby(whole["pile"], key=lambda card: card[0])]
    while sum(map(len, runs)) > LARGEST_PILE and len(runs) > 2:
        runs[0] = runs[0][:1]
        if sum(map(len, runs)) > LARGEST_PILE:
            del runs[1 if len(runs) > 3 else 0]
    position["pile"] = [card for run in runs for card in run]
    if any(whole["direction_cards"]):
        position["direction_cards"] = whole["direction_cards"]
    return position if len(position["pile"]) <= LARGEST_PILE else None


_CUT_DOWN = {ElevatorBoard: _cut_down_elevator, FloorBoard: _cut_down_floor}


def select(found: Iterable[Puzzle], most: int) -> list[Puzzle]:
    """Pick evenly among the grades, and among the kinds in each, taking the fewest cards first."""
    distinct = {puzzle.id: puzzle for puzzle in found}
    ranked = sorted(distinct.values(), key=lambda puzzle: (_cards_in(puzzle), puzzle.id))
    varied = _in_turn(_in_turn(ranked, _kind_of), lambda puzzle: puzzle.grade)
    return sorted(varied[:most], key=lambda puzzle: (puzzle.grade, puzzle.id))


def _cards_in(puzzle: Puzzle) -> int:
    return sum(map(len, puzzle.position["hands"]))


def _kind_of(puzzle: Puzzle) -> Hashable:
    """Classify a puzzle by its order of plays, passes and powers.

    Wins by a swap, a scatter or a gift come in many orders but feel alike, and would crowd out
    the rest, so each of those is one kind.
    """
    verbs = [move.split()[0] for move in puzzle.line]
    for verb in ("swap", "scatter", "give"):
        if verb in verbs:
            return verb
    return len(puzzle.position["hands"]), *verbs


def _in_turn(puzzles: list[Puzzle], group_of: Callable[[Puzzle], Hashable]) -> list[Puzzle]:
    """Take the first of each group, then the second of each, and so on."""
    groups: dict[Hashable, list[Puzzle]] = {}
    for puzzle in puzzles:
        groups.setdefault(group_of(puzzle), []).append(puzzle)
    return [puzzle for row in zip_longest(*groups.values()) for puzzle in row if puzzle]
