import pytest
from helpers import elevator, has, legal, play, refusal

from goingup import FormatError, Game, Move
from goingup.formats.options import Rules
from goingup.rules.dealing import deal


def turning_up(rank):
    games = (Game("elevator", 3, seed=seed, first=0) for seed in range(500))
    return next(game for game in games if game.position()["pile"][0].startswith(rank))


@pytest.mark.parametrize(("players", "cards"), [(2, 54), (6, 54), (7, 108), (12, 108)])
def test_rule_1_deal(players, cards):
    found = Game("elevator", players, seed=1).position()
    assert [len(hand) for hand in found["hands"]] == [7] * players
    assert (len(found["pile"]), len(found["stock"])) == (1, cards - 7 * players - 1)


def test_rule_1_deal_starts_with_the_first_player_one_card_at_a_time():
    state = deal(Rules("elevator", 3, {"hand_size": 2}).board_options, 3, 1, list(range(8, 16)))
    assert [hand.cards() for hand in state.hands] == [[10, 13], [8, 11], [9, 12]]
    assert state.board.pile == [14]


def test_first_player_is_drawn_at_random_unless_given():
    assert {Game("elevator", 4, seed=seed).to_move for seed in range(40)} == {0, 1, 2, 3}
    assert {Game("elevator", 4, seed=seed, first=2).to_move for seed in range(9)} == {2}


def test_rule_1_ruling_turned_up_ace_starts_down():
    has(turning_up("K").position(), direction="up")
    has(turning_up("A").position(), direction="down")


def test_rule_1_ruling_turned_up_joker_gives_a_free_play():
    game = turning_up("JK")
    assert all(f"play {card}" in game.legal_moves for card in game.view(0).hand)


def test_rule_2_higher_going_up_lower_going_down_never_equal():
    game = elevator("4S 5S 6S|KD|KH", "5H")
    assert legal(game) == {"play 6S", "pass"}
    assert refusal(game, "5S").code == refusal(game, "4S").code == "too-low"
    game = elevator("4S 5S 6S|KD|KH", "5H", direction="down")
    assert legal(game) == {"play 4S", "pass"}
    assert refusal(game, "5S").code == refusal(game, "6S").code == "too-high"


def test_rule_2_colours_alternate():
    game = elevator("6S 6C 6H 7S|KD|KH", "5H")
    assert refusal(game, "6H").code == "same-colour"
    assert refusal(game, "6S 6C").code == "colours-alternate"
    assert refusal(game, "6S 6H 7S").code == "mixed-ranks"
    assert refusal(game, "6S 6H 6S").code == "not-held"
    has(play(game, "6S 6H 6C"), pile=["5H", "6S", "6H", "6C"], to_move=1, last_player=0)


def test_rule_2_need_not_play_all():
    assert legal(elevator("6S 6H|KD|KH", "5H")) == {"play 6S", "play 6S 6H", "pass"}


def test_rule_2_ruling_any_higher_rank_unless_step_is_one():
    assert "play KS" in elevator("6S KS|KD|KH", "5H").legal_moves
    game = elevator("4S 6S KS|KD|KH", "5H", options={"step": "one"})
    assert legal(game) == {"play 6S", "pass"}
    assert refusal(game, "KS").code == "not-next-rank"
    game = elevator("2S 4S 6S|KD|KH", "5H", options={"step": "one"}, direction="down")
    assert legal(game) == {"play 4S", "pass"}


def test_rule_3_turning_round():
    game = elevator("AS 9D|2H 9C|KH", "5H")
    has(play(game, "AS"), direction="down")
    has(play(game, "2H"), direction="up")


def test_rule_4_joker():
    game = elevator("JK 9D|2H 2C|KH", "3H", direction="down")
    has(play(game, "JK"), direction="up", free=False)
    assert legal(game) == {"play 2H", "play 2C", "play 2H 2C", "play 2C 2H", "pass"}


def test_rule_4_ruling_joker_is_alone_and_may_be_last():
    assert refusal(elevator("JK JK|2H|KH", "3H"), "JK JK").code == "joker-alone"
    assert refusal(elevator("JK 4S|2H|KH", "3H"), "4S JK").code == "joker-alone"
    has(play(elevator("JK|2H|KH", "3H"), "JK"), places=[1, 2, 2])


def test_rule_5_free_play_alternates_and_stays_open():
    game = elevator("9D|3H 3D 4C|KH", "KS", free=True)
    has(play(game, "pass"), free=True)
    assert refusal(game, "3H 3D").code == "colours-alternate"
    has(play(game, "4C"), free=False)


def test_rule_6_pass_draws_the_top_card_and_ends_the_turn():
    found = play(elevator("9S|3H|KH", "5H", stock="QC 2D"), "pass")
    has(found, hands=[["9S", "QC"], ["3H"], ["KH"]], stock=["2D"], to_move=1, passes=1)


def test_rule_6_after_a_pass_you_must_play_if_you_can():
    assert refusal(elevator("9S|3H|KH", "5H", passes=1), "pass").code == "must-play"
    assert legal(elevator("9H|3H|KH", "5H", passes=1)) == {"pass"}


def test_rule_6_ruling_a_joker_counts_as_able():
    assert legal(elevator("JK 9H|3H|KH", "5H", passes=1)) == {"play JK"}


def test_rule_6_ruling_the_pile_is_never_shuffled_back():
    has(play(elevator("9S|3H|KH", "2C 4S 5H"), "pass"), pile=["2C", "4S", "5H"], stock=[])


def test_rule_6_ruling_two_players_pass_only_when_unable():
    assert refusal(elevator("9S|3H", "5H"), "pass").code == "must-play"
    assert "pass" in elevator("9S|3H", "5H", options={"passing": "by-choice"}).legal_moves
    assert "pass" not in elevator("9S|3H|4H", "5H", options={"passing": "when-unable"}).legal_moves


def test_rule_7_stuck_draws_after_the_last_passer():
    game = elevator("KS 2D|3H|4H", "5H", stock="6C 7C 8C 9C 10C JC")
    found = play(game, "KS", "pass", "pass")
    has(found, hands=[["2D", "8C", "9C", "10C"], ["3H", "6C"], ["4H", "7C"]], stock=["JC"])
    has(found, to_move=1, free=True, passes=0, last_player=None, owed=0)
    assert "pass" in game.legal_moves


def test_rule_7_ruling_the_giver_picks_starting_on_the_left():
    game = elevator("KS 2D|3H 3D|4H 4D", "5H", stock="6C 7C 8C 9C")
    has(play(game, "KS", "pass", "pass"), owed=1, to_move=1, last_player=0, free=False)
    assert legal(game) == {"give 3H", "give 3D", "give 6C"}
    assert refusal(game, "pass").code == "must-give"
    assert refusal(game, "give 3H 3D").code == "give-one"
    has(play(game, "give 3D"), owed=0, to_move=1, free=True)
    assert game.position()["hands"][0] == ["2D", "3D", "8C", "9C"]
    assert refusal(game, "give 3H").code == "nothing-owed"


def test_rule_7_ruling_nobody_gives_twice():
    game = elevator("KS 2D|3H 3D 3C|4H 4D", "5H")
    has(play(game, "KS", "pass", "pass"), owed=2)
    has(play(game, "give 3H", "give 4H"), owed=0, to_move=1, free=True)


def test_rule_7_ruling_full_gifts_go_round_again():
    game = elevator("KS 2D|3H 3D 3C|4H 4D", "5H", options={"stuck_gifts": "full"})
    has(play(game, "KS", "pass", "pass", "give 3H", "give 4H"), owed=1, to_move=1)
    has(play(game, "give 3D"), owed=0, to_move=1, free=True)


def test_rule_7_ruling_giving_a_last_card_wins_at_once():
    found = play(elevator("KS 2D|3H|4H", "5H"), "KS", "pass", "pass", "give 3H")
    has(found, places=[3, 1, 2], hands=[["2D", "3H"], [], ["4H"]], to_move=None)


def test_rule_7_ruling_the_direction_stays():
    game = elevator("3S 2D|9H", "5H", stock="6C 7C 8C", direction="down")
    has(play(game, "3S", "pass"), direction="down", free=True, to_move=1)


def test_rule_8_ruling_everybody_passes_on_the_turned_up_card():
    game = elevator("2S|3H|4H", "KH", stock="5C 6C 7C 8C", to_move=1)
    has(play(game, "pass", "pass"), passes=2, free=False)
    has(play(game, "pass"), passes=0, free=True, to_move=1, stock=["8C"])


def test_rule_9_the_first_with_no_cards_wins():
    game = elevator("6S 6H|3H", "5H")
    has(play(game, "6S 6H"), places=[1, 2], to_move=None)
    assert refusal(game, "pass").code == "game-over"
    assert list(game.legal_moves) == []


def test_places_ruling_equal_counts_share_and_skip():
    has(play(elevator("6S|2C 2D 2H|3C 3D|4C 4D", "5H"), "6S"), places=[1, 4, 2, 2])


def test_plays_with_the_same_cards_and_last_colour_are_one_move():
    game = elevator("6S 6C 6H|KD|KH", "5H")
    assert len(game.legal_moves) == 6
    assert Move.parse("6S 6H 6C", "elevator") == Move.parse("6C 6H 6S", "elevator")
    assert Move.parse("6S 6H", "elevator") != Move.parse("6H 6S", "elevator")


def test_options_hand_size_and_decks_must_leave_a_card_to_turn_up():
    assert Game("elevator", 7, decks=1).view(0).stock_size == 4
    assert Game("elevator", 2, hand_size=53, decks=2).view(0).stock_size == 1
    for players, options in [(8, {"decks": 1}), (2, {"hand_size": 27})]:
        with pytest.raises(FormatError, match="does not fit"):
            Game("elevator", players, **options)
