"""The motion, the sound and the faces of each moment."""

from typing import get_args

import pytest
from helpers import position
from playwright.sync_api import expect
from scenes import SCENES, open_scene, set_scene
from serving import until

from goingup.table.api.protocol import MomentKind
from goingup.table.moments import ROUTINE

# For each sound, and for the busiest move at once: how long it can be heard, its peak, and the
# level of its loudest twentieth of a second through a phone's speaker, which has no bass.
RENDER_SOUNDS = """async () => {
  const { SOUNDS } = await import("./js/widgets/sound/sounds.js");
  const { schedule } = await import("./js/widgets/sound/synthesis.js");
  const RATE = 24000, WINDOW = RATE / 20;
  async function render(names) {
    const context = new OfflineAudioContext(1, 2.5 * RATE, RATE);
    for (const name of names) schedule(context, SOUNDS[name].voices, 0);
    const buffer = await context.startRendering(), samples = buffer.getChannelData(0);
    const phone = new OfflineAudioContext(1, buffer.length, RATE);
    const source = new AudioBufferSourceNode(phone, { buffer });
    const speaker = new BiquadFilterNode(phone, { type: "highpass", frequency: 400 });
    source.connect(speaker).connect(phone.destination);
    source.start();
    const heard = (await phone.startRendering()).getChannelData(0);
    let power = 0;
    for (let at = 0; at < heard.length; at += WINDOW / 2) {
      const sum = heard.subarray(at, at + WINDOW).reduce((sum, each) => sum + each * each, 0);
      power = Math.max(power, sum / WINDOW);
    }
    return {
      seconds: samples.findLastIndex((each) => Math.abs(each) > 0.001) / RATE,
      peak: samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0),
      decibels: 10 * Math.log10(power),
    };
  }
  const found = {};
  for (const name in SOUNDS) found[name] = await render([name]);
  return [found, await render(["big-set", "match", "going-down", "bonus", "win", "your-turn"])];
}"""
# Notes what the page asks of the audio, the vibration motor and the animations, and lets it happen.
LISTEN = """{
  window.asked = { sounds: 0, voices: 0, buzzes: 0, animations: [] };
  const watch = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...given) {
      const result = real.apply(this, given);
      note(this, result, ...given);
      return result;
    };
  };
  watch(AudioContext.prototype, "resume", (audio) => (asked.sounds++, (window.audio = audio)));
  watch(OscillatorNode.prototype, "start", () => asked.voices++);
  watch(Navigator.prototype, "vibrate", () => asked.buzzes++);
  watch(Element.prototype, "animate", (_, { effect }, keyframes) => asked.animations.push({
    ends: effect.getComputedTiming().endTime,
    properties: keyframes.flatMap(Object.keys),
  }));
}"""
DRAWS_NOTHING = "() => !document.getAnimations().length && !document.querySelector('.effects > *')"


def listen_with_the_clock_stopped(page):
    page.clock.install()
    page.reload()
    page.locator(".news p").click()  # a browser allows no sound before a touch
    page.evaluate(f"() => {LISTEN}")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def test_every_sound_is_brief_soft_and_still_audible_on_a_phone(visit):
    sounds, all_at_once = visit().page.evaluate(RENDER_SOUNDS)
    kinds = {*get_args(MomentKind), "going-up", "going-down", "others-win", "your-turn"}
    assert set(sounds) == kinds - {"turn-round"}
    for name, sound in sounds.items():
        longest = 0.3 if name in ROUTINE else 2 if "win" in name else 1.2
        assert 0.15 < sound["seconds"] <= longest, name
        assert sound["peak"] < 0.4, name
        assert (-42 if name in ROUTINE else -34) < sound["decibels"] < -18, name
    by_loudness = sorted(set(sounds) - {"your-turn"}, key=lambda name: sounds[name]["decibels"])
    assert set(by_loudness[: len(ROUTINE)]) == ROUTINE
    assert len({sound["peak"] for sound in sounds.values()}) == len(sounds)
    assert all_at_once["peak"] < 1


def test_a_bot_responds_to_getting_stuck_with_no_motion_if_that_is_reduced(visit, server):
    code, token, move = set_scene(server, "stuck")
    ann = visit(code, token, size=(320, 568), locale="de")
    listen_with_the_clock_stopped(ann.page)
    face = ann.page.locator('[data-spot="seat-2"] .portrait')
    calm = face.inner_html()
    ann.moving(move)
    ann.sees("Noch mehr Gepäck!")
    assert face.inner_html() != calm
    ann.page.clock.run_for(100)
    bubble, target = (ann.page.locator(part).bounding_box() for part in (".speech", ".target"))
    assert 0 < bubble["y"] < bubble["y"] + bubble["height"] < target["y"]
    assert ann.page.evaluate(DRAWS_NOTHING)
    assert ann.page.evaluate("asked.animations") == []
    ann.page.clock.run_for(3000)
    expect(ann.page.locator(".speech")).to_have_count(0)
    assert face.inner_html() == calm


def test_a_burst_makes_one_sound_idle_audio_rests_and_one_tap_mutes_all(visit, server):
    hands = "AS 8S 10S QS 4C 5C|2D 9H JH KH 4D 5D"
    code, tokens = server.rig(position("elevator", hands, "5H"), "Ann", "Bo")
    ann, players = visit(code, tokens[0]), [server.client(code, token) for token in tokens]
    page = ann.page
    listen_with_the_clock_stopped(page)

    def counts_after(seat, *moves):
        for turn, move in enumerate(moves, seat):
            ann.moving(lambda: players[turn % 2].sync().move(move))  # noqa: B023
        return page.evaluate("[asked.sounds, asked.buzzes]")

    assert counts_after(0, "AS") == [1, 1]
    until(lambda: page.evaluate("asked.voices"))
    # No time passes, as for a phone that wakes to a queue of frames. Only Ann's turn is chimed.
    assert counts_after(1, "2D", "8S") == [2, 1]
    page.clock.run_for(6000)
    until(lambda: page.evaluate("audio.state") == "suspended")
    assert counts_after(1, "9H") == [4, 1]
    until(lambda: page.evaluate("audio.state") == "running")

    ann.tap("Turn the sound off")
    page.clock.run_for(1000)
    assert counts_after(0, "10S", "JH") == [4, 1]
    until(lambda: page.evaluate("audio.state") == "closed")


@pytest.mark.slow
def test_each_moment_moves_in_time_by_transforms_alone_and_then_the_table_is_still(visit, server):
    assert set(SCENES) == set(get_args(MomentKind))
    ann = visit(size=(320, 568), reduced_motion="no-preference")
    page = ann.page
    page.evaluate(f"() => {LISTEN}")
    seen = set()
    for name in SCENES:
        move = open_scene(page, server, name)
        page.evaluate("asked.animations = []")
        move()
        page.wait_for_function("() => asked.animations.length")
        animations = page.evaluate("asked.animations")
        ends = max(each["ends"] for each in animations)
        assert ends <= (300 if name in ROUTINE else 1250), name
        properties = {name for each in animations for name in each["properties"]}
        assert properties <= {"transform", "opacity", "offset", "easing"}, name
        seen.add(str(animations))
        expect(page.locator(".effects")).to_have_css("pointer-events", "none")
        page.evaluate(
            "document.getAnimations().forEach((each) => each.finish())"
        )  # none is endless
        page.wait_for_function(DRAWS_NOTHING)
    assert len(seen) >= len(SCENES) - 1  # a gift travels as a drawn card does
