"""Keep the catalogues in step with the source: python3 run.py words [NEW_LANGUAGE ...]

It collects every sentence into goingup.pot, merges that into each catalogue, compiles those for
this checkout, and lists what is wrong with each. With --check it writes nothing.
"""

import json
import re
import runpy
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parent.parent / "src" / "goingup"
FOLDER = SOURCE / "words" / "languages"
KEYWORDS: dict[str, Any] = {"_": None, "mark": None, "pgettext": ((1, "c"), 2)}
KEYWORDS |= {"ngettext": (1, 2), "mark_plural": (1, 2)}
QUOTED = r'\s*("(?:[^"\\]|\\.)*")'
# Babel's own reader of JavaScript loses its way in nested templates.
CALL = re.compile(rf"(?<![\w.])(?:t\({QUOTED}|t([np])\({QUOTED},{QUOTED})")


def sentences() -> Iterator[tuple[str, str | tuple[str, ...], list[str], str | None]]:
    """Yield each sentence of the source, with its file, its comments and its context."""
    for path in sorted(SOURCE.rglob("*")):
        where = path.relative_to(SOURCE).as_posix()
        if path.suffix == ".py":
            found = extract_from_file("python", path, KEYWORDS, ["Translators:"], None, True)
            yield from ((where, *each[1:]) for each in found)
        elif path.suffix == ".js" and "vendor" not in path.parts:
            for alone, kind, first, second in CALL.findall(path.read_text(encoding="utf-8")):
                if kind == "n":
                    yield where, (json.loads(first), json.loads(second)), [], None
                else:
                    yield where, json.loads(alone or second), [], json.loads(first or "null")


def template() -> Catalog:
    catalogue = Catalog(header_comment="# The sentences of Going Up.")
    for where, sentence, comments, context in sentences():
        catalogue.add(sentence, locations=[(where, 0)], auto_comments=comments, context=context)
    return catalogue


def text_of(catalogue: Catalog) -> str:
    """Write a catalogue without dates or line numbers, which would change with every edit."""
    for message in catalogue:
        message.flags -= {"python-format"}
    file = BytesIO()
    write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    noise = "POT-Creation-Date|PO-Revision-Date|Generated-By|Report-Msgid-Bugs-To"
    unfilled = "Project-Id-Version:|Last-Translator: FULL NAME|Language-Team: LANGUAGE"
    return re.sub(rf'^"({noise}|{unfilled}).*\n', "", file.getvalue().decode(), flags=re.M)


def blanks(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def problem(message: Message) -> str | None:
    english = [message.id] if isinstance(message.id, str) else list(message.id)
    forms = [message.string] if isinstance(message.string, str) else list(message.string or [""])
    if not all(forms):
        return "not translated"
    if message.fuzzy:
        return "translated from an older sentence"
    # One form of a plural may spell its number out.
    optional = {"count"} if message.pluralizable else set()
    try:
        for form in forms:
            if (blanks(form) ^ blanks(english[-1])) - optional:
                return "its blanks differ"
        return "its blanks differ" if blanks(forms[-1]) != blanks(english[-1]) else None
    except ValueError:
        return "a brace is not closed"


def main(arguments: list[str]) -> int:
    checking = "--check" in arguments
    wanted, faults, names = {}, [], {"en": "English"}
    for code in sorted({path.stem for path in FOLDER.glob("*.po")} | set(arguments) - {"--check"}):
        path = FOLDER / f"{code}.po"
        if path.exists():
            catalogue = read_po(BytesIO(path.read_bytes()))
        else:
            name = str(Locale.parse(code, sep="-").display_name).capitalize()
            catalogue = Catalog(code.replace("-", "_"), language_team=name)
            catalogue.header_comment = f"# Going Up in {name}."
        catalogue.update(template(), update_creation_date=False)
        catalogue.fuzzy = False
        wanted[path], names[code] = text_of(catalogue), catalogue.language_team.split(" <")[0]
        faults += [f"{path.name}: {why}: {m.id}" for m in catalogue if m.id and (why := problem(m))]
    wanted[FOLDER / "goingup.pot"] = text_of(template())
    wanted[SOURCE / "page" / "js" / "support" / "languages.js"] = (
        "// Generated from the catalogues by `python3 run.py words`. Do not edit.\n"
        f"export const LANGUAGES = {json.dumps(names, ensure_ascii=False)};\n"
    )
    for path, text in wanted.items():
        if not checking:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif path.suffix != ".po" and path.read_text(encoding="utf-8") != text:
            faults.append(f"{path.name} is out of date: run python3 run.py words")
    if not checking:
        runpy.run_path(str(FOLDER / "compile_catalogues.py"), run_name="__main__")
    print("\n".join(faults) or "Every sentence is translated.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
