"""A user's bot, in a process of its own.

There it can be stopped however it hangs, its crash or its printing harms nothing, and no hidden
card is in its memory. It is no sandbox: the bot has the user's rights.
"""

import contextlib
import json
import os
import pickle
import random
import sys
import threading
from queue import Empty, SimpleQueue
from typing import IO, Any, NoReturn

from goingup.bots.loading import BotFile
from goingup.formats.moves import Move
from goingup.game.view import View
from goingup.lab.running.child_process import Process, child_process
from goingup.lab.running.forfeits import ForfeitError
from goingup.support.errors import FormatError
from goingup.support.text import printable

LOADING_SECONDS = 60


class BotProcess:
    def __init__(self, file: BotFile, seconds: float) -> None:
        self._file = file
        self._seconds = seconds
        self._process: Process | None = None
        self._cleanup = contextlib.ExitStack()

    def start(self) -> None:
        command = [sys.executable, "-P", "-m", __name__]
        env = os.environ | {"PYTHONHASHSEED": "0"}  # or sets would change order between runs
        self._process = process = self._cleanup.enter_context(child_process(command, env))
        self._replies: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=_listen, args=(process.stdout, self._replies), daemon=True).start()
        try:
            self._ask(self._file, LOADING_SECONDS)
        except ForfeitError as error:
            self.close()
            name = printable(self._file.path)
            told = str(error) if error.kind == "load" else f"{name} cannot be loaded: {error}"
            raise FormatError(told) from None

    def __call__(self, view: View, seed: int) -> str:
        if self._process is None:
            self.start()
        return self._ask((view, seed), self._seconds)

    def close(self) -> None:
        self._process = None
        self._cleanup.close()

    def _ask(self, request: object, seconds: float) -> str:
        assert self._process is not None
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):  # a dead process shows in its reply
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()
        try:
            reply = self._replies.get(timeout=seconds)
        except Empty:
            self.close()
            raise ForfeitError("timeout", f"It gave no answer in {seconds:g} s.") from None
        if reply is None:
            self.close()
            raise ForfeitError("error", "Its process ended.")
        kind, text = reply
        if kind != "ok":
            raise ForfeitError(kind, text)
        return str(text)


def _listen(pipe: IO[bytes], replies: SimpleQueue[Any]) -> None:
    """Queue the replies, from a thread, because Windows cannot wait on a pipe with a time limit."""
    with pipe, contextlib.suppress(ValueError, OSError):
        for line in pipe:
            replies.put(json.loads(line))
    replies.put(None)


def _serve() -> NoReturn:
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "w", buffering=1, encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def reply(kind: str, text: str = "") -> None:
        replies.write(json.dumps([kind, text]) + "\n")

    def request() -> Any:
        try:
            return pickle.load(requests)
        except (EOFError, pickle.UnpicklingError):  # the lab has gone
            os._exit(0)

    file: BotFile = request()
    try:
        bot = file.load()
        reply("ok")
    except FormatError as error:
        reply("load", str(error))
    while True:
        view, seed = request()
        random.seed(seed)  # for bots that reach for the global generator
        try:
            move: object = bot(view, random.Random(seed))
        except BaseException as error:
            reply("error", file.blame(error))
            continue
        if isinstance(move, Move | str):
            reply("ok", printable(str(move)[:2000].strip()))
        else:
            what = "None" if move is None else f"a {printable(type(move).__name__)}"
            reply("illegal", f"It returned {what}, not a move.")


if __name__ == "__main__":
    _serve()
