"""Whole sentences with named blanks, in the language of whoever is being spoken to.

That is English, unless a table says otherwise for one of its visitors.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Language:
    """A language's translations.

    `sentences` has the forms of each English one, and `form` picks among them for a count.
    """

    code: str
    name: str
    sentences: dict[str, list[str]]
    form: Callable[[int], int]


ENGLISH = Language("en", "English", {}, lambda count: int(count != 1))
spoken = ContextVar("spoken", default=ENGLISH)


class Speaking:
    """A context in which every sentence is in one language."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._before = spoken.set(self._language)

    def __exit__(self, *error: object) -> None:
        spoken.reset(self._before)


def _(sentence: str, /, **blanks: object) -> str:
    forms = spoken.get().sentences.get(sentence)
    return (forms[0] if forms else sentence).format_map(blanks)


def pgettext(context: str, sentence: str, /, **blanks: object) -> str:
    """Translate English that has more than one meaning. Only translators see the context."""
    forms = spoken.get().sentences.get(key_of(context, sentence))
    return (forms[0] if forms else sentence).format_map(blanks)


def key_of(context: str | None, sentence: str) -> str:
    return f"{context}\x04{sentence}" if context else sentence


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Translate a sentence in the form that suits `count`, which also fills that blank."""
    language = spoken.get()
    forms = language.sentences.get(one)
    sentence = forms[language.form(count)] if forms else one if count == 1 else many
    return sentence.format_map({"count": count, **blanks})


def mark(sentence: str) -> str:
    """Mark a sentence for translation, where it is kept in a table and passed to `_` later."""
    return sentence


def mark_plural(one: str, many: str) -> tuple[str, str]:
    """Mark a sentence as `mark` does, for `ngettext`."""
    return one, many


def grouped(value: int) -> str:
    """Write a number with the language's mark between thousands."""
    return f"{value:,}".replace(",", pgettext("between thousands, as in 1,200", ","))
