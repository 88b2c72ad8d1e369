"""Reactions reach everybody at the table, and change nothing."""

from helpers import DUEL


def test_a_reaction_reaches_everybody_and_is_not_kept(top):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    television, version, writes = top.client(code), ann.version, top.database.writes
    bo.do("react", reaction="groan")
    for client in (ann, bo, television):
        assert client.frames[-1] == {"type": "reaction", "player": 2, "reaction": "groan"}
    assert top.database.writes == writes
    assert top.client(code).of_type("reaction") == []
    ann.do("move", move="6S", version=version)


def test_only_those_in_the_game_react_and_each_for_themselves(top):
    code, tablet, _bo = top.seated(DUEL | {"hands": [["6S"], ["7H"], ["8H"]]}, "Ann", "+Kit", "Bo")
    late = top.client(code)
    assert late.ask("react", reaction="laugh")["code"] == "not-seated"
    late.do("join", name="Cy")
    assert late.ask("react", reaction="laugh")["code"] == "not-dealt-in"
    assert tablet.ask("react", reaction="laugh", player=3)["code"] == "not-holder"
    tablet.do("react", reaction="laugh", player=2)
    assert [frame["player"] for frame in late.of_type("reaction")] == [2]
    learner = top.client(*top.new_table(lesson=True))
    assert learner.ask("react", reaction="laugh")["code"] == "in-a-lesson"


def test_a_seat_sends_only_so_many_from_any_number_of_tabs(top):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    tabs = [top.client(code, bo.token) for _each in range(5)]
    codes = [tab.ask("react", reaction="laugh").get("code") for tab in tabs]
    assert codes == [None, None, None, None, "too-fast"]
    ann.do("react", reaction="think")
    assert len(ann.of_type("reaction")) == 5
