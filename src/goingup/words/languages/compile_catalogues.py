"""Compile each gettext catalogue here into the JSON that `words/catalogues.py` loads.

This is a build script, which setup.py and tools/words.py run. The package never imports it, so
only a build needs Babel.
"""

import json
from collections.abc import Callable
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po

FOLDER = Path(__file__).parent


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def listed(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return a sentence, or the forms of a plural, as a list."""
    return [text] if isinstance(text, str) else list(text or [""])


def translated(message: Message) -> list[str]:
    """Return the translation, unless it is unfinished or is that of an older sentence."""
    forms = listed(message.string)
    return forms if all(forms) and not message.fuzzy else []


def stretched(message: Message) -> list[str]:
    """Return the English, longer and in brackets, for trying out the layout."""
    return [f"⟦{form}{' ···' * (len(form) // 10)}⟧" for form in listed(message.id)]


def write(code: str, name: str, catalogue: Catalog, forms: Callable[[Message], list[str]]) -> None:
    page: dict[str, list[str]] = {}
    others: dict[str, list[str]] = {}
    for message in catalogue:
        if message.id and forms(message):
            english = listed(message.id)[0]
            key = f"{message.context}\x04{english}" if message.context else english  # as gettext
            on_page = any(path.startswith("page/") for path, _line in message.locations)
            (page if on_page else others)[key] = forms(message)
    compiled = {"name": name, "plural": catalogue.plural_expr, "page": page, "others": others}
    (FOLDER / f"{code}.json").write_text(json.dumps(compiled, ensure_ascii=False), encoding="utf-8")


def main() -> None:
    for path in FOLDER.glob("*.json"):
        path.unlink()
    for path in FOLDER.glob("*.po"):
        catalogue = read(path)
        # Translators' tools keep this field, and would drop one of our own.
        write(path.stem, catalogue.language_team.split(" <")[0], catalogue, translated)
    write("en-XA", "en-XA", read(FOLDER / "goingup.pot"), stretched)


if __name__ == "__main__":
    main()
