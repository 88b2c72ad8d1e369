"""Names as people type them: in any case, and with any spaces or punctuation."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from goingup.support.errors import FormatError
from goingup.support.language import _
from goingup.support.text import quote, suggestion


def squash(text: str) -> str:
    """Return a name without the case, spaces and punctuation that people vary."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text[:100]).casefold())


def pick(typed: object, names: Mapping[str, object], refusal: str, **blanks: object) -> str:
    """Return the one of `names` that was meant. `refusal` is a sentence with the blank `typed`."""
    for name in names:
        if isinstance(typed, str) and squash(typed) == squash(name):
            return name
    problem = _(refusal, typed=quote(typed), **blanks)
    raise FormatError(f"{problem} {suggestion(typed, names)}")


def proper_keys(typed: Mapping[str, object], names: Iterable[str]) -> dict[str, object]:
    """Return the same entries, with each key that means one of `names` spelt as that name."""
    meant = {squash(name): name for name in names}
    found: dict[str, object] = {}
    for key, value in typed.items():
        name = meant.get(squash(key), key) if isinstance(key, str) else key
        if name in found:
            raise FormatError(_("{name} is set twice.", name=quote(name)))
        found[name] = value
    return found
