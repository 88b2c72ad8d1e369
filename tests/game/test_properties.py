"""One suite for every game, option and number of players."""

import json
import pickle
import random
from collections import Counter
from itertools import combinations, permutations

import pytest
from helpers import GAMES, lively_move, moments, new_games, refusal, some_offer
from hypothesis import given, settings

from goingup import FormatError, Game, IllegalMoveError, Move, bots

OTHER_MOVES = ["pass", "flip", "bury", "extra", "scatter", "decline", "done", "play"]
OTHER_MOVES += [f"{verb} {seat}" for verb in ("swap", "donate") for seat in range(13)]


def all_cards(position):
    places = [*position["hands"], position["pile"], position.get("stock", [])]
    return Counter(card for cards in places for card in cards)


@settings(max_examples=120)
@given(new_games())
def test_cards_and_direction_cards_are_conserved_and_every_game_ends(game):
    cards, dealt = all_cards(game.position()), game.view(None)
    supply = dealt.supply + sum(dealt.direction_cards)
    for count, _ in enumerate(moments(game)):
        assert count < 20_000
        position, view = game.position(), game.view(None)
        assert all_cards(position) == cards
        assert view.supply + sum(view.direction_cards) == supply
        assert min(view.supply, *view.direction_cards) >= 0
        for seat, hand in enumerate(position["hands"]):
            assert list(map(str, game.view(seat).hand)) == hand
            assert view.hand_sizes[seat] == len(hand)
    assert min(game.places) == 1
    assert all(str(event) for seat in (0, None) for event in game.view(seat).events)


def candidates(view):
    """Every move that could be legal, and many that are not, found without the rules."""
    yield from OTHER_MOVES
    yield from (f"give {card}" for card in view.hand)
    groups = {}
    for card in view.hand:
        groups.setdefault(card.rank if view.game == "elevator" else card.suit, []).append(str(card))
    arrange = permutations if view.game == "elevator" else combinations
    for group in groups.values():
        for size in range(1, len(group) + 1):
            yield from ("play " + " ".join(cards) for cards in set(arrange(group, size)))
    for size in range(4 if view.offer else 0):
        yield from (
            "accept " + " ".join(map(str, cards)) for cards in combinations(view.hand, size)
        )


@settings(max_examples=80)
@given(new_games())
def test_listed_moves_equal_accepted_moves(game):
    for rng in moments(game):
        view = game.view(game.to_move)
        groups = Counter(c.rank if view.game == "elevator" else c.suit for c in view.hand)
        too_many = max(groups.values(), default=0) > (5 if view.game == "elevator" else 9)
        if too_many or (rng.random() < 0.8 and not view.offer):
            continue
        listed = list(game.legal_moves)
        assert len(set(listed)) == len(listed) == len(game.legal_moves)
        accepted = {Move.parse(m, view.game) for m in candidates(view) if m in game.legal_moves}
        assert accepted == set(listed)
        for move in rng.sample(listed, min(3, len(listed))):
            game.copy().play(str(move))


@settings(max_examples=40)
@given(new_games())
def test_a_refusal_changes_nothing(game):
    for rng in moments(game):
        view = game.view(game.to_move)
        if rng.random() < 0.8 or not view.hand:
            continue
        cards = " ".join(map(str, rng.choices(view.hand, k=rng.randint(1, 3))))
        attempts = [rng.choice(OTHER_MOVES), cards, f"give {cards}", f"accept {cards}"]
        for move in [*attempts, *([some_offer(view, rng)] if view.game != "elevator" else [])]:
            if move not in game.legal_moves:
                assert str(refusal(game, move)).endswith(".")


@settings(max_examples=50)
@given(new_games())
def test_positions_and_records_round_trip(game):
    for rng in moments(game):
        if rng.random() < 0.7 and game.to_move is not None:
            continue
        position = json.loads(json.dumps(game.position()))
        loaded = Game.from_position(position)
        assert loaded.position() == position
        assert loaded.legal_moves[:20] == game.legal_moves[:20]
        assert pickle.loads(pickle.dumps(game.legal_moves[:1])) == game.legal_moves[:1]
        view = game.view(game.to_move)
        assert pickle.loads(pickle.dumps(view)).legal_moves[:20] == view.legal_moves[:20]
    replayed = Game.from_record(game.record())
    assert (replayed.position(), replayed.record()) == (game.position(), game.record())
    assert replayed.view(0).to_dict() == game.view(0).to_dict()
    assert pickle.loads(pickle.dumps(game)).view(1).to_dict() == game.view(1).to_dict()
    assert pickle.loads(pickle.dumps(game.view(1))).to_dict() == game.view(1).to_dict()


@settings(max_examples=30)
@given(new_games())
def test_copies_and_views_are_independent(game):
    for rng in moments(game):
        if rng.random() < 0.1 and game.to_move is not None:
            view = game.view(game.to_move)
            before = game.position(), game.record(), view.to_dict()
            twin, other = game.copy(), game.copy()
            move = lively_move(game, rng)
            earlier = twin.view(game.to_move)
            twin.play(move)
            assert (game.position(), game.record(), earlier.to_dict()) == before
            assert game.view(game.to_move).to_dict() == before[2]
            other.play(move)
            assert other.position() == twin.position() != before[0]


def twin_record(game, seat, rng):
    """The game's record, with two cards that the seat never saw changing places throughout."""
    seen = {str(card) for event in game.view(seat).events for card in event.cards}
    seen |= {item for event in game.view(seat).events for item in event.want}
    unseen = sorted(set(all_cards(game.position())) - seen - {"JK"})  # a deck has two of those
    if len(unseen) < 2:
        return None
    one, two = rng.sample(unseen, 2)
    record = json.loads(game.record())

    def swapped(value):
        if isinstance(value, str):
            return " ".join({one: two, two: one}.get(word, word) for word in value.split(" "))
        if isinstance(value, dict):
            return {key: swapped(each) for key, each in value.items()}
        return list(map(swapped, value)) if isinstance(value, list) else value

    return json.dumps(swapped(record))


def outcome(game, move):
    try:
        game.copy().play(move)
    except IllegalMoveError as error:
        return error.code, str(error)
    return None


def twin_of(game, seat, rng):
    record = twin_record(game, seat, rng)
    try:
        return record and Game.from_record(record)
    except FormatError as error:
        if "is illegal" not in str(error):
            raise
        return None  # the exchange made somebody's forced pass or accept illegal


def compare_twins(game, twin, seat):
    assert twin.view(seat).to_dict() == game.view(seat).to_dict()
    assert pickle.dumps(twin.view(seat)) == pickle.dumps(Game.from_record(game.record()).view(seat))
    if seat is not None and seat == game.to_move:
        for move in [*OTHER_MOVES, *all_cards(game.position())]:
            assert outcome(twin, move) == outcome(game, move)
        for bot in map(bots.get, ("random", "greedy")):
            assert bot(twin.view(seat), random.Random(1)) == bot(game.view(seat), random.Random(1))


@pytest.mark.parametrize("name", GAMES)
def test_twin_games_give_identical_views_refusals_and_bot_moves(name):
    compared = Counter()

    @settings(max_examples=25)
    @given(new_games([name]))
    def check(game):
        for rng in moments(game):
            seat = rng.choice([game.to_move, 0, None])
            twin = twin_of(game, seat, rng) if rng.random() < 0.15 else None
            if twin and twin.position() != game.position():
                compare_twins(game, twin, seat)
                role = "mover" if seat == game.to_move else "waiting"
                compared["spectator" if seat is None else role] += 1

    check()
    # Many moments have no twin, so the property alone could pass without comparing anything.
    assert min(compared["mover"], compared["waiting"], compared["spectator"]) >= 5, compared
