"""When something cannot be done: the refusal for the sender, or a line for the log."""

import logging


class RefusedError(Exception):
    """`code` is stable (docs/protocol.md); the message is for a person. Nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def log_failure(what: str, error: Exception) -> None:
    # Its type alone: the message could name a hidden card.
    logging.getLogger("goingup").error("%s failed with %s.", what, type(error).__name__)
