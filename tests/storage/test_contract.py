"""What a table may expect of any store."""

import time

import pytest
from helpers import position
from tabletop import rigged

from goingup.game.stopping import Stop
from goingup.table.interfaces import Change, ConflictError, Finished
from goingup.table.timing.deadlines import STOPPED, Deadline

OPENING, ROSTER, _ = rigged(position("elevator", "6S 9D|7H", "5H"), ["Zoë 🂡", None], {})
NOW, DAY = 1_800_000_000, 86_400


@pytest.fixture(params=["sqlite_store", "browser_store", "memory_store"])
def store(request, monkeypatch):
    found = request.getfixturevalue(request.param)
    monkeypatch.setattr(time, "time", lambda: NOW)
    return found


class Writer:
    """Deals a game at a new table, and then appends each change at the right version."""

    def __init__(self, store, code="A", **first):
        self.store, self.code, self.version, self.roster = store, code, 0, ROSTER
        self.append(roster=ROSTER, opening=OPENING, **first)

    def append(self, **parts):
        self.roster = parts.get("roster", self.roster)
        self.store.append(Change(self.code, self.version, self.roster.number, **parts))
        self.version += 1

    def finish(self):
        self.append(move=(1, "play 6S"), places=[2, 1], roster=self.roster.helping([0]))

    def deal(self):
        self.append(roster=self.roster.seated(), opening=OPENING)


def test_an_unknown_table_is_none_and_deleting_it_is_no_fault(store):
    store.delete("A")
    assert (store.load("A"), store.listing("A", 9, 9), store.finished_record("A", 1)) == (None,) * 3


def test_a_table_comes_back_as_it_was_stored(store):
    table, shuffle = Writer(store), {"move": "scatter", "shuffled": ["R1", "P2"]}
    table.append(move=(1, "play 6S"), made_by="clock")
    table.append(move=(2, shuffle))
    stored = store.load("A")
    assert (stored.version, stored.roster, stored.deadline) == (3, ROSTER, STOPPED)
    assert (stored.record.opening, stored.record.moves) == (OPENING, ["play 6S", shuffle])
    assert stored.made_by == {1: "clock"}


@pytest.mark.parametrize(("code", "expected"), [("A", 0), ("A", 1), ("A", 3), ("B", 1)])
def test_a_change_at_another_version_stores_nothing(store, code, expected):
    Writer(store).append(move=(1, "play 6S"))
    before = store.load(code)
    with pytest.raises(ConflictError):
        store.append(Change(code, expected, 1, ROSTER, move=(2, "pass"), deadline=Deadline(1, 2)))
    assert (store.load(code), store.due(5)) == (before, [])


def test_a_record_is_given_only_once_its_game_is_over(store):
    table = Writer(store)
    table.append(move=(1, "play 6S"), made_by="cover")
    assert store.finished_record("A", 1) is None
    renamed = ROSTER.renaming(1, "Ann").helping([0])
    table.append(move=(2, "play 7H"), places=[2, 1], roster=renamed)
    table.deal()
    record = store.finished_record("A", 1)
    assert (record.opening, record.moves) == (OPENING, ["play 6S", "play 7H"])
    assert record.table == {
        "seats": ["human", "greedy"], "names": renamed.names, "helped": [0], "covered": [1],
    }  # fmt: skip
    assert (store.finished_record("A", 2), store.load("A").record.moves) == (None, [])


def test_finished_games_are_listed_latest_first_a_page_at_a_time(store):
    table = Writer(store)
    for _game in range(11):  # past 9, where numbers sort unlike text
        table.finish()
        table.deal()
    listing = store.listing("A", 99, 3)
    assert (listing.version, listing.roster, listing.playing) == (23, table.roster, True)
    assert listing.games[0] == Finished(11, "elevator", NOW, [1, 2], ROSTER.names, [2, 1], [0])
    assert [game.number for game in listing.games] == [11, 10, 9]
    assert [game.number for game in store.listing("A", 3, 3).games] == [2, 1]
    table.finish()
    assert not store.listing("A", 99, 3).playing


def test_moves_that_are_taken_back_leave_no_mark(store):
    table = Writer(store)
    for number in (1, 2, 3):
        table.append(move=(number, f"move {number}"), made_by="cover")
    table.append(keep_moves=1)
    table.append(move=(2, "another"))
    stored = store.load("A")
    assert (stored.record.moves, stored.made_by) == (["move 1", "another"], {1: "cover"})


def test_a_stopped_game_is_kept_with_no_places(store):
    table = Writer(store)
    table.append(roster=ROSTER, stopped=Stop("gave-up", 0))
    assert not store.listing("A", 9, 9).playing
    assert store.load("A").record.table["stopped"] == {"how": "gave-up", "seat": 0}
    table.deal()
    table.append(roster=table.roster.in_lobby(), stopped=Stop("ended"))
    assert [(game.places, game.stopped, game.names) for game in store.listing("A", 9, 9).games] == [
        ([], Stop("ended"), ROSTER.names), ([], Stop("gave-up", 0), ROSTER.names),
    ]  # fmt: skip
    assert store.load("A").record is None
    assert store.finished_record("A", 2).table["stopped"]["how"] == "ended"


def test_a_listing_says_in_which_games_a_bot_moved_for_a_person(store):
    table = Writer(store)
    table.append(move=(1, "play 6S"), made_by="cover", places=[2, 1], roster=ROSTER)
    table.deal()
    table.finish()
    assert [game.covered for game in store.listing("A", 9, 9).games] == [False, True]


def test_a_deadline_stays_until_it_is_changed_or_stopped(store):
    table = Writer(store, deadline=Deadline(10, 20, 15))
    table.append(move=(1, "play 6S"))
    assert store.load("A").deadline == Deadline(10, 20, 15)
    table.append(deadline=Deadline(30, None, 30))
    assert store.load("A").deadline == Deadline(30, None, 30)
    table.append(deadline=STOPPED)
    assert (store.load("A").deadline, store.due(0), store.due(99)) == (STOPPED, [], [])


def test_tables_are_due_once_their_time_is_up_or_the_date_is_put_back(store):
    for code, dates in {"A": (10, 50), "B": (20, 40), "C": (30, None)}.items():
        Writer(store, code, deadline=Deadline(*dates))
    due = {date: store.due(date) for date in (19, 29, 30, 39, 40, 50)}
    assert due == {19: ["C", "B"], 29: ["C"], 30: [], 39: [], 40: ["B"], 50: ["B", "A"]}


def test_deleting_removes_all_of_one_table_and_frees_its_code(store):
    for code in ("A", "AB"):
        table = Writer(store, code, deadline=Deadline(1, 2))
        table.finish()
        table.deal()
        table.finish()
    other = store.load("AB")
    store.delete("A")
    assert (store.load("A"), store.due(5), store.load("AB")) == (None, ["AB"], other)
    Writer(store, "A")
    assert (store.load("A").record.moves, store.listing("A", 9, 9).games) == ([], [])


def test_the_date_of_the_last_change_never_runs_backwards(store, monkeypatch):
    table = Writer(store)
    for number, (date, updated) in enumerate([(NOW - 100 * DAY, NOW), (NOW + 1, NOW + 1)], 1):
        monkeypatch.setattr(time, "time", lambda date=date: date)
        table.append(move=(number, "pass"))
        assert store.listing("A", 9, 9).updated == updated
