"""The games, by name."""

from goingup.formats.definition import GameDefinition
from goingup.formats.elevator.definition import ELEVATOR
from goingup.formats.floor.definition import BUTTONS, ELEVENTH_FLOOR
from goingup.formats.spelling import pick, squash
from goingup.support.language import mark

GAMES = {game.name: game for game in (ELEVATOR, ELEVENTH_FLOOR, BUTTONS)}
_NICKNAMES = {squash(game.nickname): game for game in GAMES.values()}


def find_game(typed: object) -> GameDefinition:
    """Return the game with a name or nickname, however it was typed. Any other is refused."""
    if isinstance(typed, str) and (game := GAMES.get(typed) or _NICKNAMES.get(squash(typed))):
        return game
    return GAMES[pick(typed, GAMES, mark("{typed} is not a game."))]
