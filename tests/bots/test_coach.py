"""Hints and reviews."""

import pickle
import random
import re

import pytest
from helpers import GAMES, elevator, finished, floor, moments, new_games, play
from hypothesis import given, settings

from goingup import FormatError, Game, IllegalMoveError, Move, bots
from goingup.bots.coach.reasons import reason_for
from goingup.bots.coach.review import Decision, costliest, decisions, judge
from goingup.formats.moves import action_of
from goingup.game.game import steps_of
from goingup.game.view import sight_of


def test_a_hint_ranks_legal_moves_with_chances_and_reasons():
    view = floor("R4 R7 R10 P1 S2|P2 P9 S1|R1 R2 P3", "S8 S10").view(0)
    hints = bots.hint(view, random.Random(0), simulations=900, count=10)
    assert {each.move for each in hints} == set(view.legal_moves)
    assert [each.chance for each in hints] == sorted((each.chance for each in hints), reverse=True)
    assert all(0 <= each.chance <= 1 and 0 < each.margin < 0.2 for each in hints)
    reasons = {str(each.move): each.reason for each in hints}
    assert reasons["play R4 R7"] == "makes 11 and earns a direction card"
    assert pickle.loads(pickle.dumps(hints)) == hints
    assert len(bots.hint(view, random.Random(0), simulations=1)) == 3


def test_going_out_is_certain():
    best, other = bots.hint(elevator("6S 6H|KD|KH", "5H").view(0), random.Random(0), count=2)
    assert (str(best.move), best.chance, best.margin) == ("play 6S 6H", 1, 0)
    assert other.margin > 0


def test_a_hint_is_only_for_the_seat_to_move():
    game = Game("elevator", first=0)
    for seat in (1, None):
        with pytest.raises(IllegalMoveError, match="seat that is to move"):
            bots.hint(game.view(seat), random.Random())
    with pytest.raises(FormatError, match="count must be"):
        bots.hint(game.view(0), random.Random(), count=0)


def check_reason(reason, before, move, after):
    """Hold each claim against what the move really does."""
    seat, new = before.seat, after.events[len(before.events) :]
    kinds = {event.kind: event for event in new}
    earned = kinds["earned"].amount if "earned" in kinds else 0
    claims = {
        r"empties your hand": lambda: not after.hand,
        r"is your only move": lambda: len(before.legal_moves) == 1,
        r"gets the last player stuck": lambda: "stuck" in kinds,
        r"turns? the direction (\w+)": lambda way: before.direction != after.direction == way,
        r"sheds (\d+) cards": lambda n: len(before.hand) - len(after.hand) == int(n),
        r"sheds your last": lambda: all(card.suit != move.cards[0].suit for card in after.hand),
        r"one rank to play": lambda: len({card.rank for card in after.hand}) == 1,
        r"keeps your Joker": lambda: "JK" in map(str, after.hand),
        r"(?:makes|matches|calls for) (\d+)": lambda n: kinds["played"].amount == int(n),
        r"\d+ or (more|less)": lambda word: (word == "more") == (after.direction == "up"),
        r"earns (a|2) direction": lambda n: earned == (1 if n == "a" else 2),
        r"takes (\w+) (\d+)": lambda suit, n: str(kinds["passed"].cards[0]) == suit[0] + n,
        r"nothing to play": lambda: before.legal_moves[0].verb != "play",
        r"empties the pile": lambda: not after.pile,
        r"makes the target (\d+)": lambda n: sum(card.rank for card in after.target) == int(n),
        r"so that you can play": lambda: after.legal_moves[0].verb == "play",
        r"saves your direction cards": lambda: after.direction_cards[seat],
        r"(?:leaves you|cards? for) (\d+)": lambda n: len(after.hand) == int(n),
    }
    for pattern, holds in claims.items():
        found = re.search(pattern, reason)
        assert not found or holds(*found.groups()), (reason, move)
    assert reason
    assert "seat" not in reason.lower()


@settings(max_examples=30)
@given(new_games())
def test_reasons_are_true(game):
    for rng in moments(game):
        if game.to_move is not None and rng.random() < 0.15:
            before, then = game.view(game.to_move), game.copy()
            move = rng.choice(before.legal_moves)
            then.play(move)
            reason = reason_for(
                sight_of(before), action_of(move, sight_of(before).rules.definition)
            )
            check_reason(reason, before, move, then.view(before.seat))


@pytest.mark.parametrize("name", GAMES)
def test_a_review_covers_each_move_of_a_seat_piece_by_piece(name):
    options = {"barter": True, "party": True, "turn_limit": 40} if "floor" in name else {}
    game, rng = finished(Game(name, 3, seed=5, **options)), random.Random(0)
    record = [step.action for step in steps_of(game)]
    found = list(decisions(game, 1))
    assert found
    for decision in found[:12]:
        assert decision.move == Move(record[decision.number - 1])
        judgement = judge(pickle.loads(pickle.dumps(decision)), rng, simulations=40)
        assert pickle.loads(pickle.dumps(judgement)) == judgement
        assert (judgement.number, judgement.played.move) == (decision.number, decision.move)
        assert judgement.cost == judgement.best.chance - judgement.played.chance >= 0


def test_a_review_finds_the_blunder():
    game = elevator("6S 6H|KD KC|KH KS", "5H", stock="2C 2D 3C")
    play(game, "6S", "KD KC")
    (worst,) = costliest(judge(each, random.Random(0)) for each in decisions(game, 0))
    assert (worst.number, str(worst.best.move)) == (1, "play 6S 6H")


def test_noise_is_not_called_a_mistake():
    # Nothing here tells red from black, so neither gift is better than the other.
    view = elevator("8S 8H|KD 2C|KH 2S", "JK", owed=1, last_player=1, stock="3C 3D").view(0)
    decision = Decision(1, view, Move.parse("give 8S", "elevator"))
    judgements = [judge(decision, random.Random(seed), simulations=200) for seed in range(30)]
    assert any(judgement.cost > 0 for judgement in judgements)
    assert costliest(judgements) == []


def test_an_unfinished_game_has_no_review():
    with pytest.raises(FormatError, match="only when it is over"):
        decisions(Game("elevator"), 0)
