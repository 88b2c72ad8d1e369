"""Where a terminal game is saved. It replaces only what it read or wrote itself."""

import tempfile
from contextlib import suppress
from pathlib import Path

from goingup.support.errors import FormatError
from goingup.support.files import read_bytes, write_atomically
from goingup.support.paths import free_name
from goingup.support.text import printable


class SaveFile:
    def __init__(self, path: Path, ours: bytes = b"") -> None:
        """Save to `path`, which may be replaced if it holds `ours`: the record being resumed."""
        self.path = path
        self._ours = ours

    def _replaceable(self) -> bool:
        try:
            if not self.path.exists():
                return True
            return self.path.is_file() and read_bytes(self.path) in (b"", self._ours)
        except (FormatError, OSError):
            return False

    def begin(self, text: str) -> None:
        """Make the first save, so that a bad path fails before play and not after."""
        name = printable(str(self.path))
        if not self._replaceable():
            raise FormatError(
                f"{name} already exists and is not this game, so it was left alone. "
                "Choose another name, or use --resume if it is a saved game."
            )
        try:
            self._write(self.path, text)
        except OSError as error:
            raise FormatError(f"Cannot save to {name}: {error.strerror}.") from None

    def save(self, text: str) -> None:
        """Save to `path`, or change `path` to somewhere that works."""
        if self._replaceable():
            with suppress(OSError):  # as on Windows, while another program has the file open
                return self._write(self.path, text)
        try:
            return self._write(free_name(self.path), text)
        except OSError as error:
            with suppress(OSError):
                return self._write(free_name(Path(tempfile.gettempdir(), self.path.name)), text)
            name = printable(str(self.path))
            raise FormatError(f"Cannot save to {name}: {error.strerror}.") from None

    def _write(self, path: Path, text: str) -> None:
        write_atomically(path, text)
        self.path, self._ours = path, text.encode()
