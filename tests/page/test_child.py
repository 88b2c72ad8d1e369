"""A child who cannot read plays from one tap, and an adult sees how the sums went."""

import json

import pytest
from helpers import position
from playwright.sync_api import expect

# Stands in for the browser's voices, of which a test machine has none.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const synthesis = Object.assign(new EventTarget(), {
    voices: [{ lang: "en-GB", localService: false }, { lang: "de-DE", localService: true }],
    getVoices: () => synthesis.voices,
    cancel() {},
    speak: ({ text, voice }) => spoken.push([text, voice.lang]),
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
"""
ADD_A_LOCAL_VOICE = """() => {
  speechSynthesis.voices = [...speechSynthesis.voices, { lang: "en_US", localService: true }];
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


def test_a_link_opens_the_lesson_then_its_size_and_only_a_local_voice_reads(visit):
    me = visit("parents")
    page = me.page
    page.add_init_script(VOICES)
    page.reload()
    page.get_by_role("radio", name="Sums to 15").check()
    expect(page.get_by_label("Link for a child")).to_have_value(
        page.url.replace("#parents", "#child/15")
    )
    page.evaluate("location.hash = 'play'")
    page.get_by_role("link", name="For a young child Sums to 15").click()
    me.sees("Tap these two")
    expect(me.button("Read aloud")).to_have_count(0)
    assert page.evaluate("spoken") == []

    page.evaluate(ADD_A_LOCAL_VOICE)
    expect(me.button("Read aloud")).to_be_visible()
    me.choose("R3", "R4")
    me.tap("Play")
    page.wait_for_function("() => spoken.at(-1)?.join() === 'What is 4 plus 3?,en_US'")
    me.tap("7")
    expect(page.get_by_role("img", name="Stars: 1")).to_be_visible()

    with page.expect_request(lambda request: "api/tables" in request.url) as asked:
        page.evaluate("location.hash = 'child/15'")
    assert asked.value.post_data_json["settings"]["options"] == {"top_rank": 5}
    expect(page.locator(".game.child:not(.lesson) .hand .dots").first).to_be_visible()


@pytest.mark.slow
def test_a_missed_sum_is_kept_for_an_adult_and_the_mode_holds(visit, server, tmp_path):
    start = position("elevator-buttons", "R3|P1 P2", "S4", options={"top_rank": 4})
    me = visit(*server.childs_table(start), size=(320, 568))
    page = me.page

    def win(*answers):
        expect(page.locator(".child-prompt")).to_have_text("4Rock: 4 or less.")
        me.choose("R3")
        me.tap("Play")
        for answer in answers[:-1]:
            me.tap(answer)
            me.sees("Not quite")
        me.tap(answers[-1])

    win("6", "7")
    me.sees("0 of 1 sum right")
    me.tap("Same deal again")
    win("7")
    me.sees("1 of 1 sum right")
    page.get_by_role("link", name="Replay and review").click()
    page.locator(".play-on").click()
    page.locator("dialog .button.primary").click()
    win("7")

    page.get_by_role("link", name="My progress").click()
    expect(page.get_by_role("row", name="4 + 3 = 7 6")).to_be_visible()
    me.sees("2 of 3")
    with page.expect_download() as download:
        me.tap("Export games")
    exported = json.loads(download.value.path().read_text())
    assert exported["progress"]["results"] == {}
    assert len(exported["progress"]["sums"]) == 3

    # Another browser takes that file, with enough right answers added for the next size.
    answers = [{"turn": turn, "ranks": [2, 1], "said": 3} for turn in range(17)]
    exported["progress"]["sums"]["ABCDEF/1"] = {"topRank": 4, "when": 1, "answers": answers}
    (tmp_path / "games.json").write_text(json.dumps(exported))
    other = visit("progress")
    other.page.locator(".progress input[type=file]").set_input_files(tmp_path / "games.json")
    other.sees("19 of the last 20 were right. Try the next size.")
    expect(other.page.get_by_role("link", name="Sums to 15")).to_have_attribute("href", "#child/15")
