"""How a failure is told to a visitor (docs/protocol.md)."""

from goingup.support.errors import FormatError, IllegalMoveError
from goingup.support.language import _
from goingup.table.api.protocol import ErrorFrame, Refusal
from goingup.table.refusals import RefusedError, log_failure


def error_of(error: Exception) -> Refusal:
    """Give an error's code and message. Anything but a refusal is our own fault, and is logged."""
    if not isinstance(error, RefusedError | IllegalMoveError | FormatError):
        log_failure("A request", error)
        return {"code": "internal", "message": _("Something went wrong in Going Up.")}
    return {"code": getattr(error, "code", "unreadable"), "message": str(error)}


def error_frame(error: Exception, reply_to: int | None) -> ErrorFrame:
    told = error_of(error)
    return {"type": "error", "id": reply_to, "code": told["code"], "message": told["message"]}
