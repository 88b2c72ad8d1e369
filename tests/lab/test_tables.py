"""Several levels of play and numbers of players in one run."""

import json
import random
from pathlib import Path

import pytest
from helpers import SAMPLES

from goingup.formats.options import Rules
from goingup.lab.experiments import verdicts
from goingup.lab.experiments.verdicts import Claim
from goingup.lab.running.deals import Deals
from goingup.lab.running.plan import Study, read_entrant, seat
from goingup.lab.statistics.figures import seat_gap
from goingup.lab.statistics.intervals import Estimate


@pytest.mark.parametrize(
    ("command", "key"),
    [
        ("run elevator", "wins_by_turn_order"),
        ("compare elevator --set step=one", "differences"),
        ("powers --set turn_limit=9", "purchases"),
    ],
)
def test_each_table_gives_what_it_would_alone(lab, command, key):
    line = f"{command} --games 6 --json"
    found = lab(line, "--players", "2..3", "--levels", "greedy,smart", "--csv", "a.csv")
    alone = lab(line, "--players", 3, "--bots", "greedy", "--csv", "b.csv")
    assert found["tables"][2]["results"][key] == alone["results"][key]
    assert Path("a-3-greedy.csv").read_bytes() == Path("b.csv").read_bytes()
    assert found["results"][key] == found["tables"][0]["results"][key]
    assert (len(found["tables"]), found["players"], found["bots"]) == (4, 2, ["greedy"] * 2)


def test_a_real_disagreement_is_said_plainly(lab):
    line = "run eleventh-floor --players 2 --levels random,smart --games 150 --report a.html"
    printed = lab(line, "--set", "turn_limit=30")
    assert "The levels disagree: swap is bought in under 1 game in 10 with random" in printed


def test_the_arena_takes_several_numbers_of_players(lab):
    printed = lab("arena elevator --players 2,3 --bots smart,random --games 60")
    assert "At every table, smart wins more than its share." in printed


def said(*found):
    tables = [
        (
            Study("deal", {}, seat([read_entrant(level)], players), 2, 0, 1),
            {"it": Claim(Estimate(value, value - half, value + half), 0, "helps", "hurts")},
        )
        for players, level, value, half in found
    ]
    return " ".join(verdicts.section(tables).sentences).partition(". ")[2]


def test_too_few_games_are_not_a_disagreement():
    smart = 2, "smart", 5, 1
    assert said(smart, (2, "expert", 4, 1)) == "At every table, it helps."
    assert said(smart, (2, "expert", 0, 9)).startswith(
        "Not settled: it helps with smart; it is not"
    )
    assert said(smart, (2, "expert", 0, 1)).startswith("The levels disagree: it helps with smart;")
    assert said(smart, (3, "smart", -5, 1)) == (
        "The numbers of players disagree: it helps for 2 players; it hurts for 3 players."
    )


@pytest.mark.parametrize("chances", [[0.25] * 4, [0.27, 0.27, 0.23, 0.23], [0.31, *[0.23] * 3]])
def test_the_seat_gaps_interval_holds_the_truth(chances):
    luck, truth, held = random.Random(1), max(abs(each - 0.25) for each in chances), 0
    for _ in range(400):
        winners = luck.choices(range(4), chances, k=600)
        rates = [winners.count(each) / 600 for each in range(4)]
        halves = [1.96 * (rate * (1 - rate) / 600) ** 0.5 for rate in rates]
        gap = seat_gap([Estimate(r, r - h, r + h) for r, h in zip(rates, halves, strict=True)])
        held += gap.low <= truth <= gap.high
    assert held >= 0.93 * 400


def test_a_head_start_follows_the_lead_round_the_table():
    seen = []

    def bot(view, seed):
        seen.append(view.direction_cards[view.seat])
        return view.legal_moves[0]

    rules = Rules(
        "eleventh-floor", 4, {"head_start": "1", "turn_limit": 1, "power_costs": "9 " * 5}
    )
    Deals(rules, [0] * 4, [], [bot], 1, True, False).play(0, "deal", 0, 4)
    assert seen == [1] * 4


def shape(found):
    if isinstance(found, dict):
        return {(key, *path) for key, each in found.items() for path in shape(each)}
    if isinstance(found, list):
        return {(index, *path) for index, each in enumerate(found) for path in shape(each)}
    return {()}


@pytest.mark.parametrize("sample", json.loads((SAMPLES / "lab-1.json").read_text()).items())
def test_the_json_keeps_every_key_of_version_1(lab, sample):
    line, old = sample
    assert shape(old) <= shape(lab(line))


def test_a_script_that_beats_the_bots_is_named(lab):
    Path("bot.py").write_text("def choose(view, rng): pass")  # any script beats one that forfeits
    line = "run buttons --players 2 --games 30 --set turn_limit=9 --scripted --bots"
    assert "One passer among bot.py:choose wins 100.0%, clearly" in lab(line, "bot.py:choose")
    tried = lab(line, "greedy", "--json")["results"]["scripted"]
    assert [(each["bot"], each["among"], each["beats"]) for each in tried] == [
        ("passer", "smart", False)
    ]


def test_a_scripted_opponent_takes_a_seat_by_name_and_trades(lab):
    line = "compare eleventh-floor --games 20 --bots Dumper,smart --set barter --json"
    found = lab(line)
    assert found["bots"] == ["dumper", "smart"]
    assert any(gap["value"] for gap in found["results"]["differences"]["barter=on"].values())
