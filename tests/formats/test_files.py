import json
import random
import re

import pytest
from helpers import GAMES, SAMPLES, finished, has, position

from goingup import FormatError, Game
from goingup.terminal.seated_game import open_file

OFFER = {"from": 0, "to": 1, "give": ["R1"], "want": ["??"]}
PARTY = {"party": True}


def lift(hands="2C|3C|4C", pile="5C", **fields):
    return position("elevator", hands, pile, **fields)


def pilatch(hands="R1|R2|R3", **fields):
    return position("eleventh-floor", hands, **fields)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "must be a JSON object"),
        ({"game": "elevator"}, 'no "hands"'),
        (lift(pile=""), "needs a pile"),
        (lift(stok=[]), "Did you mean stock"),
        (lift(turns=0), "not a field"),
        (lift(options={"party": True}), "not an option"),
        (lift("2C"), "number of players"),
        (lift("2X|3C"), "not a card"),
        (lift("2C|2C"), "2C appears 2 times"),
        (lift("JK JK JK|2C"), "JK appears 3 times"),
        (lift("|2C"), "empty hand"),
        (lift(direction="left"), "not a direction"),
        (lift(to_move=None), "to_move"),
        (lift(free="maybe"), "true or false"),
        (lift(owed=1), "needs a last_player"),
        (lift(owed=3, last_player=2), "owed must be"),
        (lift(owed=2, last_player=1), "nobody gives twice"),
        (lift(owed=1, last_player=0), "give to themselves"),
        (lift(owed=1, last_player=2, free=True), "free must be false"),
        (lift(passes=3), "passes must be"),
        (lift(passes=2, last_player=0), "passes must be"),
        (lift("|2C|3C", places=[2, 1, 3]), "does not agree"),
        (pilatch(direction_cards=[5, 4, 0]), "supply is only 8"),
        (pilatch(direction_cards=[1]), "one number for each"),
        (position("elevator-buttons", "R1|R2", direction_cards=[1, 0]), "supply is only 0"),
        (pilatch("D|R2"), "not a card"),
        (pilatch(turns=300), "turns must be"),
        (pilatch(passed=[0, 1, 2]), "every player"),
        (pilatch(passed=[1, 1]), "twice"),
        (pilatch("R1||R3", finished=[1]), "places must be set"),
        (pilatch("R1||", finished=[1, 2], options=PARTY), "fewer than two"),
        (pilatch(finished=[1], options=PARTY), "still has cards"),
        (pilatch("|R2|R3", finished=[0], options=PARTY), "direction cards to donate"),
        (pilatch(offer=OFFER, to_move=1), "barter-off"),
        (pilatch(offer=OFFER, options={"barter": True}), "to_move must be the seat"),
        (pilatch(offer={"from": 0}, options={"barter": True}), "from, to, give and want"),
    ],
)
def test_a_position_that_play_cannot_go_on_from_is_refused(data, cause):
    with pytest.raises(FormatError, match=cause):
        Game.from_position(data)


def test_position_defaults():
    found = Game.from_position({"game": "Elevator", "hands": [["2c"], ["th"]], "pile": ["5♣"]})
    has(found.position(), hands=[["2C"], ["10H"]], direction="up", to_move=0, stock=[], owed=0)
    has(Game.from_position(pilatch()).position(), direction="down", direction_cards=[0, 0, 0])


def test_whole_numbers_may_be_written_with_a_point():
    assert Game.from_position(pilatch(to_move=2.0)).to_move == 2


def test_an_ended_position_needs_only_hands_pile_and_places():
    assert Game.from_position(pilatch("||R3", places=[2, 1, 3])).places == [2, 1, 3]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_records_open_as_people_save_them(encoding):
    game = finished(Game("elevator", seed=2))
    saved = game.record().replace("\n", "\r\n")
    assert Game.from_record(saved.encode(encoding)).position() == game.position()
    assert Game.from_record("\ufeff" + saved).position() == game.position()


def edited(**changes):
    start = pilatch("R1|R2|R3", pile="P1 P2", direction_cards=[5, 0, 0])
    return json.dumps(json.loads(Game.from_position(start).record()) | changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("hello", "not valid JSON: at line 1, column 1"),
        (json.dumps(lift()), "It is a position"),
        ("[]", "not a Going Up record"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 9999, "too many digits"),
        (" " * (2**24 + 1), "16 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (edited(version=2), "newer"),
        (edited(moves=None), 'list of "moves"'),
        (edited(moves=["pass", "R9"]), r"Move 2 is illegal \(not-held\)"),
        (edited(moves=["pass", "pass", 7]), "Move 3 cannot be read"),
        (edited(moves=["scatter"]), "Move 1 is a scatter"),
        (edited(moves=[{"move": "scatter", "shuffled": ["P1", "P3"]}]), "not the pile"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_broken_record_names_the_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        Game.from_record(text)


def test_a_record_cut_off_anywhere_is_refused():
    text = edited(moves=["pass"])
    for end in range(1, len(text)):
        with pytest.raises(FormatError, match=r"cut off|not valid JSON"):
            Game.from_record(text[:end])


def test_a_record_holds_no_seed():
    assert "123456789" not in finished(Game("eleventh-floor", seed=123456789)).record()


@pytest.mark.parametrize("name", GAMES)
def test_version_1_records_and_positions_open_for_ever(name):
    game = Game.from_record((SAMPLES / f"record-1-{name}.json").read_bytes())
    stored = json.loads((SAMPLES / f"position-{name}.json").read_text())
    assert game.position() == Game.from_position(stored).position()
    usual = Game(name, len(stored["hands"])).position()["options"]
    assert game.position() == stored | {"options": usual | stored["options"]}


def test_a_seed_deals_the_same_everywhere_and_leaves_the_global_generator_alone():
    before = random.getstate()
    assert Game("elevator", 2, seed=0).position()["hands"][0] == [
        "2H",
        "4C",
        "4D",
        "10H",
        "JC",
        "AC",
        "AD",
    ]
    assert Game("elevator").position() != Game("elevator").position()
    assert random.getstate() == before


PUZZLE = lift(free=True, to_move=1, last_player=None, options={"step": "one"})
TYPED = json.dumps(PUZZLE, indent=2)


def opened(folder, text):
    (path := folder / "typed.json").write_text(text, encoding="utf-8")
    return open_file(path).seated


@pytest.mark.parametrize(
    "text",
    [
        TYPED.replace("game", "Game").replace("hands", "HANDS").replace("to_move", "To move"),
        TYPED.replace("true", '"yes"').replace(": 1", ': "1"'),
    ],
    ids=range(2),
)
def test_a_position_as_people_type_it_means_the_same(text, tmp_path):
    assert opened(tmp_path, text).game.position() == Game.from_position(PUZZLE).position()


def test_a_records_keys_ignore_case(tmp_path):
    names = ["'Al', ]", "None", "O'Neil"]
    text = edited(Table={"Names": names}, moves=["pass"]).replace('"moves"', '"Moves"')
    seated = opened(tmp_path, text)
    assert (seated.names, seated.game.to_move) == (names, 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"free": true', '"free": true, "free": false', '"free" is set twice'),
        ('"free": true', '"free": true, "Free": false', '"free" is set twice'),
        ('"step": "one"', '"step": "one", "step": "any"', '"step" is set twice'),
        ('"step": "one"', '"hand_size": 1.000', 'could mean "1" or "1000"'),
        ('"step": "one"', '"hand_size": 1,000', r"line \d+, column 20"),
        ('"elevator",', '"elevator"', "line 3, column 3"),
        ('"elevator",', '"elevator", // ours', "line 2, column 23, .* no comments"),
        ('"game"', "\u201cgame\u201d", "line 2, column 3, .* straight double quotes"),
        ('"3C"', "3C", "line 8, column 8"),
    ],
)
def test_a_slip_gets_its_place_and_shows_no_card(old, new, cause, tmp_path):
    with pytest.raises(FormatError, match=cause) as caught:
        opened(tmp_path, TYPED.replace(old, new))
    assert not re.search(r"\b[234]C\b", str(caught.value))
