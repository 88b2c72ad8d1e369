#!/usr/bin/env python3
"""Run Going Up from this folder, with nothing installed but Python.

python3 run.py [ARGUMENTS]    install into .venv if need be, then run goingup
python3 run.py site DIR       build the site that plays with no server
python3 run.py test [ARGS]    run the tests
python3 run.py lint           run ruff, mypy and import-linter, and check the catalogues
python3 run.py words [CODE]   bring the catalogues up to date, or start one
python3 run.py train [NAME]   teach the hard bot's networks afresh
python3 run.py bench NAME     run benchmarks/NAME.py
python3 run.py example NAME   run examples/NAME.py
"""

# An old Python must be able to read this file, to say that it is too old.
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
SOURCES = ("pyproject.toml", "setup.py", "README.md", "LICENSE", "src")
LITTER = ("__pycache__", "*.egg-info", "*.so", "*.pyd")
LINTERS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("python", "tools/words.py", "--check"),
)
FEATURES = ["lab", "cluster", "push", "rl", "openspiel"]
LAGGARDS = ["rl", "openspiel"]  # their makers take months to support a new Python


class InstallError(Exception):
    """Its arguments are what was being done, and what the installer printed."""


def fingerprint(*names: str) -> str:
    digest = hashlib.sha256((str(ROOT) + os.environ.get("GOINGUP_COMPILE", "")).encode())
    for name in names:
        for path in sorted([ROOT / name, *(ROOT / name).rglob("*")]):
            parts = path.relative_to(ROOT).parts
            if path.is_file() and not any(Path(p).match(x) for p in parts for x in LITTER):
                digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()


def quietly(doing: str, *command: object) -> None:
    done = subprocess.run(
        [str(word) for word in command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        raise InstallError(doing, done.stdout.decode(errors="replace")[-3000:])


def pip(doing: str, *arguments: object) -> None:
    quietly(doing, PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *arguments)


def outdated(stamp: str, wanted: str) -> bool:
    path = VENV / stamp
    return not path.exists() or path.read_text() != wanted


def install(extras: "list[str]", optional: "list[str]") -> None:
    import tomllib

    if not (PYTHON.exists() and any(BIN.glob("pip*"))):
        quietly("make .venv", sys.executable, "-m", "venv", "--clear", VENV)
    source = fingerprint("pyproject.toml", "setup.py", "src")
    if outdated("goingup.stamp", source):
        print("Installing Going Up into .venv. This takes a minute or two.", file=sys.stderr)
        # Built from a copy, so that nothing left from an earlier build gets into this one.
        with tempfile.TemporaryDirectory() as folder:
            for name in SOURCES:
                if (ROOT / name).is_dir():
                    litter = shutil.ignore_patterns(*LITTER)
                    shutil.copytree(ROOT / name, Path(folder, name), ignore=litter)
                else:
                    shutil.copy(ROOT / name, folder)
            pip("install Going Up", folder)
        (VENV / "goingup.stamp").write_text(source)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for extra in extras:
        needs = project["optional-dependencies"][extra]
        if outdated(f"{extra}.stamp", " ".join(needs)):
            print(f"Installing the {extra} tools into .venv.", file=sys.stderr)
            wheels_only = ["--only-binary=:all:"] if extra in optional else []
            try:
                pip(f"install the {extra} tools", *wheels_only, *needs)
                (VENV / f"{extra}.stamp").write_text(" ".join(needs))
            except InstallError:
                if extra not in optional:
                    raise
                print("They cannot be installed here, so going on without.", file=sys.stderr)


def extras_for(arguments: "list[str]") -> "list[str]":
    task = arguments[0] if arguments else ""
    if task in ("test", "lint", "bench"):
        return [task, *FEATURES]
    if task == "words":
        return ["lint"]
    if task == "train":
        return ["lab"]
    if task == "example":
        return ["rl"]
    if task == "lab":
        on_cluster = any(word.startswith("--scheduler") for word in arguments)
        return ["lab", "cluster"] if on_cluster else ["lab"]
    pushing = os.environ.get("GOINGUP_PUSH") or any(word.startswith("--push") for word in arguments)
    return ["push"] if pushing else []


def run(*command: object, folder: "Path | None" = None) -> int:
    words = [str(word) for word in command]
    if folder is None and os.name != "nt":
        os.execv(words[0], words)  # so that signals reach goingup itself
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the child to handle
    return subprocess.call(words, cwd=folder)


def main(arguments: "list[str]") -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("Going Up needs Python 3.11 or newer, and this is " + sys.version.split()[0])
    task = arguments[0] if arguments else ""
    install(extras_for(arguments), LAGGARDS if task in ("test", "bench") else [])
    if task == "test":
        return run(
            PYTHON, "-m", "pytest", "-nauto", "--dist=worksteal", *arguments[1:], folder=ROOT
        )
    if task == "lint":
        return max(run(BIN / tool, *rest, folder=ROOT) for tool, *rest in LINTERS)
    if task in ("words", "train"):
        return run(PYTHON, ROOT / "tools" / f"{task}.py", *arguments[1:])
    if task in ("bench", "example"):
        folder = ROOT / ("benchmarks" if task == "bench" else "examples")
        names = sorted(path.stem for path in folder.glob("[!_]*.py"))
        if len(arguments) < 2 or arguments[1] not in names:
            sys.exit(f"Name one of the {folder.name}: " + ", ".join(names))
        return run(PYTHON, folder / f"{arguments[1]}.py", *arguments[2:])
    python = "python" if os.name == "nt" else "python3"
    os.environ["GOINGUP_COMMAND"] = f"{python} {sys.argv[0]}"  # for the hints that goingup prints
    return run(PYTHON, "-m", "goingup", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except InstallError as error:
        sys.exit(f"{error.args[1]}run.py: could not {error.args[0]}; the cause is above.")
    except OSError as error:
        sys.exit(f"run.py: {error}")
