"""What has happened at a table, apart from the moves. Notes are stored as facts, not as prose."""

from dataclasses import dataclass
from typing import Any

from goingup.formats.games import GAMES
from goingup.support.language import _, mark, ngettext
from goingup.support.names import isolated
from goingup.table.settings import setting_line
from goingup.words.options import option_line
from goingup.words.voice import Forms


@dataclass(frozen=True)
class Note:
    """`by` did it to `to`. Their names are kept, since either may leave. It came after so many
    moves of a game, or in the lobby if `move` is None."""

    kind: str
    by: int | None = None
    to: int | None = None
    detail: Any = None
    who: str = ""
    whom: str = ""
    id: int = 0
    game: int = 0
    move: int | None = None


_FORMS = {
    "joined": Forms(mark("{who} joined the table.")),
    "left": Forms(mark("{who} left the table.")),
    "removed": Forms(
        mark("{who} removed {whom} from the table."), mark("You removed {whom} from the table.")
    ),
    # Translators: {detail} is the old name.
    "renamed": Forms(mark("{detail} is now called {who}."), mark("You are now called {who}.")),
    "bot-added": Forms(mark("{who} added the bot {whom}.")),
    "person-added": Forms(mark("{whom} joined the table, on the same device as {who}.")),
    "reordered": Forms(mark("{who} changed the seating order.")),
    "host": Forms(mark("{whom} is now the host."), to_you=mark("You are now the host.")),
    "seat-shared": Forms(
        mark("{who} now plays on another device too."),
        mark("Your seat is now open on another device too."),
    ),
    "unshared": Forms(mark("{who} no longer plays on a shared device.")),
    "seat-promised": Forms(
        mark("{who} agreed that another device takes the seat of {whom} at the next deal."),
        mark("You agreed that another device takes the seat of {whom} at the next deal."),
        mark("{who} agreed that another device takes your seat at the next deal."),
    ),
    "promise-lapsed": Forms(
        mark("{who} is back, and keeps the seat."), mark("You are back in time to keep your seat.")
    ),
    "promise-withdrawn": Forms(mark("Nobody waits for the seat of {whom} any more.")),
    "seat-given": Forms(
        mark("The seat of {whom} is now on another device."),
        to_you=mark("The seat of {whom} is yours now."),
    ),
    "covered": Forms(
        mark("{who} let a bot play for {whom}."),
        mark("You let a bot play for {whom}."),
        mark("{who} let a bot play for you."),
    ),
    "stepped-out": Forms(mark("{who} let a bot play for them."), mark("A bot is playing for you.")),
    "uncovered": Forms(
        mark("{who} stopped the bot that played for {whom}."),
        mark("You stopped the bot that played for {whom}."),
        mark("{who} stopped the bot that played for you."),
    ),
    "back": Forms(mark("{who} is playing again."), mark("You are playing again.")),
    "took-back": Forms(mark("A move by {who} was taken back."), mark("You took a move back.")),
    "dealt": Forms(mark("{who} dealt the cards.")),
    "ended": Forms(
        mark("{who} ended the game, with no winner."), mark("You ended the game, with no winner.")
    ),
    "gave-up": Forms(mark("{who} gave up."), mark("You gave up.")),
    "draw": Forms(mark("The game ended in a draw.")),
    "draw-offered": Forms(mark("{who} offers a draw."), mark("You offered a draw.")),
    "draw-refused": Forms(mark("{who} would rather play on."), mark("You would rather play on.")),
    "lobby": Forms(mark("{who} went back to change the seats or the rules.")),
    "game": Forms(
        # Translators: {detail} is a game's title.
        mark("{who} changed the game to {detail}."),
        mark("You changed the game to {detail}."),
    ),
    # Translators: {detail} is a whole sentence.
    "option": Forms(mark("{who} changed a rule. {detail}")),
    # Translators: {detail} is a whole sentence.
    "setting": Forms(mark("{who} changed a setting. {detail}")),
}


def sentence_for(note: Note, reader: int | None) -> str:
    """Word a note for a reader, or return "" where they need no telling of their own act."""
    who, whom = isolated([note.who, note.whom])
    if note.kind == "head-start":
        return _head_start(note.detail, whom, note.to == reader)
    if note.kind == "house-head-start":
        return _house_head_start(note.detail, whom, note.to == reader)
    forms = _FORMS[note.kind]
    form = forms.theirs
    if reader is not None and reader == note.by:
        form = forms.by_you
    elif reader is not None and reader == note.to:
        form = forms.to_you or form
    return form and _(form, who=who, whom=whom, detail=_detail(note))


def _detail(note: Note) -> str:
    match note.kind:
        case "game":
            return GAMES[note.detail].title
        case "option":
            return option_line(*note.detail)
        case "setting":
            return setting_line(*note.detail)
        case "renamed":
            return isolated([note.detail])[0]
    return ""


def _head_start(cards: int, name: str, yours: bool) -> str:
    if yours:
        return ngettext(
            "Your place in the last game gives you a head start of {count} direction card.",
            "Your place in the last game gives you a head start of {count} direction cards.",
            cards,
        )
    return ngettext(
        "{name} has a head start of {count} direction card from the last game.",
        "{name} has a head start of {count} direction cards from the last game.",
        cards,
        name=name,
    )


def _house_head_start(cards: int, name: str, yours: bool) -> str:
    if yours:
        return ngettext(
            "A house rule gives you a head start of {count} direction card.",
            "A house rule gives you a head start of {count} direction cards.",
            cards,
        )
    return ngettext(
        "A house rule gives {name} a head start of {count} direction card.",
        "A house rule gives {name} a head start of {count} direction cards.",
        cards,
        name=name,
    )
