"""Everything that passes between a visitor and a table (docs/protocol.md).

The page's types are generated from this file, and the server checks strangers' messages against it.
"""

from dataclasses import dataclass, field
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, dataclass_transform

PROTOCOL = 1
Level: TypeAlias = Literal["gentle", "easy", "medium", "hard"]
Reaction: TypeAlias = Literal["laugh", "groan", "surprise", "think", "praise", "thanks"]
Value: TypeAlias = str | int | bool | list[int | str]


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Sent:
    """What a visitor sends."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class Hello(Sent):
    type: Literal["hello"]
    protocol: int
    table: str
    token: str | None = None
    watch: bool = False
    language: str | None = None


class SettingsChanges(Sent):
    """None leaves a setting as it is."""

    game: str | None = None
    options: dict[str, Any] | None = None
    sum_help: bool | None = None
    counting: bool | None = None
    pile_view: bool | None = None
    hints: bool | None = None
    pace: float | None = None
    clock: int | None = None
    locked: bool | None = None
    match: int | None = None


class NewTable(Sent):
    name: str
    settings: SettingsChanges
    bots: list[Level] = field(default_factory=list)
    deal: bool = False
    lesson: bool = False
    child: bool = False
    position: dict[str, Any] | None = None
    seat: int = 0
    names: list[str] = field(default_factory=list)
    puzzle: str | None = None
    floor: int | None = None


class AskRules(Sent):
    game: str
    players: int
    options: dict[str, Any]


class MyTables(Sent):
    tokens: dict[str, str]


class WantAlerts(Sent):
    token: str
    on: bool
    endpoint: str
    p256dh: str = ""
    auth: str = ""


class Numbered(Sent):
    id: int | None = None


class Ping(Numbered):
    type: Literal["ping"]


class Looking(Numbered):
    type: Literal["looking"]
    on: bool


class Join(Numbered):
    type: Literal["join"]
    name: str
    token: str | None = None


class Rename(Numbered):
    type: Literal["rename"]
    name: str
    player: int | None = None


class AddPerson(Numbered):
    type: Literal["add-person"]
    version: int
    name: str


class Lift(Numbered):
    type: Literal["lift"]
    version: int


class OpenHands(Numbered):
    type: Literal["open-hands"]
    on: bool


class AskPrivateLink(Numbered):
    type: Literal["private-link"]
    player: int | None = None


class ReplaceToken(Numbered):
    type: Literal["replace-token"]
    player: int | None = None
    token: str | None = None


class AskForSeat(Numbered):
    type: Literal["ask-for-seat"]
    player: int | None


class AnswerRequest(Numbered):
    type: Literal["answer-request"]
    request: int
    approve: bool


class Cover(Numbered):
    type: Literal["cover"]
    player: int
    on: bool


class Remove(Numbered):
    type: Literal["remove"]
    player: int


class React(Numbered):
    type: Literal["react"]
    reaction: Reaction
    player: int | None = None


class MakeMove(Numbered):
    type: Literal["move"]
    version: int
    move: str
    sum: int | None = None


class TakeBack(Numbered):
    type: Literal["take-back"]
    version: int
    skip_forced: bool = False


class Hurry(Numbered):
    type: Literal["hurry"]


class AskPreview(Numbered):
    type: Literal["preview"]
    move: str


class AskHint(Numbered):
    type: Literal["hint"]


class AskClue(Numbered):
    type: Literal["clue"]


class AskView(Numbered):
    type: Literal["view"]
    since: int = 0


class Deal(Numbered):
    type: Literal["deal"]
    version: int


class Abandon(Numbered):
    type: Literal["abandon"]
    version: int


class GiveUp(Numbered):
    type: Literal["give-up"]
    version: int


class AnswerDraw(Numbered):
    type: Literal["draw"]
    version: int
    agree: bool


class AddBot(Numbered):
    type: Literal["add-bot"]
    version: int
    level: Level


class Reorder(Numbered):
    type: Literal["reorder"]
    version: int
    order: list[int]


class ChangeSettings(Numbered, SettingsChanges):
    type: Literal["settings"]


class SetOption(Numbered):
    type: Literal["set-option"]
    name: str
    value: Value | None


Command: TypeAlias = (
    Ping | Join | Rename | ReplaceToken | AskForSeat | AnswerRequest | Cover | Remove | MakeMove
    | AskPreview | AskHint | Deal | Abandon | AddBot | Reorder | ChangeSettings | SetOption
    | AddPerson | Lift | OpenHands | TakeBack | Looking | AskView | AskPrivateLink | React | AskClue
    | Hurry | GiveUp | AnswerDraw
)  # fmt: skip


# What a visitor is told.


class Settings(TypedDict):
    game: str
    options: dict[str, Value]
    sum_help: bool
    counting: bool
    pile_view: bool
    hints: bool
    pace: float
    clock: int
    locked: bool
    match: int


class Player(TypedDict):
    id: int
    name: str
    level: str | None
    away: bool
    covered: bool
    shares: int | None
    open_hands: bool
    tally: list[int]


class Score(TypedDict):
    player: int
    name: str
    wins: int


class MatchGame(TypedDict):
    number: int
    winner: int | None


class Match(TypedDict):
    wins_needed: int
    scores: list[Score]
    games: list[MatchGame]
    winner: int | None


class SeatRequest(TypedDict):
    request: int
    player: int
    number: int


class Note(TypedDict):
    id: int
    kind: str
    by: int | None
    game: int
    move: int | None
    text: str


class Example(TypedDict):
    top: list[str]
    played: list[str]
    up: bool
    caption: str


class Illustration(TypedDict):
    house_rule: bool
    examples: list[Example]


class TableFrame(TypedDict):
    type: Literal["table"]
    version: int
    code: str
    settings: Settings
    options: dict[str, Value]
    problem: str | None
    rules: list[tuple[str, str]]
    illustrations: list[Illustration]
    house_rules: list[str]
    players: list[Player]
    match: Match | None
    full: bool
    host: int
    founder: int
    number: int
    seats: list[int]
    names: list[str]
    lesson: bool
    child: bool
    floor: int | None
    puzzles: NotRequired[dict[str, list[list[str]]]]
    you: int | None
    yours: list[int]
    waiting_for: int | None
    may_deal: bool
    may_take_back: bool
    helped: list[int]
    watch_token: NotRequired[str]
    asking: int | None
    asking_number: int | None
    may_agree: list[int]
    asked_for: list[int]
    requests: list[SeatRequest]
    notes: list[Note]


class Dial(TypedDict):
    floor: int | None
    label: str
    low: int
    high: int


Offer = TypedDict("Offer", {"from": int, "to": int, "give": list[str], "want": list[str]})


class Stopped(TypedDict):
    how: Literal["gave-up", "draw", "ended"]
    seat: int | None


class Board(TypedDict):
    game: str
    options: dict[str, Value]
    players: int
    direction: Literal["up", "down"]
    to_move: int | None
    places: list[int] | None
    pile: list[str]
    pile_size: int
    target: list[str]
    hand_sizes: list[int]
    dial: Dial
    stopped: NotRequired[Stopped]
    stock_size: NotRequired[int]
    free: NotRequired[bool]
    last_player: NotRequired[int | None]
    passes: NotRequired[int]
    owed: NotRequired[int]
    supply: NotRequired[int]
    direction_cards: NotRequired[list[int]]
    passed: NotRequired[list[int]]
    turns: NotRequired[int]
    finished: NotRequired[list[int]]
    extra_turns: NotRequired[int]
    offer: NotRequired[Offer | None]
    offers_made: NotRequired[int]


class Event(TypedDict):
    kind: str
    move: int
    seat: int | None
    other: int | None
    cards: list[str]
    count: int
    text: str
    by_bot: NotRequired[bool]


MomentKind: TypeAlias = Literal[
    "landing", "pass", "hand-over", "big-set", "turn-round", "bonus", "match",
    "flip", "bury", "extra", "swap", "scatter", "stuck", "last-card", "out", "win",
]  # fmt: skip


class MoveMoment(TypedDict):
    kind: MomentKind
    seat: int
    other: int | None


class Pass(TypedDict):
    cost: str
    allowed: bool


class Power(TypedDict):
    name: str
    title: str
    cost: int
    effect: str
    allowed: bool


class Offers(TypedDict):
    left: int
    most_items: int


Controls = TypedDict(
    "Controls",
    {
        "verb": Literal["play", "give", "accept", "donate"],
        "cards": list[str],
        "followers": NotRequired[list[str]],
        "pass": NotRequired[Pass],
        "must_pass": NotRequired[bool],
        "opponents": NotRequired[list[int]],
        "powers": NotRequired[list[Power]],
        "offers": NotRequired[Offers],
        "can_accept": NotRequired[bool],
    },
)


class Tip(TypedDict):
    move: str
    tip: str


class Prompt(TypedDict):
    text: str
    picture: Literal["any", "up", "down", "more", "fewer", "ready", "take", "wait", "hand"]
    suit: NotRequired[str]


class ChildTurn(TypedDict):
    prompt: Prompt
    largest_sum: int
    sums: dict[str, list[str]]  # for each legal move of one card or none, the cards to add


Verdict: TypeAlias = Literal["solved", "refuted", "failed"]


class Puzzle(TypedDict):
    id: str
    grade: int
    turns: int
    turns_left: int
    hands: list[list[str]]
    stock: list[str]
    verdict: Verdict | None
    start: str | None


class Draw(TypedDict):
    agreed: list[int]
    awaited: list[int]


class GameFrame(TypedDict):
    type: Literal["game"]
    version: int
    number: int
    board: Board
    clock: int | None
    overdue: bool
    curtain: int | None
    seat: int | None
    hand: list[str]
    advice: str
    controls: Controls | None
    events: list[Event]
    moments: list[MoveMoment]
    surprise: bool
    reset: bool
    may_give_up: bool
    draw: Draw | None
    lesson: NotRequired[Tip]
    child: NotRequired[ChildTurn]
    puzzle: NotRequired[Puzzle]


class TokenFrame(TypedDict):
    type: Literal["token"]
    token: str


class UnseatedFrame(TypedDict):
    type: Literal["unseated"]
    reason: str
    message: str


class ReactionFrame(TypedDict):
    type: Literal["reaction"]
    player: int
    reaction: Reaction


class Refusal(TypedDict):
    code: str
    message: str


class ErrorFrame(Refusal):
    type: Literal["error"]
    id: int | None


class Way(TypedDict):
    move: str
    top: NotRequired[str]


class Preview(TypedDict):
    ways: list[Way]
    effects: list[str]
    problem: str | None
    sum: NotRequired[int]
    prompt: NotRequired[Prompt]


class Hint(TypedDict):
    move: str
    chance: float
    margin: float
    reason: str
    cause: NotRequired[str]


class Hints(TypedDict):
    version: int
    hints: list[Hint]
    too_close: bool
    warning: str


class Clue(TypedDict):
    version: int
    move: str | None


class SentFact(TypedDict):
    kind: str
    seat: int | None
    other: int | None
    cards: list[str]
    count: int
    amount: int
    reason: str
    wants: list[str]
    lacks: list[str]
    unplayed: list[str]
    scores: bool


class SentView(TypedDict):
    version: int
    view: dict[str, Any]
    facts: list[SentFact]
    more: bool


class Token(TypedDict):
    token: str


class PrivateLink(TypedDict):
    link_token: str


class OkFrame(TypedDict):
    """It also has the fields of the command's `Result`."""

    type: Literal["ok"]
    id: int | None


Result: TypeAlias = Preview | Hints | Clue | SentView | Token | PrivateLink | None
Frame: TypeAlias = (
    TableFrame | GameFrame | TokenFrame | UnseatedFrame | ReactionFrame | OkFrame | ErrorFrame
)


# What is fetched without sitting down.


class Option(TypedDict):
    kind: Literal["choice", "switch", "number", "costs", "by-turn"]
    label: str
    choices: dict[str, str]
    least: int
    most: int
    for_designers: bool


class RuleSet(TypedDict):
    name: str
    title: str
    line: str
    players: int | None
    options: dict[str, Value]


class GameInfo(TypedDict):
    title: str
    credit: str
    players: int
    sets_by: Literal["rank", "suit"]
    has_sums: bool
    suit_cycle: list[str]  # suits' letters, of which each beats the next, or none
    rules: list[tuple[str, str]]
    illustrations: list[Illustration]
    rulings: list[tuple[str, str]]  # each a question and its answer
    options: dict[str, Option]
    usual: dict[str, dict[str, Value]]
    rule_sets: list[RuleSet]


class FloorInfo(TypedDict):
    number: int
    title: str
    game: str
    wins: int
    staff: list[str]
    lesson: bool
    news: str
    manner: str
    greeting: str
    farewell: str


class Info(TypedDict):
    protocol: int
    games: dict[str, GameInfo]
    floors: list[FloorInfo]
    levels: list[str]
    never_trade: list[str]
    invite_urls: list[str]
    longest_name: int
    upload_bytes: int
    sentences: dict[str, list[str]]
    plural_forms: list[int]


class Opened(Token):
    code: str


class FinishedGame(TypedDict):
    number: int
    game: str
    names: list[str]
    places: list[int]
    stopped: Stopped | None
    ended: int
    seat: int | None
    helped: list[int]
    played: bool
    level: str | None
    covered: bool


class WhoseTurn(TypedDict):
    yours: bool
    name: str
    alone: bool
    clock: int | None


class FloorTry(TypedDict):
    number: int
    cleared: bool
    unhelped: bool


class Summary(TypedDict):
    code: str
    game: str
    names: list[str]
    you: int | None
    name: str | None
    people: int
    yours: int
    lesson: bool
    child: bool
    counting: bool
    slow: bool
    number: int
    unfinished: bool
    over: bool
    turn: WhoseTurn | None
    match: Match | None
    floor: FloorTry | None
    updated: int
    games: list[FinishedGame]
    more: bool


class Summaries(TypedDict):
    tables: list[Summary]
    partial: bool


class Moment(TypedDict):
    board: Board
    events: list[Event]
    hands: list[list[str]] | None


class Replay(TypedDict):
    names: list[str]
    person: int  # the first seat that no bot played, or else 0
    moments: list[Moment]


class WinFigure(TypedDict):
    """Wins in 100 games, give or take a 95% margin."""

    players: int
    wins: float
    margin: float


class StrategyExample(TypedDict):
    position: dict[str, Any]
    board: Board
    hand: list[str]
    unseen: list[str]  # this and the pile's bottom card, only where the rule turns on them
    bottom: list[str]
    better: str
    worse: str


class RuleOfThumb(TypedDict):
    name: str
    title: str
    text: str
    why: str
    gains: list[WinFigure]  # for each number of players that the rule is for
    example: StrategyExample


class WinsAgainst(TypedDict):
    level: str
    plain: list[WinFigure]
    together: list[WinFigure]


class Strategy(TypedDict):
    plain_play: str
    rules: list[RuleOfThumb]
    games: int
    against: list[WinsAgainst]


class BrokenRule(TypedDict):
    name: str
    title: str


class Judged(TypedDict):
    number: int
    played: Hint
    best: Hint
    cause: NotRequired[str]  # only a mistake has one
    advice: NotRequired[str]
    broke: NotRequired[BrokenRule]


class Demonstration(TypedDict):
    played: list[Moment]
    better: list[Moment]
    true_cards: bool
    luck: Literal["kinder", "crueller", "as-likely"]


class RatingScale(TypedDict):
    marks: dict[str, float]
    games_needed: int


class Rating(TypedDict):
    given_away: float
    at_stake: float
    broken_rules: dict[str, float]  # the chance lost by breaking each rule of thumb
    scale: RatingScale | None
