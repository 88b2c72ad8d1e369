import doctest
import json
import re
import shlex

import pytest
from helpers import ROOT, goingup

from goingup import Game

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        )
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples_give_what_they_show(block):
    for module in re.findall(r"goingup\.envs\.\w+", block):
        pytest.importorskip(module)
    test = doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("block", [b for b in blocks("json") if '"hands"' in b.values[0]])
def test_positions_and_records_in_the_docs_open(block):
    data = json.loads(block)
    game = Game.from_record(block) if "format" in data else Game.from_position(data)
    assert game.legal_moves


@pytest.mark.parametrize("block", [b for b in blocks("sh") if re.search("^goingup", b.values[0])])
def test_commands_in_the_docs_run(block, tmp_path):
    for line in block.splitlines():
        done = goingup(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
        assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_hold(page):
    links = re.findall(r"(?:\]\(|src=\")(?!https?:)([^)#\"]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
    for name, anchor in re.findall(r"\]\(([\w/.-]*)#([^)]+)\)", page.read_text(encoding="utf-8")):
        target = (page.parent / name if name else page).read_text(encoding="utf-8")
        titles = re.findall(r"^#+ (.*)", target.lower(), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles], name
