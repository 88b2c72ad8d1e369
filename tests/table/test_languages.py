"""Three people at one table, each reading their own language."""

import json
import random
import re

import pytest
from helpers import SAMPLES, position

from goingup import FormatError, Game
from goingup.formats.rulefile import read_rule_file
from goingup.table import replays
from goingup.table.api.info import info_frame
from goingup.words.catalogues import in_language, language

CODES = ("en", "es", "de")
NAMES = ("Ann", "Bo", "Cy")
PROSE = {"text", "advice", "tip", "message", "problem", "effects", "effect", "title", "reason"}
PROSE |= {"cost", "label", "rules", "house_rules", "credit", "choices"}
TITLES = re.compile("Eleventh Floor|Elevator Buttons|Elevator|Going Up")
GAMES = {
    "elevator": {},
    "eleventh-floor": {"barter": True, "party": True, "turn_limit": 60},
    "elevator-buttons": {"party": True, "turn_limit": 40},
}


def prose(value, wanted=False):
    if isinstance(value, dict):
        return [text for key in value for text in prose(value[key], wanted or key in PROSE)]
    if isinstance(value, list | tuple):
        return [text for each in value for text in prose(each, wanted)]
    return [value] if wanted and isinstance(value, str) else []


def words(texts):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"{\w+}", "", TITLES.sub("", " ".join(texts)))))


def strays(texts, code):
    """The words that are in none of the language's sentences."""
    known = words(form for forms in language(code).sentences.values() for form in forms)
    return words(texts) - known - set(NAMES)


def seated(top, start, **settings):
    code, tokens = top.rig(start, *NAMES, **settings)
    return [
        top.client(code, token, language=each) for token, each in zip(tokens, CODES, strict=True)
    ]


def attempts(rng, game):
    """Moves of every kind, most of them illegal."""
    cards = [str(card) for card in game.view(game.to_move).hand] or ["R1"]
    tried = ["pass", f"play {rng.choice(cards)}", f"play {' '.join(rng.choices(cards, k=2))}"]
    if game.view(0).game == "elevator":
        return [*tried, "play JK", f"give {cards[0]}"]
    if game.view(0).game == "elevator-buttons":
        return tried
    wanted = " ".join(rng.sample(["D", "R?", "P?", "S?", "??", "?7", "P3"], 2))
    offer = f"offer {rng.randrange(3)} {rng.choice([*cards, 'D'])} for {wanted}"
    return [*tried, "bury", "swap 1", "accept", offer]


@pytest.mark.parametrize("name", GAMES)
def test_no_english_reaches_the_others_in_a_whole_game(top, name):
    rng = random.Random(1)
    start = Game(name, 3, seed=3, **GAMES[name]).position()
    if name == "eleventh-floor":
        start["direction_cards"] = [2, 3, 3]
    people, replies = seated(top, start), [[], [], []]
    (table,) = {person.visit.table for person in people}
    while (seat := (game := table.game).to_move) is not None:
        tried, mover = attempts(rng, game), people[seat]
        replies[seat] += [mover.ask("preview", move=move) for move in tried]
        replies[seat - 1].append(people[seat - 1].ask("move", move="pass"))
        if rng.random() < 0.1:
            replies[seat].append(mover.do("hint"))
        offering = tried[-1].startswith("offer") and tried[-1] in game.legal_moves
        mover.move(tried[-1] if offering else str(rng.choice(game.legal_moves)))

    record = game.record().encode()
    english = prose([people[0].frames, replies[0]])
    assert len({len(person.log()) for person in people}) == 1
    assert "You played" in " ".join(people[0].log())
    for seat, code in enumerate(CODES[1:], 1):
        info = in_language(code, info_frame, [], 0)["games"]
        replay = json.loads(in_language(code, replays.unroll, record, seat))
        read = prose([people[seat].frames, replies[seat], info, replay])
        assert strays(read, code) == set()
        assert {"You", "played", "cards"} <= strays(english, code)
        assert words(set(read) & set(english)) <= {"Joker", "Extra"}


def test_each_is_told_of_an_offer_in_their_own_person_and_language(top):
    start = position("eleventh-floor", "R1 R2|P1 P2 S3|S1 S2", to_move=1, options={"barter": True})
    ann, bo, cy = seated(top, start)
    bo.move("offer 2 P1 P2 for S?")
    cy.move("accept S2")
    assert [each.log()[-4] for each in (ann, bo, cy)] == [
        "Bo offered Cy Paper 1 and Paper 2 for any Scissors.",
        "Le ofreces a Cy Papel 1 y Papel 2 por cualquier Tijera.",
        "Bo bietet dir Papier 1 und Papier 2 gegen irgendeine Schere.",
    ]
    assert [each.log()[-1] for each in (ann, bo, cy)] == [
        "Cy handed Bo one Scissors.",
        "Cy te entrega Tijera 2.",
        "Du übergibst Bo Schere 2.",
    ]


def test_a_move_that_a_bot_made_is_the_bots_in_every_language(top):
    people = seated(
        top,
        position(
            "elevator", "2C 3C|6S 2H|2S 3S", "5H", to_move=1, options={"passing": "when-unable"}
        ),
        clock=30,
    )
    top.wait(31)
    assert [each.log()[-2:] for each in people] == [
        ["Time ran out for Bo.", "The bot playing for Bo played 6♠."],
        ["Se te acabó el tiempo.", "Tu bot suplente juega 6♠."],
        ["Die Zeit von Bo ist abgelaufen.", "Der Ersatzbot von Bo spielt 6♠."],
    ]


RECORD = (SAMPLES / "record-1-elevator.json").read_bytes()


@pytest.mark.parametrize(
    ("read", "data", "said"),
    [
        (replays.unroll, b"", "El archivo está vacío."),
        (replays.unroll, b"Dear Ann", "No es JSON válido: en la línea 1"),
        (replays.unroll, b'{"a" 1}', "en la línea 1, columna 6, está cortado o mal escrito."),
        (replays.unroll, b"{}", "No es un registro de Going Up"),
        (replays.unroll, RECORD.replace(b'"version": 1', b'"version": 2'), "más nuevo que este"),
        (read_rule_file, b"", "No define nada."),
        (read_rule_file, b" " * 20_000, "Es demasiado grande"),
        (read_rule_file, b"partty = on", "archivo de reglas. ¿Querías decir party?"),
        (read_rule_file, b"bonus_sum = 99", "bonus_sum debe ser un número entero de 1 a 55"),
        (read_rule_file, b"head_start = 1,000", 'puede significar "1000" o "1, 0".'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_is_refused_in_the_readers_language(read, data, said):
    with pytest.raises(FormatError, match=re.escape(said)):
        in_language("es", read, data)
