"""Rating one seat of a record, for "How well do I play?". Nobody is waiting for the answer."""

from functools import lru_cache

from goingup.bots.coach.rating import RatedChoice, rate_choice, real_choices, total
from goingup.bots.coach.rating_scales import Scale, scale_for
from goingup.bots.coach.review import Decision, decisions
from goingup.game.game import rules_of
from goingup.support.language import _, spoken
from goingup.table.api.protocol import Rating
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry
from goingup.table.replays import REMEMBERED_REVIEWS, read_finished
from goingup.words.catalogues import in_language

DIGITS = 4


@lru_cache(REMEMBERED_REVIEWS)
def _choices(data: bytes, seat: int) -> tuple[Scale | None, list[Decision]]:
    game = read_finished(data, seat)
    scale = scale_for(rules_of(game))
    return scale, list(real_choices(decisions(game, seat))) if scale else []


def _scale_and_count(data: bytes, seat: int) -> tuple[Scale | None, int]:
    scale, choices = _choices(data, seat)
    return scale, len(choices)


def _rate_choice(data: bytes, seat: int, index: int) -> RatedChoice:
    _scale, choices = _choices(data, seat)
    return rate_choice(choices[index])


def _give_way(registry: TableRegistry) -> None:
    """Refuse while a game is in play on a device, since its bots think in the same worker.

    A server's reviews have a process of their own, which yields to everything else.
    """
    if registry.on_device and any(
        table.audience.visitors and table.game and table.game.to_move is not None
        for table in registry.tables.values()
    ):
        raise RefusedError("busy", _("A game is being played on this device."))


async def rate(registry: TableRegistry, data: bytes, seat: int) -> Rating:
    """Rate a seat. Each choice is a job of its own, so that other work never waits for long."""
    code, workers = spoken.get().code, registry.reviewers
    _give_way(registry)
    scale, count = await workers.run(in_language, code, _scale_and_count, data, seat)
    losses = []
    broken_rules: dict[str, float] = {}
    for index in range(count):
        _give_way(registry)
        loss, broken = await workers.run(_rate_choice, data, seat, index)
        losses.append(loss)
        for rule, cost in broken.items():
            broken_rules[rule] = round(broken_rules.get(rule, 0) + cost, DIGITS)
    given_away, at_stake = total(losses)
    return {
        "given_away": round(given_away, DIGITS),
        "at_stake": round(at_stake, DIGITS),
        "broken_rules": broken_rules,
        "scale": {"marks": scale.marks, "games_needed": scale.games_needed} if scale else None,
    }
