"""With sum help off, or when a child says each sum, the table does no adding for anybody."""

import pytest
from helpers import position

OWN_SUMS = pytest.mark.parametrize("setting", [{"sum_help": False}, {"counting": True}], ids=str)


def buttons(hand, direction="down"):
    return position("elevator-buttons", f"{hand}|P1 P2 P3", "S4 S5", direction=direction)


@OWN_SUMS
@pytest.mark.parametrize(
    ("direction", "fits", "misses"), [("down", "R2", "R10"), ("up", "R9", "R2")]
)
def test_cards_that_fit_look_like_cards_that_do_not(top, setting, direction, fits, misses):
    seen = []
    for card in (fits, misses):
        _, ann, _ = top.seated(buttons(f"{card} P7", direction), "Ann", "Bo", **setting)
        shown = ann.game["controls"], ann.game["advice"], ann.do("preview", move=card)
        seen.append(repr(shown).replace(card, "the Rock"))
        assert ann.game["controls"]["cards"] == [card]
    assert seen[0] == seen[1]


@OWN_SUMS
def test_the_wrong_suit_is_still_explained_before_anything_is_asked(top, setting):
    _, ann, _ = top.seated(buttons("P7 P8"), "Ann", "Bo", **setting)
    assert ann.game["controls"]["cards"] == []
    assert "Rock" in ann.do("preview", move="P7 P8")["problem"]
    assert ann.ask("move", move="P7 P8")["code"] == "wrong-suit"


@OWN_SUMS
def test_a_hint_gives_no_sum_away(top, setting):
    _, ann, _ = top.seated(buttons("R3 R4 P7"), "Ann", "Bo", **setting)
    hints = ann.do("hint")["hints"]
    assert not any("cause" in hint for hint in hints)  # which could tell what fits
    reasons = {hint["reason"] for hint in hints}
    plain = {"gets rid of 1 card", "gets rid of 2 cards", "takes the bottom card of the pile"}
    assert reasons
    assert reasons <= plain


def test_a_refusal_does_not_give_the_sum_or_repeat_a_guess(top):
    _, ann, _ = top.seated(buttons("R6 R7 P7"), "Ann", "Bo", sum_help=False)
    for guess in (None, 12):
        assert ann.ask("move", move="R6 R7", sum=guess) == {
            "code": "too-high",
            "message": "Going down, you need 9 or less. Try other cards, or pass.",
        }


def test_cards_go_down_only_once_their_sum_has_been_said(top):
    code, ann, bo = top.seated(buttons("R3 R4 R8 P7"), "Ann", "Bo", counting=True)
    for move in ("R3 R4", "R4 R8"):
        assert ann.ask("move", move=move)["code"] == "say-the-sum"
        assert ann.ask("move", move=move, sum=8)["code"] == "wrong-sum"
    assert ann.ask("move", move="R4 R8", sum=12)["message"].startswith("Yes, 12! But going down")
    assert top.moves(code) == []
    ann.do("move", move="R3 R4", sum=7)
    bo.move("P1")
    ann.move("pass")
    assert top.moves(code) == ["play R3 R4", "play P1", "pass"]


def test_the_setting_is_announced_and_stored_and_leaves_elevator_alone(top):
    code, ann, bo = top.seated(position("elevator", "6S 6H 2C|7H", "5H"), "Ann", "Bo")
    ann.do("settings", counting=True)
    assert "You say what your cards make" in bo.notes()[-1]
    assert bo.table["house_rules"] == []
    ann.move("6S 6H")
    top.restart()
    assert top.client(code).table["settings"]["counting"]
