"""The rules of thumb do what their sentences say, and their examples and figures are true."""

import random

import pytest
from helpers import position

from goingup import Game, Move, bots
from goingup.bots.heuristics.players import Greedy, Smart
from goingup.bots.heuristics.policy import play_out
from goingup.bots.strategy.examples import READER, examples
from goingup.bots.strategy.following import STRATEGIES, broken_rule, follow
from goingup.bots.strategy.worth import worth_of
from goingup.formats.moves import action_of
from goingup.formats.options import Rules
from goingup.game.view import sight_of
from goingup.knowledge.beliefs import beliefs_of
from goingup.rules.dealing import deal, full_deck
from goingup.rules.dice import Dice

RULES = {(game, rule.name): rule for game, each in STRATEGIES.items() for rule in each.rules}
ELEVATOR, FLOOR, BUTTONS = "elevator", "eleventh-floor", "elevator-buttons"
UP, DOWN = {"direction": "up"}, {"direction": "down"}
FREE, GIVING = {"free": True}, {"last_player": 1, "owed": 1}


def view_of(game, hands, pile, **fields):
    return Game.from_position(position(game, hands, pile, **fields)).view(0)


def whole_deck(hands, top):
    """Returns a pile of every card that is in no hand, on which `top` is the whole target."""
    used = [*hands.replace("|", " ").split(), *top.split()]
    rest = [f"{suit}{rank}" for suit in "RPS" for rank in range(1, 11)]
    rest = sorted(set(rest) - set(used), key=lambda card: (card[0] != top[0], card))
    return " ".join([*rest, top])


def rich(cards, players=2):
    return {"direction_cards": [cards] + [0] * (players - 1)}


# The game, the rule, the hands, the pile, the other fields, and the moves that the rule forbids.
CASES = [
    (ELEVATOR, "let-them-stick", "QS 4C|2S|3S", "JH", {"last_player": 2}, "QS"),
    (ELEVATOR, "let-them-stick", "QS 4C|2S|3S", "10H", {"last_player": 2}, ""),
    (ELEVATOR, "let-them-stick", "QS 4C|2S|3S", "JH", {}, ""),
    (ELEVATOR, "let-them-stick", "QS 4C|2S|3S", "5H", DOWN | {"last_player": 2}, "4C"),
    (ELEVATOR, "avoid-the-ends", "JS QS KS AS JK|2S", "5H", {}, "QS,KS"),
    (ELEVATOR, "avoid-the-ends", "2C 3C 4C 5C|2S", "9H", DOWN, "3C,4C"),
    (ELEVATOR, "avoid-the-ends", "KS 3C|2S|3S", "5H", {}, "KS"),
    (ELEVATOR, "avoid-the-ends", "KS 3C|2S|3S|4S", "5H", {}, ""),
    (ELEVATOR, "play-whole-ranks", "7S 7H 9S 9C JK|2S", "5H", {}, "7S,9S,9C"),
    (ELEVATOR, "start-far-back", "2S 4C 9H|3S", "5H", FREE, "2S,9H"),
    (ELEVATOR, "start-far-back", "AS 4C 9H|3S", "5H", FREE | DOWN, "AS,4C"),
    (ELEVATOR, "start-far-back", "6S 9S 2H|3S", "5H", {}, ""),
    (ELEVATOR, "take-small-steps", "7S 9S 9H JK|2S|3S", "5H", {}, "9S,9S 9H"),
    (ELEVATOR, "take-small-steps", "7S 9S|2S|3S", "5H", FREE, ""),
    (ELEVATOR, "give-awkward-cards", "KS KH 9C 4C AS JK|2S", "5H", GIVING, "KS,KH,9C,AS,JK"),
    (ELEVATOR, "give-awkward-cards", "AS JK|2S", "5H", GIVING, "JK"),
    (FLOOR, "spend-to-go-out", "P2 P9|S1", "R4", rich(1), "P2,pass"),
    (FLOOR, "spend-to-go-out", "P2 P9 R1|S1", "R4", rich(1), ""),
    (FLOOR, "swap-when-behind", "R2 R9|S1", "R4", rich(4), "pass,flip,extra"),
    (FLOOR, "swap-when-behind", "R2 R9|S1 S2", "R4", rich(4), ""),
    (FLOOR, "block-the-way-out", "P2 P5 R1|S1 S3", whole_deck("P2 P5 R1|S1 S3", "R6"), {}, "P5"),
    (FLOOR, "block-the-way-out", "P2 P5 R1|S1 R3", whole_deck("P2 P5 R1|S1 R3", "R6"), {}, ""),
    (FLOOR, "make-eleven", "P2 P9 R1 S1|S2", "R4 R9", {}, "P2,P9,pass"),
    (FLOOR, "make-eleven", "P1 P2 P9 R1|S2", "R4 R9", {}, ""),
    (FLOOR, "make-eleven", "P2 P9 R1 S1|S2", "R4 R9", {"direction_cards": [0, 8]}, ""),
    (FLOOR, "match-to-earn", "P1 P2 P4|S2", "R4", {}, "P1,P2,P1 P2,pass"),
    (FLOOR, "match-to-earn", "P1 P4 R1|S2", "R4", UP, ""),
    (FLOOR, "save-for-the-end", "R1 P9 S1|S2|S3", "R4", rich(1, 3), "flip"),
    (FLOOR, "save-for-the-end", "R1 P9|S2|S3", "R4", rich(1, 3), ""),
    (FLOOR, "lead-a-hard-sum", "R1 R2 P9|S2|S3", "", {}, "R1,R2,P9"),
    (BUTTONS, "lead-a-hard-sum", "R1 R2 P9|S2|S3", "", UP, "R1,R2,R1 R2"),
    (BUTTONS, "watch-the-next-player", "P2 P5|R2|S3", whole_deck("P2 P5|R2|S3", "R6"), {}, "P5"),
    (BUTTONS, "watch-the-next-player", "P2 P5|S1 S2 S3 S4", "R6", {}, ""),
    (BUTTONS, "block-whole-suits", "P2 P5|S3 R3", whole_deck("P2 P5|S3 R3", "R6"), {}, "P5"),
    (BUTTONS, "keep-it-going-down", "P1 P4|S2", "R4", {}, "P4"),
    (BUTTONS, "keep-it-going-down", "P4 R1|S2", "R4", {}, ""),
    (BUTTONS, "pick-up-low-cards", "P1 P9 S5|S2", "S4 R4", {}, "P1"),
    (BUTTONS, "pick-up-low-cards", "P1 P9 S3|S2", "S4 R4", {}, ""),
    (BUTTONS, "pick-up-low-cards", "P1 S5|S2", "S4 R4", {}, ""),
    (BUTTONS, "leave-a-small-sum", "P1 P2 P9|S2", "R4", {}, "P2,P1 P2"),
    (BUTTONS, "leave-a-small-sum", "P1 P2 R9|S2", "R4", {}, ""),
]


@pytest.mark.parametrize(("game", "name", "hands", "pile", "fields", "forbidden"), CASES)
def test_a_rule_forbids_what_its_sentence_does(game, name, hands, pile, fields, forbidden):
    view = view_of(game, hands, pile, **fields)
    table, _, board, hand, _ = sight_of(view)
    moves = {action_of(move, table.definition): move for move in view.legal_moves}
    kept = RULES[game, name].narrow(board, hand, list(moves))
    dropped = [move for action, move in moves.items() if action not in kept]
    said = {" ".join(map(str, move.cards)) or move.verb for move in dropped}
    assert said == set(filter(None, forbidden.split(",")))


def test_every_rule_has_a_case_an_example_and_a_clear_gain_at_each_table_that_it_is_for():
    assert {case[:2] for case in CASES} == set(examples()) == set(RULES)
    assert {(game, name) for game in STRATEGIES for name in worth_of(game)["rules"]} == set(RULES)
    for (game, name), rule in RULES.items():
        gains = worth_of(game)["rules"][name]
        assert tuple(each["players"] for each in gains) == rule.players
        assert all(each["wins"] > each["margin"] for each in gains), name


@pytest.mark.parametrize(("game", "name"), RULES)
def test_in_an_example_the_rule_applies_and_its_move_is_the_better_one(game, name):
    example = examples()[game, name]
    view = Game.from_position(example.position).view(READER)
    better, worse = (Move.parse(move, game) for move in (example.better, example.worse))
    assert {better, worse} <= set(view.legal_moves)
    assert broken_rule(view, worse, better) is RULES[game, name]
    assert bots.hint(view, random.Random(7), simulations=2000)[0].move == better

    sight, dice = sight_of(view), Dice(random.Random(7).getrandbits(128))
    dealer = beliefs_of(sight).dealer(sight.board, dice)

    def wins_in_500(move):
        wins = 0
        for _ in range(500):
            world = dealer.deal()
            world.step(sight.board.encode(action_of(move, sight.rules.definition)), dice)
            play_out(world, Smart(), dice)
            wins += world.board.finished == [READER]
        return wins

    assert wins_in_500(better) > wins_in_500(worse) + 40


@pytest.mark.parametrize("game", STRATEGIES)
def test_a_bot_that_follows_them_all_moves_legally_and_beats_greedy(game):
    options, rules = Rules(game, 3, {}).board_options, STRATEGIES[game].rules
    dice, wins, games = Dice(random.Random(1).getrandbits(128)), 0, 1500
    for number in range(games):
        deck = full_deck(options)
        dice.shuffle(deck)
        state = deal(options, 3, number % 3, deck)
        board = state.board
        while board.to_move >= 0:
            hand = state.hands[board.to_move]
            if board.to_move == 0:
                code = follow(game, rules, board, hand, dice)
                assert board.refusal(hand, board.decode(code)) is None
            else:
                code = Greedy().choose(board, hand, dice)
            state.step(code, dice)
        wins += board.finished == [0]
    assert wins / games > 1 / 3 + 0.03


@pytest.mark.parametrize(
    ("hands", "fields", "played", "better", "name"),
    [
        ("7S 9S KS|2S|3S", {}, "9S", "7S", "take-small-steps"),
        ("7S 9S KS|2S|3S", {}, "KS", "7S", "avoid-the-ends"),  # the earlier of two
        ("7S 9S KS|2S|3S", {}, "7S", "9S", None),  # it is the better move that breaks one
        ("7S 9S JS|2S|3S", {}, "JS", "9S", None),  # both break it
        ("7S 9S KS|2S|3S", {}, "9S", "pass", None),  # the rule does not speak of passing
        ("7S 9S KS|2S|3S", {"options": {"stuck_gifts": "full"}}, "9S", "7S", None),
        ("7S 9S KS|2S|3S|4S|6S", {}, "9S", "7S", None),
        ("7S 7H|2S", {}, "7S", "7S 7H", None),  # missing a win is no matter of thumb
    ],
)
def test_a_mistake_is_put_down_only_to_a_tested_rule_that_the_better_move_keeps(
    hands, fields, played, better, name
):
    view = view_of(ELEVATOR, hands, "5H", **fields)
    rule = broken_rule(view, Move.parse(played, ELEVATOR), Move.parse(better, ELEVATOR))
    assert (rule and rule.name) == name
