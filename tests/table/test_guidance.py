"""What players are told that they may do is what the rules let them do."""

import re
from collections import Counter

from helpers import moments, new_games
from hypothesis import given, settings

from goingup.game.view import sight_of
from goingup.table.frames.controls import controls
from goingup.words.teaching import advice
from goingup.words.voice import Voice

POWERS = {"flip", "bury", "extra", "swap", "scatter"}
RANKS = {"Jack": 11, "Queen": 12, "King": 13, "Ace": 14}
MOST_LISTED = 300


def check_controls(view, moves, offered):
    verbs = {move.verb for move in moves}
    verb = offered["verb"]
    usable = {str(card) for move in moves if move.verb == verb for card in move.cards}
    if verb == "accept":
        assert "decline" in verbs
        assert (set(offered["cards"]), offered["can_accept"]) == (usable, "accept" in verbs)
        return
    assert set(offered["cards"]) == usable
    assert (verb == "give", verb == "donate") == ("give" in verbs, "donate" in verbs)
    assert offered.get("pass", {}).get("allowed", False) == ("pass" in verbs)
    assert {each["name"] for each in offered.get("powers", []) if each["allowed"]} == verbs & POWERS
    if seats := {move.seat for move in moves} - {None}:
        assert set(offered["opponents"]) == seats
    if "offers" in offered:
        offer = f"offer {offered['opponents'][0]} {view.hand[0]} for ??"
        assert (offered["offers"]["left"] > 0) == (offer in view.legal_moves)


def described(view, said):
    """The single cards that the advice names, read as a player would read it."""
    if found := re.search(r"(black|red) card (higher|lower) than (\w+)", said):
        sign, top = 1 if found[2] == "higher" else -1, int(RANKS.get(found[3], found[3]))
        return {c for c in view.hand if c.colour == found[1] and sign * (c.rank - top) > 0}
    if found := re.search(r"(black|red) (\w+)", said):
        rank = int(RANKS.get(found[2], found[2]))
        return {card for card in view.hand if (card.colour, card.rank) == (found[1], rank)}
    if found := re.search(r"(Rock|Paper|Scissor)s adding up to (\d+) or (more|less)", said):
        sign, limit = 1 if found[3] == "more" else -1, int(found[2])
        suited = [card for card in view.hand if card.suit.startswith(found[1].lower())]
        return {card for card in suited if sign * (card.rank - limit) >= 0}
    assert "any card" in said
    return {card for card in view.hand if card.suit != "joker"}


def check_advice(view, moves, said):
    verbs = {move.verb for move in moves}
    assert ("give them" in said) == ("give" in verbs)
    assert ("Accept or decline" in said) == ("accept" in verbs)
    assert ("decline" in said) == ("decline" in verbs)
    assert ("Donate" in said) == ("donate" in verbs)
    if verbs & {"give", "decline", "donate"}:
        return
    stuck = re.search(r"so (use a power or )?pass", said)
    assert bool(stuck) == ("play" not in verbs)
    assert not stuck or ("pass" in verbs and bool(stuck[1]) == bool(verbs & POWERS))
    assert "pass" not in verbs or not re.search("must play|You lead", said)
    plays = [move.cards for move in moves if move.verb == "play"]
    singles = {cards[0] for cards in plays if len(cards) == 1 and cards[0].suit != "joker"}
    assert described(view, said) == singles
    assert ("but a Joker" in said) == bool(
        view.game == "elevator" and view.target and plays and not singles
    )


def test_controls_and_advice_agree_with_the_legal_moves():
    met = Counter()

    @settings(max_examples=150)
    @given(new_games())
    def check(game):
        for _ in moments(game):
            view = game.view(game.to_move)
            if 0 < len(view.legal_moves) <= MOST_LISTED:
                moves, sight, voice = list(view.legal_moves), sight_of(view), Voice(view.seat)
                check_controls(view, moves, controls(sight, voice, True))
                check_advice(view, moves, advice(sight, voice))
                met.update({move.verb for move in moves})

    check()
    assert set(met) == POWERS | {"play", "pass", "give", "accept", "decline", "donate", "done"}
