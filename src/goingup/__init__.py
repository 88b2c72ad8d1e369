"""Play and study the card games Elevator, Eleventh Floor and Elevator Buttons."""

from goingup import bots
from goingup.game.cards import Card
from goingup.game.errors import FormatError, IllegalMoveError
from goingup.game.events import Event
from goingup.game.game import Game
from goingup.game.moves import Move
from goingup.game.view import View

__all__ = ["Card", "Event", "FormatError", "Game", "IllegalMoveError", "Move", "View", "bots"]
