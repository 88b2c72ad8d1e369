import json
import pickle

from helpers import moments, new_games
from hypothesis import Phase, given, settings

from goingup.game.game import sight_at
from goingup.game.view import sight_of
from goingup.rules.facts import facts_of
from goingup.table.frames import sent_views
from goingup.table.frames.sent_views import ReceivedViews, sent_view


def whole(view):
    """Every field of the board and of each fact, those that only bots read included."""
    rules, seat, board, hand, trail = sight_of(view)
    _, (_options, *made), rest = board.__reduce__()
    rest["offer"] = pickle.dumps(rest.get("offer"))
    if not board.pile:
        del rest["target_suit"]  # left over from the last target, and never read
    facts = [fact.__reduce__()[1] for fact in facts_of(trail)]
    return rules.options(), seat, made, rest, hand.cards(), facts


@settings(max_examples=15, phases=[Phase.generate])
@given(new_games())
def test_a_view_that_is_sent_arrives_whole(game):
    seats, usual = {}, sent_views.MOST_FACTS
    sent_views.MOST_FACTS = 7
    try:
        for _ in zip(moments(game), range(60), strict=False):
            if (seat := game.to_move) is None:
                break
            views, view = seats.setdefault(seat, ReceivedViews()), None
            while view is None:
                reply = json.loads(json.dumps(sent_view(sight_at(game, seat), views.since, 0)))
                assert len(reply["facts"]) <= 7
                view = views.read(reply | {"view": reply["view"] | {"from_a_later_release": 1}})
            assert whole(view) == whole(game.view(seat))
    finally:
        sent_views.MOST_FACTS = usual
