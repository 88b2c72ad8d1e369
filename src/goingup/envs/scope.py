"""What both environments agree on: the games that they take, their names and their rewards."""

from collections.abc import Mapping

from goingup.formats.options import Rules
from goingup.support.errors import FormatError


def encodable_rules(game: str, players: object, options: Mapping[str, object]) -> Rules:
    """Return a game's rules, and refuse any whose moves do not fit a fixed list of actions."""
    rules = Rules(game, players, options)
    if rules.options().get("barter"):
        raise FormatError("The environments have no bartering: offers are too many to number.")
    if rules.board_options.decks > 1:
        raise FormatError(
            f"The environments number the plays of one deck only, and this game of "
            f"{rules.definition.title} for {rules.players} players "
            f"uses {rules.board_options.decks}."
        )
    return rules


def short_name(game: str) -> str:
    return f"goingup_{game.replace('-', '_')}"


def rewards(rules: Rules, places: list[int]) -> list[float]:
    """Return each seat's reward.

    They add up to 0. A lone winner gets 1, and in party style every place counts.
    """
    others = len(places) - 1
    if rules.options().get("party"):
        return [sum((p > place) - (p < place) for p in places) / others for place in places]
    share = len(places) / places.count(1)
    return [(share * (place == 1) - 1) / others for place in places]
