"""Seating bots and playing numbered deals. A game depends on the seed and its number alone."""

from typing import final

from mypy_extensions import i64

from goingup.bots.heuristics.policy import Policy
from goingup.formats.options import Rules
from goingup.formats.position import write_position
from goingup.game.game import Game
from goingup.game.shuffler import derive
from goingup.lab.running.checked_match import SEEDS, CheckedMatch, SeededBot
from goingup.lab.running.forfeits import Forfeit
from goingup.lab.running.match import FastMatch, Match
from goingup.lab.running.numbered_dice import numbered
from goingup.lab.running.power_weighing import finish_weighing
from goingup.rules.dealing import deal, full_deck
from goingup.rules.dice import Dice
from goingup.rules.floor.board import FloorBoard


@final
class Deals:
    """Plays numbered deals under one set of rules.

    `lineup` holds an index into the bots for each seat. `policies` is empty if any needs views.

    Seat 0 is dealt first, and leads unless `moving_lead`.
    """

    def __init__(
        self,
        rules: Rules,
        lineup: list[int],
        policies: list[Policy],
        players: list[SeededBot],
        rotations: i64,
        moving_lead: bool,
        weighing: bool,
    ) -> None:
        self.rules = rules
        self.options = rules.board_options
        self.deck = full_deck(rules.board_options)
        self.lineup = lineup
        self.policies = policies
        self.players = players
        self.rotations = rotations
        self.moving_lead = moving_lead
        self.weighing = weighing
        self.forfeits: dict[tuple[int, str], Forfeit] = {}  # the first of each bot and kind

    def play(self, seed: int, purpose: str, start: int, stop: int) -> list[int]:
        """Play the deals from `start` to `stop`, and return one flat list of numbers.

        It has, for each game: its lead, the bot in each seat, `Match.write`, and any weights.
        """
        rows: list[int] = []
        dealing, forking = Dice(derive(seed, purpose)), Dice(derive(seed, "forks"))
        for number in range(start, stop):
            lead = number % len(self.lineup) if self.moving_lead else 0
            for rotation in range(self.rotations):
                dice = numbered(dealing, number)
                seats = self._seats(rotation, dice)
                match = self._match(seats, lead, dice)
                weights: list[int] = []
                if self.weighing:
                    weights = finish_weighing(match, numbered(forking, number))
                match.finish()
                rows.append(lead)
                rows.extend(seats)
                match.write(rows)
                rows.extend(weights)
                if isinstance(match, CheckedMatch):
                    self._note_forfeit(match, seats, number)
        return rows

    def _seats(self, rotation: i64, dice: Dice) -> list[int]:
        if self.rotations == 1:
            return self.lineup
        # Rotating alone would leave each bot with the same neighbours for ever.
        order = self.lineup.copy()
        dice.shuffle(order)
        return order[rotation:] + order[:rotation]

    def _match(self, seats: list[int], lead: i64, dice: Dice) -> Match:
        deck = self.deck.copy()
        dice.shuffle(deck)
        state = deal(self.options, len(seats), 0, deck)
        board = state.board
        board.to_move = lead
        if lead and isinstance(board, FloorBoard):  # a head start goes by turn order
            held = board.direction_cards
            board.direction_cards = held[-lead:] + held[:-lead]
        if self.policies:
            return FastMatch(state, [self.policies[bot] for bot in seats], dice)
        game = Game.from_position(write_position(self.rules, state), dice.below(SEEDS))
        return CheckedMatch(game, [self.players[bot] for bot in seats], dice)

    def _note_forfeit(self, match: CheckedMatch, seats: list[int], number: int) -> None:
        failure = match.failure
        if failure is not None and (seats[match.forfeit], failure.kind) not in self.forfeits:
            self.forfeits[seats[match.forfeit], failure.kind] = Forfeit(
                failure.kind, str(failure), number, match.forfeit, match.last_seed,
                match.game.record(),
            )  # fmt: skip
