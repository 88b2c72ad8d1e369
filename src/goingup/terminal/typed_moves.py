"""Reading a move at the prompt, where the hand and the names on screen fill in what is left out."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from goingup.formats.cards import CARDS, BareRank, words_of
from goingup.formats.decks import PILATCH_CARDS, PILATCH_SUITS, RANK_WORDS
from goingup.formats.moves import Draft, Move, notation, read_draft
from goingup.knowledge.sight import Sight
from goingup.rules.actions import ACCEPT, PLAY, Action
from goingup.rules.cards import pilatch_suit
from goingup.support.errors import FormatError
from goingup.support.text import listing, quote
from goingup.words.teaching import illegal_move
from goingup.words.voice import Voice

# Of the readings of an illegal move, those refused for these reasons were least likely meant.
_UNLIKELY = ("same-colour", "colours-alternate", "wrong-suit", "mixed-suits", "not-held")
_MOST_READINGS = 4**8  # every suit for each card of Elevator's longest play
_MEANS = {"draw": "pass", "trade": "offer", "barter": "offer"}
_ANSWERS = {"yes": "accept", "no": "decline", "reject": "decline", "refuse": "decline"}
_TOWARDS = ("to", "with", "from")
_SUITS = {
    word for suit in PILATCH_SUITS for word in (suit[0], suit.rstrip("s"), suit.rstrip("s") + "s")
}
_COUNTS = {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5}
_COUNTS |= {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_COUNT = f"({'|'.join(_COUNTS)})"


def read_move(text: str, sight: Sight, voice: Voice, commands: Sequence[str] = ()) -> Move:
    """Return the one legal move that the text can mean, or else raise an error that says why."""
    draft = read_draft(notation_words(text, sight, voice), sight.rules.definition, commands)
    verb = sight.board.card_verb() if draft.verb is None else draft.verb
    readings = [
        (action, sight.board.refusal(sight.hand, action))
        for action in _readings(draft, verb, sight)
    ]
    legal = {Move(action): action for action, refusal in reversed(readings) if refusal is None}
    if len(legal) == 1:
        return Move(next(iter(legal.values())))
    if legal:
        options = sorted(notation(action).split(" ", 1)[1] for action in legal.values())
        more = ["others"] if len(options) > 4 else []
        raise FormatError(f"That could mean {listing(options[:4] + more, 'or')}. Add the suits.")
    action, refusal = min(readings, key=lambda reading: _unlikeliness(reading[1]))
    assert refusal is not None
    raise illegal_move(refusal, sight, action, voice)


def _unlikeliness(refusal: str | None) -> int:
    return _UNLIKELY.index(refusal) if refusal in _UNLIKELY else -1


def _readings(draft: Draft, verb: int, sight: Sight) -> Iterator[Action]:
    choices: list[list[int]] = []
    for item in draft.items:
        if isinstance(item, BareRank):
            held = [card for card in sight.hand.kinds() if CARDS[card].rank == item.rank]
            if not held:
                raise FormatError(f"You hold no {RANK_WORDS.get(item.rank, '?')}.")
            choices.append(held)
        else:
            choices.append([item])
    if verb == PLAY and sight.rules.definition.sets_by == "suit":
        # A play has one suit, so there are three readings however many cards are named.
        for suit in range(3):
            cards = [min(held, key=lambda card: pilatch_suit(card) != suit) for held in choices]
            yield draft.action(verb, cards)
    else:
        for reading in islice(product(*choices), _MOST_READINGS if len(choices) <= 8 else 1):
            yield draft.action(verb, reading)


def notation_words(text: str, sight: Sight, voice: Voice) -> list[str]:
    """Turn speech into notation: `trade my R4 for a paper with Porter` is `offer 2 R4 for P?`."""
    words = words_of(text)
    if words[:1] in (["use"], ["buy"]):
        words = words[1:]
    if not words or words == ["extra", "turn"]:
        return words[:1]
    verb, *rest = words
    verb = _MEANS.get(verb, verb)
    if sight.board.card_verb() == ACCEPT:
        verb = _ANSWERS.get(verb, verb)
    if verb == "offer" or (verb == "swap" and "for" in rest):
        return _offer(rest, sight, voice)
    if verb in ("swap", "donate"):
        if not sight.rules.definition.has_powers:
            raise FormatError(f"{sight.rules.definition.title} has no move called {verb}.")
        seat, rest = _opponent(verb, rest, sight, voice)
        return [verb, seat, *rest]
    return [verb, *rest]


def _offer(words: list[str], sight: Sight, voice: Voice) -> list[str]:
    bartering = sight.rules.options().get("barter")
    if bartering is None:
        raise FormatError(f"{sight.rules.definition.title} has no bartering.")
    if not bartering:
        raise FormatError("Bartering is switched off in this game.")
    seat, terms = _opponent("offer", words, sight, voice)
    text = " ".join(word for word in terms if word not in ("my", "your"))
    text = re.sub(rf"\b{_COUNT} direction cards?\b", lambda found: "d " * _COUNTS[found[1]], text)
    give, word, want = re.sub(r"\bdirection cards?\b", "d", text).partition(" for ")
    if found := re.search(rf"\b{_COUNT} (rock|paper)s\b", want):
        card = f"{found[2][0].upper()}{_COUNTS[found[1]]}"
        several = " ".join([f"{card[0]}?"] * _COUNTS[found[1]])
        raise FormatError(f"{quote(found[0])} could mean {card} or {several}. Type one of those.")
    given = [word for word in give.split() if word not in ("a", "an")]
    first, *others = re.split(r"\b(?:a|an|any)\b", want)
    wanted = _wishes(first, False) + [each for phrase in others for each in _wishes(phrase, True)]
    return ["offer", seat, *given, *word.split(), *wanted]


def _wishes(phrase: str, after_article: bool) -> list[str]:
    """Read what an offer asks for. A suit alone is any card of it, and so is a rank in "a 7"."""
    words = [word for word in phrase.split() if word != "and"]
    if words in (["card"], ["anything"]):
        return ["??"]
    if all(word in _SUITS for word in words):
        return [f"{word}?" for word in words]
    if after_article and len(words) == 1 and words[0] in PILATCH_CARDS.rank_words:
        return [f"?{words[0]}"]
    return words


def _opponent(verb: str, words: list[str], sight: Sight, voice: Voice) -> tuple[str, list[str]]:
    """Split off the seat that is named first or after "with", from the words that are left."""
    others = [seat for seat, count in enumerate(sight.board.counts) if count and seat != sight.seat]
    spoken = {word for name in voice.names for word in words_of(name)}  # as in "Jo from York"
    marks = [at for at, word in enumerate(words) if word in _TOWARDS and word not in spoken]
    before, typed = (words[: marks[0]], words[marks[0] + 1 :]) if marks else ([], words)
    if found := _named(typed, others, voice):
        return found[0], before + typed[found[1] :]
    if len(others) == 1 and not before and (verb == "offer" or not typed):
        return str(others[0]), typed
    problem = f"{quote(typed[0])} does not name one opponent." if typed else "Say who."
    choices = listing([voice.names[seat] for seat in others], "or")
    raise FormatError(f"{problem} After {verb}, put {choices}.")


def _named(words: list[str], others: list[int], voice: Voice) -> tuple[str, int] | None:
    """Return the seat that the first words name, and how many words that takes."""
    if not words:
        return None
    names = {seat: words_of(name) for seat, name in enumerate(voice.names)}
    for seat in sorted(names, key=lambda seat: -len(names[seat])):
        if names[seat] and words[: len(names[seat])] == names[seat]:
            return str(seat), len(names[seat])
    if words[0].isdigit():
        return words[0], 1
    starts = [seat for seat in others if any(word.startswith(words[0]) for word in names[seat])]
    return (str(starts[0]), 1) if len(starts) == 1 else None
