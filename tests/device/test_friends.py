"""A table on a phone, with guests who reach it through Mosquitto on loopback."""

import gzip
import json
import random
import re
from contextlib import ExitStack

import pytest
from bad_messages import check_commands
from browsing import Visit
from device import test_both_homes
from playwright.sync_api import expect
from relaying import AUTOPLAY, MOSQUITTO, Broker, Listener, host_with_relays, join, open_table
from selenium.webdriver.common.keys import Keys
from serving import PATIENCE, until
from sites import MODULE, Device
from webkit import webkit

pytestmark = [pytest.mark.site, pytest.mark.skipif(not MOSQUITTO, reason="These need Mosquitto.")]
WAITING = "the table is on their phone"
KNOCK, WELCOME, MESSAGE = 1, 2, 3
# Somebody with the link, but without the host's private key, tries each part of a session.
IMPOSTOR = """async ([{answerKnock, makeKnock, Session, tableKeys}, code]) => {
  const invitation = JSON.parse(localStorage["goingup.invitations"])[code];
  const real = await tableKeys(invitation);
  const curve = {name: "ECDH", namedCurve: "P-256"};
  const own = await crypto.subtle.generateKey(curve, true, ["deriveBits"]);
  const victim = await makeKnock(real);
  const answer = await answerKnock(real, victim.knock);
  const fellow = await makeKnock(real);
  const toFellow = await answerKnock(real, fellow.knock);
  const renamed = Uint8Array.of(...answer.welcome.slice(0, 10), ...toFellow.welcome.slice(10));

  async function reads(sendersKeys, readersKeys) {
    const read = [];
    const onMessage = (message) => read.push(...message);
    const reader = new Session(victim.knock, readersKeys, {onMessage});
    const publish = (packet) => reader.receive(packet);
    const sender = new Session(victim.knock, sendersKeys, {publish});
    sender.send(["secret"]);
    await sender.sending;
    await reader.receiving;
    return read;
  }
  const victimsKeys = await victim.readWelcome(answer.welcome);
  const fellowsKeys = await fellow.readWelcome(toFellow.welcome);
  const stranger = await makeKnock({...real, psk: {...real.psk, key: new Uint8Array(32)}});
  return {
    "the guest reads the host": await reads(answer.keys, victimsKeys),
    "a fellow reads the host": await reads(answer.keys, fellowsKeys),
    "a fellow passes for the guest": await reads(fellowsKeys, answer.keys),
    "a fellow passes for the host": await reads(toFellow.keys, victimsKeys),
    "a message is sent back": await reads(victimsKeys, victimsKeys),
    "a fellow answers": await answerKnock({...real, privateKey: own.privateKey}, victim.knock),
    "a fellow's welcome is passed on": await victim.readWelcome(renamed),
    "a stranger knocks": await answerKnock(real, stranger.knock),
  };
}"""

# Returns the lengths of log at which a name that guesses a hand right makes a packet smaller.
GUESSER = """async ({Session}) => {
  const send = await crypto.subtle.generateKey({name: "AES-GCM", length: 128}, false, ["encrypt"]);
  const hand = "R3 P10 S7 R12 P1 S9";
  async function size(name, log) {
    let length;
    const publish = (packet) => (length = packet.length);
    const session = new Session(new Uint8Array(10), {send, isHost: true}, {publish});
    session.send(["text", JSON.stringify({name, hand, log})]);
    await session.sending;
    return length;
  }
  const telling = [];
  for (let log = []; log.length < 330; ) {
    log.push(`Annabel plays ${(log.length ** 3) % 9973}.`);
    if ((await size(hand, log)) !== (await size("S4 R11 P6 S13 R8 P2", log))) {
      telling.push(log.length);
    }
  }
  return telling;
}"""


def stopping(stack, running):
    stack.callback(running.stop)
    return running


def code_in(link):
    return re.search("#join/([A-Z]{6})/", link)[1]


def token_of(me, link):
    return json.loads(me.page.evaluate("localStorage['goingup.tokens']"))[code_in(link)]


def autoplay(turns):
    return f"window.turns = {turns}; {AUTOPLAY}"


def test_three_browsers_finish_a_game_whatever_happens_and_a_listener_learns_nothing(
    visit, site, tmp_path
):
    with ExitStack() as stack:
        brokers = [stopping(stack, Broker(tmp_path)) for _ in range(2)]
        listeners = [stopping(stack, Listener(broker)) for broker in brokers]
        urls = [broker.url for broker in brokers]
        host = stopping(stack, host_with_relays(site, tmp_path / "site", *urls))
        ann = visit(host.url)
        ann.sees("Ready to play offline")
        assert [each.heard for each in listeners] == [[], []]
        link = open_table(ann, "Annabel")
        setup = Device(ann.page).client(code_in(link), token_of(ann, link))
        setup.do("settings", options={"turn_limit": 24})
        setup.close()

        host.asked.clear()
        bo = join(visit(link), "Bodobert")
        asked = list(host.asked)
        cy = stack.enter_context(webkit(tmp_path))
        cy.get(link)
        until(lambda: cy.find_elements("id", "name"))
        cy.find_element("id", "name").send_keys("Cyprianus", Keys.ENTER)
        ann.sees("Cyprianus")
        ann.tap("Deal the cards")
        bo.page.locator(".hand button").first.wait_for()
        names = {path.removeprefix("/cards/up/") or "index.html" for path in asked}
        assert sum(len(gzip.compress((host.folder / n).read_bytes())) for n in names) < 500_000

        for me in (ann, bo):
            me.page.evaluate(f"() => {{{autoplay(1)}}}")
        cy.execute_script(autoplay("Infinity"))
        until(lambda: [me.page.evaluate("turns") for me in (ann, bo)] == [0, 0])
        hand = bo.hand()

        # Bo's phone sleeps, the busier broker dies, and Ann's page is closed and opened again.
        sleep = bo.page.context.new_cdp_session(bo.page)
        sleep.send("Debugger.enable")
        sleep.send("Debugger.pause")
        max(zip(listeners, brokers, strict=True), key=lambda pair: len(pair[0].heard))[1].stop()
        ann.page.goto("about:blank")
        until(lambda: WAITING in cy.find_element("tag name", "body").text)
        ann.page.goto(link)
        ann.page.evaluate(f"() => {{{autoplay('Infinity')}}}")
        sleep.send("Debugger.disable")
        bo.page.evaluate("turns = Infinity")
        for me in (ann, bo):
            me.page.locator(".result").wait_for(timeout=3 * PATIENCE * 1000)
        until(lambda: cy.find_elements("css selector", ".result"))
        shown = cy.find_element("css selector", "main[data-version]").get_attribute("data-version")
        assert ann.version() == bo.version() == shown

        # The host is on the replay, and reloads it, and the table goes on.
        ann.page.get_by_role("link", name="Replay and review").click()
        ann.page.wait_for_url("**#replay/**")
        ann.page.reload()
        bo.page.evaluate("turns = 0")
        bo.tap("Rematch")
        ann.sees("A game is on at your table")
        bo.page.locator(".hand button").first.wait_for()

        secrets = ["Annabel", "Bodobert", "Cyprianus", code_in(link), link[-30:-10], '"type"']
        secrets += [token_of(me, link) for me in (ann, bo)]
        secrets += [f'"{card}"' for card in hand]
        heard = [each for listener in listeners for each in listener.heard]
        everything = b"".join(topic.encode() + packet for topic, packet in heard)
        assert [each for each in secrets if each.encode() in everything] == []
        sizes = {len(packet) - 30 for _, packet in heard if packet[0] == MESSAGE}
        assert {320, 896} <= sizes <= {16, 320, 896, 1536, 4096, 16384}

        # The host has gone for good, and the finished game is still Bo's.
        ann.page.close()
        host.asked.clear()
        bo.page.goto(host.url)
        expect(bo.tile("Unfinished games")).to_contain_text("Annabel")
        bo.button("Download, to play offline").wait_for()
        assert not [path for path in asked + host.asked if "/worker/" in path]
        # Asked of Bo's browser, since Ann's may fetch her service worker at any time.
        assert bo.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        bo.tile("Earlier games").get_by_role("link").first.click()
        bo.page.locator(".chart circle").first.wait_for(state="attached")
    for me in (ann, bo):
        me.errors[:] = [each for each in me.errors if "WebSocket" not in each]


class Friends:
    """A host and a guest on different brokers, with `meddle` carrying the packets between them.

    It has the methods of a `Server`, as the guest reaches the host's tables.
    """

    def __init__(self, stack, browser, site, folder):
        self.meddle = lambda packet: [packet]
        near, far = (stopping(stack, Broker(folder)) for _ in range(2))
        self.at_host = stopping(stack, Listener(near, lambda *told: self.carry("at_guest", *told)))
        self.at_guest = stopping(stack, Listener(far, lambda *told: self.carry("at_host", *told)))
        self.hosts_site = stopping(stack, host_with_relays(site, folder / "near", near.url))
        self.guests_site = stopping(stack, host_with_relays(site, folder / "far", far.url))
        self.ann = Visit(browser, self.hosts_site.url, "")
        self.bo = Visit(browser, self.guests_site.url, "join")
        for me in (self.ann, self.bo):
            stack.callback(me.page.context.close)

    def carry(self, to, topic, packet):
        for each in self.meddle(packet):
            getattr(self, to).publish(topic, each)

    def open_table(self):
        """Return a new table's link, as it would be on the guest's copy of the site."""
        self.ann.page.goto(self.hosts_site.url + "#")
        return open_table(self.ann).replace(self.hosts_site.url, self.guests_site.url)

    def new_table(self):
        link = self.open_table()
        self.bo.page.goto(link)
        self.bo.sees("Your name")
        return code_in(link), token_of(self.ann, link)

    def _relayed(self):
        return Device(self.bo.page, "net/relay/backend.js", "relayed")

    def client(self, code, token=None):
        return self._relayed().client(code, token)

    def http(self, path):
        return self._relayed().http(path)


@pytest.fixture(scope="module")
def friends(browser, site, tmp_path_factory):
    with ExitStack() as stack:
        made = Friends(stack, browser, site, tmp_path_factory.mktemp("friends"))
        yield made
        assert made.ann.errors + made.bo.errors == []


def test_hands_stay_secret_and_bad_messages_are_refused_as_at_a_server(friends):
    test_both_homes.test_a_move_is_told_to_all_and_each_sees_only_their_own_hand(friends)
    test_both_homes.test_no_hand_shows_behind_a_curtain_to_a_second_tab_or_in_an_early_record(
        friends
    )
    check_commands(friends)


def test_the_link_opens_nobody_elses_session(friends):
    code, page = code_in(friends.open_table()), friends.ann.page
    found = page.evaluate(IMPOSTOR, [page.evaluate_handle(MODULE, "net/relay/session.js"), code])
    assert found.pop("the guest reads the host") == ["secret"]
    assert [attempt for attempt, gained in found.items() if gained] == []


def test_a_name_that_guesses_a_hand_does_not_change_a_packets_size(friends):
    page = friends.bo.page
    assert page.evaluate(GUESSER, page.evaluate_handle(MODULE, "net/relay/session.js")) == []


def test_meddling_and_floods_change_nothing_but_a_reconnection(friends):
    ann, bo, rng = friends.ann, friends.bo, random.Random(1)
    bo.page.goto(friends.open_table())
    friends.at_guest.heard.clear()
    bo.page.reload()
    join(bo, "Bo")

    def rename(name):
        bo.tap("Change my name")
        bo.page.get_by_label("Your name").fill(name)
        bo.tap("Save")
        expect(bo.page.locator("dialog[open]")).to_have_count(0)
        for me in (ann, bo):
            expect(me.page.locator(".players li")).to_contain_text(["Annabel", name])

    def sessions():
        return {packet[:10] for _, packet in friends.at_guest.heard if packet[0] == KNOCK}

    def altered(packet):
        at = rng.randrange(10, len(packet))
        return packet[:at] + bytes([packet[at] ^ 1]) + packet[at + 1 :]

    def once(sizes, change):
        """Meddle with each session's next message of such a size, since only one of the sessions
        is the table's. What is held is passed on after the next."""
        waiting, held = {knock[1:] for knock in sessions()}, {}

        def meddle(packet):
            session = packet[1:10]
            if session in waiting and len(packet) - 30 in sizes:
                waiting.remove(session)
                return change(packet, held.setdefault(session, []))
            return [packet, *held.pop(session, [])]

        friends.meddle = meddle

    rename("First")
    recorded = list(friends.at_guest.heard)
    friends.meddle = lambda packet: [altered(packet), packet[:12], packet, packet]
    rename("Repeated")
    commands, frames = [320], [896, 1536, 4096]
    for name, sizes, change in [
        ("Altered", commands, lambda packet, held: [altered(packet)]),
        ("Dropped", frames, lambda packet, held: []),
        ("Reordered", frames, lambda packet, held: held.append(packet) or []),
    ]:
        before = sessions()
        once(sizes, change)
        rename(name)
        assert sessions() > before, name

    # The first session has ended. All of it is played again, and then comes junk of every shape.
    topic, version = recorded[-1][0], len(friends.at_host.heard)
    knocks = [packet for _, packet in recorded if packet[0] == KNOCK]
    for packet in knocks * 100:
        friends.at_host.publish(topic, packet)

    def welcomes():
        heard = [packet for _, packet in friends.at_host.heard[version:]]
        return [each for each in heard if each[:10] == bytes([WELCOME]) + knocks[-1][1:10]]

    until(welcomes)
    for _, packet in recorded:
        friends.at_host.publish(topic, packet)
    live = friends.at_guest.heard[-1][1]
    for _ in range(500):
        for junk in (b"", rng.randbytes(40), altered(knocks[0]), live[:10] + rng.randbytes(300)):
            friends.at_host.publish(topic, junk)
    ann.tap("Deal the cards")
    ann.page.evaluate(f"() => {{{autoplay(2)}}}")
    bo.page.evaluate(f"() => {{{autoplay(2)}}}")
    until(lambda: [me.page.evaluate("turns") for me in (ann, bo)] == [0, 0])
    expect(ann.page.locator("main")).to_contain_text("Reordered")
    assert len(welcomes()) < 20  # or anybody could make the host flood its broker


def test_private_links_a_television_and_links_that_lead_nowhere(friends, visit):
    ann, bo, link = friends.ann, friends.bo, friends.open_table()
    bo.page.goto(link)
    join(bo, "Bo").tap("Play on another device")
    other = visit(bo.page.get_by_role("textbox", name="Your private link").input_value())
    other.button("Change my name").wait_for()
    assert other.page.url == link
    expect(other.page.locator(".players li")).to_contain_text(["Annabel", "you"])

    with ann.page.context.new_page() as television:
        television.goto(f"{friends.hosts_site.url}#watch/{code_in(link)}")
        expect(television.get_by_role("img", name="QR code")).to_be_visible()
        ann.tap("Easy")
        expect(television.locator(".players li")).to_have_count(3)

    flipped = link[:-20] + ("B" if link[-20] == "A" else "A") + link[-19:]
    # A fellow guest would like Bo's token, and sends a link with the same code and other keys.
    forged = ann.page.evaluate(
        """async ([{hashOfTable, openToGuests}, code]) => {
          const before = localStorage["goingup.invitations"];
          await openToGuests(code, "Annabel");
          const hash = hashOfTable(code);
          localStorage["goingup.invitations"] = before;
          return hash;
        }""",
        [ann.page.evaluate_handle(MODULE, "support/invitations.js"), code_in(link)],
    )
    for address, sentence in [
        (link[:-1], "cut short"),
        (flipped, "has a mistake"),
        (link[: link.index("#") + 9], "cut short"),
        (friends.guests_site.url + forged, "already has another table"),
        (link + ").", "Change my name"),
    ]:
        other.page.goto(address)
        other.sees(sentence)

    ann.page.goto(friends.hosts_site.url + "#")
    tables = ann.tile("Tables between games")
    tables.get_by_role("button", name="Delete").first.click()
    ann.tap("Delete")
    other.sees("has been deleted")
    ann.page.reload()
    friends.open_table()
    bo.page.reload()
    bo.sees("has been deleted")


def test_with_no_broker_both_sides_are_told_and_go_on_when_one_answers(visit, site, tmp_path):
    with ExitStack() as stack:
        broker = stopping(stack, Broker(tmp_path))
        host = stopping(stack, host_with_relays(site, tmp_path / "site", broker.url))
        broker.stop()
        ann = visit(host.url)
        bo = visit(open_table(ann))
        ann.tap("Play round this device")
        expect(ann.page.get_by_label("Add a person who shares")).to_be_focused()
        for me in (ann, bo):
            me.sees("No relay answers")
        broker.start()
        join(bo, "Bo")
    for me in (ann, bo):
        me.errors[:] = [each for each in me.errors if "WebSocket" not in each]
