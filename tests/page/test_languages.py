"""Each visitor's own language, long sentences on a small phone, and a browser's translator."""

import re

import pytest
from helpers import position
from playwright.sync_api import expect
from touring import tour

# Each text and label on the page, shown or not. The globe's list names each language in itself.
TEXTS = """() => {
  const found = [document.title];
  const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const blocks = new Set();
  while (walk.nextNode()) {
    const holder = walk.currentNode.parentElement;
    if (!holder.closest(".language option, noscript, code, .calendar small"))
      blocks.add(holder.closest(".sentence, .log li") ?? walk.currentNode);
  }
  for (const block of blocks) found.push(block.textContent);
  for (const name of ["aria-label", "title", "alt", "placeholder"])
    for (const each of document.querySelectorAll(`[${name}]`)) found.push(each.getAttribute(name));
  return found;
}"""
# Text that leaves the screen or its button, or is cut by a box that does not scroll that way.
CLIPPED = """() => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walk = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  while (walk.nextNode()) {
    const node = walk.currentNode, range = new Range();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // Names are meant to be cut short, as is a list of them, and the art has letters of its own.
    if (!/\\p{L}/u.test(node.data) || !text.width) continue;
    if (node.parentElement.closest(".visually-hidden, .name, .card, svg, code")) continue;
    if (node.parentElement.closest(".history small")) continue;
    if (!node.parentElement.checkVisibility()) continue;
    let cut = text.left < 0 || text.right > innerWidth, scrolls = false;
    for (let box = node.parentElement; box !== root.parentElement; box = box.parentElement) {
      const {left, right, top, bottom} = box.getBoundingClientRect();
      const {overflowX, overflowY} = getComputedStyle(box);
      const button = box.matches(".button, .row-button");
      if (overflowX !== "visible" || button) cut ||= text.left < left - 1 || text.right > right + 1;
      scrolls ||= overflowY === "auto";
      if (!scrolls && (overflowY !== "visible" || button))
        cut ||= text.top < top - 3 || text.bottom > bottom + 3;
    }
    if (cut) found.push(node.data);
  }
  for (const select of root.querySelectorAll("select:not(.language *)")) {
    const width = select.offsetWidth, style = select.style.cssText;
    select.style.cssText = "flex: none; width: max-content; max-width: none";
    if (select.offsetWidth > width + 1) found.push(select.selectedOptions[0].text);
    select.style.cssText = style;
  }
  return found;
}"""
# Things that lie on one another, though both must be seen.
COVERED = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility() && getComputedStyle(each).clipPath === "none")
    .map((each) => [each, each.getBoundingClientRect()]);
  const pairs = [
    [".seat .note", ".seat :is(.count, .held, .last, .name)"],
    ["[role=alert]:has(a)", "header > :not([role=alert]), main"],
    [".game main > * > .banner", "header, .seats, .stage, .news, .turn-area"],
  ];
  return pairs.flatMap(([above, below]) => boxes(above).flatMap(([top, a]) => boxes(below)
    .filter(([, b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2)
    .map(([under]) => `${top.textContent} on ${under.className}`)));
}"""
PHONES = [(568, 320), (667, 375), (844, 390), (360, 640), (320, 568)]
NOT_WORDS = re.compile(
    r"Going Up|Elevator Buttons|Eleventh Floor|Elevator|Ann|Bo\b|Cy|Bellhop|Manager|http\S+"
    r"|\b[A-Z]{3} ?[A-Z]{3}\b|\b[JQKA]\b|[A-Z][a-z]{2} \d+, \d{4}, [\d:]+\s[AP]M"
    r"|[A-Z][a-z]+ (\d+, )?\d{4}"
)
# As Chrome does it: each text node gives way to two nested fonts, and so does any that comes later.
TRANSLATOR = """() => {
  const translate = () => {
    const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
    while (walk.nextNode()) nodes.push(walk.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest("font, option")) continue;
      const [outer, inner] = [0, 1].map(() => document.createElement("font"));
      outer.appendChild(inner).textContent = node.data;
      node.replaceWith(outer);
    }
  };
  new MutationObserver(translate).observe(document.body, {childList: true, subtree: true});
  translate();
}"""


def resize(page, width, height):
    """Returns once the scripts that fit the cards and the stage have had their frame."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def untranslated(text):
    """What is left outside the pseudo-language's brackets, apart from names, codes and dates."""
    while (outer := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
        text = outer
    return re.search(r"[^\W\d_]", NOT_WORDS.sub("", text))


@pytest.mark.slow
def test_the_pseudo_language_shows_nothing_untranslated_or_clipped(visit, server):
    def stretched():
        me = visit(size=(320, 568), locale="en-US")
        me.page.evaluate("""localStorage["goingup.language"] = '"en-XA"'""")
        me.page.reload()
        return me

    faults = []
    for screen, page in tour(server, stretched):
        texts = page.evaluate(TEXTS)
        assert any("⟦" in text for text in texts), screen
        faults += [(screen, "untranslated", text) for text in texts if untranslated(text)]
        for width, height in PHONES:
            resize(page, width, height)
            faults += [(screen, width, "clipped", text) for text in page.evaluate(CLIPPED)]
            faults += [(screen, width, "covered", text) for text in set(page.evaluate(COVERED))]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.slow
def test_three_people_read_three_languages_and_one_changes_in_mid_game(visit, server):
    start = position("elevator", "6S 2C|AH 3H|KS 4D 4C", "5H", stock="9C 9D")
    code, tokens = server.rig(start, "Ann", "Bo", "Cy")
    ann, bo, cy = (
        visit(code, token, locale=locale)
        for token, locale in zip(tokens, ("en-GB", "es-MX", "de-CH"), strict=True)
    )
    ann.play("6S")
    ann.sees("You played 6♠")
    cy.sees("Ann spielt 6♠")
    bo.sees("Juega una carta roja mayor que 6.")
    expect(bo.button("As de corazones")).to_be_visible()
    bo.choose("3H")
    bo.sees("tu carta debe ser mayor que 6, y un 3 no lo es.")
    bo.play("AH", verb="Jugar")
    cy.sees("Spiel eine schwarze Karte unter Ass.")

    cy.tap("Dieser Tisch")
    cy.page.get_by_label("Sprache").select_option("es")
    cy.sees("Juega una carta negra menor que As.")
    expect(cy.page.locator("html")).to_have_attribute("lang", "es")
    cy.tap("Historial")
    expect(cy.page.locator("dialog[open] .log")).to_contain_text("Ann juega 6♠")
    cy.tap("Cerrar")
    cy.page.reload()
    cy.play("4C", verb="Jugar")
    ann.sees("Cy played 4♣")
    bo.sees("Cy juega 4♣")


def test_the_page_keeps_up_under_a_browsers_translator(visit, server):
    start = position("eleventh-floor", "R4 R7 S2 S9 P6|P1 P10 R1 R6 S5")
    code, tokens = server.rig(start, "Ann", "Bo")
    ann, bo = visit(code, tokens[0]), server.client(code, tokens[1])
    ann.sees("You lead")
    for kept_as_it_is in (".seat .name", ".hand .face"):
        expect(ann.page.locator(kept_as_it_is).first).to_have_attribute("translate", "no")
    ann.page.evaluate(TRANSLATOR)

    def shows(direction, counts, advice):
        # Through the fonts, so that all of it is known to have been replaced.
        expect(ann.page.locator(".direction font font")).to_have_text(direction)
        expect(ann.page.locator(".seat .count font font")).to_have_text(counts)
        expect(ann.page.locator(".advice font font")).to_have_text(advice)

    shows("Going down", ["5", "5"], "You lead: play any cards of one suit.")
    ann.play("R4", "R7")
    shows("Going down", ["3", "5"], "Waiting for Bo.")
    bo.ask("ping")
    bo.move("play P1 P10")
    shows("Going up", ["3", "3"], "Play Scissors adding up to 11 or more.")
    ann.play("S2", "S9")
    shows("Going down", ["1", "3"], "Waiting for Bo.")
    bo.ask("ping")
    bo.move("play R6")
    shows("Going down", ["1", "2"], "Play Papers adding up to 6 or less.")
    ann.play("P6")
    expect(ann.page.locator(".result h2 font font")).to_have_text("You win!")
