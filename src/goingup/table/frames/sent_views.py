"""A seat's whole view as JSON, for a program that plays it from elsewhere (docs/protocol.md)."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from goingup.formats.cards import NAMES, names_of
from goingup.formats.options import Rules
from goingup.formats.position import read_position
from goingup.formats.position_fields import seat_or_none
from goingup.game.game import Game
from goingup.game.view import View, view_fields
from goingup.knowledge.sight import Sight
from goingup.rules.actions import NOBODY
from goingup.rules.bits import bit
from goingup.rules.chain import Chain
from goingup.rules.dealing import full_deck
from goingup.rules.facts import Fact, Trail, facts_of
from goingup.table.api.protocol import SentFact, SentView

MOST_FACTS = 500  # in one reply, so that a long game cannot hold up the other tables
_NUMBERS = {name: card for card, name in NAMES.items()}


def sent_view(sight: Sight, since: int, version: int) -> SentView:
    """Write a view without the first `since` facts, which the asker has already."""
    news = facts_of(sight.trail)[max(since, 0) :]
    kinds = sorted(set(sight.rules.definition.deck.cards))
    return {
        "version": version,
        "view": view_fields(sight),
        "facts": [_written(fact, kinds) for fact in news[:MOST_FACTS]],
        "more": len(news) > MOST_FACTS,
    }


def _written(fact: Fact, kinds: list[int]) -> SentFact:
    return {
        "kind": fact.kind,
        "seat": seat_or_none(fact.seat),
        "other": seat_or_none(fact.other),
        "cards": names_of(fact.cards),
        "count": fact.count,
        "amount": fact.amount,
        "reason": fact.reason,
        "wants": names_of(fact.wants),
        "lacks": names_of(card for card in kinds if fact.lacks & bit(card)),
        "unplayed": names_of(card for card in kinds if fact.unplayed & bit(card)),
        "scores": fact.scores,
    }


def _read(fact: SentFact) -> Fact:
    seat, other = (NOBODY if each is None else each for each in (fact["seat"], fact["other"]))
    cards, wants, lacks, unplayed = (
        tuple(_NUMBERS[name] for name in names)
        for names in (fact["cards"], fact["wants"], fact["lacks"], fact["unplayed"])
    )
    return Fact(
        fact["kind"], seat, other, cards, fact["count"], fact["amount"], fact["reason"], wants,
        sum(map(bit, lacks)), sum(map(bit, unplayed)), fact["scores"],
    )  # fmt: skip


class ReceivedViews:
    """The other end: one seat's history in one game, gathered reply by reply."""

    def __init__(self) -> None:
        self._trail: Trail | None = None

    @property
    def since(self) -> int:
        return 0 if self._trail is None else self._trail.length

    def read(self, reply: SentView) -> View | None:
        """Add a reply, and return the view, or None while there is more history to ask for."""
        for fact in reply["facts"]:
            self._trail = Chain(_read(fact), self._trail)
        if reply["more"]:
            return None
        seen = reply["view"]
        rules, state = read_position(_any_position(seen))
        return View(Sight(rules, seen["seat"], state.board, state.hands[seen["seat"]], self._trail))


def _any_position(seen: Mapping[str, Any]) -> dict[str, Any]:
    """Make up a position that fits a view, since only positions can be read into a board.

    The cards that pad it are dropped afterwards.
    """
    rules = Rules(seen["game"], seen["players"], seen["options"])
    hands: list[list[str]] = [[] for _ in range(rules.players)]
    hands[seen["seat"]] += seen["hand"]
    if offer := seen.get("offer"):
        hands[offer["from"]] += [item for item in offer["give"] if item != "D"]
    placed = Counter(card for cards in (seen["pile"], *hands) for card in cards)
    spare = list((Counter(names_of(full_deck(rules.board_options))) - placed).elements())
    for hand, size in zip(hands, seen["hand_sizes"], strict=True):
        hand += [spare.pop() for _ in range(size - len(hand))]
    position: dict[str, Any] = {"hands": hands}
    if rules.definition.has_stock:
        position["stock"] = spare[: seen["stock_size"]]
    # By the names that this release knows, since a later server may send more.
    known = Game(rules.game, rules.players, seed=0).position()
    return position | {name: seen[name] for name in known if name in seen}
