"""Reading users' files, and writing them so that nothing is lost."""

import os
import secrets
import shutil
from pathlib import Path

from goingup.support.errors import FormatError
from goingup.support.language import _

LARGEST_FILE = 16 * 1024 * 1024


def check_size(data: str | bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise FormatError(_("It is too large: the limit is 16 MB."))


def not_text() -> FormatError:
    return FormatError(_("It is not text in UTF-8. Save it as UTF-8, and try again."))


def decode(data: bytes) -> str:
    """Decode UTF-8, with or without a byte order mark."""
    check_size(data)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise not_text() from None


def read_bytes(path: Path) -> bytes:
    """Read a file, or just enough of a huge one for `check_size` to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FormatError(f"It cannot be read: {error.strerror}.") from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def draft_beside(path: Path) -> Path:
    """Name a temporary file in the same folder, so that it can replace `path` in one step."""
    return path.with_name(f".goingup-{secrets.token_hex(6)}.tmp")


def write_atomically(path: Path, text: str) -> None:
    """Write a file so that after a crash it holds the old text or the new, never a mixture."""
    path = path.resolve()  # a link stays a link
    draft = draft_beside(path)
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists() and os.name != "nt":  # there a read-only draft could not be removed
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
