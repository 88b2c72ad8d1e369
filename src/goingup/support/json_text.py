"""Reading a user's JSON file."""

import json

from goingup.support.errors import FormatError
from goingup.support.files import check_size, not_text
from goingup.support.language import _, pgettext
from goingup.support.numbers import ambiguous, thousands
from goingup.support.text import quote


def parse_json(data: str | bytes) -> object:
    """Parse JSON. No error quotes a card from it, since it may hold hidden hands."""
    check_size(data)
    if isinstance(data, str):
        data = data.removeprefix("\ufeff")  # json skips a byte order mark only in bytes
    try:
        return json.loads(data, object_pairs_hook=_object, parse_float=_decimal)
    except FormatError:
        raise
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise FormatError(pgettext("a file", "It is empty.")) from None
        raise FormatError(
            _(
                "It is not valid JSON: at line {line}, column {column}, it is cut off or mistyped. "
                "JSON takes straight double quotes, no comments and no comma after the last item.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except UnicodeDecodeError:
        raise not_text() from None
    except RecursionError:
        raise FormatError(_("It is nested too deeply.")) from None
    except ValueError:
        raise FormatError(_("It holds a number with too many digits.")) from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, value in pairs:
        if name in found:
            raise FormatError(_("{name} is set twice.", name=quote(name)))
        found[name] = value
    return found


def _decimal(text: str) -> float:
    # A program that writes 1.000 means one, and a person means a thousand.
    if large := thousands(text):
        raise ambiguous(text, f"{float(text):g}", large)
    return float(text)
