"""A table where players do their own adding up.

Nothing that is lit or said here depends on what a player's cards make, until they play them.
"""

from collections.abc import Sequence

from goingup.formats.cards import names_of
from goingup.formats.floor.definition import ELEVENTH_FLOOR
from goingup.formats.moves import read_action
from goingup.knowledge.sight import Sight
from goingup.rules.actions import BURY, FLIP, PASS, PLAY
from goingup.rules.cards import pilatch_rank, pilatch_suit
from goingup.rules.floor.board import FloorBoard
from goingup.support.errors import IllegalMoveError
from goingup.support.language import _, mark, ngettext
from goingup.table.api.protocol import GameFrame, Hint
from goingup.table.refusals import RefusedError

MISSES = ("too-low", "too-high")
# By suit, going down and going up.
_ADVICE = (
    (
        mark("Play Rocks adding up to {floor} or less, or pass."),
        mark("Play Rocks adding up to {floor} or more, or pass."),
    ),
    (
        mark("Play Papers adding up to {floor} or less, or pass."),
        mark("Play Papers adding up to {floor} or more, or pass."),
    ),
    (
        mark("Play Scissors adding up to {floor} or less, or pass."),
        mark("Play Scissors adding up to {floor} or more, or pass."),
    ),
)


def cards_to_try(sight: Sight) -> list[int]:
    """Return the cards of the suit that must be played, whether or not any of them would do."""
    board = sight.board
    assert isinstance(board, FloorBoard)
    if board.leading():
        return []
    return [card for card in sight.hand.kinds() if pilatch_suit(card) == board.suit_to_play()]


def light_the_suit(frame: GameFrame, sight: Sight) -> None:
    board, controls = sight.board, frame["controls"]
    assert isinstance(board, FloorBoard)
    if controls and controls["verb"] == "play" and (held := cards_to_try(sight)):
        controls["cards"], controls["must_pass"] = names_of(held), False
        frame["advice"] = _(_ADVICE[board.suit_to_play()][board.up], floor=board.target_sum)


def check_answer(cards: Sequence[int], said: int | None) -> None:
    """Check the sum that a player said. One card needs no adding, so nothing is asked about it."""
    if said is None and len(cards) > 1:
        raise RefusedError("say-the-sum", _("What do these cards make?"))
    if said is not None and said != sum(map(pilatch_rank, cards)):
        raise RefusedError("wrong-sum", _("Not quite. Tap the dots to count them, and try again."))


def missed(code: str, sight: Sight, said: int | None) -> IllegalMoveError:
    """Return the refusal of a play that misses the target.

    It names the cards' sum only if the player has `said` it, and rightly.
    """
    assert isinstance(sight.board, FloorBoard)
    up, floor = sight.board.up, sight.board.target_sum
    if said is None and up:
        why = _("Going up, you need {floor} or more. Try other cards, or pass.", floor=floor)
    elif said is None:
        why = _("Going down, you need {floor} or less. Try other cards, or pass.", floor=floor)
    elif up:
        why = _("Yes, {sum}! But going up, you need {floor} or more.", sum=said, floor=floor)
    else:
        why = _("Yes, {sum}! But going down, you need {floor} or less.", sum=said, floor=floor)
    return IllegalMoveError(code, why)


def plain_hint(hint: Hint) -> Hint:
    """Reword a hint so that it does no adding.

    The usual reasons tell what cards make, and whether any would do.
    """
    action, reason = read_action(hint["move"], ELEVENTH_FLOOR), hint["reason"]
    if action.verb == PLAY:
        count = len(action.cards)
        reason = ngettext("gets rid of {count} card", "gets rid of {count} cards", count)
    elif action.verb == PASS:
        reason = _("takes the bottom card of the pile")
    elif action.verb in (FLIP, BURY):
        reason = _("changes what you have to beat")
    return {**hint, "reason": reason}
