"""The catalogues, their compiled form, and the tool that keeps them in step with the source."""

import gettext
import json
import runpy
import shutil
from io import BytesIO

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from helpers import ROOT

from goingup.rules.floor.powers import POWERS
from goingup.support.language import Speaking, _, grouped, ngettext, pgettext
from goingup.words import catalogues
from goingup.words.floor.powers import WORDS

SCRIPT = 't("Hello {name}"); tn("{count} card", "{count} cards", 2); tp("verb", "Open");'
GERMAN = {
    '"Hello {name}"\nmsgstr ""': '"Hello {name}"\nmsgstr "Hallo {name}"',
    '"Open"\nmsgstr ""': '"Open"\nmsgstr "Öffnen"',
    '"Bye"\nmsgstr ""': '"Bye"\nmsgstr "Tschüs"',
    'msgstr[0] ""': 'msgstr[0] "eine Karte"',
    'msgstr[1] ""': 'msgstr[1] "{count} Karten"',
}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def project(tmp_path):
    """The real tool beside a tiny source, all in German."""
    source = tmp_path / "src" / "goingup"
    for folder in (tmp_path / "tools", source / "words" / "languages", source / "page/js/support"):
        folder.mkdir(parents=True)
    (source / "page" / "js" / "main.js").write_text(SCRIPT)
    (source / "table.py").write_text('_("Bye")\n')
    compiler = ROOT / "src" / "goingup" / "words" / "languages" / "compile_catalogues.py"
    shutil.copy(compiler, source / "words" / "languages")
    main = runpy.run_path(shutil.copy(ROOT / "tools" / "words.py", tmp_path / "tools"))["main"]
    assert main(["de"])
    for old, new in GERMAN.items():
        edit(source / "words" / "languages" / "de.po", old, new)
    assert not main(["--check"])
    return source, main


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("de.po", "Tschüs", "", "not translated: Bye"),
        ("de.po", "eine Karte", "", "not translated"),
        ("de.po", 'msgid "Bye"', '#, fuzzy\nmsgid "Bye"', "older sentence: Bye"),
        ("de.po", "Hallo {name}", "Hallo {Name}", "blanks differ"),
        ("de.po", "Hallo {name}", "Hallo", "blanks differ"),
        ("de.po", "{count} Karten", "Karten", "blanks differ"),
        ("de.po", "Hallo {name}", "Hallo {name", "brace is not closed"),
        ("table.py", "\n", '\n_("Welcome")\n', "not translated: Welcome"),
        ("table.py", '_("Bye")', "", "goingup.pot is out of date"),
        ("main.js", "Hello {name}", "Hello {name}!", "older sentence: Hello {name}!"),
        ("main.js", '"verb"', '"adjective"', ": Open"),
        ("main.js", "{count} cards", "{count} more cards", "goingup.pot is out of date"),
    ],
)
def test_the_check_fails_and_says_why(project, capsys, file, old, new, fault):
    source, main = project
    (path,) = source.rglob(file)
    edit(path, old, new)
    before = {each: each.read_bytes() for each in source.rglob("*.*")}
    capsys.readouterr()
    assert main(["--check"])
    assert fault in capsys.readouterr().out
    assert {each: each.read_bytes() for each in source.rglob("*.*")} == before


def test_an_outdated_translation_is_not_compiled_and_the_pages_own_are_kept_apart(project):
    source, main = project
    folder = source / "words" / "languages"
    edit(folder / "de.po", 'msgid "Hello', '#, fuzzy\nmsgid "Hello')
    main([])
    compiled = json.loads((folder / "de.json").read_bytes())
    assert compiled["others"] == {"Bye": ["Tschüs"]}
    assert compiled["page"] == {
        "{count} card": ["eine Karte", "{count} Karten"],
        "verb\x04Open": ["Öffnen"],
    }


@pytest.mark.parametrize("code", catalogues.codes()[1:])
def test_the_compiled_catalogue_agrees_with_gettext(code):
    catalogue = read_po(BytesIO((catalogues.FOLDER / f"{code}.po").read_bytes()))
    write_mo(compiled := BytesIO(), catalogue)
    theirs, ours = gettext.GNUTranslations(BytesIO(compiled.getvalue())), catalogues.language(code)
    assert len(ours.sentences) == len(catalogue) > 500
    for message in list(catalogue)[1:]:
        if message.pluralizable:
            for count in (0, 1, 2, 5, 21, 101):
                form = ours.sentences[message.id[0]][ours.form(count)]
                assert form == theirs.ngettext(*message.id, count)
        elif message.context:
            expected = theirs.pgettext(message.context, message.id)
            assert ours.sentences[f"{message.context}\x04{message.id}"] == [expected]
        else:
            assert ours.sentences[message.id] == [theirs.gettext(message.id)]


def test_contexts_plurals_and_thousands_follow_the_language_and_english_returns():
    def said():
        cards = [ngettext("a card", "{count} cards", count) for count in (1, 2)]
        return _("It is empty."), pgettext("a file", "It is empty."), *cards, grouped(1200)

    with Speaking(catalogues.language("de-AT")):
        assert said() == ("Sie ist leer.", "Die Datei ist leer.", "eine Karte", "2 Karten", "1.200")
    assert said() == ("It is empty.", "It is empty.", "a card", "2 cards", "1,200")


def test_every_power_has_words():
    assert list(WORDS) == [power.name for power in POWERS]
