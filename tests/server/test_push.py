"""Turn alerts, from a real server to a stand-in for the push service."""

import asyncio
import re
import time
from types import SimpleNamespace

import pytest
from helpers import DUEL
from pushing import PushService
from serving import PATIENCE, Server, until

from goingup import FormatError
from goingup.device.building.folder import write_site
from goingup.device.building.sources import source_version
from goingup.server.push import sender
from goingup.server.push.settings import KNOWN_SERVICES, read_push
from goingup.server.push.subscriptions import Subscription
from goingup.support.language import Speaking, _
from goingup.words.catalogues import language


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


def pushing_server(folder, service):
    return Server(folder / "data", "--push", "host@example.org", "--push-service", service.url)


@pytest.fixture(scope="module")
def pusher(service, tmp_path_factory):
    with pushing_server(tmp_path_factory.mktemp("push"), service) as running:
        yield running


def ask(server, code, token, subscription, tag="en", on=True):
    wanted = {"token": token, "on": on} | subscription
    return server.http(f"api/tables/{code}/alerts?language={tag}", wanted)


def subscribed(server, code):
    rows = server.sql("SELECT endpoint FROM subscriptions WHERE code = ?", code)
    return sorted(endpoint.rpartition("/")[2] for (endpoint,) in rows)


def bos_turn(server, *subscriptions, **settings):
    code, tokens = server.rig(DUEL, "Ann", "Bo", **settings)
    for each in subscriptions:
        assert ask(server, code, tokens[1], each) == (200, {"on": True})
    server.client(code, tokens[0]).move("6S")
    return code, tokens


def test_alerts_are_off_unless_the_host_turns_them_on(server, service):
    code, token = server.new_table()
    assert server.http("api/alerts") == (200, {"key": None})
    assert ask(server, code, token, service.subscription("off"))[1]["code"] == "no-alerts"


def test_each_device_gets_a_signed_message_in_its_language_with_no_card(pusher, service):
    code, tokens = pusher.rig(DUEL, "Ann", "Bø", clock=7200)
    ask(pusher, code, tokens[1], service.subscription("phone"))
    ask(pusher, code, tokens[1], service.subscription("desk%2b"), "es-MX")
    pusher.client(code, tokens[0]).move("6S")
    desk, phone = sorted((service.next_post() for _each in "ab"), key=lambda post: post["to"])
    assert 0 < phone.pop("exp") - time.time() < 86_400
    assert phone.pop("authorization") == desk["authorization"]
    assert phone == {
        "to": "phone",
        "message": {
            "code": code,
            "language": "en",
            "title": "Your turn, Bø",
            "body": "Elevator, with Ann",
        },
        "ttl": "7200",
        "urgency": "high",
        "aud": service.url,
        "sub": "mailto:host@example.org",
        "key": pusher.http("api/alerts")[1]["key"],
    }
    with Speaking(language("es")):
        spanish = {"language": "es", "title": _("Your turn, {name}", name="Bø")}
    assert spanish.items() <= desk["message"].items()


def test_a_subscription_that_is_gone_is_dropped_and_no_redirect_is_followed(pusher, service):
    answers = {"gone": 410, "unknown": 404, "busy": 429, "broken": 500, "moved": 307}
    subscriptions = [service.subscription(*each) for each in answers.items()]
    service.browsers["elsewhere"] = (*service.browsers["moved"][:2], 201)
    code, _tokens = bos_turn(pusher, *subscriptions)
    assert {service.next_post()["to"] for _each in answers} == answers.keys()
    until(lambda: subscribed(pusher, code) == ["broken", "busy", "moved"])
    bos_turn(pusher, service.subscription("next"))
    assert service.next_post()["to"] == "next"
    (line,) = pusher.log.read_text().splitlines()
    assert f"An alert was not sent: {service.url} answered" in line


def test_a_device_that_says_no_or_has_lost_the_seat_is_told_nothing(pusher, service):
    code, tokens = pusher.rig(DUEL, "Ann", "Bo")
    ask(pusher, code, tokens[1], service.subscription("lost"))
    bo = pusher.client(code, tokens[1])
    token = bo.do("replace-token")["token"]
    bo.do("looking", on=False)
    pusher.client(code, tokens[0]).move("6S")
    ask(pusher, code, token, tired := service.subscription("tired"))
    assert subscribed(pusher, code) == ["tired"]
    ask(pusher, code, tokens[0], tired, on=False)
    assert subscribed(pusher, code) == ["tired"]
    ask(pusher, code, token, {"endpoint": tired["endpoint"]}, on=False)
    assert subscribed(pusher, code) == []
    bos_turn(pusher, service.subscription("next"))
    assert service.next_post()["to"] == "next"


def test_a_removed_players_subscription_goes_with_the_seat(pusher, service):
    code, tokens = pusher.rig(DUEL, "Ann", "Bo")
    for name, token in zip(("ann", "bo"), tokens, strict=True):
        ask(pusher, code, token, service.subscription(name))
    pusher.client(code, tokens[0]).do("remove", player=2)
    assert subscribed(pusher, code) == ["ann"]


def test_only_a_seat_may_ask_with_sound_keys_at_a_listed_service(pusher, service):
    code, token = pusher.new_table()
    good = service.subscription("good")
    with PushService() as unlisted:
        assert ask(pusher, code, token, unlisted.subscription("a"))[1]["code"] == "no-alerts"
    assert ask(pusher, code, "x" * 32, good)[1]["code"] == "wrong-token"
    assert ask(pusher, "ZZZZZZ", token, good)[0] == 404
    for bad in ({"p256dh": ""}, {"p256dh": "B" * 87}, {"auth": ""}, {"auth": "é"}, {"auth": 7}):
        assert ask(pusher, code, token, good | bad)[1]["code"] == "malformed"
    for name in "abcdefg":
        ask(pusher, code, token, service.subscription(name))
    assert subscribed(pusher, code) == list("cdefg")


@pytest.mark.slow
def test_a_service_that_hangs_holds_up_nothing_and_a_restart_forgets_nothing(tmp_path, service):
    with pushing_server(tmp_path, service) as server:
        code, tokens = bos_turn(server, service.subscription("hung", "hang"), clock=3600)
        key = service.next_post()["key"]
        ask(server, code, tokens[0], service.subscription("ann"))
        bos_turn(server, service.subscription("other"))
        assert service.next_post()["to"] == "other"
        server.process.terminate()
        assert server.process.wait(min(PATIENCE, sender.TIMEOUT_SECONDS - 5)) == 0
        server.kill()
        server.sql("UPDATE deadlines SET due = 1")
        server.start()
        post = service.next_post()
        assert (post["to"], post["key"], len(server.moves(code))) == ("ann", key, 2)
        assert server.log.read_text() == ""


def test_a_post_that_hangs_is_given_up(service, monkeypatch):
    async def post():
        client = sender.PushSender(sender.new_key(), "mailto:host@example.org")
        to = Subscription(**service.subscription("hung", "hang"), language="en")
        with pytest.raises(TimeoutError):
            await client.post(to, b"{}", 60)
        await client.close()

    monkeypatch.setattr(sender, "TIMEOUT_SECONDS", 0.5)
    asyncio.run(post())
    assert service.next_post()["to"] == "hung"


def test_each_service_has_one_token_which_is_renewed_well_before_it_expires(service, monkeypatch):
    hour, start = 3600, 1_800_000_000

    async def post(client, to, seconds):
        monkeypatch.setattr(sender, "time", SimpleNamespace(time=lambda: start + seconds))
        await client.post(Subscription(**to.subscription("phone"), language="en"), b"{}", 60)
        posted = to.next_post()
        assert posted["aud"] == to.url
        assert hour < posted["exp"] - (start + seconds) < 24 * hour  # Apple allows a day at most
        return posted["authorization"]

    async def post_for_two_days(other):
        client = sender.PushSender(sender.new_key(), "mailto:host@example.org")
        first = await post(client, service, 0)
        assert await post(client, other, 1) != first
        assert await post(client, service, hour) == first
        for hours in range(2, 48, 3):
            await post(client, service, hours * hour)
        await post(client, service, 0)  # the computer's date was put back
        await client.close()

    with PushService() as other:
        asyncio.run(post_for_two_days(other))


def test_the_alerts_worker_and_its_icon_are_served_beside_a_built_site(tmp_path):
    write_site(tmp_path / "site", source_version(), "0" * 12, {}, {"index.html": "<html>"})
    with Server(tmp_path / "data", "--site", tmp_path / "site") as server:
        worker = server.http("alerts/worker.js")[1].decode()
        status, icon = server.http(re.search(r"icon: `\$\{startPage\}(.*?)`", worker)[1])
        assert status == 200
        assert icon.startswith(b"\x89PNG")


def test_which_addresses_count_as_a_listed_service():
    """Nothing is sent here."""
    allows = read_push("a@example.org", ["*.push.example", "one.example"]).allows
    assert all(map(allows, ["https://a.b.push.example/w/?t=A%2b", "https://one.example:443/a:b"]))
    for endpoint in (
        "http://one.example/a",
        "https://one.example:8443/a",
        "https://one.example.other.example/a",
        "https://one.example@other.example/a",
        "https://other.example/.push.example/a",
        "https://other.example\\.push.example/a",
        "https://notpush.example/a",
        "https://one.example/a\n",
        "",
    ):
        assert not allows(endpoint), endpoint


def test_the_options_are_read_as_people_type_them():
    assert read_push(" ", []) is None
    for typed in ("a@example.org", " MAILTO:a@example.org\r", "<a@example.org>"):
        settings = read_push(typed, [])
        assert (settings.contact, settings.services) == ("mailto:a@example.org", KNOWN_SERVICES)
    listed = read_push("a@example.org", ["HTTPS://One.example:443/, known"]).services
    assert listed == ("https://one.example", *KNOWN_SERVICES)
    for contact, services, cause in (
        ("1", [], "email address"),
        ("", ["one.example"], "needs --push"),
        ("a@example.org", ["http://one.example"], "HTTPS"),
        ("a@example.org", ["*"], "HTTPS"),
    ):
        with pytest.raises(FormatError, match=cause):
            read_push(contact, services)


@pytest.mark.parametrize("domain", ["localhost", "MyPC", "pi.LOCAL", "a.b.invalid", "10.0.0.1"])
def test_a_contact_with_no_public_domain_is_refused_since_apple_would(domain):
    with pytest.raises(FormatError, match=f"public domain.*{domain}.*Apple"):
        read_push(f"you@{domain}", [])


def test_a_public_domain_may_hold_a_reserved_word():
    for address in ("local@test.example.org", "a@163.com", "a@example.xn--p1ai"):
        assert read_push(address, []).contact == f"mailto:{address}"
