"""The error that every refused command raises."""


class RefusedError(Exception):
    """`code` is stable (docs/protocol.md); the message is for a person. Nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
