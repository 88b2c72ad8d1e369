import random

import pytest
from helpers import floor, has, legal, play, position, refusal

from goingup import FormatError, Game, bots

BARTER = {"barter": True}
PARTY = {"party": True}


@pytest.mark.parametrize(
    ("players", "cards", "supply"), [(2, 30, 8), (4, 30, 8), (5, 60, 17), (8, 60, 17), (9, 90, 26)]
)
def test_ruling_decks_and_supply_by_players(players, cards, supply):
    view = Game("eleventh-floor", players).view(None)
    assert (sum(view.hand_sizes), view.supply) == (cards, supply)


def test_option_decks_serves_two_to_four_players_each():
    assert sum(Game("eleventh-floor", 6, decks=3).view(None).hand_sizes) == 90
    for players, decks in [(5, 1), (3, 2), (5, 3)]:
        with pytest.raises(FormatError, match="two to four"):
            Game("eleventh-floor", players, decks=decks)


def test_rule_1_deal():
    game = Game("eleventh-floor", 4, first=3)
    assert game.view(None).hand_sizes == (8, 7, 7, 8)
    has(game.position(), direction="down", pile=[], to_move=3)


def test_rule_2_the_target_is_the_top_run():
    assert list(map(str, floor("R1|R2", "S9 P1 S2 S3").view(0).target)) == ["S2", "S3"]


def test_rule_2_ruling_passes_eat_into_the_target():
    game = floor("P1|R2 R4", "S2 S3")
    game.play("pass")
    assert legal(game) == {"play R2", "pass"}


def test_rule_2_ruling_bury_joins_runs():
    game = floor("P9 R1|R2", "R3 S1 R4", direction_cards=[4, 0])
    has(play(game, "bury", "bury"), pile=["S1", "R4", "R3"])
    assert "7 or less" in str(refusal(game, "P9"))


@pytest.mark.parametrize(("target", "answer"), [("S5", "R4"), ("P5", "S4"), ("R5", "P4")])
def test_rule_3_play_the_suit_that_beats_the_target(target, answer):
    assert legal(floor("R4 P4 S4|R1", target)) == {f"play {answer}", "pass"}


def test_rule_3_at_most_going_down_at_least_going_up():
    game = floor("R4 R7 R10 P1|R1", "S8 S10")
    assert str(refusal(game, "R4 R7 R10")) == (
        "Going down: your Rocks must add up to 18 or less, and these make 21."
    )
    assert refusal(game, "R4 P1").code == "mixed-suits"
    assert refusal(game, "P1").code == "wrong-suit"
    game = floor("R4 R7 R10|R1", "S4 S10", direction="up")
    assert legal(game) == {"play R4 R10", "play R7 R10", "play R4 R7 R10", "pass"}
    assert refusal(game, "R4 R7").code == "too-low"


def test_rule_3_ruling_lowest_rank_first():
    has(play(floor("S10 S1 S7 R1|R2"), "S10 S1 S7"), pile=["S1", "S7", "S10"])


def test_rule_4_lead_and_ruling_you_cannot_pass():
    game = floor("R1 R2 P3|S1")
    assert legal(game) == {"play R1", "play R2", "play R1 R2", "play P3"}
    assert refusal(game, "pass").code == "must-lead"


def test_rule_5_a_match_flips():
    has(play(floor("R2 R3 P1|S1", "S5"), "R2 R3"), direction="up")
    has(play(floor("R2 R3 P1|S1", "S5"), "R2"), direction="down")


def test_rule_6_pass_takes_the_bottom_card():
    has(play(floor("R1|S1", "P4 S5"), "pass"), hands=[["R1", "P4"], ["S1"]], passed=[0], turns=1)


def test_rule_6_all_passing_flips_including_the_last_player():
    game = floor("R1 R2|S1|S2", "P1 P2 P3 S5")
    has(play(game, "R1", "pass", "pass"), direction="down", passed=[1, 2])
    has(play(game, "pass"), direction="up", passed=[])


def test_rule_6_a_play_starts_the_count_afresh():
    has(play(floor("R1 R2|S1|S2", "S5", passed=[1, 2]), "R1"), passed=[])


def test_rule_6_passing_twice_counts_once():
    game = floor("R1|S1", "P1 P2 P3", direction_cards=[3, 0])
    has(play(game, "extra", "pass", "pass"), direction="down", passed=[0], to_move=1)


def test_rule_6_spending_and_trading_do_not_disturb_the_count():
    game = floor("R1 R2|S1|S2", "P1 P2", direction_cards=[1, 0, 0], passed=[2], options=BARTER)
    has(play(game, "flip", "offer 1 R1 for ??", "accept S1"), passed=[2])


@pytest.mark.parametrize(
    ("pile", "move", "earned"),
    [
        ("", "R4 R7", 1),
        ("S9 S3", "R4 R7", 1),
        ("S4", "R4", 1),
        ("S5 S6", "R4 R7", 2),
        ("", "R7", 0),
    ],
)
def test_rule_7_earn(pile, move, earned):
    has(play(floor("R4 R7 P1|S1", pile), move), direction_cards=[earned, 0])


def test_rule_7_earn_on_the_last_play_and_option_bonus_sum():
    game = floor("R4|S1|S2", "S4", options={"party": True, "bonus_sum": 4})
    has(play(game, "R4"), direction_cards=[2, 0, 0])


def test_rule_7_ruling_only_what_the_supply_has():
    game = floor("R4 R7 P1|S1", "S5 S6", direction_cards=[0, 7])
    has(play(game, "R4 R7"), direction_cards=[1, 7])


def test_rule_8_ruling_any_number_of_powers_then_pass():
    game = floor("R1|S1", "P1", direction_cards=[3, 0])
    has(play(game, "flip", "flip", "flip"), direction="up", direction_cards=[0, 0], turns=0)
    assert game.view(0).supply == 8
    assert refusal(game, "flip").code == "cannot-afford"
    has(play(game, "pass"), to_move=1)


def test_rule_8_option_power_costs():
    game = floor("R1|S1", "P1", direction_cards=[2, 0], options={"power_costs": [9, 9, 9, 9, 2]})
    assert legal(game) == {"scatter", "pass"}


def test_rule_8_bury():
    game = floor("R1|S1", "P1 R2 S4 S3", direction_cards=[2, 0])
    has(play(game, "bury"), pile=["S4", "S3", "P1", "R2"], direction_cards=[0, 0], to_move=0)


@pytest.mark.parametrize("pile", ["", "S3 S4"])
def test_rule_8_ruling_bury_needs_a_card_underneath(pile):
    assert refusal(floor("R1|S1", pile, direction_cards=[2, 0]), "bury").code == "nothing-to-bury"


def test_rule_8_extra_and_ruling_they_add_up():
    game = floor("R5 P4 S3 S2|S1", direction_cards=[6, 0])
    has(play(game, "extra", "extra", "R5"), to_move=0, extra_turns=1)
    assert refusal(game, "S3").code == "wrong-suit"
    has(play(game, "P4", "S3"), to_move=1, extra_turns=0, turns=3)


def test_rule_8_ruling_extra_turns_lapse_on_going_out():
    game = floor("R5|S1|S2", direction_cards=[3, 0, 0], options=PARTY)
    has(play(game, "extra", "R5"), to_move=1, extra_turns=0)


@pytest.mark.parametrize(("swap", "after"), [("whole-hand", [2, 1]), ("ranked-only", [1, 2])])
def test_rule_8_swap_and_ruling_direction_cards_go_with_the_hand(swap, after):
    game = floor("R1 R2|S1", direction_cards=[5, 2], options={"swap": swap})
    has(play(game, "swap 1"), hands=[["S1"], ["R1", "R2"]], direction_cards=after, to_move=0)


def test_rule_8_swap_needs_an_opponent_who_is_still_in():
    game = floor("R1||S1", direction_cards=[4, 0, 0], finished=[1], options=PARTY)
    codes = [refusal(game, f"swap {seat}").code for seat in (0, 1, 3)]
    assert codes == ["own-seat", "seat-is-out", "no-such-seat"]


def test_rule_8_scatter():
    fields = {"direction_cards": [0, 5, 0, 0], "finished": [2], "to_move": 1, "options": PARTY}
    game = floor("R1|R2||R3", "P1 P2 P3 S4 S5", **fields)
    has(play(game, "scatter"), pile=[], to_move=1)
    assert game.view(None).hand_sizes == (3, 1, 0, 4)
    assert legal(game) == {"play R2"}


def test_rule_8_scatter_shuffles():
    start = position("eleventh-floor", "R1|R2|R3", "P1 P2", direction_cards=[5, 0, 0])
    deals = {play(Game.from_position(start, seed), "scatter")["hands"][1][1] for seed in range(20)}
    assert deals == {"P1", "P2"}


def test_rule_8_ruling_no_scatter_on_an_empty_pile():
    assert refusal(floor("R1|S1", direction_cards=[5, 0]), "scatter").code == "nothing-to-scatter"


def test_rule_9_the_first_with_no_ranked_cards_wins():
    has(play(floor("R1|S1|S2 S3", direction_cards=[2, 5, 0]), "R1"), places=[1, 2, 3])


def test_rule_10_ruling_the_turn_limit():
    game = floor("R1 R2 R3|S1 S2|P1", direction_cards=[4, 0, 0], options={"turn_limit": 2})
    has(play(game, "flip", "extra", "R1"), turns=1, places=None)
    has(play(game, "pass"), places=[3, 2, 1], to_move=None)
    assert Game("eleventh-floor", 5).view(0).options["turn_limit"] == 500


def test_barter_is_off_by_default():
    assert refusal(floor("R1 R2|S1"), "offer 1 R1 for ??").code == "barter-off"


def test_barter_accepting_trades_and_the_turn_goes_on():
    game = floor("R3 R4|P1|P2 S7 S1", direction_cards=[1, 0, 0], options=BARTER)
    offer = {"from": 0, "to": 2, "give": ["R3", "D"], "want": ["P?", "?7"]}
    has(play(game, "offer 2 R3 D for P? ?7"), offer=offer, to_move=2, offers_made=1)
    assert legal(game) == {"accept P2 S7", "decline"}
    assert refusal(game, "pass").code == "must-answer"
    assert refusal(game, "accept P2 S1").code == refusal(game, "accept P2").code == "not-as-wanted"
    assert refusal(game, "accept P3 S7").code == "not-held"
    found = play(game, "accept S7 P2")
    has(found, hands=[["R4", "P2", "S7"], ["P1"], ["R3", "S1"]], direction_cards=[0, 0, 1])
    has(found, offer=None, to_move=0, turns=0)
    assert refusal(game, "decline").code == "no-offer"


def test_barter_three_offers_a_turn():
    game = floor("R3 R4|P1 P2", options=BARTER)
    play(game, *["offer 1 R3 for ??", "decline"] * 3)
    assert refusal(game, "offer 1 R3 for ??").code == "too-many-offers"
    has(play(game, "R3"), offers_made=0)


@pytest.mark.parametrize(
    ("offer", "code"),
    [
        ("offer 1 for ??", "offer-size"),
        ("offer 1 R3 for", "offer-size"),
        ("offer 1 R3 for D D D D D D", "offer-size"),
        ("offer 1 R5 for ??", "not-held"),
        ("offer 1 D D for ??", "direction-cards-not-held"),
        ("offer 1 R3 for ?? ?? ??", "wants-too-many"),
        ("offer 1 R3 for D D", "wants-too-many-direction-cards"),
        ("offer 1 R3 R4 for D", "empties-hand"),
        ("offer 1 D for ?? ??", "empties-hand"),
        ("offer 0 R3 for ??", "own-seat"),
    ],
)
def test_barter_ruling_the_form_of_an_offer(offer, code):
    assert refusal(floor("R3 R4|P1 P2", direction_cards=[1, 1], options=BARTER), offer).code == code


def test_barter_ruling_nothing_else_about_the_opponent_is_checked():
    game = floor("R3 R4|P1 P2", options=BARTER)
    game.play("offer 1 R3 for S9")
    assert legal(game) == {"decline"}


def test_barter_ruling_a_bare_accept_when_only_direction_cards_are_wanted():
    game = floor("R3 R4|P1", direction_cards=[0, 1], options=BARTER)
    game.play("offer 1 R3 for D")
    assert legal(game) == {"accept", "decline"}
    has(play(game, "accept"), direction_cards=[1, 0], hands=[["R4"], ["R3", "P1"]])


def test_party_goes_on_until_one_is_left_and_skips_those_out():
    game = floor("R9|P8 S2|S7 R1 R2", options=PARTY)
    has(play(game, "R9", "P8", "S7"), finished=[0], to_move=1, places=None)
    has(play(game, "pass", "pass"), direction="up", to_move=1)
    has(play(floor("R9|P8|S7", options=PARTY), "R9", "P8"), places=[1, 2, 3])


def test_party_donating():
    game = floor("R9|P8|S7", direction_cards=[3, 0, 0], options=PARTY)
    assert refusal(game, "done").code == "not-donating"
    has(play(game, "R9"), to_move=0, finished=[0], turns=0)
    assert legal(game) == {"donate 1", "donate 2", "done"}
    assert refusal(game, "flip").code == "must-donate"
    has(play(game.copy(), "donate 2", "done"), direction_cards=[0, 0, 1], to_move=1, turns=1)
    has(play(game, "donate 2", "donate 1", "donate 2"), direction_cards=[0, 1, 2], to_move=1)


def test_party_nobody_donates_to_the_last_player():
    has(play(floor("R9|P8", direction_cards=[3, 0], options=PARTY), "R9"), places=[1, 2])


def test_party_the_turn_limit_waits_for_the_donations():
    game = floor("R9|P8 P1|S7", direction_cards=[1, 0, 0], options=PARTY | {"turn_limit": 1})
    has(play(game, "R9"), places=None)
    has(play(game, "done"), places=[1, 3, 2])


def test_buttons_has_no_direction_cards_or_bartering():
    game = Game.from_position(position("elevator-buttons", "R5 R6 P1|S1", "S2 S9"))
    assert refusal(game, "flip").code == refusal(game, "offer 1 P1 for ??").code == "not-in-game"
    has(play(game, "R5 R6"), direction="up", direction_cards=[0, 0])
    with pytest.raises(FormatError, match="not an option"):
        Game("elevator-buttons", barter=True)


def test_buttons_ruling_borrows_party_and_decks():
    options = Game("elevator-buttons", 4, party=True, decks=2).view(0).options
    set_up = {"start_direction": "down", "odd_cards": "first"}
    assert options == {"party": True, "turn_limit": 400, "decks": 2, "top_rank": 10, **set_up}


def test_a_million_plays_are_counted_checked_and_drawn_without_a_list():
    rocks = " ".join(f"R{rank}" for rank in range(1, 11) for _ in range(3))
    game = floor(f"{rocks}|P1|P2|P3|P4|P5", options={"decks": 3})
    assert len(game.legal_moves) == 4**10 - 1
    assert "play R1 R1 R10" in game.legal_moves
    assert bots.get("random")(game.view(0), random.Random(0)) in game.legal_moves
    assert len(game.legal_moves[-1].cards) == 30
