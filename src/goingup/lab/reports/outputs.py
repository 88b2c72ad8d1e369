"""The files that the lab writes. It replaces only its own, and only with a finished one."""

import hashlib
from contextlib import suppress
from pathlib import Path

from goingup.support.errors import FormatError
from goingup.support.files import draft_beside
from goingup.support.paths import free_name
from goingup.support.text import printable

REPORT_START = "<!doctype html>\n<!-- A Going Up lab report -->"


class Output:
    """A draft beside the file, opened before any game is played so that a bad path costs nothing.

    `start` is how every file of this kind begins.
    """

    def __init__(self, path: Path, start: str) -> None:
        self.name = printable(str(path))
        self._start = start
        self._finished = False
        try:
            self._path = path.resolve()  # a link stays a link
            self._check()
            self._draft = draft_beside(self._path)
            self._file = self._draft.open("x", encoding="utf-8", errors="replace", newline="")
        except (OSError, RuntimeError) as error:
            raise self._failure(error) from None

    def write(self, text: str) -> None:
        try:
            self._file.write(text)
        except OSError as error:
            raise self._failure(error) from None

    def keep(self) -> str:
        """Put the finished draft in place or beside it, and return a sentence that says where."""
        try:
            self._file.close()
        except OSError as error:
            raise self._failure(error) from None
        self._finished = True
        try:
            self._check()
            self._draft.replace(self._path)
        except (OSError, FormatError):  # on Windows, whenever a spreadsheet has the file open
            kept = self._draft
            with suppress(OSError):
                kept = self._draft.rename(free_name(self._path))
            return (
                f"Wrote {printable(str(kept))}, because {self.name} cannot be replaced. "
                "It has changed, or may be open in another program."
            )
        return f"Wrote {self.name}"

    def close(self) -> None:
        if not self._finished:
            with suppress(OSError):
                self._file.close()
            self._draft.unlink(missing_ok=True)

    def _check(self) -> None:
        if self._path.is_file():
            with self._path.open(encoding="utf-8", errors="replace") as file:
                if file.read(len(self._start)) in ("", self._start):
                    return
        if self._path.exists():
            raise FormatError(
                f"{self.name} already exists and is not what the lab would write there, "
                "so it was left alone. Choose another name."
            )

    def _failure(self, error: Exception) -> FormatError:
        return FormatError(f"Cannot write {self.name}: {getattr(error, 'strerror', error)}.")


def save_record(record: str) -> str | None:
    """Save a record in the current folder, named by its contents so that a rerun adds no copy."""
    path = Path(f"forfeit-{hashlib.sha256(record.encode()).hexdigest()[:10]}.json")
    try:
        with path.open("x", encoding="utf-8", newline="") as file:
            file.write(record)
    except FileExistsError:
        pass
    except OSError:
        return None
    return path.name
