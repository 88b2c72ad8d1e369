"""The package as it is installed: compiled, uncompiled, and with nothing heavy loaded."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from helpers import ROOT, goingup

SEEDED_GAMES = """
from helpers import GAMES, Game, finished
from goingup.rules import hand
print(hand.__file__.endswith(".py"))
for name in GAMES:
    for players in range(2, 13):
        options = {"barter": 1, "party": 1, "power_costs": [1] * 5} if "floor" in name else {}
        print(finished(Game(name, players, seed=players, **options), players).record())
"""


def python(*arguments, path=(), **options):
    env = os.environ | options.pop("env", {})
    if path:
        env["PYTHONPATH"] = os.pathsep.join(map(str, path))
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=env, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_both_builds_play_the_same_seeded_games():
    if "compiled" not in goingup("--version").stdout:
        pytest.skip("The compiled build is not installed; it needs a C compiler.")
    compiled = python("-c", SEEDED_GAMES, path=[ROOT / "tests", *sys.path])
    pure = python("-c", SEEDED_GAMES, path=[ROOT / "src", ROOT / "tests"])
    assert compiled.startswith("False")
    assert pure.startswith("True")
    assert compiled.removeprefix("False") == pure.removeprefix("True")


@pytest.mark.slow
def test_without_a_compiler_the_sdist_builds_a_whole_wheel_that_plays(tmp_path):
    source = tmp_path / "source"
    litter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "node_modules", "build")
    shutil.copytree(ROOT, source, ignore=litter)
    for compiled in source.glob("src/goingup/words/languages/*.json"):
        compiled.unlink()
    python("-m", "build", "--outdir", tmp_path, source, env={"CC": "no-such-compiler"})
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")

    def files(folder):
        return {path.relative_to(folder) for path in (folder / "goingup").rglob("*.*")}

    assert files(tmp_path / "site") == files(source / "src")
    info = next((tmp_path / "site").glob("*.dist-info"))
    licences = "".join(path.read_text("utf-8") for path in info.rglob("LICENSE*"))
    assert all(name in licences for name in ("MIT License", "ISC License", "Open Font License"))
    assert "MIT AND ISC AND OFL-1.1" in (info / "METADATA").read_text("utf-8")
    run = {"path": [tmp_path / "site"], "cwd": tmp_path}
    assert "pure Python" in python("-m", "goingup", "--version", **run)
    german = "from goingup.words.catalogues import language; print(language('de').name)"
    assert python("-c", german, **run).strip() == "Deutsch"
    assert "Places" in python(
        "-m", "goingup", "play", "elevator", "--seats", "greedy,random", **run
    )


DEEP_TREE = """
from goingup import Game
node = None
for seed in range(300):
    game = Game("elevator", 3, seed=seed)
    node = node, game, game.view(0)
del node
print("freed")
"""


def test_a_deep_tree_of_games_and_views_is_freed_without_corrupting_memory():
    assert python("-c", DEEP_TREE, env={"PYTHONMALLOC": "debug"}).strip() == "freed"


def test_every_pattern_of_compiled_modules_finds_some():
    patterns = (ROOT / "src/goingup/compiled.txt").read_text().split()
    assert [each for each in patterns if not any((ROOT / "src/goingup").glob(each))] == []


def test_importing_the_library_loads_nothing_heavy():
    loaded = python("-c", "import goingup, sys; print(*sys.modules)").split()
    assert "goingup.game.game" in loaded
    assert not {"click", "rich", "starlette", "uvicorn", "numpy", "scipy"} & set(loaded)
