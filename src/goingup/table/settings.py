"""How a table is set up, and its house rules in players' words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from goingup.formats.definition import GameDefinition
from goingup.formats.games import GAMES, find_game
from goingup.formats.options import FEWEST_PLAYERS, MOST_PLAYERS, Rules
from goingup.support.errors import FormatError
from goingup.support.language import _, ngettext
from goingup.support.numbers import AmbiguousError
from goingup.table.api.protocol import SettingsChanges
from goingup.table.refusals import RefusedError
from goingup.words.options import misfit, option_line, what_to_type

SLOWEST_PACE = 10
HOUR, DAY = 3600, 86_400
LONGEST_CLOCK = 14 * DAY
LONGEST_MATCH = 99


@dataclass(frozen=True)
class Settings:
    """`options` holds only those that were set, so the rest follow the number of players."""

    game: str
    options: dict[str, Any] = field(default_factory=dict)
    sum_help: bool = True
    pile_view: bool = True
    hints: bool = True
    pace: float = 0.3
    clock: int = 0
    locked: bool = False
    counting: bool = False
    match: int = 0  # the wins that take a match, or 0 for single games

    @property
    def slow(self) -> bool:
        """Whether its players are expected to come and go."""
        return self.clock >= HOUR

    @property
    def own_sums(self) -> bool:
        """Whether there are sums to do, and the players must do them."""
        return GAMES[self.game].has_sums and (self.counting or not self.sum_help)

    def changed(self, wanted: SettingsChanges) -> "Settings":
        """Return the settings with some changes.

        Options are checked one by one here, and against the number of players at the deal.
        """
        sent = ((each.name, getattr(wanted, each.name)) for each in fields(self))
        settings = replace(self, **{name: value for name, value in sent if value is not None})
        if not (0 <= settings.pace <= SLOWEST_PACE and 0 <= settings.clock <= LONGEST_CLOCK):
            limits = f"pace is 0 to {SLOWEST_PACE} seconds, and clock 0 to {LONGEST_CLOCK:,}."
            raise RefusedError("malformed", limits)
        if not 0 <= settings.match <= LONGEST_MATCH:
            raise RefusedError("malformed", f"match is 0 to {LONGEST_MATCH} wins.")
        game = find_game(settings.game)
        options = settings.options if game.name == self.game else wanted.options or {}
        for name, value in options.items():
            _check(game, game.option_name(name), value)
        return replace(settings, game=game.name, options=game.read_options(options))

    def rules_for(self, players: int) -> Rules:
        try:
            return Rules(self.game, players, self.options)
        except FormatError:
            raise FormatError(misfit(self.game, players, self.options)) from None

    def nearest_rules(self, players: int) -> Rules:
        """Return the house rules for the nearest number of players that they fit.

        They are shown while the options do not fit the table.
        """
        counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        for count in sorted(counts, key=lambda count: abs(count - players)):
            try:
                return Rules(self.game, count, self.options)
            except FormatError:
                continue
        return Rules(self.game, players, {**self.options, "hand_size": 1})

    def house_rules(self, players: int, options: Mapping[str, Any]) -> list[str]:
        """Return all that differs from the published rules, and from a table's usual help."""
        usual = GAMES[self.game].defaults(players)
        lines = [
            option_line(self.game, name, value)
            for name, value in options.items()
            if (tuple(value) if isinstance(value, list) else value) != usual[name]
        ]
        plain = Settings(self.game, pace=self.pace, locked=self.locked, match=self.match)
        if not GAMES[self.game].has_sums:
            plain = replace(plain, sum_help=self.sum_help, counting=self.counting)
        return lines + [setting_line(*each) for each in self.differences(plain)]

    def differences(self, before: "Settings") -> Iterator[tuple[str, Any]]:
        """Yield the table's own settings that are not as before, with their values."""
        names = "match", "clock", "pace", "sum_help", "counting", "pile_view", "hints", "locked"
        for name in names:
            if getattr(self, name) != getattr(before, name):
                yield name, getattr(self, name)


def _check(game: GameDefinition, name: str, value: object) -> None:
    option = game.options[name]
    try:
        option.read(name, value)
    except AmbiguousError as error:
        raise FormatError(f"{_(option.label)}: {error}") from None
    except FormatError:
        wanted = what_to_type(option)
        if wanted is None:
            raise  # no form sends such a value
        raise FormatError(f"{_(option.label)}: {wanted}") from None


def setting_line(name: str, value: Any) -> str:
    match name:
        case "clock" if value and value % DAY == 0:
            return ngettext(
                "After {count} day, a bot makes your move.",
                "After {count} days, a bot makes your move.",
                value // DAY,
            )
        case "clock" if value and value % HOUR == 0:
            return ngettext(
                "After {count} hour, a bot makes your move.",
                "After {count} hours, a bot makes your move.",
                value // HOUR,
            )
        case "clock" if value:
            return ngettext(
                "After {count} second, a bot makes your move.",
                "After {count} seconds, a bot makes your move.",
                value,
            )
        case "clock":
            return _("There is no turn clock.")
        case "match" if value:
            return ngettext(
                "The first to win {count} game takes the match.",
                "The first to win {count} games takes the match.",
                value,
            )
        case "match":
            return _("Each game stands alone.")
        case "pace":
            return _("The bots now play at another pace.")
        case "sum_help":
            return _("The table adds up your cards.") if value else _("You do your own adding up.")
        case "counting" if value:
            return _("You say what your cards make before they go down.")
        case "counting":
            return _("You need not say what your cards make.")
        case "pile_view":
            return _("You may look through the pile.") if value else _("The pile stays covered.")
        case "hints":
            return _("Hints are on.") if value else _("Hints are off.")
    return _("Nobody new can join or watch.") if value else _("New people can join and watch.")
