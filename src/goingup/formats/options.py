"""The three games by name, and their options."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Set
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from goingup.rules.cards import PILATCH
from goingup.rules.dealing import Options
from goingup.rules.elevator import options as elevator
from goingup.rules.floor import options as floor
from goingup.rules.floor.powers import POWERS
from goingup.support.errors import FormatError
from goingup.support.language import _, mark
from goingup.support.numbers import (
    integer,
    refuse_ambiguous_list,
    split_entries,
    typed_number,
    whole_number,
)
from goingup.support.text import quote, suggestion

ELEVATOR = "elevator"
ELEVENTH_FLOOR = "eleventh-floor"
BUTTONS = "elevator-buttons"
TITLES = {ELEVATOR: "Elevator", ELEVENTH_FLOOR: "Eleventh Floor", BUTTONS: "Elevator Buttons"}
USUAL_PLAYERS = {ELEVATOR: 4, ELEVENTH_FLOOR: 3, BUTTONS: 3}
FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
MOST_TURNS = 100_000
_NICKNAMES = {"bastard": ELEVATOR, "11thfloor": ELEVENTH_FLOOR, "buttons": BUTTONS}
_SWITCH = {"on": True, "true": True, "yes": True, "1": True}
_SWITCH |= {"off": False, "false": False, "no": False, "0": False}
OFF = "off"  # in power_costs
_MOST_LISTED = 100
_LATER_OPTIONS = ("start_direction", "odd_cards", "head_start")

Value: TypeAlias = str | int | bool | tuple[int | str, ...]


@dataclass(frozen=True)
class Option:
    """`label` and the texts of `choices` are English, which a table passes to `_`."""

    kind: Literal["choice", "switch", "number", "costs", "by-turn"]
    label: str
    choices: Mapping[str, str] = field(default_factory=dict)
    most: int = 0


_PARTY = Option("switch", mark("Party style (play on until one player is left)"))
_TURN_LIMIT = Option("number", mark("Turns before the game is called off"), most=MOST_TURNS)
_DECKS = Option("number", mark("Decks"), most=floor.MOST_DECKS)
_START_DIRECTION = Option(
    "choice", mark("The elevator starts"), {"down": mark("going down"), "up": mark("going up")}
)
_ODD_CARDS = Option(
    "choice",
    mark("Odd cards of the deal go to"),
    {"first": mark("the first to play"), "last": mark("the last to play")},
)
OPTIONS: dict[str, dict[str, Option]] = {
    ELEVATOR: {
        "step": Option(
            "choice",
            mark("Ranks that may follow"),
            {"any": mark("any rank beyond"), "one": mark("only the next")},
        ),
        "stuck_gifts": Option(
            "choice",
            mark("Gifts to a stuck player"),
            {"one-each": mark("one from each opponent"), "full": mark("until the count is full")},
        ),
        "passing": Option(
            "choice",
            mark("Passing"),
            {"by-choice": mark("by choice"), "when-unable": mark("only when unable")},
        ),
        "hand_size": Option("number", mark("Cards dealt to each player"), most=53),
        "decks": Option("number", mark("Decks"), most=elevator.MOST_DECKS),
    },
    ELEVENTH_FLOOR: {
        "barter": Option("switch", mark("Bartering (offer trades on your turn)")),
        "party": _PARTY,
        "swap": Option(
            "choice",
            mark("Swap exchanges"),
            {"whole-hand": mark("direction cards too"), "ranked-only": mark("ranked cards only")},
        ),
        "bonus_sum": Option("number", mark("Sum that earns a direction card"), most=55),
        "power_costs": Option(
            "costs", mark("Costs of flip, bury, extra, swap and scatter"), most=10**9
        ),
        "start_direction": _START_DIRECTION,
        "odd_cards": _ODD_CARDS,
        "head_start": Option(
            "by-turn", mark("Head start in direction cards, in order of play"), most=10**9
        ),
        "turn_limit": _TURN_LIMIT,
        "decks": _DECKS,
    },
    BUTTONS: {
        "party": _PARTY,
        "start_direction": _START_DIRECTION,
        "odd_cards": _ODD_CARDS,
        "turn_limit": _TURN_LIMIT,
        "decks": _DECKS,
    },
}


def squash(text: str) -> str:
    """A name without the case, spaces and punctuation that people vary."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text[:100]).casefold())


def pick(typed: object, names: Mapping[str, object], refusal: str, **blanks: object) -> str:
    """The one of `names` that was meant. `refusal` is a sentence with the blank `typed`."""
    for name in names:
        if isinstance(typed, str) and squash(typed) == squash(name):
            return name
    problem = _(refusal, typed=quote(typed), **blanks)
    raise FormatError(f"{problem} {suggestion(typed, names)}")


def proper_keys(typed: Mapping[str, object], names: Iterable[str]) -> dict[str, object]:
    """The same entries, with each key that means one of `names` spelt as that name."""
    meant = {squash(name): name for name in names}
    found: dict[str, object] = {}
    for key, value in typed.items():
        name = meant.get(squash(key), key) if isinstance(key, str) else key
        if name in found:
            raise FormatError(_("{name} is set twice.", name=quote(name)))
        found[name] = value
    return found


def read_switch(value: object, name: str) -> bool:
    word = str(value).strip().lower() if isinstance(value, str) or value in (0, 1) else ""
    if word not in _SWITCH:
        # Translators: on, off, true and false are typed in English.
        problem = mark("{name} must be on or off (true or false), not {typed}.")
        raise FormatError(_(problem, name=name, typed=quote(value)))
    return _SWITCH[word]


def game_name(typed: object) -> str:
    if isinstance(typed, str) and typed in TITLES:
        return typed
    nickname = _NICKNAMES.get(squash(typed)) if isinstance(typed, str) else None
    return nickname or pick(typed, TITLES, mark("{typed} is not a game."))


def option_name(game: str, typed: object) -> str:
    return pick(
        typed, OPTIONS[game], mark("{typed} is not an option of {game}."), game=TITLES[game]
    )


def defaults(game: str, players: int) -> dict[str, Value]:
    if game == ELEVATOR:
        return {
            "step": "any",
            "stuck_gifts": "one-each",
            "passing": "by-choice" if elevator.usually_pass_by_choice(players) else "when-unable",
            "hand_size": elevator.HAND_SIZE,
            "decks": elevator.usual_decks(players),
        }
    values: dict[str, Value] = {
        "barter": False,
        "party": False,
        "swap": "whole-hand",
        "bonus_sum": floor.BONUS_SUM,
        "power_costs": tuple(power.usual_cost for power in POWERS),
        "start_direction": "down",
        "odd_cards": "first",
        "head_start": (),
        "turn_limit": floor.TURNS_PER_PLAYER * players,
        "decks": floor.usual_decks(players),
    }
    return {name: values[name] for name in OPTIONS[game]}


def setting(name: str, value: object) -> str:
    """As --set takes it."""
    if isinstance(value, bool):
        value = "on" if value else "off"
    elif isinstance(value, list | tuple):
        value = ",".join(map(str, value)) or "none"
    return f"{name}={value}"


def read_options(game: str, typed: Mapping[str, object]) -> dict[str, Value]:
    """The options that were set, checked one by one, under their proper names."""
    values: dict[str, Value] = {}
    for key, value in typed.items():
        name = option_name(game, key)
        if name in values:
            raise FormatError(f"The option {name} is set twice.")
        values[name] = _read_value(name, OPTIONS[game][name], value)
    return values


def _read_value(name: str, option: Option, value: object) -> Value:
    if option.kind == "choice":
        return pick(value, option.choices, mark("{typed} is not a value of {name}."), name=name)
    if option.kind == "switch":
        return read_switch(value, name)
    if option.kind == "number":
        return typed_number(value, name, 1, option.most)
    read = _read_costs if option.kind == "costs" else _read_by_turn
    # Translators: the subject of "{what} must be a whole number".
    return read(name, _("Each of {name}", name=name), option.most, value)


def _entries(value: object) -> list[object] | None:
    """The entries of a list, which may be typed as text. None if it is not one, or too long."""
    if isinstance(value, str) and len(value) <= 10 * _MOST_LISTED:
        value = split_entries(value)
    if isinstance(value, str | bytes | Mapping | Set) or not isinstance(value, Collection):
        return None
    return list(value) if len(value) <= _MOST_LISTED else None


def _says(value: object, *words: str) -> bool:
    return isinstance(value, str | bool) and str(value).strip().lower() in words


def _read_costs(name: str, each: str, most: int, value: object) -> Value:
    costs = _entries(value)
    if costs is None or len(costs) != len(POWERS):
        problem = _("{name} must be five numbers, such as 1,2,3,4,5.", name=name)
    else:
        try:
            return tuple(
                OFF if _says(cost, OFF, "false") else typed_number(cost, each, 1, most)
                for cost in costs
            )
        except FormatError as error:
            problem = str(error)
    # Translators: off is typed in English.
    raise FormatError(" ".join([problem, _("Put off for a power that cannot be bought.")]))


def _read_by_turn(name: str, each: str, most: int, value: object) -> Value:
    """However nothing is written, it is the empty list."""
    if value is None or _says(value, "none", OFF, "no", "false"):
        return ()
    entries = [value] if integer(value) is not None else _entries(value)
    if entries is None:
        # Translators: none is typed in English.
        problem = mark("{name} must be none, or up to {most} numbers such as 0,0,0,1.")
        raise FormatError(_(problem, name=name, most=_MOST_LISTED))
    if isinstance(value, str):
        refuse_ambiguous_list(value)
    cards = tuple(typed_number(entry, each, 0, most) for entry in entries)
    return cards if any(cards) else ()


class Rules:
    """One game for so many players, with every option settled."""

    def __init__(self, game: object, players: object, typed: Mapping[str, object]) -> None:
        self.game = game_name(game)
        self.players = whole_number(players, "The number of players", FEWEST_PLAYERS, MOST_PLAYERS)
        self._values = defaults(self.game, self.players) | read_options(self.game, typed)
        self.board_options: Options = self._elevator() if self.game == ELEVATOR else self._floor()
        self.deck_start = 0 if self.game == ELEVATOR else PILATCH

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self.game, self.players, self._values)

    def changed(self) -> dict[str, Value]:
        """The options that are not as published."""
        usual = defaults(self.game, self.players)
        return {name: value for name, value in self._values.items() if value != usual[name]}

    def options(self) -> dict[str, object]:
        """Every option, as JSON writes it."""
        values = self._values.items()
        return {name: list(value) if isinstance(value, tuple) else value for name, value in values}

    def stored_options(self) -> dict[str, object]:
        """Without the later options that are as published, so that old files are written back
        unchanged, and a game that uses none of them opens in the releases that lack them."""
        unused = set(_LATER_OPTIONS).difference(self.changed())
        return {name: value for name, value in self.options().items() if name not in unused}

    def cost(self, power: int) -> int | str:
        """The price of one of Eleventh Floor's five powers, counted from 0, or `OFF`."""
        return self._list("power_costs")[power]

    def _list(self, name: str) -> tuple[int | str, ...]:
        value = self._values.get(name, ())
        assert isinstance(value, tuple)
        return value

    def _number(self, name: str) -> int:
        value = self._values.get(name, 0)
        assert isinstance(value, int)
        return value

    def _elevator(self) -> elevator.ElevatorOptions:
        hand_size, decks = self._number("hand_size"), self._number("decks")
        most = elevator.largest_hand(self.players, decks)
        if hand_size > most:
            raise FormatError(
                # Translators: decks and hand_size are keys of a rule file. Keep them.
                _(
                    "The deal does not fit: with {players} players and decks={decks}, "
                    "hand_size can be {most} at most, to leave a card to turn up.",
                    players=self.players,
                    decks=decks,
                    most=most,
                )
            )
        return elevator.ElevatorOptions(
            step_one=self._values["step"] == "one",
            full_gifts=self._values["stuck_gifts"] == "full",
            pass_by_choice=self._values["passing"] == "by-choice",
            hand_size=hand_size,
            decks=decks,
        )

    def _floor(self) -> floor.FloorOptions:
        decks = self._number("decks")
        fewest, most = floor.players_for(decks)
        if not fewest <= self.players <= most:
            raise FormatError(
                _(
                    "decks={decks} is for {fewest} to {most} players, not {players}: "
                    "each deck serves two to four.",
                    decks=decks,
                    fewest=fewest,
                    most=most,
                    players=self.players,
                )
            )
        powers = self.game == ELEVENTH_FLOOR
        costs = self._list("power_costs") if powers else (1,) * len(POWERS)
        return floor.FloorOptions(
            supply=floor.supply_of(decks) if powers else 0,
            bartering=bool(self._number("barter")),
            party=bool(self._number("party")),
            swap_whole_hand=self._values.get("swap") == "whole-hand",
            bonus_sum=self._number("bonus_sum"),
            prices=[floor.NOT_FOR_SALE if cost == OFF else int(cost) for cost in costs],
            turn_limit=self._number("turn_limit"),
            decks=decks,
            start_up=self._values["start_direction"] == "up",
            odd_cards_last=self._values["odd_cards"] == "last",
            head_start=tuple(map(int, self._list("head_start"))),
        )
