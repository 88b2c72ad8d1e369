import re
from xml.etree import ElementTree

from helpers import elevator, floor, moments, new_games
from hypothesis import given, settings

from goingup import Game


def test_a_game_shows_every_card_and_its_repr_none():
    game = elevator("6S 9D|7H JK", "2D 5H", stock="3C 4C", options={"step": "one"})
    game.play("6S")
    assert str(game).splitlines() == [
        "Elevator, with every card shown",
        "Direction  going up",
        "Top card   6S",
        "Under it   2D 5H (bottom card first)",
        "Stock      2 cards: 3C 4C (top card first)",
        "Options    step=one",
        "",
        "Seat  Cards  Status       Hand",
        "0     1      played last  9D",
        "1     2      to move      7H JK",
    ]
    assert repr([game, game.view(0)]) == "[<Game of elevator, 2 players>, <View of elevator for 0>]"


def test_a_view_shows_an_open_offer_and_the_places():
    game = floor("R1 R2|P1 P2", options={"barter": True})
    game.play("offer 1 R1 for P?")
    assert "from seat 0: offer 1 R1 for P?" in str(game.view(None))
    for move in ("decline", "R1 R2"):
        game.play(move)
    assert [line.split()[3] for line in str(game.view(1)).splitlines()[-2:]] == ["1st", "2nd"]


@settings(max_examples=15)
@given(new_games())
def test_a_view_prints_the_same_whatever_is_hidden_and_its_html_says_what_its_text_does(game):
    *_, rng = (rng for rng, _ in zip(moments(game), range(25), strict=False))
    view = game.view(1)
    twin = Game.from_view(view, rng).view(1)
    assert (str(twin), twin._repr_html_()) == (str(view), view._repr_html_())
    assert " ".join(map(str, view.hand)) in str(view)
    for shown in (game, view, game.view(None)):
        html = " ".join(ElementTree.fromstring(shown._repr_html_()).itertext())
        assert re.sub(r"\s", "", html) == re.sub(r"\s", "", str(shown))
