"""The languages, which serve Python and the page.

Their gettext catalogues are in `languages`, where a build compiles each into a JSON file.
"""

import gettext
import json
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from goingup.support.language import ENGLISH, Language, Speaking

Result = TypeVar("Result")
FOLDER = files("goingup.words") / "languages"
STRETCHED = "en-XA"  # no language, but a trial of the layout: every sentence is long and bracketed
COUNTS_LISTED = 200  # past this, every language's plurals repeat by the hundred


@cache
def codes() -> list[str]:
    """List the languages that a visitor can choose, English first."""
    found = {file.name[:-5] for file in FOLDER.iterdir() if file.name.endswith(".json")}
    if not found:
        raise FileNotFoundError("The catalogues are not compiled. Run: python tools/words.py")
    return [ENGLISH.code, *sorted(found - {STRETCHED})]


def language(tag: str | None) -> Language:
    """Find the language that a tag such as "de-AT" means, or else English."""
    for code in (tag or "", (tag or "").split("-")[0].lower()):
        if code in (*codes()[1:], STRETCHED):
            return _load(code)
    return ENGLISH


@cache
def _compiled(code: str) -> Any:
    return json.loads((FOLDER / f"{code}.json").read_bytes())


@cache
def _load(code: str) -> Language:
    compiled = _compiled(code)
    sentences = compiled["page"] | compiled["others"]
    return Language(code, compiled["name"], sentences, gettext.c2py(compiled["plural"]))


def page_sentences(spoken: Language) -> dict[str, list[str]]:
    """Return the translations that the page's own scripts need."""
    return {} if spoken is ENGLISH else dict(_compiled(spoken.code)["page"])


def in_language(code: str, work: Callable[..., Result], *arguments: object) -> Result:
    """Call `work` in a language. Another process does not know to whom it is speaking."""
    with Speaking(language(code)):
        return work(*arguments)
