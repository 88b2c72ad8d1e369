"""The part of controls.py for Eleventh Floor and Elevator Buttons."""

from goingup.formats.cards import names_of
from goingup.knowledge.sight import Sight
from goingup.rules.actions import PASS, PLAY, Action
from goingup.rules.cards import pilatch_suit
from goingup.rules.floor import sums
from goingup.rules.floor.barter import MOST_ITEMS, MOST_OFFERS, grants, ranked
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.powers import for_sale
from goingup.rules.hand import Hand
from goingup.support.language import _, pgettext
from goingup.table.api.protocol import Controls, Dial
from goingup.words.floor.powers import power_effect, power_title
from goingup.words.voice import Voice


def dial(board: FloorBoard) -> Dial:
    total = board.target_sum
    # A small deck gets a shorter scale, or the needle would hardly move.
    usual = min(sums.sum_of(sums.whole_suit(1, board.options.top_rank)), 30)
    high = next(top for top in (12, 18, 30, 60, 180) if max(total, usual) <= top)
    label = str(total) if total else pgettext("on the dial, five letters", "Lead")
    return {"floor": total or None, "label": label, "low": 0, "high": high}


def controls(sight: Sight, board: FloorBoard, voice: Voice, pile_view: bool) -> Controls:
    hand = sight.hand
    if board.offer:
        wishes = ranked(board.offer.want)
        wanted = [card for card in hand.kinds() if any(grants(card, wish) for wish in wishes)]
        able = board.count_others(hand) > 1  # declining is always one
        return {"verb": "accept", "cards": names_of(wanted) if able else [], "can_accept": able}
    others = [seat for seat in range(board.players) if seat != sight.seat and board.still_in(seat)]
    if board.donating():
        return {"verb": "donate", "cards": [], "opponents": others}
    if board.pile and pile_view:
        cost = _("Take {card}", card=voice.card(board.pile[0]))
    else:
        cost = _("Take the bottom card")
    found: Controls = {
        "verb": "play",
        "cards": names_of(_playable(board, hand)),
        "followers": [],
        "pass": {"cost": cost, "allowed": board.refusal(hand, Action(PASS)) is None},
        "opponents": others,
    }
    if powers := for_sale(board.options):
        found["powers"] = [
            {
                "name": power.name,
                "title": power_title(power),
                "cost": power.price(board.options),
                "effect": power_effect(power, board.options),
                "allowed": board.can_use(power.verb),
            }
            for power in powers
        ]
    if board.options.bartering:
        found["offers"] = {"left": MOST_OFFERS - board.offers_made, "most_items": MOST_ITEMS}
    return found


def _playable(board: FloorBoard, hand: Hand) -> list[int]:
    """Return the cards that are part of some legal play."""

    def legal(*cards: int) -> bool:
        return board.refusal(hand, Action(PLAY, cards)) is None

    cards = hand.cards()
    suits = [s for s in range(3) if legal(*(card for card in cards if pilatch_suit(card) == s))]
    return [card for card in hand.kinds() if pilatch_suit(card) in suits or legal(card)]


def orders(board: FloorBoard, play: Action) -> list[Action]:
    return [play]
