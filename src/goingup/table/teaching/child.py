"""A table for a child who cannot read yet: one gentle bot, a sum with every move, and prompts of a
few words with a picture.

The game is Elevator Buttons as it always is. Only what the table asks and says is different.
"""

from dataclasses import replace

from goingup.formats.cards import NAMES, names_of
from goingup.formats.floor.definition import BUTTONS
from goingup.formats.moves import Move
from goingup.formats.options import Rules
from goingup.knowledge.sight import Sight
from goingup.rules.actions import PASS, PLAY, Action
from goingup.rules.cards import ANY_RANK, pilatch_card
from goingup.rules.floor import sums
from goingup.rules.floor.board import FloorBoard
from goingup.support.errors import FormatError, IllegalMoveError
from goingup.support.language import _, mark
from goingup.table.api.protocol import ChildTurn, GameFrame, Level, NewTable, Preview, Prompt

# With more bots, a small deck gives a child too few turns, and too few wins.
BOT: Level = "gentle"
# A card is added to the pile's top card. No two cards up to 5 pass 10, so there it takes two.
_CARDS_FROM_THE_PILE = {5: 2}
# By suit, going down and going up.
_WHAT_TO_PLAY = (
    (mark("Rock: {floor} or less."), mark("Rock: {floor} or more.")),
    (mark("Paper: {floor} or less."), mark("Paper: {floor} or more.")),
    (mark("Scissors: {floor} or less."), mark("Scissors: {floor} or more.")),
)


def table_for(wanted: NewTable) -> NewTable:
    """Return the table that a child gets. Of what was asked for, the options and the pace stay."""
    settings = replace(
        wanted.settings,
        game=BUTTONS.name,
        counting=True,
        pile_view=True,
        hints=False,
        clock=0,
        match=0,
        locked=True,
    )
    return replace(wanted, settings=settings, bots=[BOT], deal=True)


def require_suitable(rules: Rules) -> None:
    """Refuse a position of another game, or one with a second deck and its larger sums."""
    if rules.game != BUTTONS.name or rules.board_options.decks > 1:
        raise FormatError("A child's table is for Elevator Buttons with one deck.")


def cards_to_add(sight: Sight, action: Action) -> list[int]:
    """Return the cards whose sum a legal move asks for.

    One card, played or taken, is added to the top of the pile, or to itself if it is the only one.
    """
    board = _board(sight)
    if len(action.cards) > 1:
        return list(action.cards)
    if action.verb == PLAY:
        card, pile = action.cards[0], board.pile
    else:
        card, pile = board.taken_by_pass(), board.pile[1:]
    count = _CARDS_FROM_THE_PILE.get(board.options.top_rank, 1)
    return [card, *(pile[-count:] or [card])]


def adapt(frame: GameFrame, sight: Sight) -> None:
    """Give a seat's frame a short prompt and its sums, and take the word "Lead" off its dial."""
    board = _board(sight)
    if board.leading():
        frame["board"] = {**frame["board"], "dial": {**frame["board"]["dial"], "label": "?"}}
    if frame["board"]["to_move"] is None:
        return
    prompt = _prompt(sight)
    if "lesson" in frame:
        prompt["text"] = frame["lesson"]["tip"]
    turn: ChildTurn = {
        "prompt": prompt,
        "largest_sum": sums.sum_of(sums.whole_suit(1, board.options.top_rank)),
        "sums": {},
    }
    if sight.on_turn():
        for action in (Action(PASS), *(Action(PLAY, (card,)) for card in sight.hand.kinds())):
            if board.refusal(sight.hand, action) is None:
                turn["sums"][str(Move(action))] = names_of(cards_to_add(sight, action))
    frame["child"], frame["advice"] = turn, prompt["text"]


def preview(sight: Sight, action: Action, scripted: Move | None) -> Preview:
    """Say whether some cards may be played, without adding them up."""
    if objection := _objection(sight, action, scripted):
        _code, prompt = objection
        return {"ways": [], "effects": [], "problem": prompt["text"], "prompt": prompt}
    ready: Prompt = {"text": _("Tap the gold button."), "picture": "ready"}
    return {"ways": [{"move": str(Move(action))}], "effects": [], "problem": None, "prompt": ready}


def require_allowed(sight: Sight, action: Action, scripted: Move | None) -> None:
    """Refuse, in a few words, a move that is illegal or is not the one that a lesson wants."""
    if objection := _objection(sight, action, scripted):
        code, prompt = objection
        raise IllegalMoveError(code, prompt["text"])


def _objection(sight: Sight, action: Action, scripted: Move | None) -> tuple[str, Prompt] | None:
    """Return the code of a move's refusal, and what the child should do instead."""
    board = _board(sight)
    code = board.refusal(sight.hand, action)
    if scripted is not None and scripted != Move(action):
        return code or "off-script", {"text": _("Follow the hand."), "picture": "hand"}
    if code is None:
        return None
    if code == "too-low" and board.has_play(sight.hand):
        return code, {"text": _("One more card!"), "picture": "more", "suit": _suit(board)}
    if code == "too-high" and board.has_play(sight.hand):
        return code, {"text": _("That is too much!"), "picture": "fewer", "suit": _suit(board)}
    return code, _prompt(sight)


def _prompt(sight: Sight) -> Prompt:
    board = _board(sight)
    if not sight.on_turn():
        return {"text": _("Wait and watch."), "picture": "wait"}
    if board.leading():
        return {"text": _("Pick any card."), "picture": "any"}
    if not board.has_play(sight.hand):
        return {"text": _("Take a card."), "picture": "take"}
    return {
        "text": _(_WHAT_TO_PLAY[board.suit_to_play()][board.up], floor=board.target_sum),
        "picture": "up" if board.up else "down",
        "suit": _suit(board),
    }


def _suit(board: FloorBoard) -> str:
    """Return the letter of the suit to play."""
    return NAMES[pilatch_card(board.suit_to_play(), ANY_RANK)][0]


def _board(sight: Sight) -> FloorBoard:
    assert isinstance(sight.board, FloorBoard)
    return sight.board
