"""The sentences that teach: what a seat may do now, and why a move is refused."""

from collections import Counter

from goingup.formats.games import GAMES
from goingup.knowledge.sight import Sight
from goingup.rules.actions import NOBODY, VERBS, Action
from goingup.rules.cards import JOKER
from goingup.rules.floor.barter import ranked
from goingup.support.errors import IllegalMoveError
from goingup.support.language import _, mark, ngettext
from goingup.words.games import WORDINGS
from goingup.words.voice import Voice

_ALWAYS = {
    "game-over": mark("The game is over."),
    "not-your-turn": mark("It is not your turn."),
    "no-cards": mark("Name the cards that you want to play."),
}


def illegal_move(code: str, sight: Sight, action: Action, voice: Voice) -> IllegalMoveError:
    """Return the error that says why a move is refused.

    It reads the mover's own sight and nothing else, so it cannot leak.
    """
    game = sight.rules.game
    if code in _ALWAYS:
        why = _(_ALWAYS[code])
    elif code == "not-in-game":
        # Translators: {verb} is a word of the notation, as a program sent it.
        why = _(
            "{game} has no move called {verb}.", game=GAMES[game].title, verb=VERBS[action.verb]
        )
    elif code == "not-held":
        why = _not_held(sight, action, voice)
    else:
        why = WORDINGS[game].refusal(code, sight.board, action, voice)
    return IllegalMoveError(code, why)


def _not_held(sight: Sight, action: Action, voice: Voice) -> str:
    named = Counter(ranked(action.cards))
    card = next(card for card in named if sight.hand.count(card) < named[card])
    if held := sight.hand.count(card):
        return ngettext(
            "You hold {card} only once.",
            "You hold {card} only {count} times.",
            held,
            card=voice.card(card),
        )
    if card == JOKER:
        return _("You do not hold a Joker.")
    return _("You do not hold {card}.", card=voice.card(card))


def advice(sight: Sight, voice: Voice) -> str:
    """Return one line on what the seat may do now, or on whom it is waiting for."""
    board = sight.board
    if board.to_move == NOBODY:
        return _("The game is over.")
    if not sight.on_turn():
        return _("Waiting for {name}.", name=voice.whom(board.to_move))
    return WORDINGS[sight.rules.game].advice(sight, board, voice)
