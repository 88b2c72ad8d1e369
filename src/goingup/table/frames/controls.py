"""What a page needs to offer every move without knowing a rule.

Everything here is found by asking the rules, from the mover's own sight.
"""

from typing import Any, Protocol

from goingup.formats.cards import COLOURS
from goingup.formats.moves import notation
from goingup.knowledge.sight import Sight
from goingup.rules import facts
from goingup.rules.actions import PLAY, Action
from goingup.rules.cards import colour
from goingup.rules.dealing import resume
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.facts import Fact
from goingup.rules.floor.board import FloorBoard
from goingup.rules.state import Board
from goingup.support.language import _, ngettext
from goingup.table.api.protocol import Controls, Dial, Preview, Way
from goingup.table.frames import elevator_controls, floor_controls
from goingup.words.floor.narration import missed_earnings
from goingup.words.teaching import illegal_move
from goingup.words.voice import Voice


class _Game(Protocol):
    """A game's own module. `board` is its own kind."""

    def dial(self, board: Any) -> Dial: ...

    def controls(self, sight: Sight, board: Any, voice: Voice, pile_view: bool) -> Controls: ...

    def orders(self, board: Any, play: Action) -> list[Action]:
        """Return the orders worth trying for the chosen cards, the likeliest first."""


_GAMES: dict[type[Board], _Game] = {ElevatorBoard: elevator_controls, FloorBoard: floor_controls}


def dial(board: Board) -> Dial:
    """Return the floor to beat, on a scale from `low` to `high`.

    There is none on a lead or free play.
    """
    return _GAMES[type(board)].dial(board)


def controls(sight: Sight, voice: Voice, pile_view: bool) -> Controls:
    """Return the verb that the mover's cards are for, and its other moves."""
    found = _GAMES[type(sight.board)].controls(sight, sight.board, voice, pile_view)
    if "pass" in found:
        found["must_pass"] = _only_a_pass(found)
    return found


def must_pass(sight: Sight) -> bool:
    """Return whether a pass is the mover's only legal move."""
    return controls(sight, Voice(sight.seat), pile_view=False).get("must_pass", False)


def _only_a_pass(found: Controls) -> bool:
    may_spend = any(power["allowed"] for power in found.get("powers", []))
    may_offer = "offers" in found and found["offers"]["left"] > 0
    return not (found["cards"] or may_spend or may_offer)


def preview(sight: Sight, action: Action, voice: Voice) -> Preview:
    """Return the legal ways to make a move and what it would do, or else the problem with it."""
    orders = [action]
    if action.verb == PLAY:
        orders = _GAMES[type(sight.board)].orders(sight.board, action)
    refusals = [sight.board.refusal(sight.hand, order) for order in orders]
    legal = [order for order, refusal in zip(orders, refusals, strict=True) if refusal is None]
    if refusals[0] and not legal:
        problem = str(illegal_move(refusals[0], sight, orders[0], voice))
        return {"ways": [], "effects": [], "problem": problem}
    if action.verb != PLAY:
        return {"ways": [{"move": notation(action)}], "effects": [], "problem": None}
    ways: list[Way] = [
        {"move": notation(order), "top": COLOURS[colour(order.cards[-1])]} for order in legal
    ]
    play, *following = _try_play(sight, legal[0])
    effects = [effect for fact in following if (effect := _effect(fact))]
    if missed_earnings(play, following, sight.rules):
        effects.append(_("finds the supply of direction cards empty"))
    return {
        "ways": ways if len(ways) > 1 else [{"move": notation(legal[0])}],
        "effects": effects,
        "problem": None,
    }


def _try_play(sight: Sight, play: Action) -> list[Fact]:
    """Make a play on a copy of the board. A play touches no hand but the mover's."""
    board, hands = sight.board.copy(), [sight.hand.copy()] * sight.board.players
    state = resume(board, hands, [])
    state.log = []
    state.do(play, [])
    return [report.public for report in state.log]


def _effect(fact: Fact) -> str | None:
    match fact.kind:
        case facts.GOING_UP:
            # Translators: what the chosen play would do, shown under the advice.
            return _("turns the elevator up")
        case facts.GOING_DOWN:
            return _("turns the elevator down")
        case facts.EARNED:
            return ngettext("earns a direction card", "earns {count} direction cards", fact.amount)
        case facts.FREE_PLAY:
            return _("gives the next player a free play")
        case facts.WENT_OUT:
            return _("wins the game") if fact.amount == 1 else _("takes you out")
    return None
