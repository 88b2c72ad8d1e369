"""Eleventh Floor and Elevator Buttons: what happens. Rule numbers are docs/eleventh-floor.md's."""

from typing import Final, final

from mypy_extensions import i64

from goingup.rules import facts
from goingup.rules.actions import (
    ACCEPT,
    DECLINE,
    DONATE,
    DONE,
    NOBODY,
    OFFER,
    PASS,
    PLAY,
    SCATTER,
    Action,
    detail_of,
    verb_of,
)
from goingup.rules.bits import bit
from goingup.rules.cards import DIRECTION_CARD, PILATCH, pilatch_card, pilatch_rank
from goingup.rules.dice import Dice
from goingup.rules.facts import Fact, SealedFact
from goingup.rules.floor import barter, sums
from goingup.rules.floor.barter import Offer, ranked
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.numbering import bundle_played, cards_played, suit_played
from goingup.rules.floor.options import FloorOptions
from goingup.rules.floor.powers import Power, power_of
from goingup.rules.state import State, deal_hands

_NOTHING_SHUFFLED: Final[list[int]] = []


@final
class EleventhFloor(State[FloorBoard]):
    def copy(self) -> "EleventhFloor":
        return EleventhFloor(self.board.copy(), [hand.copy() for hand in self.hands])

    def do(self, action: Action, shuffled: list[int]) -> None:
        if action.verb == OFFER:
            self._offer(Offer(self.board.to_move, action.seat, action.cards, action.wants))
        else:
            self._make(self.board.encode(action), shuffled)

    def step(self, code: i64, dice: Dice) -> None:
        if code == SCATTER:
            shuffled = self.board.pile.copy()
            dice.shuffle(shuffled)
            self._make(code, shuffled)
        else:
            self._make(code, _NOTHING_SHUFFLED)

    def _make(self, code: i64, shuffled: list[int]) -> None:
        verb = verb_of(code)
        if verb == PLAY:
            self._play(code)
        elif verb == PASS:
            self._pass()
        elif verb == ACCEPT:
            self._answer(barter.unpack(detail_of(code)))
        elif verb == DECLINE:
            self._answer(None)
        elif verb == DONATE:
            self._donate(detail_of(code))
        elif verb == DONE:
            self._stop_donating()
        else:
            power = power_of(verb)
            self._pay_for(power)
            power.use(self, detail_of(code), shuffled)

    def _play(self, code: i64) -> None:
        """Make a play (rules 3, 4, 5 and 7)."""
        board = self.board
        seat = board.to_move
        bundle = bundle_played(code)
        total = sums.sum_of(bundle)
        matched = board.matches(total)
        earned = board.earnings(total)
        if self.log is not None:
            self.tell(self._played(code, total))
        # A play never has the suit that it lands on, so it is the whole of the next target.
        board.target_suit = suit_played(code)
        board.target_sum = total
        board.target_size = sums.size_of(bundle)
        while bundle:
            card = pilatch_card(board.target_suit, sums.lowest(bundle))
            self.part_with(seat, card)
            board.pile.append(card)
            bundle = sums.without_one(bundle, pilatch_rank(card))
        board.passed = 0
        if matched:
            self.set_direction(not board.up, seat, "match")
        if earned > 0:
            self._from_supply(seat, earned)
            bonus = total == board.options.bonus_sum
            reason = "both" if matched and bonus else "match" if matched else "bonus"
            self.tell_without_cards(facts.EARNED, seat, amount=earned, reason=reason)
        if self.hands[seat].size == 0:
            self._leave(seat)
        else:
            self._end_turn()

    def _played(self, code: i64, total: i64) -> Fact:
        board, cards = self.board, cards_played(code)
        return Fact(
            facts.PLAYED, board.to_move, NOBODY, cards, len(cards), total,
            unplayed=board.additions(suit_played(code), total), scores=board.scores(total),
        )  # fmt: skip

    def _pass(self) -> None:
        """Make a pass (rule 6)."""
        board = self.board
        seat = board.to_move
        card = board.pile.pop(0)
        if self.log is not None:
            unplayed = board.additions(board.suit_to_play(), 0)
            self.tell(Fact(facts.PASSED, seat, NOBODY, (card,), 1, unplayed=unplayed))
        self.receive(seat, card)
        if board.target_size > len(board.pile):
            board.find_target()
        if board.pass_would_flip():
            board.passed = 0
            self.set_direction(not board.up, seat, "all-passed")
        else:
            board.passed |= bit(seat)
        self._end_turn()

    def _end_turn(self) -> None:
        """End the turn, minding the turn limit (rule 10) and extra turns (rule 8)."""
        board = self.board
        board.turns += 1
        board.offers_made = 0
        if board.turns >= board.options.turn_limit:
            self.tell_without_cards(facts.TURN_LIMIT, NOBODY, amount=board.turns)
            board.to_move = NOBODY
        elif board.extra_turns > 0:
            board.extra_turns -= 1
            self.tell_without_cards(facts.EXTRA_TURN, board.to_move)
        else:
            board.to_move = board.next_in(board.to_move)

    def _leave(self, seat: i64) -> None:
        """Take a seat out, which ends the game (rule 9) unless it is in party style."""
        board = self.board
        self.go_out(seat)
        board.extra_turns = 0
        if not board.options.party or board.players_in() == 1:
            board.turns += 1
            board.offers_made = 0
            board.to_move = NOBODY
        elif board.direction_cards[seat] == 0:
            self._end_turn()

    def _from_supply(self, seat: i64, amount: i64) -> None:
        self.board.direction_cards[seat] += amount
        self.board.supply -= amount

    def _hand_over(self, giver: i64, taker: i64, amount: i64) -> None:
        self.board.direction_cards[giver] -= amount
        self.board.direction_cards[taker] += amount

    def _pay_for(self, power: Power) -> None:
        seat = self.board.to_move
        cost = power.cost(self.board)
        self._from_supply(seat, -cost)
        self.tell_without_cards(facts.SPENT, seat, amount=cost, reason=power.name)

    def bury(self) -> None:
        board = self.board
        if self.log is not None:
            target = tuple(board.target())
            self.tell(Fact(facts.BURIED, board.to_move, NOBODY, target, len(target)))
        board.bury()

    def swap(self, other: i64) -> None:
        board = self.board
        seat = board.to_move
        self.hands[seat], self.hands[other] = self.hands[other], self.hands[seat]
        board.counts[seat], board.counts[other] = board.counts[other], board.counts[seat]
        held: i64 = board.direction_cards[seat]
        self._hand_over(seat, other, held - board.direction_cards_after_swap(other, held))
        if self.log is not None:
            shown = {int(each): tuple(self.hands[each].cards()) for each in (seat, other)}
            self.log.append(SealedFact(Fact(facts.SWAPPED, seat, other), shown))

    def scatter(self, shuffled: list[int]) -> None:
        board = self.board
        seat = board.to_move
        if self.log is not None:
            self.tell(Fact(facts.SCATTERED, seat, NOBODY, tuple(board.pile), len(board.pile)))
        opponents = board.players_in() - 1
        taker = seat
        for start in range(min(opponents, len(shuffled))):
            taker = board.next_in(taker)
            share = shuffled[start::opponents]
            for card in share:
                self.receive(taker, card)
            if self.log is not None:
                self.tell_with_private_cards(
                    Fact(facts.RECEIVED, taker, count=len(share)), tuple(sorted(share))
                )
        board.clear_pile()

    def _offer(self, offer: Offer) -> None:
        self.board.offer = offer
        self.board.offers_made += 1
        self.board.to_move = offer.to
        self.tell(Fact(facts.OFFERED, offer.maker, offer.to, offer.give, wants=offer.want))

    def _answer(self, named: tuple[int, ...] | None) -> None:
        """Accept with the cards named, or decline with None."""
        offer = self.board.offer
        assert offer is not None
        self.board.offer = None
        self.board.to_move = offer.maker
        self.tell_without_cards(
            facts.DECLINED if named is None else facts.ACCEPTED, offer.to, offer.maker
        )
        if named is not None:
            given = ranked(offer.give)
            self.tell(self._trade(offer.maker, offer.to, given, offer.give).showing(given))
            self.tell_with_private_cards(
                self._trade(offer.to, offer.maker, named, offer.want), tuple(sorted(named))
            )

    def _trade(
        self, giver: i64, taker: i64, cards: tuple[int, ...], terms: tuple[int, ...]
    ) -> Fact:
        for card in cards:
            self.part_with(giver, card)
            self.receive(taker, card)
        amount = terms.count(DIRECTION_CARD)
        self._hand_over(giver, taker, amount)
        return Fact(facts.TRADED, giver, taker, (), len(cards), amount, wants=ranked(terms))

    def _donate(self, taker: i64) -> None:
        seat = self.board.to_move
        self._hand_over(seat, taker, 1)
        self.tell_without_cards(facts.DONATED, seat, taker, amount=1)
        if self.board.direction_cards[seat] == 0:
            self._end_turn()

    def _stop_donating(self) -> None:
        seat = self.board.to_move
        rest: i64 = self.board.direction_cards[seat]
        self._from_supply(seat, -rest)
        self.tell_without_cards(facts.RETURNED, seat, amount=rest)
        self._end_turn()


def deal_floor(options: FloorOptions, players: i64, first: i64, deck: list[int]) -> EleventhFloor:
    """Deal from a shuffled deck with its top card first (rule 1)."""
    odd: i64 = len(deck) % players if options.odd_cards_last else i64(0)
    hands = deal_hands(deck, len(deck) - odd, players, first, PILATCH)
    for left in range(odd, 0, -1):
        hands[(first + players - left) % players].add(deck[len(deck) - left])
    counts = [int(hand.size) for hand in hands]
    held = with_head_start(options, first, [0] * players)
    return EleventhFloor(FloorBoard(options, counts, [], options.start_up, first, held), hands)


def with_head_start(options: FloorOptions, first: int, won: list[int]) -> list[int]:
    """Return each seat's direction cards at the deal: those won in a series, then the option's."""
    held = won.copy()
    for turn, cards in enumerate(options.head_start[: len(held)]):
        held[(first + turn) % len(held)] += min(cards, int(options.supply) - sum(held))
    return held
