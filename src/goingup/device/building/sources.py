"""The files of this package that a site is made from."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import mypy_extensions

import goingup

PACKAGE = Path(goingup.__file__).parent
ON_DEVICE = (
    "device/worker",
    "storage",
    "table",
    "bots",
    "game",
    "words",
    "knowledge",
    "formats",
    "rules",
    "support",
)
DATA = ("words/languages/*.json", "bots/puzzles/*.jsonl", "bots/evaluation/weights/*.bin")
Files = dict[str, bytes]


def files_in(folder: Path, pattern: str = "*") -> Files:
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def _named(paths: Iterable[Path]) -> Files:
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in sorted(paths)
    }


def python_files() -> Files:
    """All that a worker can import, by its path under site-packages."""
    modules = [path for part in ON_DEVICE for path in (PACKAGE / part).rglob("*.py")]
    modules = [path for path in modules if not path.is_relative_to(PACKAGE / "storage" / "sqlite")]
    packages = [PACKAGE / "__init__.py", PACKAGE / "device" / "__init__.py"]
    data = [path for pattern in DATA for path in PACKAGE.glob(pattern)]
    found = _named([*packages, *modules, *data])
    return found | {"mypy_extensions.py": Path(mypy_extensions.__file__).read_bytes()}


def compiled_names() -> list[str]:
    patterns = (PACKAGE / "compiled.txt").read_text(encoding="utf-8").split()
    paths = (path for each in patterns for path in PACKAGE.glob(each) if path.stem != "__init__")
    return sorted(_named(paths).keys() & python_files().keys())


def page_files() -> Files:
    return {k: v for k, v in files_in(PACKAGE / "page").items() if not k.endswith(".d.ts")}


def web_files() -> Files:
    return files_in(PACKAGE / "device" / "web", "*.js")


def source_version() -> str:
    return fingerprint(python_files() | page_files() | web_files())
