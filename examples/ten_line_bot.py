"""Try it with: goingup play elevator --seats human,examples/ten_line_bot.py:choose"""


def choose(view, rng):
    """Shed the most cards, keep Jokers for last, and pass only with nothing to play."""
    moves = view.legal_moves  # a lazy sequence, which can hold a million moves
    some = rng.sample(moves, min(len(moves), 200))
    plays = [move for move in some if move.verb == "play"]
    plays.sort(key=lambda move: (len(move.cards), move.cards[0].suit != "joker"))
    return plays[-1] if plays else some[0]
