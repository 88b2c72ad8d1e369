import random

import pytest

from goingup import FormatError, Game
from goingup.bots.loading import read_bot_file

WITH_A_NEIGHBOUR = """
from dataclasses import dataclass
from which_move import INDEX

@dataclass
class Picker:
    index: "int"
    def __call__(self, view, rng):
        return view.legal_moves[self.index]

choose = Picker(INDEX)
"""


def test_a_file_loads_with_its_neighbours(tmp_path):
    (tmp_path / "which_move.py").write_text("INDEX = -1")
    (tmp_path / "my bot.py").write_text(WITH_A_NEIGHBOUR, encoding="utf-8-sig", newline="\r\n")
    view = Game("elevator", seed=1, first=0).view(0)
    bot = read_bot_file(f"{tmp_path}/my bot.py:choose").load()
    assert bot(view, random.Random()) == view.legal_moves[-1]


@pytest.mark.parametrize(
    ("source", "spec", "said"),
    [
        ("", "bot.py", "as in mybot.py:choose"),
        ("", "gone.py:choose", "cannot be read"),
        ("def choose(view, rng): ...", "bot.py:chose", "Did you mean choose?"),
        ("def choose(view): ...", "bot.py:choose", "must take (view, rng)"),
        ("def choose(", "bot.py:choose", "SyntaxError"),
        ("\n1 / 0", "bot.py:choose", "ZeroDivisionError at line 2"),
        ("raise SystemExit", "bot.py:choose", "SystemExit at line 1"),
    ],
)
def test_a_bot_that_cannot_load_says_why(tmp_path, source, spec, said):
    (tmp_path / "bot.py").write_text(source)
    with pytest.raises(FormatError) as caught:
        read_bot_file(f"{tmp_path}/{spec}").load()
    assert said in str(caught.value)
