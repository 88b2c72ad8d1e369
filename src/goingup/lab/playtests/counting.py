"""What is counted in a game. People's games and bots' go through the same count."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from goingup.game.game import Game, sight_at
from goingup.lab.running.match import WIN
from goingup.lab.statistics.tally import Tally
from goingup.rules import facts
from goingup.rules.floor.powers import POWERS
from goingup.table.frames.frames import MOVES

LABEL = ""  # a tally here holds one set of rules
_COUNTED = (
    "games", "turns", "stuck", "turn_limit", "trades", "players", "own turns", "passes",
    "offerers", "asked", "agreed", *(f"bought {power.name}" for power in POWERS),
)  # fmt: skip


def count(game: Game, seats: Collection[int], covered: Collection[int] = ()) -> Counter[str]:
    """Count what happened. Choices count only for these seats, where no bot made the move."""
    sight = sight_at(game, None)
    counts = Counter(games=1, players=len(seats))
    did: set[tuple[str, int]] = set()
    number = 0
    for fact in facts.facts_of(sight.trail):
        number += fact.kind in MOVES
        own = fact.seat in seats and number not in covered
        match fact.kind:
            case facts.STARTED:
                first = fact.seat
            case facts.PLAYED | facts.PASSED:
                counts["turns"] += 1
                counts["own turns"] += own
                counts["passes"] += own and fact.kind == facts.PASSED
            case facts.ACCEPTED | facts.DECLINED:
                counts["trades"] += fact.kind == facts.ACCEPTED
                counts["asked"] += own
                counts["agreed"] += own and fact.kind == facts.ACCEPTED
            case facts.STUCK:
                counts["stuck"] = 1
            case facts.TURN_LIMIT:
                counts["turn_limit"] = 1
            case facts.SPENT if own:
                did.add((f"bought {fact.reason}", fact.seat))
            case facts.OFFERED if own:
                did.add(("offerers", fact.seat))
    counts.update(name for name, _seat in did)
    places = game.places or []
    for seat, place in enumerate(places):
        share = WIN // places.count(1) if place == 1 else 0
        counts[f"wins {(seat - first) % len(places)}"] = share
        counts["own wins"] += share * (seat in seats)
    return counts


def tally_of(games: Sequence[Counter[str]], players: int) -> Tally:
    names = (*_COUNTED, *(f"wins {turn}" for turn in range(players)))
    return Tally.of({(LABEL, name): np.array([game[name] for game in games]) for name in names})
