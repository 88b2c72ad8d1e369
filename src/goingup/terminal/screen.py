"""Drawing the table in text. Everything drawn comes from one seat's sight."""

import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from rich.console import Console
from rich.table import Table
from rich.text import Text

from goingup.formats.cards import CARDS, NAMES
from goingup.formats.options import Rules
from goingup.game.legal_moves import LegalMoves
from goingup.game.series import Series
from goingup.knowledge.sight import Sight
from goingup.rules import facts
from goingup.rules.cards import JOKER, PILATCH
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.elevator.options import ElevatorOptions
from goingup.rules.facts import Fact
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.options import FloorOptions
from goingup.rules.floor.powers import POWERS, for_sale
from goingup.rules.state import Board
from goingup.support.text import listing, ordinal, plural
from goingup.words.floor.powers import WORDS
from goingup.words.manual import credit, sections
from goingup.words.narration import sentence
from goingup.words.teaching import advice
from goingup.words.voice import Voice

_STYLES = {"red": "bold red", "rock": "bold yellow", "paper": "bold cyan", "scissors": "bold green"}
_MOST_MOVES = 30
_LOUD = (facts.STUCK, facts.WENT_OUT, facts.GOING_UP, facts.GOING_DOWN, facts.SWAPPED)

Rows: TypeAlias = list[tuple[str, Text | str]]


class Screen:
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.symbols = self.console.encoding.startswith("utf")

    def say(self, text: str | Text = "", style: str = "") -> None:
        # In a pipe a sentence stays on one line, for whatever reads it.
        self.console.print(text, style=style, soft_wrap=not self.console.is_terminal)

    def ask(self, prompt: str) -> str:
        answer = input(prompt)
        if not sys.stdin.isatty():
            self.say()
        return answer

    def wipe(self) -> None:
        """Clear the screen and its scrollback, or the next player could scroll up to a hand."""
        console = self.console
        if not console.is_terminal or console.is_dumb_terminal:
            self.say("\n" * console.height)
        elif console.legacy_windows:
            # The classic console takes no escape codes, and there rich only moves the cursor.
            if subprocess.run("cls", shell=True).returncode:
                self.say("\n" * console.height)
        else:
            console.clear()
            console.file.write("\x1b[3J")
            console.file.flush()

    def events(self, seen: Iterable[Fact], rules: Rules, voice: Voice) -> None:
        for fact in seen:
            if fact.kind != facts.DEALT:
                self.say(sentence(fact, rules, voice), "bold" if fact.kind in _LOUD else "")

    def cards(self, cards: Sequence[int], apart: bool = False) -> Text:
        """Draw cards. With `apart`, a wider gap separates the suits of the Pilatch deck."""
        runs = groupby(cards, lambda card: CARDS[card].suit if apart and card >= PILATCH else "")
        return Text("   ").join(Text(" ").join(map(self._card, run)) for _, run in runs)

    def _card(self, card: int) -> Text:
        name = Voice(symbols=self.symbols).card(card) if card < JOKER else NAMES[card]
        return Text(name, _STYLES.get(CARDS[card].colour or CARDS[card].suit, "bold"))

    def table(self, sight: Sight, voice: Voice) -> None:
        board = sight.board
        arrow = ("▲ " if board.up else "▼ ") if self.symbols else ""
        self.say()
        rows: Rows = [("Direction", f"{arrow}going {'up' if board.up else 'down'}")]
        rows += _PARTS[type(board)].pile_rows(self, board)
        rows += [
            ("" if seat else "Players", _seat_line(sight, seat, voice))
            for seat in range(board.players)
        ]
        rows.append(("Your hand", self.cards(sight.hand.cards(), apart=True)))
        if isinstance(board, FloorBoard) and (powers := _powers(sight, board)):
            rows.append(("Powers", powers))
        self.columns(rows)
        self.say(advice(sight, voice), "bold")

    def moves(self, sight: Sight) -> None:
        legal = LegalMoves(sight)
        more = len(legal) - _MOST_MOVES
        rest = f", and {more:,} more" if more > 0 else ""
        self.say(f"You may: {', '.join(map(str, legal[:_MOST_MOVES]))}{rest}.")

    def pile(self, sight: Sight) -> None:
        pile = sight.board.pile
        self.say(self.cards(pile) + " (bottom card first)" if pile else "The pile is empty.")

    def columns(self, rows: Iterable[tuple[str, Text | str]]) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim", no_wrap=True)
        grid.add_column(overflow="fold")
        for label, value in rows:
            grid.add_row(Text(f"  {label}"), value if isinstance(value, Text) else Text(value))
        for line in self.console.render_lines(grid, pad=False):
            text = Text.assemble(*((part.text, part.style or "") for part in line))
            text.rstrip()
            self.say(text)

    def rules(self, rules: Rules) -> None:
        self.say(rules.definition.title, "bold")
        self.columns(
            [
                (each.heading, each.text + " (House rule.)" * bool(each.options))
                for each in sections(rules)
            ]
        )
        self.say(credit(rules.game))

    def help(self, rules: Rules, opponent: str, hints: bool) -> None:
        rows = _PARTS[rules.definition.board].help_rows(rules.board_options, opponent)
        rows.append(("moves, pile", "list your legal moves, or the whole pile"))
        if hints:
            rows.append(("hint", "the best few moves, with your chance of winning"))
        self.columns([*rows, ("rules", "how the game goes"), ("quit", "save the game and leave")])

    def result(self, sight: Sight, names: Sequence[str], series: Series | None = None) -> None:
        board = sight.board
        self.say()
        self.say("Places", "bold")
        rows = []
        for seat in sorted(range(board.players), key=board.place_of):
            count = board.counts[seat]
            line = (
                f"{names[seat]}: {plural(count, 'card')} left" if count else f"{names[seat]}: out"
            )
            if series and len(series.results) > 1:
                places = series.places_of(seat)
                line += f" ({plural(places.count(1), 'win')}; places {' '.join(map(str, places))})"
            rows.append((ordinal(board.place_of(seat)), line))
        self.columns(rows)


def _elevator_pile(screen: Screen, board: ElevatorBoard) -> Rows:
    free = " (free play)" if board.free_play() else ""
    return [
        ("Top card", screen.cards([board.top]) + free),
        ("Stock", plural(board.stock_size, "card")),
    ]


def _elevator_help(options: ElevatorOptions, opponent: str) -> Rows:
    return [
        ("6S 6H", "play these cards, in this order (6 6 will do if that is clear)"),
        ("JK", "play a Joker"),
        ("pass", "draw a card and end your turn"),
        ("give 4D", "give a card to a stuck player, when you are asked to"),
    ]


def _floor_pile(screen: Screen, board: FloorBoard) -> Rows:
    under = len(board.pile) - board.target_size
    target = screen.cards(board.pile[under:]) + f" = {board.target_sum}"
    rows: Rows = [("Target", target if board.pile else "none: the pile is empty")]
    if under:
        rows.append(("Under it", screen.cards(board.pile[:under]) + " (bottom card first)"))
    return rows


def _floor_help(options: FloorOptions, opponent: str) -> Rows:
    rows: Rows = [
        ("R3 R8", "play these cards (3 8 will do if that is clear)"),
        ("pass", "take the bottom card of the pile and end your turn"),
    ]
    for power in for_sale(options):
        typed = f"{power.name} {opponent}" if power.aimed else power.name
        effect = WORDS[power.name].effect[:-1].lower()
        rows.append((typed, f"{effect} (costs {power.price(options)})"))
    if options.bartering:
        rows.append((f"offer {opponent} R3 D for P? ?7", "D is a direction card, ? is any"))
        rows.append(("accept P2 S7, decline", "answer an offer"))
    if options.party and options.supply:
        rows.append((f"donate {opponent}, done", "hand on direction cards when you are out"))
    return rows


class _Part(NamedTuple):
    """What a game draws for itself. `Any` is its own kind of board, or of options."""

    pile_rows: Callable[[Screen, Any], Rows]
    help_rows: Callable[[Any, str], Rows]


_PARTS: dict[type[Board], _Part] = {
    ElevatorBoard: _Part(_elevator_pile, _elevator_help),
    FloorBoard: _Part(_floor_pile, _floor_help),
}


def _seat_line(sight: Sight, seat: int, voice: Voice) -> str:
    board = sight.board
    notes = [plural(board.counts[seat], "card") if board.counts[seat] else "out"]
    if isinstance(board, FloorBoard):
        if board.direction_cards[seat]:
            notes.append(plural(board.direction_cards[seat], "direction card"))
        if board.passed >> seat & 1:
            notes.append("passed")
    return f"{seat} {'You' if seat == voice.you else voice.who(seat)}: {', '.join(notes)}"


def _powers(sight: Sight, board: FloorBoard) -> str:
    if board.offer or board.donating():
        return ""
    usable = [
        f"{power.name} ({power.cost(board)})" for power in POWERS if board.can_use(power.verb)
    ]
    paid = f"; {plural(board.extra_turns, 'extra turn')} to come" if board.extra_turns else ""
    return (listing(usable, "or") or "none") + paid if usable or paid else ""
