"""Paths as people type them, and names that are not yet taken."""

from contextlib import suppress
from itertools import count
from pathlib import Path


def user_path(typed: str | Path) -> Path:
    """Expand `~` in a path, which Windows' shells never do, nor others after `--save=`."""
    path = Path(typed)
    with suppress(RuntimeError, OSError):
        # Windows would take a file named ~draft.json for somebody's home folder.
        if path.parts and (path.parts[0] == "~" or Path(path.parts[0]).expanduser().is_dir()):
            return path.expanduser()
    return path


def sqlite_uri(path: Path) -> str:
    """Write a path as SQLite's URI, where the server of a Windows share is part of the path."""
    uri = path.resolve().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def free_name(path: Path) -> Path:
    """Return the path, with a number added if something is already there."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    if not _taken(path):
        return path
    return next(each for each in numbered if not _taken(each))


def _taken(path: Path) -> bool:
    return path.is_symlink() or path.exists()
