"""Sending, seeing, hearing and muting reactions."""

from helpers import DUEL
from playwright.sync_api import expect


def test_a_reaction_shows_for_a_moment_is_announced_and_can_be_muted(visit, server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann, bo = visit(code, tokens[0]), server.client(code, tokens[1])
    ann.page.clock.install()
    shown, announced = ann.page.locator(".reaction"), ann.page.locator(".reaction-announcer")
    ann.tap("Reactions", "Well played!")
    bo.wait(lambda: bo.frames[-1]["type"] == "reaction")
    assert bo.frames[-1] == {"type": "reaction", "player": 1, "reaction": "praise"}
    assert bo.ask("react", reaction="free text")["code"] == "malformed"
    bo.do("react", reaction="groan")
    expect(ann.page.locator('[data-spot="seat-1"] .reaction svg')).to_be_visible()
    expect(announced).to_contain_text("Bo says: Oh no!")
    ann.page.clock.run_for(4000)
    expect(shown).to_have_count(0)

    ann.tap("Reactions")
    ann.page.get_by_role("switch", name="Show reactions").uncheck()
    ann.tap("Close")
    bo.do("react", reaction="laugh")
    bo.do("rename", name="Bob")
    ann.sees("Bob")
    assert (shown.count(), announced.text_content()) == (0, "")

    bo.do("remove", player=2)  # which leaves her alone with a bot
    expect(ann.button("Reactions")).to_have_count(0)
