"""What the lab finds can be played at a table, and what a table offers can be measured."""

from tabletop import Tabletop

from goingup.formats.house_rules import HOUSE_RULES
from goingup.formats.rulefile import read_rule_file


def test_a_table_deals_by_the_file_that_tune_wrote(lab, tmp_path):
    fixed = "--set head_start=0,2 --set power_costs=1,2,3,off,5"
    lab(f"tune eleventh-floor --players 2 --games 20 {fixed} --set bonus_sum=9..10 --out won.toml")
    found = read_rule_file((tmp_path / "won.toml").read_bytes())
    top = Tabletop()
    made = top.new_table(found.game, bots=["easy"], deal=True, options=found.options, pace=10)
    board = top.client(*made).game["board"]
    top.close()
    assert sorted(board["direction_cards"]) == [0, 2]
    assert board["options"]["power_costs"] == [1, 2, 3, "off", 5]


def test_the_lab_takes_a_named_set_for_a_rule_file(lab):
    found = lab("compare --rules fair-start --games 4 --json")
    assert found["players"] == 4
    assert HOUSE_RULES["fair-start"].options.items() <= found["rules"]["fair-start"].items()
