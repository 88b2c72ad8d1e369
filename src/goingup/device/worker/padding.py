"""Padding what a guest is sent, so that its length says nothing about their hand.

Anybody on a relay sees the size of each packet, which goes by the length of its text
(page/js/net/relay/session.js). A fellow guest can choose a name that puts a frame on the edge
between two sizes, where one letter more would show. So each private part of a frame counts as the
longest that it could be, and spaces make up the difference.
"""

import json

from goingup.support.names import LONGEST_NAME
from goingup.table.api.protocol import Frame, GameFrame

CARD_CODE = len('"P10",')
CARD_IN_WORDS = 24
# A sentence apart from its cards, with two names in the widest letters.
SENTENCE = 150 + 2 * 4 * LONGEST_NAME
HINTS = 2400  # three moves with their reasons, two causes and a warning, with the longest names


def padded_json(frame: Frame) -> str:
    text, longest = _json(frame), 0
    if frame["type"] == "game":
        longest = _longest_like(frame)
    elif "hints" in frame:
        longest = HINTS
    return text + " " * (longest - len(text.encode()))


def _longest_like(frame: GameFrame) -> int:
    """Return a length in bytes that fits this frame, whatever its seat holds or has seen."""
    public: dict[str, object] = {**frame, "hand": []}
    private = CARD_CODE * len(frame["hand"])

    if controls := frame["controls"]:
        public |= {"advice": "", "controls": {**controls, "cards": [], "followers": []}}
        private += SENTENCE + 2 * CARD_CODE * len(frame["hand"])
        if offer := frame["board"].get("offer"):  # the advice has its terms
            private += CARD_IN_WORDS * (len(offer["give"]) + len(offer["want"]))

    events: list[object] = []
    for event in frame["events"]:
        if event["cards"] and frame["seat"] in (event["seat"], event["other"]):
            events.append({**event, "cards": [], "text": ""})
            private += SENTENCE + (CARD_CODE + CARD_IN_WORDS) * len(event["cards"])
        else:
            events.append(event)
    public["events"] = events

    # Whether a pass or an acceptance is allowed depends on the hand, and "true" is a letter short.
    return len(_json(public).replace("true", "false").encode()) + private


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
