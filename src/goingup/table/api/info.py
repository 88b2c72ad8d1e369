"""What a page needs to know before it sits down anywhere."""

from typing import cast

from goingup.formats.cards import NAMES
from goingup.formats.games import GAMES
from goingup.formats.house_rules import HOUSE_RULES
from goingup.formats.options import FEWEST_PLAYERS, MOST_PLAYERS, Rules
from goingup.rules.cards import ANY_RANK, ROCK, pilatch_card, suit_that_beats
from goingup.support.language import _, spoken
from goingup.support.names import LONGEST_NAME
from goingup.table.api.protocol import PROTOCOL, GameInfo, Info, Value
from goingup.table.frames.frames import rules_page
from goingup.table.hotel.tables import floors_info
from goingup.table.seats.roster import LEVELS, NEVER_TRADE
from goingup.words.catalogues import COUNTS_LISTED, page_sentences
from goingup.words.manual import credit, rulings

DESIGNERS_OPTIONS = ("odd_cards", "turn_limit", "decks")  # which a family need not meet


def info_frame(invite_urls: list[str], upload_bytes: int) -> Info:
    return {
        "protocol": PROTOCOL,
        "games": {game: _game_info(game) for game in GAMES},
        "floors": floors_info(),
        "levels": list(LEVELS),
        "never_trade": NEVER_TRADE,
        "invite_urls": invite_urls,
        "longest_name": LONGEST_NAME,
        "upload_bytes": upload_bytes,
        "sentences": page_sentences(spoken.get()),
        "plural_forms": list(map(spoken.get().form, range(COUNTS_LISTED))),
    }


def _game_info(game: str) -> GameInfo:
    definition = GAMES[game]
    card, pictures = rules_page(Rules(game, None, {}))
    return {
        "title": definition.title,
        "credit": credit(game),
        "players": definition.usual_players,
        "sets_by": definition.sets_by,
        "has_sums": definition.has_sums,
        "suit_cycle": _suit_cycle() if definition.sets_by == "suit" else [],
        "rules": card,
        "illustrations": pictures,
        "rulings": list(rulings(game)),
        "usual": {
            str(players): cast(dict[str, Value], Rules(game, players, {}).options())
            for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        },
        "rule_sets": [
            {
                "name": name,
                "title": _(each.title),
                "line": _(each.line),
                "players": each.players,
                "options": each.options,
            }
            for name, each in HOUSE_RULES.items()
            if each.game == game
        ],
        "options": {
            name: {
                "kind": option.kind,
                "label": _(option.label),
                "choices": {value: _(text) for value, text in option.choices.items()},
                "least": option.least,
                "most": option.most,
                "for_designers": name in DESIGNERS_OPTIONS,
            }
            for name, option in definition.options.items()
        },
    }


def _suit_cycle() -> list[str]:
    """Return the Pilatch suits' letters from Rock on, each followed by the one that it beats."""
    suits = [ROCK]
    while (winner := suit_that_beats(suits[-1])) != ROCK:
        suits.append(winner)
    return [NAMES[pilatch_card(suit, ANY_RANK)][0] for suit in (ROCK, *reversed(suits[1:]))]
