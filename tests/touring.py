"""A walk through the page's screens that needs no word of its language."""

import json
from itertools import islice

from helpers import DEADLOCK, SAMPLES, deadlock_moves, position
from playwright.sync_api import expect

NAMES = ("Ann", "Bo", "Cy")


def tour(server, visit):
    """Yields the name of each screen, and the page while it shows that screen."""
    me = visit()
    page = me.page

    def at(name, sign):
        expect(page.locator(sign).first).to_be_visible()
        return name, page

    def dialog(name, control, sign="*"):
        control.click()
        yield at(name, f"dialog[open] {sign}")
        page.keyboard.press("Escape")

    def go(place):
        page.evaluate("place => location.hash = place", place)

    def sit(start, **settings):
        code, tokens = server.rig(start, *NAMES, **settings)
        go(f"seat/{code}/{tokens[0]}")
        page.locator(f'.hand [data-card="{start["hands"][0][0]}"]').wait_for()
        return code, tokens

    yield at("a newcomer's start", ".floor-card")
    yield from dialog("friends", page.locator(".other-ways button"))
    go("hotel")
    yield at("the hotel", ".storeys")
    cleared = {floor: {"when": 0, "unhelped": floor > 1} for floor in range(1, 12)}
    page.evaluate("text => localStorage['goingup.floors'] = text", json.dumps(cleared))
    go("hotel/roof")
    yield at("the roof", ".gathering")
    go("play")
    yield at("free play", ".game-tile")
    links = page.locator(".game-tile .links button")
    yield from dialog("Elevator's rules", page.locator(".game-tile").first.locator(".link").last)
    yield from dialog("against bots", links.first)
    go("")
    page.locator(".start input[type=file]").first.set_input_files(SAMPLES / "rules-1.toml")
    page.locator("text=JSON").wait_for()
    me.errors.clear()  # the browser logs the refusal's status
    yield at("not a record", "main")

    code, token = server.new_table("eleventh-floor", options={"barter": True, "party": True})
    go(code)
    yield at("join", "main form input")
    go(f"seat/{code}/{token}")
    page.locator(".add-bot").wait_for()
    server.client(code).do("join", name="Bo")
    page.locator(".name", has_text="Bo").wait_for()
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    yield at("lobby", ".setting")
    own_seat = page.locator(".panel", has=page.locator(".add-bot"))
    yield from dialog("renaming", own_seat.locator(".link").first)
    yield from dialog("private link", own_seat.locator(".link").last, "svg")
    yield from dialog("removing", own_seat.locator(".icon-button").last)
    server.client(code).do("ask-for-seat", player=1)
    yield from dialog("a request", page.locator(".banner button").first, ".request")

    go("learn/eleventh-floor")
    yield at("lesson", ".tip")

    sit(position("elevator", "JS 4C|2S|3S", "5H", last_player=1, owed=1))
    yield at("giving", ".actions .primary")

    sit(position("elevator", "JS JH 8D 4C JK|2S|3S", "JK", stock="5C"))
    me.choose("JS", "JH")
    yield at("Elevator", ".actions .second")

    options = {"barter": True}
    start = position("eleventh-floor", "R4 R7 P2 S5|P1 P9|S1 S2", "P3 S9", options=options)
    code, tokens = sit(start | {"direction_cards": [4, 1, 0]}, clock=180)
    me.choose("R4", "R7")
    yield at("Eleventh Floor", ".feedback.problem")
    tools = page.locator(".actions .tool")
    yield from dialog("powers", tools.first)
    yield from dialog("offer", tools.last)
    yield from dialog("hint", page.locator(".prompt .tool"), ".row-button")
    yield from dialog("pile", page.locator("button.card-pile").last)
    yield from dialog("house rules", page.locator(".house-rules-button"))
    yield from dialog("menu", page.locator("header .icon-button:visible").last)
    asker = server.client(code)
    asker.do("ask-for-seat", player=1)
    yield from dialog("a request over a dialog", tools.first, ".banner")
    asker.do("ask-for-seat", player=None)
    me.moving(page.locator(".actions .pass").click)
    server.client(code, tokens[1]).move("offer 0 P1 D for R? ?5")
    yield at("answering", ".answering")
    yield from dialog("log", page.locator(".narrow-only button"))

    start = position("eleventh-floor", "|P1 P9|S1 S2", "R3", options={"party": True})
    code, tokens = server.rig(start | {"finished": [0], "direction_cards": [2, 0, 0]}, *NAMES)
    go(f"look/{code}")
    yield at("watching", ".waiting-area")
    go(f"seat/{code}/{tokens[0]}")
    yield from dialog("donating", page.locator(".actions .primary"))
    go(f"seat/{code}/{tokens[1]}")
    page.locator("button", has_text="Bo").wait_for()
    yield at("another's private link", "main")

    code, tokens = server.rig(position("elevator", "6S|7H|8S", "5H"), *NAMES)
    go(code)
    page.locator("main button", has_text="Bo").click()
    yield at("asking for a seat", ".table-code")
    ann = server.client(code, tokens[0])
    ann.do("answer-request", request=ann.table["requests"][0]["request"], approve=True)
    yield at("a promised seat", ".waiting-area .surprise")

    # Everybody else is away, and holds two figures of cards and some direction cards.
    cards = iter([f"{suit}{rank}" for suit in "RPS" for rank in range(1, 11)] * 3)
    hands = "|".join(" ".join(islice(cards, 4 if seat % 3 else 10)) for seat in range(12))
    start = position("eleventh-floor", hands, options={"decks": 3}, direction_cards=[1] * 12)
    code, tokens = server.rig(start, *(f"{name} {each}" for each in range(4) for name in NAMES))
    go(code)
    yield at("a full table", "main .panel button")
    go(f"seat/{code}/{tokens[0]}")
    yield at("twelve seats", ".seat .note")

    code, tokens = sit(position("elevator-buttons", "R1 R2|P1 P9|S1 S2"))
    me.choose("R1", "R2")
    yield at("Elevator Buttons", ".actions .primary[aria-disabled=false]")
    page.locator(".actions .primary").click()
    yield at("result", ".result")
    page.locator(".result a.button").click()
    expect(page.locator(".chart circle")).to_have_count(1)
    expect(page.locator(".mistakes progress")).to_have_count(0)
    yield at("review", ".chart")
    yield from dialog("playing on", page.locator(".play-on"))
    yield from dialog("sharing", page.locator("header button").last, "input")
    server.client(code, tokens[0]).do("deal")
    yield at("a deal during a review", "[role=alert] a")
    code, tokens = server.rig(DEADLOCK, "Ann", "Bo", match=3)
    people = [server.client(code, token) for token in tokens]
    for number, move in enumerate(deadlock_moves()):
        people[number % 2].sync().move(move)
    people[1].sync().do("draw", agree=True)
    go(f"seat/{code}/{tokens[0]}")
    yield at("a draw in a match", ".draw-offer")
    yield from dialog("a draw", page.locator(".draw-offer"))
    people[0].sync().do("draw", agree=True)
    yield at("a drawn game", ".result .match-score")
    start = position("elevator-buttons", "R4|P1 P5", "P4 S5", options={"top_rank": 5})
    go("seat/{}/{}".format(*server.childs_table(start)))
    yield at("a child's turn", ".child-prompt")
    me.choose("R4")
    page.locator(".actions .primary[aria-disabled=false]").click()
    page.locator(".keypad button").first.click()
    yield at("a child's missed sum", ".beads")
    page.locator(".keypad button", has_text="13").click()
    yield at("a child's result", ".stars")
    go("parents")
    yield at("for parents", ".parents")
    code, tokens = server.rig(position("elevator", "6S 6H|KD KC|4C 4D", "5H"), *NAMES)
    for token, move in zip(tokens, ("6S", "KD KC"), strict=False):
        server.client(code, token).move(move)
    go(f"replay/{code}/1/0")
    yield at("a mistake", ".commentary .cause")
    page.locator(".review-actions .primary").click()
    yield at("a mistake played out", ".show-me")
    go("progress")
    yield at("progress", ".progress")
    go("strategy/eleventh-floor")
    yield at("strategy", ".rule-example")
    go("puzzle/2026-12-30")
    yield at("puzzle", ".hand")
    me.moving(page.locator(".actions .pass").click)
    me.wait_for_turn()
    me.choose("P2", "P3", "P7")
    page.locator(".actions .primary[aria-disabled=false]").click()
    yield at("a day's puzzle solved", "dialog[open] .day.solved")
    page.keyboard.press("Escape")
    code, tokens = server.rig(position("elevator-buttons", "R1 R2|P1 P9"), "Ann", "+Bo")
    go(f"seat/{code}/{tokens[0]}")
    yield at("curtain", ".curtain")
    page.locator("header .icon-button:visible").last.click()
    own_link = page.locator("dialog .links .link").nth(1)
    yield from dialog("a shared device's private link", own_link, "input[readonly]")
    page.keyboard.press("Escape")
    start = position("elevator", "6S 9D|7H 2C|8S 3D", "5H")
    code, tokens = server.rig(start, *NAMES, clock=86_400)
    for token, move in zip(tokens, ("6S", "7H", "8S"), strict=True):
        server.client(code, token).move(move)
    go(f"seat/{code}/{tokens[0]}")
    yield at("since your last move", "dialog[open] .log")
    go("")
    yield at("start", ".history")
