import json
import random
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
from helpers import COMMAND, SAMPLES, finished, floor, play
from serving import Server, until

from goingup import FormatError, Game, bots
from goingup.formats.options import Rules
from goingup.game.game import record_of
from goingup.lab.playtests import work
from goingup.lab.playtests.collection import collect
from goingup.lab.playtests.comparing import compare
from goingup.lab.playtests.counting import count
from goingup.lab.playtests.sources import Unchecked, games_in
from goingup.lab.running.match import WIN
from goingup.lab.running.plan import read_entrant

FLOOR = "eleventh-floor"
QUICK = "--games 10 --review 0"


def played(seed, bot="greedy", name=FLOOR, players=3, **options):
    game, rng = Game(name, players, seed=seed, **options), random.Random(seed)
    while game.to_move is not None:
        game.play(bots.get(bot)(game.view(game.to_move), rng))
    return game


def save(path, game, **table):
    path.parent.mkdir(exist_ok=True)
    path.write_text(record_of(game, table or None).text(), encoding="utf-8")
    return path


def read(*paths):
    return collect(games_in(paths))


def test_only_peoples_own_choices_are_counted_as_theirs():
    start = {"direction_cards": [2, 1, 0], "to_move": 1, "options": {"barter": True}}
    game = floor("R1 P9|P1 S2|S3 S4", "R5", **start)
    moves = "flip", "offer 2 S2 for S3", "decline", "pass", "S3", "offer 1 P9 for S2"
    play(game, *moves, "accept S2", "pass", "P1")
    counted = count(game, [1, 2], covered=[3])
    assert +counted == {
        "games": 1, "players": 2, "turns": 4, "own turns": 3, "passes": 1, "trades": 1,
        "bought flip": 1, "offerers": 1, "asked": 1, "agreed": 1,
    }  # fmt: skip


def test_wins_go_by_turn_order_and_a_tie_is_shared():
    game = floor("R1|P1|S1 S2 S3", "P5", to_move=2, options={"turn_limit": 1})
    play(game, "S1")
    counted = count(game, [0])
    assert [counted[f"wins {turn}"] for turn in range(3)] == [0, WIN // 2, WIN // 2]
    assert (counted["own wins"], counted["turn_limit"]) == (WIN // 2, 1)


def test_a_game_counts_once_and_all_else_is_named_or_counted(lab, tmp_path):
    folder, game = tmp_path / "club", played(1)
    save(folder / "a.json", game, names=["Ann", "Bo", "Cy"])
    save(
        folder / "inner" / "b.JSON",
        game,
        names=["Ann", "Bo", "Cy"],
        seats=["Human", "smart", "human"],
    )
    retyped = json.dumps(json.loads(game.record())).replace("play ", "").lower()
    (folder / "c.json.txt").write_text(retyped, encoding="utf-16")
    save(folder / "old.json", played(2), names=["Chef", "Bo", "Bellhop 2"])
    save(folder / "bots.json", played(3), seats=["smart"] * 3)
    save(folder / "begun.json", Game(FLOOR, seed=4))
    save(folder / "puzzle.json", finished(floor("R1|P1")))
    save(folder / "other.json", played(5, name="elevator", step="one"))
    save(folder / "seats.json", played(6), seats=["human"])
    (folder / "cut.json").write_text(game.record()[:300])
    (folder / "notes.md").write_text("Ann liked it.")
    (folder / "._a.json").write_bytes(b"\0\5")
    (tmp_path / "empty").mkdir()
    found = lab(f"games club club/a.json nowhere empty --json {QUICK}")["results"]
    assert found["left_out"] == {"repeated": 3, "unfinished": 1, "position": 1, "bots": 1}
    assert {each["where"].replace("\\", "/"): each["why"][:22] for each in found["skipped"]} == {
        "club/cut.json": "It is not valid JSON: ",
        "club/seats.json": "In the record's \"table",
        "nowhere": "It cannot be read: No ",
        "empty": "It holds no games.",
    }
    assert [(each["game"], each["games"]) for each in found["groups"]] == [
        (FLOOR, 2),
        ("elevator", 1),
    ]
    assert found["seats_guessed"] == 2
    assert sorted(each.people for each in read(folder).games) == [[0, 1, 2], [0, 2], [1]]
    with pytest.raises(FormatError, match=r"no whole game .* Not finished: 1\."):
        lab("games club/begun.json club/cut.json")


@pytest.fixture(scope="module")
def beside_smart():
    bots_played = work.play_bots(Rules(FLOOR, 3, {}), read_entrant("smart"), 0, 0, 100)

    def section(bot, games):
        records = (record_of(played(seed, bot)) for seed in range(games))
        return compare(collect(Unchecked("", each) for each in records).games, bots_played, "smart")

    return section


def test_a_real_difference_is_found_and_none_is_made_up(beside_smart):
    def differing(bot, games):
        measures = beside_smart(bot, games)[1]["measures"]
        return {name for name, each in measures.items() if each["differs"]}

    assert "flip_bought" in differing("gentle", 20)
    assert differing("smart", 20) == differing("gentle", 4) == set()


def test_it_says_what_so_few_games_cannot_show(beside_smart):
    section, results = beside_smart("gentle", 1)
    assert section.sentences[0] == "1 game cannot show whether people play differently from smart."
    assert "One of 5 points takes about 700 games" in section.sentences[1]
    assert results["measures"]["turns"]["people"]["low"] is None


def test_the_review_finds_a_win_thrown_away_but_not_one_that_a_bot_made(lab, tmp_path, monkeypatch):
    monkeypatch.setattr(work, "SIMULATIONS", 30)
    hands = {"hands": [["6S"], ["7H"], ["KD"]], "pile": ["5H"], "options": {"hand_size": 1}}
    game = Game.from_position({"game": "elevator", "stock": ["2C"], **hands})
    play(game, "pass", "pass", "pass", "6S", "7H")
    table = {"names": ["<b>Ann", "Bo", "Cy"], "seats": ["human", "smart", "smart"]}
    save(tmp_path / "ann.json", game, **table)
    review = lab("games ann.json --games 2 --json --report r.html")["results"]["review"]
    worst = review["costliest"][0]
    assert (worst["where"], worst["move"], worst["name"]) == ("ann.json", 1, "<b>Ann")
    assert (worst["played"], worst["better"], worst["better_chance"]) == ("pass", "play 6S", 1)
    assert "&lt;b&gt;Ann" in (tmp_path / "r.html").read_text("utf-8")
    save(tmp_path / "ann.json", game, covered=[1], **table)
    review = lab("games ann.json --games 2 --json")["results"]["review"]
    assert 1 not in [each["move"] for each in review["costliest"]]


def as_exported(game, **more):
    sample = json.loads((SAMPLES / "games-1.json").read_text())
    table = next(each for each in sample["tables"] if each["games"][0]["places"])
    kept = json.loads(game.record())
    table["games"][0] |= {"opening": kept["opening"], "moves": kept["moves"], "made_by": {}} | more
    table["games"] += [{"number": 2, "places": [1, 2]}, None]
    return json.dumps(sample)


def test_an_export_tells_people_from_bots_and_a_damaged_game_costs_only_itself(tmp_path):
    path, game = tmp_path / "export.json", played(1, players=2)
    path.write_text(as_exported(game, made_by={"2": "clock"}))
    found = read(path, save(tmp_path / "same.json", game))
    [only] = found.games
    assert (only.people, only.covered, only.guessed) == ([0], {2}, False)
    assert [each.where[-20:] for each in found.unreadable] == [
        f"table UFZBDT, game {n}" for n in (2, 3)
    ]
    # In the sample itself, a bot covered for the only person.
    assert +read(SAMPLES / "games-1.json").left_out == {"bots": 1, "unfinished": 1}


@pytest.mark.parametrize(
    "sample", sorted(SAMPLES.glob("database-[12].sqlite3")), ids=lambda p: p.name
)
def test_an_older_database_is_read_and_left_as_it_was(sample, tmp_path):
    path = shutil.copy(sample, tmp_path / "odd #name%20.db")
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        [(games,)] = db.execute("SELECT count(*) FROM games WHERE places NOTNULL")
    before = path.read_bytes()
    records = [each.record for each in games_in([tmp_path]) if each.record]
    assert len(records) == games > 0
    assert all("human" in each.table["seats"] for each in records)
    assert read(path).unreadable == []
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ("PRAGMA application_id = 1", "some other program's"),
        ("PRAGMA user_version = 99", "from a newer Going Up"),
        ("DROP TABLE moves", "cannot be read as a database"),
        ("UPDATE games SET opening = '{'", "damaged"),
    ],
)
def test_a_database_that_cannot_be_used_says_why(change, why, tmp_path):
    path = shutil.copy(SAMPLES / "database-2.sqlite3", tmp_path / "copy.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(change)
    assert why in read(path).unreadable[0].why


def test_a_running_servers_games_say_who_was_a_bot_even_after_it_has_left(tmp_path):
    with Server(tmp_path / "data") as server:
        start = Game(FLOOR, 3, seed=1, first=0, turn_limit=5).position()
        code, tokens = server.rig(start, "Ann", None, None)
        ann = server.client(code, tokens[0])
        ann.move(start["hands"][0][0])
        ann.do("cover", player=1, on=True)
        ann.wait(lambda: ann.game["board"]["places"])
        ann.do("remove", player=2)
        ann.do("cover", player=1, on=False)
        ann.do("deal")
        (tmp_path / "download.json").write_bytes(server.record(code, 1))
        found = read(server.folder, tmp_path / "download.json")
        table = json.loads(server.record(code, 1))["table"]
    assert (table["seats"], table["covered"]) == (["human", "greedy", "greedy"], [4])
    [game] = found.games
    assert (game.people, game.covered, game.guessed) == ([0], {4}, False)
    assert (found.unreadable, +found.left_out) == ([], {"repeated": 1, "unfinished": 1})


@pytest.mark.slow
def test_workers_and_the_order_of_files_change_nothing_and_ctrl_c_reports(tmp_path):
    files = [save(tmp_path / f"{seed}.json", played(seed)) for seed in range(3)]
    command = [*COMMAND, "lab", "games", "--json", "--review", "0", "--bots", "greedy"]

    def results(workers, paths):
        more = ["--games", "120", "--workers", workers, *paths]
        return json.loads(subprocess.check_output([*command, *more]))["results"]

    assert results("1", files) == results("2", files[::-1])
    log = tmp_path / "log"
    with log.open("w") as errors:
        more = ["--games", "1e9", "--workers", "1", *files]
        running = subprocess.Popen([*command, *more], stdout=subprocess.PIPE, stderr=errors)
        try:
            until(lambda: "games" in log.read_text())
            running.send_signal(signal.SIGINT)
            found = json.loads(running.communicate(timeout=60)[0])
        finally:
            running.kill()
    assert (running.returncode, found["complete"], found["games"]) == (130, False, 3)
