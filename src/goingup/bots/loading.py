"""A user's bot, as a command line names it: `path.py:function`."""

import hashlib
import inspect
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from goingup.bots.registry import Bot
from goingup.support.errors import FormatError
from goingup.support.paths import user_path
from goingup.support.text import printable, quote, suggestion

LARGEST_BOT = 16 * 1024 * 1024


@dataclass(frozen=True)
class BotFile:
    """A user's bot. It holds the source, so that it can be sent to another machine."""

    path: str
    function: str
    source: bytes

    def load(self) -> Bot:
        """Run the file and return its bot.

        The file's name must never come from a network or a save.
        """
        name = printable(Path(self.path).name)
        module = ModuleType(f"goingup_bot_{hashlib.sha256(self.path.encode()).hexdigest()[:12]}")
        module.__file__ = self.path
        sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
        folder = str(Path(self.path).parent)
        if folder not in sys.path:
            sys.path.append(folder)  # last, so that a neighbour cannot hide a library
        try:
            exec(compile(self.source, self.path, "exec", dont_inherit=True), module.__dict__)
        except (Exception, SystemExit) as error:
            raise FormatError(f"{name} cannot be loaded: {self.blame(error)}") from None
        functions = [key for key, value in vars(module).items() if inspect.isfunction(value)]
        bot: Bot | None = getattr(module, self.function, None)
        if not callable(bot):
            hint = suggestion(self.function, functions) if functions else ""
            raise FormatError(f"{name} has no function {quote(self.function)}. {hint}".strip())
        try:
            inspect.signature(bot).bind("view", "rng")
        except TypeError:
            raise FormatError(f"{self.function} in {name} must take (view, rng).") from None
        except ValueError:
            pass  # a compiled function may not tell its signature
        return bot

    def blame(self, error: BaseException) -> str:
        """Describe an error in one line, with the last line of this file that it passed through."""
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == self.path]
        where = f" at line {lines[-1]}" if lines else ""
        return printable(f"{type(error).__name__}{where}: {str(error)[:300]}".rstrip(": "))


def names_a_file(spec: str) -> bool:
    return ".py" in spec.lower()


def read_bot_file(spec: str) -> BotFile:
    """Read the file of `path.py:function`, without running it."""
    name, _, function = (part.strip() for part in spec.rpartition(":"))
    function = function.removesuffix("()")
    if not (name.lower().endswith(".py") and function.isidentifier()):
        raise FormatError(f"{quote(spec)} needs a file and a function, as in mybot.py:choose.")
    try:
        path = user_path(name).resolve()
        with path.open("rb") as file:
            source = file.read(LARGEST_BOT + 1)
    except (OSError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or "no such folder"
        raise FormatError(f"{printable(name)} cannot be read: {reason}.") from None
    if len(source) > LARGEST_BOT:
        raise FormatError(f"{printable(name)} is too large for a bot: the limit is 16 MB.")
    return BotFile(str(path), function, source)
