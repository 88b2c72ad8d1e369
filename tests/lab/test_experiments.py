import csv
import random
import re
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import pytest
from helpers import GAMES, SAMPLES, goingup

from goingup import FormatError, Game, IllegalMoveError
from goingup.bots.loading import read_bot_file


def rows_of(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("game", GAMES)
def test_run_reports_what_its_rows_show(lab, game):
    found = lab(f"run {game} --games 300 --bots greedy --json --csv games.csv")["results"]
    rows = rows_of("games.csv")
    turns = sorted(int(row["turns"]) for row in rows)
    assert [int(row["deal"]) for row in rows] == list(range(300))
    assert (found["length"]["median"], found["length"]["longest"]) == (turns[149], turns[-1])
    first = sum(row["place_0"] == "1" for row in rows) / 300
    assert found["wins_by_turn_order"][0]["value"] == pytest.approx(first, abs=1e-6)
    assert found["skill"][0]["wins"]["low"] > 0.35
    assert ("stuck" in found, "sums" in found) == (game == "elevator", game == "eleventh-floor")


def test_turn_order_is_told_apart_from_the_extra_card(lab):
    # After one turn the leader nearly always has the fewest cards, however many were dealt.
    line = "run elevator-buttons --players 4 --bots greedy --games 400 --set turn_limit=1 --json"
    found = lab(line)["results"]
    assert found["turn_limit"]["value"] > 0.99
    assert found["extra_card"]["wins_by_turn_order"][0]["value"] > 0.99
    assert abs(found["extra_card"]["gain"]["value"]) < 0.01
    assert sum(each["value"] for each in found["wins_by_turn_order"]) == pytest.approx(1)
    assert "extra_card" not in lab("run elevator-buttons --games 2 --json")["results"]


def test_compare_plays_the_same_deals(lab):
    line = "compare elevator --games 200 --set step=any --set step=one --set Step=Any --json"
    found = lab(line)
    assert list(found["rules"]) == ["step=any", "step=one", "step=any (3)"]
    gaps = found["results"]["differences"]
    assert {gap["value"] for gap in gaps["step=any (3)"].values()} == {0}
    assert gaps["step=one"]["turns"]["low"] > 0


def test_a_rule_file_gives_the_game_and_meets_the_published_rules(lab):
    found = lab("compare --games 20 --set party=off --json --rules", SAMPLES / "rules-1.toml")
    published, changed = found["rules"].values()
    assert (found["game"], found["players"], published["bonus_sum"]) == ("eleventh-floor", 4, 11)
    assert (changed["bonus_sum"], changed["party"]) == (10, False)


def test_bartering_is_played_by_bots_that_barter(lab):
    line = "compare eleventh-floor --games 12 --set barter=on"
    assert lab(line, "--json")["results"]["differences"]["barter=on"]["turns"]["value"] != 0
    assert "make no offers" in lab(line, "--bots", "greedy")


def test_a_range_meets_the_published_rules_in_one_table(lab):
    line = "compare eleventh-floor --games 30 --bots greedy --set bonus_sum=10..12"
    found = lab(line, "--json")
    rows = found["results"]["overview"]
    assert [row["rules"] for row in rows] == ["published", "bonus_sum=10", "bonus_sum=12"]
    for row in rows:
        measured = found["results"]["measures"][row["rules"]]
        gap = max(abs(measured[f"wins_{turn}"]["value"] - 1 / 3) for turn in range(3))
        assert row["seat_gap"]["value"] == pytest.approx(gap, abs=1e-5)
        assert row["turns"] == measured["turns"]
    assert "Wins by the 1st" not in lab(line)


def test_a_narrow_terminal_keeps_every_figure_and_option_whole(lab, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "80")
    printed = lab("compare eleventh-floor --games 9 --set start_direction=all --set bonus_sum=9")
    row = next(line for line in printed.splitlines() if line.startswith("start_direction=up "))
    assert len(row) <= 80
    assert "\u00b1" in printed


@pytest.mark.parametrize("odd_cards", ["first", "last"])
def test_the_extra_card_is_credited_to_whoever_is_dealt_it(lab, odd_cards):
    # In one round of single cards, the smaller hands stay smaller.
    line = "run buttons --players 4 --bots gentle --games 40 --set turn_limit=4 --json --set"
    found = lab(line, f"odd_cards={odd_cards}")["results"]
    assert found["extra_card"]["gain"]["high"] < 0


@pytest.mark.parametrize("bot", ["smart", "expert:1"])
def test_a_power_that_is_off_is_never_bought_or_called_rare(lab, bot):
    line = f"--games 4 --bots {bot} --set power_costs=off,1,1,1,1 --set head_start=2,2,2"
    line += " --set turn_limit=4"
    found = lab(f"powers {line} --json")["results"]
    assert found["purchases"]["flip"]["affordable"]["value"] == 0
    assert found["purchases"]["extra"]["affordable"]["value"] == 1
    assert (found["blind"]["flip"]["verdict"], found["blind"]["flip"]["moments"]) == ("off", 0)
    assert not re.search(r"flip.*(rare|fewer)|see flip", lab(f"powers {line}"))


def test_powers_says_what_is_too_rare_to_measure(lab):
    found = lab("powers --bots greedy --games 500 --json")["results"]
    assert found["chosen"]["flip"]["verdict"] == "gains"
    assert found["chosen"]["swap"]["moments"] == 0
    assert found["chosen"]["swap"]["verdict"] == "too rare to measure"
    assert found["blind"]["flip"]["moments"] > found["chosen"]["flip"]["moments"]


def test_the_arena_puts_each_bot_in_each_seat_of_each_deal(lab):
    found = lab("arena elevator --bots smart,random,greedy --games 299 --json --csv a.csv")
    rows = rows_of("a.csv")
    assert (found["games"], found["deals"]) == (300, 100)
    assert set(Counter((row["deal"], row["bot_0"]) for row in rows).values()) == {1}
    assert len({(row["bot_0"], row["bot_1"]) for row in rows}) == 6
    wins = found["results"]["wins_by_bot"]
    assert wins["smart"]["low"] > wins["random"]["high"]


def test_no_interval_holds_a_share_that_its_bot_could_not_win(lab):
    Path("bot.py").write_text("def choose(view, rng): pass")  # it forfeits every game
    found = lab("arena elevator --bots bot.py:choose,greedy,greedy --games 60 --json")["results"]
    lost, won = (found["wins_by_bot"][bot] for bot in ("bot.py:choose", "greedy"))
    assert won == pytest.approx({"value": 0.5, "low": (1 - lost["high"]) / 2, "high": 0.5}, 1e-5)
    assert found["leads"][0]["lead"]["high"] == 0.5


def test_expert_is_repeatable_and_a_bot_may_meet_itself(lab):
    line = "arena elevator-buttons --bots expert:20,expert:20 --games 4 --json"
    assert lab(line) == lab(line)
    assert "expert:20 (2)" in lab(line)["bots"]


FAULTY = """
import os
def choose(view, rng):
    print("thinking")
    if rng.random() < 0.5:
        {fault}
    return view.legal_moves[0]
"""


@pytest.mark.parametrize(
    ("fault", "kind", "said"),
    [
        ("raise KeyError('x')", "error", "KeyError at line 6: 'x'"),
        ("return 'give 2C 3C'", "illegal", "give 2C 3C: "),
        ("return 'resign'", "illegal", '"resign" is not'),
        ("return None", "illegal", "It returned None"),
        ("os._exit(1)", "error", "Its process ended"),
        ("while True: pass", "timeout", "no answer in 0.3 s"),
    ],
)
def test_a_faulty_bot_forfeits_with_a_record(lab, fault, kind, said):
    Path("bot.py").write_text(FAULTY.format(fault=fault))
    limit = 0.3 if kind == "timeout" else 60
    line = f"arena elevator --bots bot.py:choose,random --games 4 --time-limit {limit} --json"
    found = lab(line)["results"]
    forfeits = found["forfeits"]["bot.py:choose"]
    first = forfeits["first"][kind]
    assert (forfeits["games"], found["wins_by_bot"]["random"]["value"]) == (4, 1)
    assert said in first["error"]
    assert [path.read_text() for path in Path().glob("forfeit-*.json")] == [first["record"]]
    game = Game.from_record(first["record"])
    assert game.to_move == first["seat"]
    if "KeyError" in fault or "give" in fault:
        bot = read_bot_file("bot.py:choose").load()
        with pytest.raises((KeyError, IllegalMoveError)):
            game.play(bot(game.view(game.to_move), random.Random(first["seed"])))


def test_a_users_bot_has_no_game_in_its_process_and_repeats_itself(lab):
    Path("my bot.py").write_text(
        "import gc, random\nfrom goingup import Game\n"
        "def choose(view, rng):\n"
        "    assert len(view.pile) > 1 or Game not in map(type, gc.get_objects())\n"
        "    return random.choice(view.legal_moves)\n"
    )
    line = "arena elevator --games 8 --time-limit 60 --json --bots"
    found = lab(line, "my bot.py:choose, greedy")
    assert "forfeits" not in found["results"]
    assert found == lab(line, "my bot.py:choose, greedy")


class Page(HTMLParser):
    def __init__(self, name):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(Path(name).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("line", ["run 11th floor --players 4", "powers", "arena elevator"])
def test_the_report_is_one_offline_page_with_a_table_under_each_chart(lab, line):
    summary = lab(f"{line} --games 120 --seed 77 --report lab.html")
    page = Page("lab.html")
    order = "".join(tag[0] for tag in page.tags if tag in ("svg", "table"))
    assert "st" in order
    assert "s" not in order.replace("st", "")
    assert all(link.startswith("#") for link in page.links)
    for fact in ("77", "goingup 0.", "smart", "decks=1", summary.split("?\n")[1].split("\n")[0]):
        assert fact in page.text


def test_a_files_name_stays_text_everywhere(lab):
    name = "=1+<script>$x^$[red]\x1b.toml"
    Path(name).write_text("step = one")
    summary = lab("compare elevator --games 4 --csv a.csv --report a.html --rules", name)
    shown = name.replace("\x1b", "\\x1b")
    assert shown in summary
    assert rows_of("a.csv")[1]["rules"] == f"'{shown}"
    assert shown in Page("a.html").text
    assert "script" not in Page("a.html").tags


def test_only_the_labs_own_files_are_replaced(lab):
    Path("notes.csv").write_text("precious")
    lab("arena elevator --games 4 --csv a.csv")
    lab("arena elevator --games 8 --csv a.csv")
    for files in ("--csv notes.csv", "--report notes.csv", "--csv b.csv --report a.csv", "--csv ."):
        with pytest.raises(FormatError, match="left alone"):
            lab(f"arena elevator --games 4 {files}")
    assert (Path("notes.csv").read_text(), len(rows_of("a.csv"))) == ("precious", 8)
    assert sorted(path.name for path in Path().iterdir()) == ["a.csv", "notes.csv"]


def test_a_csv_that_is_open_in_a_spreadsheet_costs_the_run_nothing(lab, monkeypatch):
    lab("arena elevator --games 8 --csv a.csv")
    replace = Path.replace

    def as_on_windows(draft, path):
        if path.name == "a.csv":
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    lab("arena elevator --games 16 --csv a.csv --report a.html")
    assert sorted(path.name for path in Path().iterdir()) == ["a-2.csv", "a.csv", "a.html"]
    assert (len(rows_of("a.csv")), len(rows_of("a-2.csv"))) == (8, 16)


def test_a_file_that_appears_during_the_run_is_left_alone_and_the_run_is_kept(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import pathlib\npathlib.Path('a.csv').write_text('precious')\n"
        "def choose(view, rng): return view.legal_moves[0]"
    )
    line = "lab arena elevator --bots bot.py:choose,greedy --games 4 --workers 1 --csv a.csv"
    done = goingup(*line.split(), cwd=tmp_path)
    assert (done.returncode, (tmp_path / "a.csv").read_text()) == (0, "precious")
    assert "a-2.csv, because a.csv cannot be replaced" in done.stderr
    assert len(rows_of(tmp_path / "a-2.csv")) == 4


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("run", "Name a game"),
        ("run elevator --rules typo.toml", "typo.toml: .* Did you mean hand_size"),
        ("run elevator --rules floor.toml", "game is eleventh-floor in floor.toml, but elevator"),
        ("run elevator --rules party.toml", 'party.toml: "party" is not an option of Elevator'),
        ("run --rules floor.toml --rules party.toml", "Only lab compare"),
        ("run elevator --games lots", "--games must be a whole number"),
        ("run elevator --games 0", "--games must be .* from 2"),
        ("run elevator --workers 0", "--workers must be"),
        ("run elevator --time-limit nan", "--time-limit must be"),
        ("run elevator --csv no/such.csv", "Cannot write no/such.csv"),
        ("run elevator --csv a --report a", "different files"),
        ("run elevator --scheduler nonsense", "needs an address like"),
        ("compare elevator", "Give the rules to compare"),
        ("compare elevator" + " --set step=one --set decks=1" * 5, "25 sets .* the limit is 24"),
        ("run elevator --set hand_size=5..7", "Only lab compare and lab tune .* hand_size"),
        ("run elevator --players 1..3", "from 2 to 12, not 1"),
        ("run elevator --players few", 'from 2 to 12, not "few"'),
        ("run elevator --players 2..4 --bots smart,greedy,random", "3 bots for 2 players"),
        ("run elevator --bots smart --levels greedy,smart", "Give --bots .* or --levels"),
        ("run elevator --levels ,", "--levels takes 1 to 8"),
        ("run elevator --levels smart,expert --slow-games x", "--slow-games must be"),
        ("tune elevator --goal powers", "Elevator has no powers"),
        ("tune elevator --goal fairr", "Did you mean fair"),
        ("tune elevator --goal length", "as in length=20..30"),
        ("tune elevator --goal fair=nan", 'as in fair=2, in points, not "nan"'),
        ("tune elevator --set hand_size=20..30 --set decks=1", "The deal does not fit"),
        ("tune 11th floor --set bonus_sum=1..55 --set turn_limit=1..400", "22,000 sets .* 20,000"),
        ("tune elevator --out typo.toml", "typo.toml already exists"),
        ("tune elevator --out a --csv a", "different files"),
        ("powers elevator", "Elevator has no powers"),
        ("arena elevator --bots smrt", "Did you mean smart"),
        ("arena elevator --bots smart:5", "Only expert"),
        ("arena elevator --players 2 --bots smart,smart,smart", "3 bots for 2 players"),
        ("arena elevator --bots broken.py:choose,smart --csv a", "broken.py cannot be loaded"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(lab, line, said):
    files = {"typo.toml": "hand_sise = 5", "floor.toml": "game = '11th floor'"}
    files |= {"party.toml": "party = on", "broken.py": "import no_such_module"}
    for name, text in files.items():
        Path(name).write_text(text)
    with pytest.raises(FormatError, match=said):
        lab(line)
    assert {path.name for path in Path().iterdir()} == set(files)


@pytest.mark.parametrize("typed", ["1000", "1,000", "1 000", "1.000", "1K", "1e3"])
def test_a_number_of_games_may_be_typed_in_many_ways(lab, typed):
    assert lab("arena buttons --json --bots greedy,smart --games", typed)["games"] == 1000
