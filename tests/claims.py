"""Checks of what the coach claims about a mistake, made with the public API and nothing else."""

import random
from functools import cache
from itertools import combinations
from typing import NamedTuple

from goingup import Game, Move, View, bots
from goingup.formats.cards import NAMES

SMART = bots.get("smart")
TURNS = ("play", "pass")
POWERS = ("flip", "bury", "extra", "swap", "scatter")
SUITS = "RPS"  # each beats the one before it


class Made(NamedTuple):
    """A move, and what its player saw before and after. A round ends with a turn of the first."""

    round: int
    move: Move
    before: View
    after: View

    def forced_pass(self):
        return self.move.verb == "pass" and len(self.before.legal_moves) == 1

    def shed(self):
        return len(self.move.cards) if self.move.verb == "play" else 0

    def stuck(self):
        """Return who got stuck: the passes are then forgotten."""
        return (
            self.before.last_player if self.move.verb == "pass" and not self.after.passes else None
        )

    def earned(self):
        seat = self.before.seat
        return self.shed() and self.after.direction_cards[seat] > self.before.direction_cards[seat]


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def play_on(game, moves, rng, rounds=3):
    """Make some moves, and let `smart` play every seat until the rounds end or somebody is out."""
    game, moves, made = game.copy(), list(moves), []
    me = game.to_move
    now = 0 if moves[0].verb in TURNS + POWERS else 1
    while now <= rounds and game.to_move is not None and (not made or made[-1].after.hand):
        before = game.view(game.to_move)
        move = moves.pop(0) if moves else SMART(before, rng)
        game.play(move)
        made.append(Made(now, move, before, game.view(before.seat)))
        now += before.seat == me and move.verb in TURNS
    return made


def happens(cause, line):
    """Return whether a line of play bears out the sentence of a cause."""
    (seat, number), me = cause.claim, line[0].before.seat
    own = [each for each in line if each.round and each.before.seat == me]
    next_turn = [each for each in own if each.round == 1]
    others = [each for each in line if each.round == 1 and each.before.seat != me]
    theirs = [each for each in others if each.before.seat == seat]
    turns = [each for each in own if each.move.verb in TURNS]

    def within_rounds(test):
        return any(test(each) for each in line if each.round <= number)

    def gets_stuck(who):
        return within_rounds(lambda each: each.stuck() == who)

    def goes_out(who):
        return within_rounds(lambda each: each.before.seat == who and not each.after.hand)

    def plays(each):
        return [
            list(map(str, move.cards)) for move in each.before.legal_moves if move.verb == "play"
        ]

    def is_only_play(each):
        card = NAMES[number]
        return each.shed() and all(card in cards for cards in plays(each))

    def strands(each):
        suit = SUITS[number]
        held = any(str(card)[0] == suit for card in each.before.hand)
        return held and all(cards[0][0] != suit for cards in plays(each))

    return bool(
        {
            "lets-out": lambda: goes_out(seat),
            "slower-out": lambda: goes_out(me),
            "stuck": lambda: gets_stuck(me),
            "misses-sticking": lambda: gets_stuck(seat),
            "lets-shed": lambda: any(each.shed() >= number for each in theirs),
            "misses-big-play": lambda: any(each.shed() >= number for each in next_turn),
            "no-play": lambda: any(each.forced_pass() for each in next_turn),
            "keeps-passing": lambda: sum(each.forced_pass() for each in own) >= number,
            "misses-block": lambda: theirs and theirs[0] is others[0] and theirs[0].forced_pass(),
            "gives-lead": lambda: any(not each.before.pile for each in theirs),
            "lets-earn": lambda: any(each.earned() for each in theirs),
            "spends-card": lambda: any(map(is_only_play, own)),
            "spends-power": lambda: any(each.move.verb in POWERS for each in own),
            "strands-suit": lambda: len(turns) == 3 and all(map(strands, own)),
            "strands-card": lambda: (
                len(turns) == 3 and NAMES[number] in map(str, turns[-1].after.hand)
            ),
        }[cause.kind.name]()
    )


def frequency(cause, deals, move, rng):
    """Return in what share of some games a cause follows a move."""
    rounds = cause.kind.rounds(cause.claim)
    return sum(happens(cause, play_on(game, [move], rng, rounds)) for game in deals) / len(deals)


def runs_of(game):
    """Yield each run of moves that the seat to move can make before another seat moves."""
    for move in game.legal_moves:
        then = after(game, move)
        if then.to_move == game.to_move and then.view(then.to_move).hand:
            yield from ([move, *rest] for rest in runs_of(then))
        else:
            yield [move]


def forces_a_win(game, first, winner, turns):
    """Return whether a seat goes out within its turns after a move, against every defence."""
    games, out = {}, len(game.view(None).finished)
    fewest = 0 if game.view(None).game == "elevator" else 1  # a last card can be given away

    def wins_after(game, move, turns):
        turns -= game.to_move == winner and move.verb in TURNS
        then = after(game, move)
        if then.to_move is None or len(then.view(None).finished) > out:
            return turns >= 0 and not then.view(winner).hand
        key = repr(then.position())
        games[key] = then
        return turns >= fewest and wins(key, turns)

    @cache
    def wins(key, turns):
        game = games[key]
        moves = list(game.legal_moves)
        if game.to_move != winner:
            return all(wins_after(game, move, turns) for move in moves)
        if turns > 2 and len(moves) > 1:  # a hint only says what to try first
            moves.insert(0, bots.hint(game.view(winner), random.Random(0), count=1)[0].move)
        return any(wins_after(game, move, turns) for move in moves)

    return wins_after(game, first, turns)


def is_proved(cause, game, played, better):
    """Return whether a cause that gives no frequency is true of one deal."""
    (seat, number), me, rng = cause.claim, game.to_move, random.Random(0)
    then, hand = after(game, played), game.view(me).hand

    def answered(test, move=played):
        runs = runs_of(after(game, move))
        return (test(play_on(game, [move, *run], rng, rounds=1)) for run in runs)

    def earns(move):
        return bool(play_on(game, [move], rng, rounds=0)[0].earned())

    def makes_the_sum():
        suit = [card for card in hand if card.suit == played.cards[0].suit]
        sets = (cards for size in range(1, 5) for cards in combinations(suit, size))
        making = (cards for cards in sets if sum(card.rank for card in cards) == number)
        return any(set(cards) & set(played.cards) for cards in making)

    match cause.kind.name:
        case "lets-out-at-once":
            holds = then.to_move == seat and len(then.view(seat).hand) == number
            return holds and any(
                answered(lambda line: not line[-1].after.hand and line[-1].before.seat == seat)
            )
        case "misses-forced-win":
            return forces_a_win(game, better, me, number)
        case "allows-forced-win":
            return forces_a_win(game, played, seat, number)
        case "misses-earning":
            return earns(better) and not earns(played)
        case "empties-suit":
            held = (str(card)[0] for card in then.view(me).hand)
            return str(played.cards[0])[0] == SUITS[number] and SUITS[number] not in held
        case "spends-bonus":
            return number == game.view(me).options["bonus_sum"] and makes_the_sum()
        case "misses-block":
            return all(answered(lambda line: happens(cause, line), better))
    return any(answered(lambda line: happens(cause, line)))


def turns_as_said(cause, game, played):
    directions = (each.view(None).direction for each in (game, after(game, played)))
    return not cause.turned or [cause.turned == each for each in directions] == [False, True]


def deals_fitting(view, count, rng):
    return [Game.from_view(view, rng) for _ in range(count)]
