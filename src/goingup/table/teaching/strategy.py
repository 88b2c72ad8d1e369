"""Each game's page of strategy, in the visitor's language."""

from goingup.bots.strategy.examples import READER, Example, examples
from goingup.bots.strategy.following import STRATEGIES
from goingup.bots.strategy.worth import worth_of
from goingup.game.game import Game, sight_at
from goingup.support.language import _
from goingup.table.api import protocol
from goingup.table.frames.frames import board_frame
from goingup.table.seats.roster import LEVELS
from goingup.table.settings import Settings


def strategy_frames() -> dict[str, protocol.Strategy]:
    return {game: _strategy_frame(game) for game in STRATEGIES}


def _strategy_frame(game: str) -> protocol.Strategy:
    strategy, worth = STRATEGIES[game], worth_of(game)
    return {
        "plain_play": _(strategy.plain_play),
        "rules": [
            {
                "name": rule.name,
                "title": _(rule.title),
                "text": _(rule.text),
                "why": _(rule.why),
                "gains": worth["rules"][rule.name],
                "example": _example_frame(examples()[game, rule.name]),
            }
            for rule in strategy.rules
        ],
        "games": worth["games"],
        "against": [
            {"level": level, "plain": worth["plain"][bot], "together": worth["together"][bot]}
            for level, bot in LEVELS.items()
            if bot in worth["together"]
        ],
    }


def _example_frame(example: Example) -> protocol.StrategyExample:
    game = Game.from_position(example.position)
    view = game.view(READER)
    hands = example.position["hands"]
    others = [card for seat, hand in enumerate(hands) if seat != READER for card in hand]
    # Pooled and sorted, the other hands are only what the deck, the pile and this hand imply.
    unseen = sorted(others, key=lambda card: (card[0], len(card), card))
    return {
        "position": example.position,
        "board": board_frame(sight_at(game, None), Settings(view.game)),
        "hand": list(map(str, view.hand)),
        "unseen": unseen if example.look_at == "unseen" else [],
        "bottom": example.position["pile"][:1] if example.look_at == "bottom" else [],
        "better": example.better,
        "worse": example.worse,
    }
