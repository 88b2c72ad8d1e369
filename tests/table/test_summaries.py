"""What a table's summary says of its finished games, which is all that progress is made of."""

from helpers import position


def test_a_game_is_covered_only_for_the_seat_that_a_bot_moved_for(top):
    code, ann, bo = top.seated(position("elevator", "6S 9C|7H", "5H"), "Ann", "Bo")
    ann.move("6S")
    bo.do("cover", player=2, on=True)
    top.wait(60)
    games = [top.summary(code, token)["games"][0] for token in (ann.token, bo.token, "")]
    assert [(game["covered"], game["played"], game["level"]) for game in games] == [
        (False, True, None), (True, True, None), (False, False, None),
    ]  # fmt: skip


def test_a_game_keeps_the_level_of_bots_that_have_since_left(top):
    code, ann = top.seated(position("elevator", "6S|7H", "5H"), "Ann", None)
    ann.do("cover", player=1, on=True)
    top.wait(60)
    assert top.summary(code, ann.token)["over"]
    ann.do("abandon")
    ann.do("remove", player=2)
    ann.do("add-bot", level="hard")
    summary = top.summary(code, ann.token)
    [game] = summary["games"]
    assert (game["level"], game["covered"], summary["over"]) == ("easy", True, False)


def test_it_says_how_many_people_there_are_and_how_many_are_on_the_askers_device(top):
    code, (tablet, bo) = top.rig(position("elevator", "6S|7H|8S", "5H"), "Ann", "+Kit", "Bo")
    found = [top.summary(code, token) for token in (tablet, bo, "")]
    assert [(each["people"], each["yours"]) for each in found] == [(3, 2), (3, 1), (3, 0)]
