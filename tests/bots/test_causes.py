"""The causes of a mistake. Each claim is held against the public API, by `claims`."""

import pickle
import random
from collections import Counter
from itertools import islice

import claims
import pytest
from helpers import elevator, moments, new_games, position
from hypothesis import given, settings

from goingup import Game, Move, bots
from goingup.bots.coach.advice import advise
from goingup.bots.coach.causes.comparison import Comparison
from goingup.bots.coach.causes.games import causes_for
from goingup.bots.coach.causes.kinds import Cause, Choice, Claim, NoPlay, sentence_for
from goingup.bots.coach.causes.lines import legal_codes, play_out
from goingup.bots.coach.demonstration import demonstrate
from goingup.bots.coach.review import Decision, examine, judge, review_move
from goingup.bots.search.analysis import Analysis
from goingup.bots.search.limit import SearchLimit
from goingup.formats.position import read_position
from goingup.game.game import restore
from goingup.rules.dice import Dice
from goingup.words.voice import Voice

VOICE = Voice(names=["Ann", "Bo", "Cy", "Di"])
PILATCH = [f"{suit}{rank}" for suit in "RPS" for rank in range(1, 11)]
FRENCH = [f"{rank}{suit}" for rank in [*range(2, 11), *"JQKA"] for suit in "CDSH"] + ["JK"] * 2


def whole_deck(name, hands, top, bottom="", **fields):
    """Put every other card under the pile's top, so that what is not seen must be in a hand."""
    named = f"{hands} {top} {bottom}".replace("|", " ").split()
    rest = [card for card in (FRENCH if name == "elevator" else PILATCH) if card not in named]
    rest.sort(key=lambda card: card[0] != top[0])  # so that they are no part of the target
    return Game.from_position(
        position(name, hands, f"{bottom} {' '.join(rest)} {top}", **fields), seed=1
    )


def decision(game, move):
    view = game.view(game.to_move)
    return Decision(1, view, Move.parse(move, view.game))


def match_that_loses():
    hands = "R3 R5 R6 R8|P1 P2 P3 P5 P8 P9"
    return whole_deck("elevator-buttons", hands, "S2 S4 S10")


def high_card_or_low(held, hand="5S KS 6H", top="4H"):
    return elevator(f"{hand}|{held}|4C 4D 5D 6D 7H", top, stock="6C 7C 8C")


def test_a_match_that_lets_the_opponent_shed_six_cards_is_named():
    game = match_that_loses()
    mistake = review_move(decision(game, "R3 R5 R8"))
    assert mistake.cause.sentence(VOICE) == (
        "It turns the direction up. That lets Bo play their last 6 cards at once and go out."
    )
    assert claims.is_proved(mistake.cause, game, mistake.played.move, mistake.best.move)
    assert pickle.loads(pickle.dumps(mistake)) == mistake
    assert judge(decision(game, "R3 R5 R8"), random.Random(0)).cause is None


def test_a_power_that_goes_out_is_a_proof_whatever_the_others_hold():
    start = position("eleventh-floor", "R8 R9|P1 P2|S1 S2", "P5 S3", direction_cards=[1, 0, 0])
    game = Game.from_position(start)
    mistake = review_move(decision(game, "pass"))
    assert mistake.cause.sentence(VOICE) == "That misses going out this very turn."
    assert claims.is_proved(mistake.cause, game, mistake.played.move, mistake.best.move)


def test_a_hidden_card_gets_a_frequency_and_never_a_proof():
    game = high_card_or_low("9H")
    mistake = review_move(decision(game, "KS"))
    cause = mistake.cause
    assert cause.sentence(VOICE).startswith("That gets you stuck, since nobody follows it: about")
    rng = random.Random(0)
    deals = claims.deals_fitting(game.view(0), 150, rng)
    assert claims.frequency(cause, deals, mistake.played.move, rng) == pytest.approx(
        cause.often, abs=0.1
    )


def test_a_frequency_never_reads_as_a_proof():
    assert Cause(NoPlay(), Claim(), 1.0, 0.0).sentence(VOICE) == (
        "That leaves you nothing to play on your next turn: about 99% of the time, instead of 1%."
    )


def test_moves_that_differ_in_nothing_have_no_cause():
    view = elevator("8S 8H|KD 2C|KH 2S", "JK", owed=1, last_player=1, stock="3C 3D").view(0)
    for seed in range(5):
        analysis = Analysis(view, random.Random(seed), SearchLimit(200, 0))
        cause = Comparison(analysis, *analysis.moves).cause(0.1)
        assert sentence_for(cause, VOICE) == "No single cause stands out."


def choices_in(name, players, seed):
    """Yield the game at each moment at which there is a choice."""
    game, rng = Game(name, players, seed=seed), random.Random(seed)
    for _ in range(60):
        if game.to_move is None:
            return
        if len(game.legal_moves) > 1:
            yield game
        game.play(bots.get("greedy" if seed % 2 else "smart")(game.view(game.to_move), rng))


@pytest.mark.parametrize(("name", "games"), [("elevator", 4), ("eleventh-floor", 12)])
def test_each_kind_of_cause_is_seen_in_a_line_exactly_when_its_sentence_is_true(name, games):
    rng, dice, seen = random.Random(0), Dice(7), Counter()
    for game in (game for seed in range(games) for game in choices_in(name, 2 + seed % 3, seed)):
        _rules, world = read_position(game.position())
        board, codes = world.board, rng.sample(list(legal_codes(world)), 2)
        choice, lines = Choice(*map(board.decode, codes)), []
        for code in codes:
            line = play_out(world, [code], dice)
            moves = [Move(step.board.decode(step.code)) for step in line.steps]
            if not any(step.shuffled for step in line.steps):
                lines.append((line, claims.play_on(game, moves, rng)))
        for kind in causes_for(board).kinds if len(lines) == 2 else ():
            for claim in kind.claims(lines[kind.missed][0], choice):
                cause = Cause(kind, claim)
                assert "{" not in cause.sentence(VOICE) + cause.advice()
                seen[kind] += 1
                if not kind.evident:
                    for line, public in lines:
                        said = claim in kind.claims(line, choice)
                        assert claims.happens(cause, public) == said, (kind.name, game.position())
                elif claim not in kind.claims(lines[not kind.missed][0], choice):
                    assert claims.is_proved(cause, game, *map(Move, choice)), kind.name
    assert [kind.name for kind in causes_for(board).kinds if not seen[kind]] == []


@pytest.mark.parametrize(
    ("hands", "bottom", "top", "fields", "move", "kind"),
    [
        ("R5 R9|P6", "P8 S2 R3 R6", "S8", {}, "R5", "allows-forced-win"),
        ("P6 P9|R6 R7 R9", "P3 P4 P7 S1", "R3 R4", {"passed": [1]}, "P6", "misses-forced-win"),
        (
            "R6 S5|P6 P9 S8",
            "S10 R10 P2 P7 S1 R4 R7",
            "S3",
            {"direction": "up"},
            "R6",
            "misses-block",
        ),
        ("P2 P6 P9|R9 S6", "S7 R3 R4 R6 R7 P3 P4", "R2 R5", {}, "P2", "no-play"),
    ],
)
def test_what_is_proved_in_a_duel_holds_against_every_answer(
    hands, bottom, top, fields, move, kind
):
    game = whole_deck("elevator-buttons", hands, top, bottom, **fields)
    mistake = review_move(decision(game, move))
    assert (mistake.cause.kind.name, mistake.cause.often) == (kind, None)
    assert claims.is_proved(mistake.cause, game, mistake.played.move, mistake.best.move)


def test_a_hint_warns_of_a_hand_that_is_one_play_and_says_what_a_worse_move_allows():
    view = match_that_loses().view(0)
    advice = advise(view, random.Random(0), VOICE)
    assert advice.warning == "Watch out: Bo has 6 cards that can all go in one play."
    assert advice.hints == bots.hint(view, random.Random(0))
    advice = advise(high_card_or_low("9H").view(0), random.Random(0), VOICE)
    assert advice.warning == "Watch out: Bo has only one card left."
    assert advice.causes[0] == ""
    causes = {
        str(hint.move): cause for hint, cause in zip(advice.hints, advice.causes, strict=True)
    }
    assert causes["play KS"].startswith("That gets you stuck")


def test_a_hint_does_not_warn_of_a_pair_that_it_cannot_see():
    view = elevator("3S KS|9H 9S|4C 4D 5D", "2H", stock="6C").view(0)
    assert advise(view, random.Random(0), VOICE, simulations=50).warning == ""


def test_a_hint_says_when_moves_are_too_close_to_call():
    alike = elevator("8S 8H|KD 2C|KH 2S", "JK", owed=1, last_player=1, stock="3C 3D").view(0)
    advice = advise(alike, random.Random(0), VOICE)
    assert (advice.too_close, advice.causes) == (True, ["", ""])
    clear = elevator("6S 6H|KD|KH", "5H").view(0)
    assert not advise(clear, random.Random(0), VOICE, simulations=200).too_close


def shown(game, move):
    mistake, comparison = examine(decision(game, move))
    return mistake, demonstrate(comparison, mistake.cause, game)


def test_a_proved_punishment_and_the_better_move_are_shown_with_the_true_cards():
    game = match_that_loses()
    mistake, lines = shown(game, "R3 R5 R8")
    assert (lines.true_cards, lines.luck) == (True, "as-likely")
    assert lines.played.opening == lines.better.opening == game.position()
    assert restore(lines.played).places == [2, 1]
    assert lines.better.moves[0] == str(mistake.best.move)


@pytest.mark.parametrize(
    ("held", "true_cards", "luck"), [("9H", True, "as-likely"), ("AD", False, "kinder")]
)
def test_a_punishment_is_shown_even_if_the_true_cards_spared_it(held, true_cards, luck):
    game = high_card_or_low(held)
    _mistake, lines = shown(game, "KS")
    assert (lines.true_cards, lines.luck) == (true_cards, luck)
    assert lines.played.opening["hands"][0] == game.position()["hands"][0]
    for record, stuck in ((lines.played, True), (lines.better, False)):
        events = restore(record).view(None).events
        assert any((each.kind, each.seat) == ("stuck", 0) for each in events) == stuck


def test_cruel_cards_are_named():
    assert shown(high_card_or_low("9H", "3S AS 4H", "2H"), "AS")[1].luck == "crueller"


def test_a_forced_win_in_elevator_is_proved_once_the_stock_is_gone_and_is_shown_to_its_end():
    game = whole_deck(
        "elevator", "6H 8S KD|8C 9D 9H 10D JS", "6S", direction="down", owed=1, last_player=1
    )
    mistake, lines = shown(game, "give KD")
    assert mistake.cause.sentence(VOICE) == "That misses a forced win within 2 turns."
    assert claims.is_proved(mistake.cause, game, mistake.played.move, mistake.best.move)
    assert restore(lines.better).places == [1, 2]


@settings(max_examples=10)
@given(new_games())
def test_under_any_rules_a_proof_is_true_and_both_lines_can_be_replayed(game):
    for rng in islice(moments(game), 150):
        if game.to_move is None or rng.random() > 0.03 or not game.view(game.to_move).hand:
            continue
        analysis = Analysis(game.view(game.to_move), rng, SearchLimit(60, 0))
        (better,) = analysis.best(1, 1.0)
        played = rng.choice(analysis.moves)
        board, hand = analysis.sight.board, analysis.sight.hand
        if not board.goes_out(hand, board.decode(played)):
            comparison = Comparison(analysis, played, better)
            cause = comparison.cause(0.1)
            lines = demonstrate(comparison, cause, game)
            restore(lines.played), restore(lines.better)
            if cause and cause.often is None:
                moves = (Move(board.decode(code)) for code in (played, better))
                assert claims.is_proved(cause, game, *moves), cause.kind.name
