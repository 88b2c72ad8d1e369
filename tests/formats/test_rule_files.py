import tracemalloc
from contextlib import suppress

import pytest
from helpers import SAMPLES
from hypothesis import given
from hypothesis import strategies as st

from goingup import FormatError
from goingup.formats.rulefile import RuleFile, open_rule_file, read_rule_file

OPTIONS = {"bonus_sum": 10, "power_costs": [1, 2, 2, 3, 3], "swap": "ranked-only", "party": True}
MEANT = RuleFile("eleventh-floor", 4, OPTIONS)
CLEAN = (SAMPLES / "rules-1.toml").read_text(encoding="utf-8")
AS_TYPED = """
Game: Eleventh Floor
  Players = "4"
bonus-sum=10  # easier
Power costs = 1, 2, 2, 3, 3
swap = \u201cranked only\u201d
party = On
"""


def test_the_first_sample_opens_for_ever():
    assert open_rule_file(SAMPLES / "rules-1.toml") == MEANT


@pytest.mark.parametrize(
    "data",
    [
        AS_TYPED,
        AS_TYPED.replace("bonus-sum", "[House Rules]  # ours\nbonus-sum"),
        AS_TYPED.replace("bonus-sum", "Options:\n  - bonus-sum").replace("#", "//"),
        AS_TYPED.replace("=10", "=10,").replace("On", "On;").replace("\u201d", "\u201d,"),
        AS_TYPED.replace(" ", "\u00a0"),
        CLEAN.replace("3]", "3],").replace("= 10", "= 10.0"),
        CLEAN.replace('"eleventh-floor"', "'eleventh-floor"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        "\ufeff" + CLEAN.replace("\n", "\r"),
        CLEAN.replace("Ten", "Zehn, f\u00fcr 100% von uns,").encode(),
    ],
    ids=range(10),
)
def test_files_as_people_save_them_mean_the_same(data):
    assert read_rule_file(data) == MEANT


@pytest.mark.parametrize(
    "typed", ["1.000", "1,000", "1,000,", "1 000", "1\u202f000", "1'000", "1_000", "1000.0"]
)
def test_a_thousand_as_each_country_writes_it(typed):
    assert read_rule_file(f"turn_limit = {typed}").options == {"turn_limit": 1000}


def test_a_file_may_leave_the_game_and_the_players_open():
    assert read_rule_file("decks = 3") == RuleFile(None, None, {"decks": 3})


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("bonus_summ = 10", "Did you mean bonus_sum?"),
        ("bonus_sum = 99", "bonus_sum must be"),
        ("bonus_sum =", "bonus_sum must be"),
        ("bonus_sum = 2026-01-01", "bonus_sum must be"),
        ("bonus_sum 10", 'Line 1, "bonus_sum 10"'),
        ("party = on\nparty = off", 'Line 2, "party = off", sets something a second time'),
        ("party = on\n[options]\nParty = off", "party is set twice"),
        ("party = on\n[options] decks = 2", '"[options] decks" is not a key'),
        ("[DEFAULT]\nparty = on", 'Line 1, "[DEFAULT]", is not like'),
        ("game = chess", "game: "),
        ("players = 13", "players must be"),
        ("game = elevator\nparty = on", '"party" is not an option of Elevator'),
        ("game = elevator\nplayers = 6\nhand_size = 9", "hand_size can be 8 at most"),
        ("power_costs = [1, 2", "power_costs must be five numbers"),
        ("head_start = [0,\n  1]", 'Line 2, "1]", is not like'),
        ("turn_limit = 1.5", "turn_limit must be a whole number"),
        ("turn_limit = 0,100", "turn_limit must be a whole number"),
        ("# nothing", "It sets nothing"),
        ("# Fair start", "It sets nothing"),
        pytest.param(CLEAN.encode("utf-16"), "Save it as UTF-8", id="utf-16"),
        pytest.param("# f\u00fcr uns".encode("cp1252"), "Save it as UTF-8", id="cp1252"),
        pytest.param("#" * 20_000, "the limit is 16 KB", id="long"),
        pytest.param("a\n" * 8000, "and 1,000 lines", id="many lines"),
        pytest.param("decks = " + "[" * 5000, "decks must be", id="deep"),
        pytest.param("decks = " + "9" * 5000, "decks must be", id="huge"),
    ],
)
def test_a_mistake_is_named(text, said):
    with pytest.raises(FormatError) as caught:
        read_rule_file(text)
    assert said in str(caught.value)


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("1,000", '"1,000" could mean "1000" or "1, 0".'),
        ("[0, 1 500]", '"1 500" could mean "1500" or "1, 500".'),
        ("0,0,1'000", '"1\'000" could mean "1000" or "1, 0".'),
        ("0001", '"0001" could mean "1" or "0, 0, 0, 1".'),
        ("0,,1", '"0,,1" could mean "0, 1" or "0, 0, 1".'),
        (",,2", '",,2" could mean "2" or "0, 0, 2".'),
    ],
)
def test_a_list_that_could_mean_two_things_is_refused_with_both(typed, meanings):
    with pytest.raises(FormatError) as caught:
        read_rule_file(f"head_start = {typed}")
    assert meanings in str(caught.value)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("head_start = [1, 100]", [1, 100]),
        ("head_start = 0,100", [0, 100]),
        ("power_costs = 1,2,3,4,100", [1, 2, 3, 4, 100]),
    ],
)
def test_a_list_with_one_possible_meaning_is_read(text, meant):
    assert list(read_rule_file(text).options.values()) == [meant]


def test_a_long_dotted_key_takes_little_memory():
    """A TOML parser keeps every prefix of the key, which comes to 250 MB."""
    tracemalloc.start()
    try:
        with suppress(FormatError):
            read_rule_file("a." * 8000 + "a=1")
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@given(st.integers(0, len(CLEAN)), st.text("\n\r\x1b\x00\"'[]{}=:.,#%\\ a1\u2028", max_size=6))
def test_a_damaged_file_opens_or_gets_one_line(at, damage):
    try:
        said = repr(read_rule_file(CLEAN[:at] + damage + CLEAN[at + 2 :]))
    except FormatError as error:
        said = str(error)
    assert said.isprintable()
