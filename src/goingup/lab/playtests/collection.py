"""The games that count, each once, and what was left out and why."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from goingup.bots.registry import BOTS
from goingup.formats.options import Rules
from goingup.formats.record import HUMAN, Record
from goingup.formats.spelling import pick
from goingup.game.game import Game, record_of, restore, rules_of, sight_at
from goingup.lab.playtests.counting import count
from goingup.lab.playtests.sources import Unchecked, Unreadable
from goingup.rules import facts
from goingup.rules.dealing import full_deck
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard
from goingup.support.errors import FormatError
from goingup.support.names import STAFF, read_names
from goingup.support.numbers import typed_number
from goingup.support.text import printable
from goingup.table.frames.frames import MOVES

LEFT_OUT = {
    "repeated": "Copies of a game already read",
    "unfinished": "Not finished",
    "position": "Begun from a position",
    "bots": "Played by bots alone",
}


@dataclass(frozen=True)
class Playtest:
    """`people` are seats. `covered` holds the numbers of the moves that a bot made for one.

    It is `guessed` if nothing said which seats were bots. `record` has no table.
    """

    where: str
    record: str
    rules: Rules
    names: list[str]
    people: list[int]
    covered: frozenset[int]
    helped: bool
    guessed: bool
    counts: Counter[str]

    def knowledge(self) -> tuple[bool, int, bool]:
        return not self.guessed, len(self.covered), self.helped


@dataclass
class Collection:
    """`games` are in an order that is as good as random, and owes nothing to their files."""

    games: list[Playtest] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    unreadable: list[Unreadable] = field(default_factory=list)

    def by_rules(self) -> list[list[Playtest]]:
        """Group the games by their rules. Those that were played most come first."""
        groups: dict[str, list[Playtest]] = {}
        for game in self.games:
            rules = game.rules
            groups.setdefault(f"{rules.game} {rules.players} {rules.options()}", []).append(game)
        return [groups[key] for key in sorted(groups, key=lambda key: (-len(groups[key]), key))]


def collect(found: Iterable[Unchecked | Unreadable]) -> Collection:
    collection = Collection()
    games: dict[bytes, Playtest] = {}
    for each in found:
        where = printable(each.where)
        try:
            if isinstance(each, Unreadable):
                raise FormatError(each.why)
            game = _playtest(where, each.record) if each.record else "unfinished"
        except FormatError as error:
            collection.unreadable.append(Unreadable(where, printable(str(error))))
            continue
        if isinstance(game, str):
            collection.left_out[game] += 1
            continue
        key = hashlib.sha256(game.record.encode()).digest()
        collection.left_out["repeated"] += key in games
        games[key] = max(games.get(key, game), game, key=Playtest.knowledge)
    collection.games = [games[key] for key in sorted(games) if games[key].people]
    collection.left_out["bots"] = len(games) - len(collection.games)
    return collection


def _playtest(where: str, record: Record) -> Playtest | str:
    """Return the game, or the key in `LEFT_OUT` of the reason for skipping it."""
    game = restore(record)
    rules, plain = rules_of(game), record_of(game)
    if game.to_move is not None:
        return "unfinished"
    if not _freshly_dealt(rules, plain.opening):
        return "position"
    table = {} if record.table is None else record.table
    if not isinstance(table, dict):
        raise FormatError('The record\'s "table" must be an object.')
    unnamed = [f"Seat {seat}" for seat in range(rules.players)]
    names = read_names(_listed(table, "names", rules.players) or unnamed)
    kinds = _listed(table, "seats", rules.players)
    humans = [
        pick(kind, {HUMAN: None} | BOTS, "{typed} is not a kind of player.") == HUMAN
        for kind in kinds
    ] or [name.rstrip("0123456789 ") not in STAFF for name in names]
    covered = frozenset(
        typed_number(move, "A covered move", 1, len(plain.moves))
        for move in _listed(table, "covered")
    )
    people = [seat for seat, human in enumerate(humans) if human and _own(game, seat, covered)]
    return Playtest(
        where, plain.text(), rules, names, people, covered,
        bool(table.get("helped")), not kinds, count(game, people, covered),
    )  # fmt: skip


def _listed(table: dict[str, Any], name: str, players: int | None = None) -> list[object]:
    value = table.get(name)
    if value is None:
        return []
    if not isinstance(value, list) or players not in (None, len(value)):
        wanted = "needs an entry for each seat" if players else "must be a list"
        raise FormatError(f'In the record\'s "table", {name} {wanted}.')
    return value


def _own(game: Game, seat: int, covered: frozenset[int]) -> bool:
    """Say whether a person made at least half of the seat's moves."""
    if not covered:
        return True
    moves = (fact for fact in facts.facts_of(sight_at(game, None).trail) if fact.kind in MOVES)
    by_a_bot = [number in covered for number, fact in enumerate(moves, 1) if fact.seat == seat]
    return 2 * sum(by_a_bot) <= len(by_a_bot)


def _freshly_dealt(rules: Rules, opening: Any) -> bool:
    """Return whether the opening is a game's start, and not a position from its middle."""
    sizes = [len(hand) for hand in opening["hands"]]
    return _IS_A_DEAL[rules.definition.board](rules, opening, sizes)


def _is_an_elevator_deal(rules: Rules, opening: Any, sizes: list[int]) -> bool:
    # The stock may be short, since whoever writes a game down never sees all of it.
    dealt = set(sizes) == {opening["options"]["hand_size"]}
    return dealt and len(opening["pile"]) == 1 and opening["last_player"] is None


def _is_a_floor_deal(rules: Rules, opening: Any, sizes: list[int]) -> bool:
    whole = sum(sizes) == len(full_deck(rules.board_options))
    return whole and max(sizes) - min(sizes) <= 1 and not opening["turns"]


_IS_A_DEAL = {ElevatorBoard: _is_an_elevator_deal, FloorBoard: _is_a_floor_deal}
