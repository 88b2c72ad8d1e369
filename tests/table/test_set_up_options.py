"""The options for the set-up at a table."""

from helpers import RICH

from goingup.table.teaching.lessons import LESSONS

FLOOR = "eleventh-floor"
SET_UP = {"start_direction": "up", "odd_cards": "last", "head_start": "0 1 1 1"}


def test_a_table_deals_by_them_and_says_so(top):
    options = SET_UP | {"power_costs": "1,2,3,off,5"}
    made = top.new_table(FLOOR, bots=["easy"] * 3, deal=True, options=options, pace=10)
    ann = top.client(*made)
    board = ann.game["board"]
    first = board["to_move"]
    assert board["direction"] == "up"
    assert (board["hand_sizes"] * 2)[first : first + 4] == [7, 7, 8, 8]
    assert (board["direction_cards"] * 2)[first : first + 4] == [0, 1, 1, 1]
    assert ann.table["house_rules"] == [
        "Costs of flip, bury, extra, swap and scatter: 1, 2, 3, off, 5.",
        "The elevator starts: going up.",
        "Odd cards of the deal go to: the last to play.",
        "Head start in direction cards, in order of play: 0, 1, 1, 1.",
    ]
    assert sum(note.startswith("A house rule gives") for note in ann.notes()) == 3


def test_a_restart_does_not_make_a_list_look_changed(top):
    code, token = top.new_table(FLOOR, options={"head_start": [0, 1]})
    top.restart()
    bo = top.client(code)
    top.client(code, token).do("set-option", name="party", value=True)
    assert [note for note in bo.notes() if "Head start" in note] == []
    refused = top.client(code, token).ask("set-option", name="head_start", value="lots")
    assert refused["message"].endswith("for each player, such as 0, 0, 0, 1.")


def test_a_typed_list_that_could_mean_two_things_is_refused_with_both(top):
    host = top.client(*top.new_table(FLOOR))
    refused = host.ask("set-option", name="head_start", value="1,000")
    assert '"1,000" could mean "1000" or "1, 0".' in refused["message"]


def test_a_power_that_is_off_is_not_offered(top):
    start = RICH | {"options": {"power_costs": [1, "off", 300, "off", 5]}}
    _, ann, *_ = top.seated(start, "Ann", "Bo", "Cy")
    prices = {each["name"]: each["cost"] for each in ann.game["controls"]["powers"]}
    assert prices == {"flip": 1, "extra": 300, "scatter": 5}
    assert ann.ask("move", move="bury")["code"] == "power-off"


def test_a_lesson_keeps_to_the_published_rules(top):
    options = SET_UP | {"power_costs": ["off"] * 5}
    ann = top.client(*top.new_table(FLOOR, lesson=True, options=options))
    for move, tip in LESSONS[FLOOR].script:
        if tip:
            ann.move(move)
    assert "You spent a direction card on a flip." in ann.log()
