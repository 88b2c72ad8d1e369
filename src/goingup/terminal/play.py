"""The loop of `goingup play`."""

import contextlib
import os
import random
import shlex
import subprocess
import sys
from pathlib import Path

from goingup.bots.loading import names_a_file
from goingup.formats.moves import Move
from goingup.game.game import sight_at, steps_of
from goingup.game.series import Series
from goingup.game.shuffler import derive
from goingup.knowledge.sight import Sight
from goingup.rules.actions import NOBODY
from goingup.rules.facts import Trail, facts_of
from goingup.support.errors import FormatError, IllegalMoveError
from goingup.support.paths import free_name
from goingup.support.text import printable
from goingup.terminal.coaching import show_hints, show_review
from goingup.terminal.opponents import Opponent
from goingup.terminal.saving import SaveFile
from goingup.terminal.screen import Screen
from goingup.terminal.seated_game import HUMAN, SeatedGame
from goingup.terminal.typed_moves import read_move
from goingup.words.voice import Voice

INTERRUPTED = 130
_QUIT = ("quit", "exit")
_COMMANDS = ("help", "rules", "hint", "moves", "pile", *_QUIT)


class Play:
    def __init__(self, seated: SeatedGame, seed: int | None, hints: bool) -> None:
        self.seated = seated
        self.seed = seed
        self.hints = hints
        self.file: SaveFile | None = None
        self.opponents = {
            seat: Opponent(kind, repeatable=seed is not None)
            for seat, kind in enumerate(seated.seats)
            if kind != HUMAN
        }
        self.screen = Screen()
        self.shared = len(seated.humans()) > 1
        self.at_keyboard = NOBODY
        self.told: dict[int, Trail | None] = {}

    def run(self, file: SaveFile | None) -> int:
        """Play until the players stop, and return the exit status."""
        self.file = file
        if sys.stdin.isatty():
            with contextlib.suppress(ImportError):
                import readline

                # The up arrow would show one player what the last one typed.
                readline.set_auto_history(not self.shared)
        try:
            self.play_game()
            while self.seated.humans() and self.wants_another():
                self.deal_next()
                self.play_game()
        except EOFError:
            self.screen.say()
            self.leave()
        except KeyboardInterrupt:
            self.screen.say()
            self.leave()
            return INTERRUPTED
        return 0

    def play_game(self) -> None:
        seated, screen = self.seated, self.screen
        game, rules = seated.game, seated.series.rules
        self.told.clear()
        screen.say(f"{rules.definition.title}, game {len(seated.series.results) + 1}", "bold")
        if seated.humans():
            hint = ", or hint on your turn" if self.hints else ""
            screen.say(f"Be the first with no cards. Type help, rules or quit at any prompt{hint}.")
        onlooker = seated.humans()[0] if len(seated.humans()) == 1 else None
        while (seat := game.to_move) is not None:
            if seated.seats[seat] == HUMAN:
                self.save()
                game.play(self.human_move(seat))
            else:
                self.bot_move(seat)
            if not self.shared:
                self.tell(onlooker)
        self.save()
        self.hide_hand()
        sight = self.tell(onlooker)
        screen.result(sight, seated.names, self.series_so_far())

    def bot_move(self, seat: int) -> None:
        try:
            game = self.seated.game
            game.play(self.opponents[seat].choose(game.view(seat), self.generator()))
        except FormatError:
            self.leave()
            raise

    def generator(self) -> random.Random:
        """Make a generator for this move, so that a seeded game goes on alike when resumed."""
        if self.seed is None:
            return random.Random()
        moment = f"bot {len(self.seated.series.results)} {len(steps_of(self.seated.game))}"
        return random.Random(derive(self.seed, moment))

    def voice(self, seat: int) -> Voice:
        return Voice(seat, self.seated.names, self.screen.symbols)

    def tell(self, seat: int | None) -> Sight:
        """Say what has happened since this seat was last told."""
        sight = sight_at(self.seated.game, seat)
        news = facts_of(sight.trail, self.told.get(sight.seat))
        self.told[sight.seat] = sight.trail
        self.screen.events(news, sight.rules, self.voice(sight.seat))
        return sight

    def hide_hand(self) -> None:
        if self.shared and self.at_keyboard != NOBODY:
            self.screen.wipe()
            self.at_keyboard = NOBODY

    def human_move(self, seat: int) -> Move:
        if self.shared and seat != self.at_keyboard:
            self.hide_hand()
            self.tell(None)
            self.ask(f"Pass the keyboard to {self.seated.names[seat]}, then press Enter. ")
            self.screen.wipe()
            self.at_keyboard = seat
        sight = self.tell(seat)
        self.screen.table(sight, self.voice(seat))
        while True:
            text = self.ask(f"{self.seated.names[seat]}> " if self.shared else "> ")
            match " ".join(text.casefold().rstrip(".?!").split()).removeprefix("show "):
                case "" | "hand" | "table" | "look":
                    self.screen.table(sight, self.voice(seat))
                case "hint" | "hints":
                    self.hint(seat)
                case "moves" | "legal moves":
                    self.screen.moves(sight)
                case "pile":
                    self.screen.pile(sight)
                case "undo" | "back":
                    self.screen.say("A move cannot be taken back once it is made.", "yellow")
                case "save":
                    self.screen.say("Type quit to save the game and leave.", "yellow")
                case _:
                    try:
                        return read_move(text, sight, self.voice(seat), _COMMANDS)
                    except (FormatError, IllegalMoveError) as error:
                        self.screen.say(str(error), "yellow")

    def hint(self, seat: int) -> None:
        if self.hints:
            view = self.seated.game.view(seat)
            show_hints(self.screen, view, self.generator(), self.seated.names)
        else:
            self.screen.say("Hints are off in this game.", "yellow")

    def ask(self, prompt: str) -> str:
        """Prompt until a line comes that is not one of the commands that work at every prompt."""
        rules = self.seated.series.rules
        while True:
            text = self.screen.ask(prompt).strip().lstrip("\ufeff")
            command = text.casefold()
            if command in _QUIT:
                raise EOFError
            if command in ("help", "?"):
                opponent = ((self.seated.game.to_move or 0) + 1) % rules.players
                self.screen.help(rules, self.seated.names[opponent], self.hints)
            elif command == "rules":
                self.screen.rules(rules)
            else:
                return text

    def series_so_far(self) -> Series:
        series, places = self.seated.series, self.seated.game.places
        return Series(series.rules, series.results + ([places] if places else []))

    def wants_another(self) -> bool:
        while True:
            answer = self.ask("Play the next game? (yes, no or review) ").casefold()
            if answer in ("r", "review"):
                for seat in self.seated.humans():
                    show_review(self.screen, self.seated, seat)
            if answer in ("y", "yes", "n", "no"):
                return answer.startswith("y")

    def deal_next(self) -> None:
        seated, series = self.seated, self.series_so_far()
        if self.file:
            path = self.file.path
            kept = SaveFile(free_name(path.with_stem(f"{path.stem}-game{len(series.results)}")))
            kept.save(seated.text())
            self.screen.say(f"The finished game is kept as {printable(str(kept.path))}.")
        self.seated = SeatedGame(series.deal(self.seed), series, seated.seats, seated.names)
        self.screen.say()

    def save(self) -> None:
        if self.file:
            path = self.file.path
            self.file.save(self.seated.text())
            if self.file.path != path:
                moved = printable(str(self.file.path))
                self.screen.say(
                    f"The save file changed or cannot be written. Now saving to {moved}."
                )

    def leave(self) -> None:
        self.hide_hand()
        if self.seated.game.to_move is None and not self.file:
            return
        game = self.seated.series.rules.game
        self.file = self.file or SaveFile(free_name(Path(f"goingup-{game}.json")))
        self.save()
        words = [str(self.file.path)]
        if any(map(names_a_file, self.seated.seats)):
            words += ["--seats", ",".join(self.seated.seats)]
        if not self.hints:
            words.append("--no-hints")
        name = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
        command = os.environ.get("GOINGUP_COMMAND", "goingup")
        self.screen.console.print(
            printable(f"Saved. To go on: {command} play --resume {name}"), soft_wrap=True
        )
