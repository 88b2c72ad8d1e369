"""What a board foretells, which bots and the coach rely on, is what then happens."""

import pickle

import pytest
from helpers import lively_move, moments, new_games
from hypothesis import given, settings

from goingup.formats.floor.definition import ELEVENTH_FLOOR
from goingup.formats.moves import action_of
from goingup.game.game import sight_at
from goingup.game.view import view_fields
from goingup.rules.actions import ACCEPT, PASS, PLAY, VERBS, Action
from goingup.rules.bits import bit
from goingup.rules.cards import ELEVATOR_DECK, JOKER, JOKER_RANK, TWO, elevator_rank, pilatch_rank
from goingup.rules.elevator import ranks
from goingup.rules.floor.powers import POWERS, is_power, power_of


def moves_of(game):
    """The mover's sight, the move, and the board that it leaves."""
    for rng in moments(game):
        if game.to_move is not None:
            move, branch = lively_move(game, rng), game.copy()
            branch.play(move)
            yield (
                sight_at(game, game.to_move),
                action_of(move, ELEVENTH_FLOOR),
                sight_at(branch, None).board,
            )


@settings(max_examples=40)
@given(new_games(["elevator"]))
def test_in_elevator(game):
    for (_, seat, board, hand, _), action, after in moves_of(game):
        assert board.goes_out(hand, action) == (after.counts[seat] == 0)
        if action.verb == PLAY:
            rank = elevator_rank(action.cards[0])
            assert board.up_after(rank) == after.up
            following = [c for c in ELEVATOR_DECK if c != JOKER and after.playable() & bit(c)]
            assert board.ranks_open_after(rank) == len(set(map(elevator_rank, following)))


@settings(max_examples=40)
@given(new_games(["eleventh-floor", "elevator-buttons"]))
def test_in_the_pilatch_games(game):
    for (_, seat, board, hand, _), action, after in moves_of(game):
        if hand.size:
            whole = Action(PLAY, tuple(hand.cards()))
            assert board.can_go_out(hand) == (board.refusal(hand, whole) is None)
        if action.verb == PLAY:
            assert board.up_after_play(sum(map(pilatch_rank, action.cards))) == after.up
        elif action.verb == PASS:
            assert board.up_after_pass() == after.up
            assert board.sum_after_pass() == after.target_sum
        elif action.verb == ACCEPT:
            assert board.offer.cards_gained() == after.counts[seat] - board.counts[seat]
            gained = after.direction_cards[seat] - board.direction_cards[seat]
            assert board.offer.direction_cards_gained() == gained
        elif is_power(action.verb):
            seen = board.after(action.verb)
            assert (seen.pile, seen.up, seen.target()) == (after.pile, after.up, after.target())


@settings(max_examples=20)
@given(new_games())
def test_a_board_comes_back_whole_from_a_pickle(game):
    for sight, _, _ in moves_of(game):
        board = pickle.loads(pickle.dumps(sight.board))
        assert view_fields(sight._replace(board=board)) == view_fields(sight)
        assert board.count_moves(sight.hand) == sight.board.count_moves(sight.hand)


def test_the_table_of_powers_is_in_the_order_of_the_verbs():
    assert [power.name for power in POWERS] == ["flip", "bury", "extra", "swap", "scatter"]
    assert [power_of(power.verb) for power in POWERS] == POWERS


@pytest.mark.parametrize("verb", [verb for verb in range(len(VERBS) + 1) if not is_power(verb)])
def test_a_verb_outside_the_table_is_never_taken_for_a_power(verb):
    with pytest.raises(LookupError, match="table of powers"):
        power_of(verb)


@pytest.mark.parametrize("rank", range(TWO, JOKER_RANK + 1))
def test_the_sets_of_ranks_hold_the_cards_that_they_say(rank):
    def cards(wanted):
        return sum(bit(card) for card in set(ELEVATOR_DECK) if wanted(elevator_rank(card)))

    assert ranks.below(rank) == cards(lambda other: other < rank)
    assert ranks.of_rank(rank) == cards(lambda other: other == rank)
    assert ranks.above(rank) == cards(lambda other: other > rank)
