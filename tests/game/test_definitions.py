"""Each game is one definition, and a game that a layer does not know is never taken for another."""

from dataclasses import replace

import pytest
from helpers import finished

from goingup import Card, FormatError, Game, Move
from goingup.envs.encoding.games import encoding_of
from goingup.formats.floor.definition import BUTTONS
from goingup.formats.games import GAMES
from goingup.rules.state import Board


@pytest.mark.parametrize(
    "use", [Game, lambda name: Card.parse("R1", name), lambda name: Move.parse("pass", name)]
)
def test_an_unknown_name_is_refused(use):
    with pytest.raises(FormatError, match="is not a game"):
        use("escalator")


def test_a_game_on_a_board_that_no_layer_knows_raises(monkeypatch):
    monkeypatch.setitem(GAMES, "escalator", replace(BUTTONS, name="escalator", board=Board))
    with pytest.raises(LookupError):
        Game.from_position({"game": "escalator", "hands": [["R1"], ["P2"]]})
    with pytest.raises(LookupError):
        encoding_of("escalator")


@pytest.mark.parametrize("name", GAMES)
def test_a_games_traits_say_what_its_rules_do(name):
    definition = GAMES[name]
    games = [finished(Game(name, 2, seed=seed), seed) for seed in range(4)]
    events = [event for game in games for event in game.view(None).events]
    kinds = {event.kind for event in events}
    plays = [event for event in events if event.kind == "played"]
    assert definition.can_stick == ("stuck" in kinds)
    assert definition.has_powers == ("spent" in kinds)
    assert definition.has_sums == any(play.amount for play in plays)
    assert definition.has_stock == bool(Game(name).view(None).stock_size)
    assert all(len({getattr(c, definition.sets_by) for c in play.cards}) == 1 for play in plays)
    assert Game(name, definition.players_per_deck).view(None).options["decks"] == 1
    assert Game(name, definition.players_per_deck + 1).view(None).options["decks"] == 2


@pytest.mark.parametrize("name", GAMES)
def test_a_position_names_every_option(name):
    assert list(Game(name).position()["options"]) == list(GAMES[name].options)
