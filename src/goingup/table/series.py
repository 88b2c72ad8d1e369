"""A series: who starts each game, the head start, and the tally of places."""

from dataclasses import dataclass, field

from goingup.game.game import Game
from goingup.game.options import ELEVATOR, ELEVENTH_FLOOR, Rules
from goingup.game.shuffler import derive

HEAD_STARTS = (2, 1)


@dataclass
class Series:
    """`results` holds the places in each finished game, oldest first."""

    rules: Rules
    results: list[list[int]] = field(default_factory=list)

    def deal(self, seed: int | None = None) -> Game:
        """The next game. With a seed, the first is the one that `Game` deals from that seed."""
        rules = self.rules
        options = rules.options()
        if not self.results:
            return Game(rules.game, rules.players, seed=seed, first=None, **options)
        if seed is not None:
            seed = derive(seed, f"game {len(self.results)}")
        order = sorted(range(rules.players), key=self.results[-1].__getitem__)
        first = order[0] if options.get("party") else None
        if rules.game == ELEVATOR:
            first = (order[0] + 1) % rules.players
        game = Game(rules.game, rules.players, seed=seed, first=first, **options)
        if rules.game != ELEVENTH_FLOOR or not options["party"]:
            return game
        position = game.position()
        for seat, cards in zip(order[:-1], HEAD_STARTS, strict=False):
            position["direction_cards"][seat] = cards
        return Game.from_position(position, seed)

    def places_of(self, seat: int) -> list[int]:
        return [places[seat] for places in self.results]
