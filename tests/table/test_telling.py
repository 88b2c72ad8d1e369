"""Nothing happens unexplained, and what a table says is true."""

import pytest
from helpers import DUEL, GAMES, LAST_CARD, RICH, position

from goingup import Game
from goingup.table.teaching.lessons import LESSONS


def test_everybody_is_told_what_changed_and_who_did_it_even_after_a_restart(top):
    code, token = top.new_table()
    ann, bo, cy = top.client(code, token), top.client(code), top.client(code)
    bo_token = bo.do("join", name="Bo")["token"]
    cy.do("join", name="Cy")
    ann.do("add-bot", level="easy")
    ann.do("reorder", order=[4, 3, 2, 1])
    ann.do("remove", player=3)
    ann.do("settings", game="eleventh-floor", options={"party": True})
    ann.do("set-option", name="bonus_sum", value="8")
    ann.do("set-option", name="party", value=None)
    ann.do("settings", clock=30, hints=False, pace=10)
    ann.do("deal")
    ann.do("abandon")
    assert bo.notes() == [
        "Cy joined the table.",
        "Ann added the bot Bellhop.",
        "Ann changed the seating order.",
        "Ann removed Cy from the table.",
        "Ann changed the game to Eleventh Floor.",
        "Ann changed a rule. Party style (play on until one player is left): on.",
        "Ann changed a rule. Sum that earns a direction card: 8.",
        "Ann changed a rule. Party style (play on until one player is left): as published.",
        "Ann changed a setting. After 30 seconds, a bot makes your move.",
        "Ann changed a setting. The bots now play at another pace.",
        "Ann changed a setting. Hints are off.",
        "Ann dealt the cards.",
        "Ann ended the game, with no winner.",
    ]
    assert "You changed the game to Eleventh Floor." in ann.notes()
    assert cy.of_type("unseated")[0]["message"] == "The host removed you from this table."
    top.restart()
    assert top.client(code, bo_token).notes() == bo.notes()


def test_every_player_sees_which_rules_differ_before_and_during_the_game(top):
    options = {"bonus_sum": 8, "swap": "whole-hand", "power_costs": "2,2,1,3,2"}
    code, token = top.new_table("eleventh-floor", options=options, clock=60, pace=10)
    ann, bo = top.client(code, token), top.client(code)
    bo.do("join", name="Bo")
    differences = [
        "Sum that earns a direction card: 8.",
        "Costs of flip, bury, extra, swap and scatter: 2, 2, 1, 3, 2.",
        "After 60 seconds, a bot makes your move.",
    ]
    assert bo.table["house_rules"] == differences
    ann.do("deal")
    assert bo.table["house_rules"] == differences


def test_options_that_do_not_fit_keep_the_house_rules_on_the_card_and_say_why(top):
    ann = top.client(*top.new_table("eleventh-floor", options={"decks": 3, "bonus_sum": 8}))
    assert "a sum of 8" in str(ann.table["rules"])
    assert ann.table["problem"] == "3 decks do not suit 2 players: each deck serves two to four."
    assert ann.ask("set-option", name="bonus_sum", value="lots")["message"] == (
        "Sum that earns a direction card: Type a whole number from 1 to 55."
    )
    ann.do("settings", game="elevator", options={"hand_size": 53})
    assert ann.table["problem"].startswith("There are not enough cards for 2 players.")


def test_a_move_by_the_clock_never_reads_as_the_players_own(top):
    code, ann, bo = top.seated(DUEL | {"pile": ["AS"]}, "Ann", "Bo")
    assert (ann.table["settings"]["clock"], ann.game["clock"]) == (0, None)
    ann.do("settings", clock=30)
    top.wait(20)
    ann.do("cover", player=1, on=False)  # which buys no time
    top.wait(10)
    told = ["Your time ran out.", "The bot playing for you passed and drew 3♣."]
    assert ann.log()[1:3] == told
    assert bo.log()[1] == "Time ran out for Ann."
    top.restart()
    assert top.client(code, ann.token).log()[1:3] == told


@pytest.mark.parametrize(
    ("held", "pile", "said"),
    [
        (8, "", "That would earn a direction card, but the supply is empty."),
        (7, "S4 S7", "That emptied the supply, so there is no second direction card."),
        (7, "", None),
    ],
)
def test_an_eleven_that_earns_nothing_says_why(top, held, pile, said):
    start = position("eleventh-floor", "R4 R7 R1|P1", pile, direction_cards=[0, held])
    _, ann, bo = top.seated(start, "Ann", "Bo")
    assert ("supply" in str(ann.do("preview", move="R4 R7")["effects"])) == bool(said)
    ann.move("R4 R7")
    assert [line for line in bo.log() if "supply" in line] == [said] * bool(said)


def party_of_three(top):
    start = position("eleventh-floor", "R1|P1|S1 S2", options={"party": True})
    code, ann, bo, cy = top.seated(start, "Ann", "Bo", "Cy")
    ann.move("R1")
    bo.move("P1")
    return code, ann, bo, cy


def test_a_head_start_is_announced(top):
    _, ann, bo, _ = party_of_three(top)
    ann.do("deal")
    assert bo.notes()[-2:] == [
        "Ann has a head start of 2 direction cards from the last game.",
        "Your place in the last game gives you a head start of 1 direction card.",
    ]


@pytest.mark.parametrize(("leavers", "head_start"), [((1, 2), [0, 0, 0]), ((1,), [1, 0, 0])])
def test_a_head_start_whose_owner_has_left_passes_to_nobody(top, leavers, head_start):
    code, *players = party_of_three(top)
    for leaver in leavers:
        players[leaver - 1].do("remove", player=leaver)
        top.client(code).do("join", name="New")
    players[2].do("deal")
    assert players[2].game["board"]["direction_cards"] == head_start


def test_a_card_that_can_only_follow_a_partner_is_marked(top):
    _, ann, _ = top.seated(position("elevator", "JS JH 9C 8D|2C", "4S"), "Ann", "Bo")
    controls = ann.game["controls"]
    assert (controls["cards"], controls["followers"]) == (["8D", "JS", "JH"], ["JS"])


def test_trading_and_swapping_say_up_front_what_they_mean(top):
    _, ann, bo, _ = top.seated(RICH | {"options": {"barter": True}}, "Ann", "Bo", "Cy")
    assert "direction cards go too" in ann.game["controls"]["powers"][3]["effect"]
    assert ann.ask("move", move="offer 1 R1 for D")["message"] == "Bo has no direction cards."
    ann.move("offer 1 R1 for P? S?")
    assert bo.game["advice"].endswith("You do not hold that, so decline.")
    assert (bo.game["controls"]["can_accept"], bo.game["controls"]["cards"]) == (False, [])


def test_a_summary_tells_unfinished_from_ended_and_knows_your_seat(top):
    code, ann, bo, _ = top.seated(LAST_CARD, "Ann", "Bo", "Cy")
    assert top.summary(code)["unfinished"]
    ann.move("6S")
    ann.do("reorder", order=[2, 3, 1])
    ann.do("deal")
    ann.do("abandon")
    summary = top.summary(code, bo.token)
    assert (summary["unfinished"], summary["you"]) == (False, 2)
    assert [(game["number"], game["seat"]) for game in summary["games"]] == [(2, 0), (1, 1)]
    assert [bool(game["stopped"]) for game in summary["games"]] == [True, False]


@pytest.mark.parametrize("game", GAMES)
def test_a_guided_hand_follows_its_script_and_ends_with_turns_that_are_unaided(top, game):
    code, token = top.new_table(game, lesson=True)
    learner = top.client(code, token)
    legal = "10C" if game == "elevator" else "P6"
    assert learner.ask("move", move=legal)["code"] == "off-script"
    for _, tip in LESSONS[game].script:
        if tip:
            assert learner.game["lesson"]["tip"] == tip
            learner.move(learner.game["lesson"]["move"])
    assert (len(top.moves(code)), top.summary(code)["lesson"]) == (len(LESSONS[game].script), True)
    unaided = 0
    while not learner.game["board"]["places"]:
        assert "lesson" not in learner.game
        moves = Game.from_record(top.record(code)).legal_moves
        learner.move(str(max(moves, key=lambda move: len(move.cards))))
        unaided += 1
    assert (learner.game["board"]["places"][0], unaided >= 2) == (1, True)


def test_the_elevator_lesson_has_the_rules_of_the_game_that_follows_it(top):
    learner = top.client(*top.new_table(lesson=True))
    player = top.client(*top.new_table(bots=["easy"] * 3))
    assert learner.table["rules"] == player.table["rules"]
