import pytest
from helpers import ROOT, goingup

from goingup import FormatError
from goingup.formats.games import GAMES
from goingup.formats.house_rules import HOUSE_RULES
from goingup.formats.options import Rules, setting
from goingup.formats.rulefile import RuleFile, open_rule_file, read_rule_file


@pytest.mark.parametrize(("name", "rules"), HOUSE_RULES.items())
def test_each_set_is_a_rule_file_by_name_or_title_and_is_in_the_manual(name, rules):
    for typed in (name, name.upper().replace("-", "_"), rules.title):
        assert open_rule_file(typed) == RuleFile(rules.game, rules.players, rules.options)
    assert read_rule_file(f"{name}\r\n".encode("utf-8-sig")) == open_rule_file(name)
    # The page tells which set is in force by these values, so they must be as a table gives them.
    settled = Rules(rules.game, rules.players or GAMES[rules.game].usual_players, rules.options)
    assert {each: settled.options()[each] for each in settled.changed()} == rules.options
    options = " ".join(setting(*each) for each in rules.options.items())
    manual = (ROOT / "docs" / f"{rules.game}.md").read_text("utf-8")
    assert f"| `{name}` | {rules.title} | `{options}` |" in manual


def test_a_file_of_that_name_comes_first_and_a_slip_lists_the_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fair-start").write_text("bonus_sum = 9")
    (tmp_path / "five-powers").mkdir()
    assert open_rule_file("fair-start").options == {"bonus_sum": 9}
    assert open_rule_file("five-powers").options == HOUSE_RULES["five-powers"].options
    with pytest.raises(FormatError, match=r"fair-strat: .* no such file.* fair-start"):
        open_rule_file("fair-strat")
    with pytest.raises(FormatError, match="cannot be read"):
        open_rule_file("five-powers.toml")


def test_the_terminal_plays_a_set_by_name_and_prices_no_power_that_is_off(tmp_path):
    flags = "--rules", "fair-start", "--set", "power_costs=1,off,3,off,5", "--seed", 1
    out = goingup("play", *flags, typed="help\nrules\n", cwd=tmp_path).stdout.lower()
    assert out.count("(costs ") == 6
    assert "bury" not in out
    assert "swap" not in out
