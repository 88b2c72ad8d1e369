import random
from pathlib import Path

import numpy as np
import pytest

from goingup.formats.options import Rules
from goingup.formats.rulefile import open_rule_file
from goingup.lab.running import runner
from goingup.lab.running.match import WIN
from goingup.lab.running.plan import Study, read_entrant, seat
from goingup.lab.running.runner import Runner
from goingup.lab.statistics.tally import Tally
from goingup.lab.tuning.search import plan_search

# No game of Elevator Buttons between gentle bots ends this soon, so each lasts its turn limit.
KNOWN = "tune buttons --bots gentle --games 8 --set turn_limit=1..16 --json --goal"


@pytest.mark.parametrize(
    ("goal", "limit", "verdict"),
    [("length=6.5..7.5", 7, "met"), ("length=3..6", 6, "met"), ("length=17..18", 16, "missed")],
)
def test_it_finds_the_smallest_change_that_meets_the_goal_or_the_nearest(lab, goal, limit, verdict):
    winner = lab(KNOWN, goal)["results"]["winner"]
    assert (winner["options"], winner["goals"]) == ({"turn_limit": limit}, {"length": verdict})
    written = open_rule_file("elevator-buttons-tuned.toml")
    assert (written.game, written.players, written.options) == (
        "elevator-buttons",
        3,
        winner["options"],
    )


def test_where_nothing_differs_the_published_rules_stay(lab):
    line = (
        "tune elevator --players 2 --bots greedy --games 40 --goal length=2 --set stuck_gifts=all"
    )
    printed = lab(line, "--set", "hand_size=7", "--set", "passing=when-unable")
    assert "Keep the rules as given: no change that was tried is clearly better." in printed
    line = "tune buttons --bots greedy --games 20 --set turn_limit=1000..1009 --out same.toml"
    assert "Keep the rules as published" in lab(line)
    assert open_rule_file("same.toml").options == {}


def test_no_reported_deal_took_part_in_the_choice(lab, monkeypatch):
    played = []

    def watched(study, *rest, play=runner.play_batch):
        played.append(study)
        return play(study, *rest)

    monkeypatch.setattr(runner, "play_batch", watched)
    line = "eleventh-floor --players 4 --games 12 --json"
    tried = "--set head_start=0,0,0..2,0..2 --set power_costs=2,2,off,3,2 --set turn_limit=9"
    found = lab(f"tune {line} {tried} --goal fair,skill --out won.toml --report a.html")["results"]
    reported = {each.name + each.stage for each in played if len(each.rules) > 1}
    chose = {each.name + each.stage for each in played if len(each.rules) == 1}
    assert (len(reported), len(chose), reported & chose) == (2, 4, set())
    again = lab(f"run {line} --rules won.toml")["results"]
    assert found["overview"][0]["seat_gap"] == again["seat_gap"]
    assert open_rule_file("won.toml").options["power_costs"] == [2, 2, "off", 3, 2]
    assert "Goals are shaded" in Path("a.html").read_text(encoding="utf-8")


def test_a_slow_level_plays_only_the_best_and_every_table_is_reported(lab):
    line = "tune buttons --players 2,3 --levels gentle,expert:1 --games 4 --slow-games 2 --json"
    found = lab(line, "--set", "turn_limit=1..9", "--goal", "length=2..3")
    assert [(each["players"], len(each["rules"]), each["deals"]) for each in found["tables"]] == [
        (2, 8, 4), (2, 2, 2), (3, 8, 4), (3, 2, 2),
    ]  # fmt: skip
    assert found["results"]["winner"]["options"] == {"turn_limit": 3}
    assert open_rule_file("elevator-buttons-tuned.toml").players is None


def test_an_earlier_winner_is_replaced_only_by_name(lab):
    Path("elevator-buttons-tuned.toml").write_text("# House rules found by goingup lab tune. Mine")
    lab(KNOWN, "length=7")
    assert Path("elevator-buttons-tuned.toml").read_text().endswith("Mine")
    lab(KNOWN, "length=4", "--out", "elevator-buttons-tuned-2.toml")
    assert open_rule_file("elevator-buttons-tuned-2.toml").options == {"turn_limit": 4}


def test_a_search_that_is_stopped_names_its_leaders_without_figures(lab, monkeypatch):
    def stopping(runner, jobs, play=Runner.play):
        if runner.games:
            runner.stop.set()
        return play(runner, jobs)

    monkeypatch.setattr(Runner, "play", stopping)
    found = lab(KNOWN, "length=7", status=130)
    assert (found["complete"], found["results"]["leaders"][0]) == (False, "turn_limit=7")
    assert ("overview" in found["results"], list(Path().iterdir())) == (False, [])


def winners(first_wins, searches):
    """Search 20 made-up games for two, in which the first player's chance is known."""
    rules = Rules("eleventh-floor", 2, {})
    table = Study("deal", {"published": rules}, seat([read_entrant("smart")], 2), 8000, 0, 1)
    for seed in range(searches):
        luck = np.random.default_rng(seed)

        def play(jobs, luck=luck):
            for job in jobs:
                study = job.study
                won = luck.random(study.deals) < first_wins(
                    study.first_rules.options()["bonus_sum"]
                )
                counts = {"games": won | True, "wins 0": won * WIN, "wins 1": ~won * WIN}
                job.tally = Tally.of({(study.label, name): by for name, by in counts.items()})
            return True

        values = random.Random(seed).sample(range(1, 21), 20)
        search = plan_search([table], [], {"bonus_sum": values}, {})
        assert search.run(play)
        yield search.leaders[0].label


def test_luck_alone_seldom_wins_a_search():
    assert list(winners(lambda _: 0.55, 40)).count("published") >= 36


def test_luck_seldom_hides_the_smallest_change_that_works():
    chances = {1: 0.5, 2: 0.5, 14: 0.505, 13: 0.54, 20: 0.5}
    assert list(winners(lambda total: chances.get(total, 0.56), 40)).count("bonus_sum=14") >= 32
