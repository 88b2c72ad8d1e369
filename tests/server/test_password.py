"""The club's password."""

from urllib.parse import quote

import pytest
from helpers import position
from serving import Server

from goingup.server.password import read_password
from goingup.support.errors import FormatError

PASSWORD = "caf\u00e9 100% lift"
TABLE = {"name": "Ann", "settings": {"game": "elevator"}}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    (file := folder / "password").write_text(f"{PASSWORD}\r\n", "utf-8-sig")
    with Server(folder / "data", "--password-file", file, wrong_passwords_per_hour=2) as server:
        yield server
        assert "lift" not in server.greeting + server.log.read_text()


def outcome(club, path, body, password="", invite="", client="192.0.2.1"):
    headers = {"Authorization": f"Bearer {quote(password)}", "Goingup-Invite": invite}
    status, reply = club.http(path, body, **headers, **{"X-Forwarded-For": client})
    return "ok" if status < 300 else reply["code"]


def test_it_opens_a_table_however_a_keyboard_spells_it(club):
    assert outcome(club, "api/tables", TABLE) == "password"
    assert outcome(club, "api/tables", TABLE, "cafe") == "wrong-password"
    for typed in (PASSWORD, " cafe\u0301 100% lift "):
        assert outcome(club, "api/tables", TABLE, typed) == "ok"


def test_an_invited_friend_joins_learns_plays_and_reviews_without_it(club):
    code, (token, _) = club.rig(position("elevator", "6S|2C", "5H"), "Ann", "Bo")
    club.client(code).do("join", name="Cy")
    club.client(code, token).do("move", move="6S")
    record = club.record(code, 1)
    lesson, review = TABLE | {"lesson": True}, "api/review?seat=0"
    assert outcome(club, "api/tables", lesson, invite=code) == "ok"
    assert outcome(club, "api/replay", record) == "ok"
    assert outcome(club, review, record, invite=f"{code}/1") == "ok"
    assert outcome(club, "api/rating?seat=0", record, invite=f"{code}/1") == "ok"

    other = record.replace(b"Ann", b"Eve")
    for path, body, invite in [
        ("api/tables", TABLE, code),
        ("api/tables", lesson, "ZZZZZZ"),
        ("api/tables", lesson | {"puzzle": "any"}, code),
        ("api/tables", lesson | {"position": position("elevator", "6S|2C", "5H")}, code),
        (review, record, ""),
        ("api/mistake?seat=0&move=1", record, ""),
        ("api/rating?seat=0", record, ""),
        (review, record, f"{code}/x"),
        (review, other, f"{code}/1"),
    ]:
        assert outcome(club, path, body, invite=invite) == "password"
    assert outcome(club, review, other, PASSWORD) == "ok"


def test_the_code_of_a_lesson_or_a_puzzle_is_no_invite(club):
    lesson = TABLE | {"lesson": True}
    for wanted in (lesson, TABLE | {"puzzle": "2026-01-01"}):
        status, made = club.http("api/tables", wanted, Authorization=f"Bearer {quote(PASSWORD)}")
        assert status == 201, made
        assert outcome(club, "api/tables", lesson, invite=made["code"]) == "password"


def test_a_finished_lesson_is_not_reviewed_by_its_code(club):
    lesson = TABLE | {"lesson": True, "settings": {"game": "elevator", "pace": 0}}
    made = club.http("api/tables", lesson, Authorization=f"Bearer {quote(PASSWORD)}")[1]
    ann = club.client(made["code"], made["token"])
    while not ann.game["board"]["places"]:
        if controls := ann.game["controls"]:
            tip = ann.game.get("lesson")
            singles = [f"{controls['verb']} {card}" for card in controls["cards"]]
            moves = [tip["move"]] if tip else [*singles, "pass"]
            assert any(ann.ask("move", move=move)["type"] == "ok" for move in moves)
        else:
            ann.receive()
    record = club.record(made["code"], 1)
    assert outcome(club, "api/review?seat=0", record, invite=f"{made['code']}/1") == "password"


def test_a_guesser_is_stopped_on_a_whole_ipv6_network_and_nobody_else_is(club):
    guesses = enumerate(["one", "two", "three", PASSWORD])
    told = [
        outcome(club, "api/tables", TABLE, each, client=f"2001:db8::{n}") for n, each in guesses
    ]
    assert told == ["wrong-password"] * 2 + ["too-fast"] * 2
    assert outcome(club, "api/tables", TABLE, PASSWORD, client="2001:db8:1::1") == "ok"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_its_file_is_read_as_people_save_it(tmp_path, encoding):
    (file := tmp_path / "password").write_text(f"\r\n{PASSWORD} \r\n\r\n", encoding)
    assert read_password("", file) == read_password(f"{PASSWORD}\n", None) == PASSWORD


@pytest.mark.parametrize(
    ("typed", "text", "cause"),
    [
        ("", None, "cannot be read"),
        ("", "\n", "empty"),
        ("", "a\nb", "one line"),
        ("", "sesame\x1b", "typed"),
        ("a", "b", "both"),
    ],
)
def test_a_doubtful_password_stops_the_server_rather_than_leave_it_open(
    tmp_path, typed, text, cause
):
    if text:
        (tmp_path / "password").write_text(text)
    with pytest.raises(FormatError, match=cause):
        read_password(typed, tmp_path / "password")
