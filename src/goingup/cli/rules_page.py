"""A game's rules as one HTML file that needs nothing else, in the table's own cards and styles."""

import json
from html import escape
from importlib.resources import files
from pathlib import Path

from goingup.formats.cards import Card
from goingup.formats.decks import RANK_NAMES
from goingup.formats.options import Rules
from goingup.support.errors import FormatError
from goingup.support.files import write_atomically
from goingup.support.text import printable
from goingup.words.manual import credit, rulings, sections
from goingup.words.sections import Example, Section

PAGE = files("goingup") / "page"
MARK = '<meta name="generator" content="goingup rules">'


def write_rules_page(path: Path, rules: Rules) -> None:
    """It replaces only a page of its own."""
    name = printable(str(path))
    try:
        if path.exists():
            with path.open("rb") as file:
                if (start := file.read(200)) and MARK.encode() not in start:
                    raise FormatError(f"{name} already exists, and was left alone.")
        write_atomically(path, _page(rules))
    except OSError as error:
        raise FormatError(f"{name} cannot be written: {error.strerror}.") from None


def _page(rules: Rules) -> str:
    title = rules.definition.title
    styles = "".join(
        (PAGE / "css" / name).read_text("utf-8") for name in ("cards.css", "rules.css")
    )
    body = "\n".join(_section(section, rules.game) for section in sections(rules))
    disputes = "\n".join(
        f"<p><strong>{escape(question)}</strong> {escape(answer)}</p>"
        for question, answer in rulings(rules.game)
    )
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n{MARK}\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{title}</title>\n<style>{styles}</style>\n<main class="rules-sheet alone">\n'
        f'<h1>{title}</h1>\n<div class="rules-card">\n{body}\n</div>\n'
        '<section class="rulings"><h4>If you disagree: our rulings</h4>\n'
        f"<div>{disputes}</div></section>\n"
        f"<p>{escape(credit(rules.game))}</p>\n</main>\n</html>\n"
    )


def _section(section: Section, game: str) -> str:
    mark = " <mark>House rule</mark>" * bool(section.options)
    examples = "".join(_example(example, game) for example in section.examples)
    return (
        f"<section><p><strong>{escape(section.heading)}</strong>{mark} {escape(section.text)}</p>"
        f'<div class="examples">{examples}</div></section>'
    )


def _example(example: Example, game: str) -> str:
    top, played = (
        "".join(_card(Card.parse(card, game)) for card in cards.split())
        for cards in (example.top, example.played)
    )
    return (
        f'<figure><span class="card-row">{top}</span>'
        f'<span class="play-arrow{" up" * example.up}"></span>'
        f'<span class="card-row">{played}</span>'
        f"<figcaption>{escape(example.caption)}</figcaption></figure>"
    )


def _card(card: Card) -> str:
    source = (PAGE / "js" / "widgets" / "art" / "suits.js").read_text("utf-8")
    shade, *paths = json.loads(source[source.index("= {") + 2 : source.rindex("}") + 1])[card.suit]
    parts = zip(("shape", "detail"), paths, strict=False)
    drawn = "".join(f'<path class="{part}" d="{path}"/>' for part, path in parts)
    return (
        f'<span class="card" role="img" aria-label="{RANK_NAMES[card.rank]} of {card.suit}">'
        f'<span class="face {shade}"><span class="index">{RANK_NAMES[card.rank]}</span>'
        f'<svg class="pip {shade}" viewBox="0 0 100 100">{drawn}</svg></span></span>'
    )
