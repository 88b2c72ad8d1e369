"""The host's log, which no stranger can flood."""

import logging

REPEAT_SECONDS = 60


class _OnceAMinute(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self._said: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and record.exc_info[0] is UnicodeDecodeError:
            record.exc_info = None  # a garbled frame is no fault of ours
        place = record.pathname, record.lineno
        if record.created - self._said.get(place, 0) < REPEAT_SECONDS:
            return False
        self._said[place] = record.created
        return True


def start_log() -> None:
    """Log to standard error, with each complaint about connections once a minute at most."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    for name in ("asyncio", "uvicorn.error", "goingup.connections"):
        logging.getLogger(name).addFilter(_OnceAMinute())
