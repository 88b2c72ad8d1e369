"""`goingup replay`: a saved game, told move by move."""

from rich.text import Text

from goingup.game.game import replay, sight_at
from goingup.game.stopping import stop_of
from goingup.rules.facts import Trail, facts_of
from goingup.terminal.screen import Screen
from goingup.terminal.seated_game import Opened
from goingup.words.voice import Voice


def show_replay(opened: Opened) -> None:
    """Tell a game. Hands are open only if it is over: an unfinished one may yet be resumed."""
    screen, seated = Screen(), opened.seated
    rules = seated.series.rules
    voice = Voice(names=seated.names, symbols=screen.symbols)
    over = seated.game.to_move is None
    screen.say(f"{rules.definition.title}, {rules.players} players", "bold")
    told: Trail | None = None
    shown: dict[int, list[int]] = {}
    for number, game in enumerate(replay(opened.record)):
        sight = sight_at(game, None)
        if number:
            screen.console.print(f"{number}. ", style="dim", end="")
        screen.events(facts_of(sight.trail, told), rules, voice)
        told = sight.trail
        for seat in range(rules.players if over else 0):
            hand = sight_at(game, seat).hand.cards()
            if hand and hand != shown.get(seat):
                screen.say(Text(f"    {seated.names[seat]} holds ") + screen.cards(hand))
            shown[seat] = hand
    if stop := stop_of(seated.game):
        screen.say(stop.sentence(voice))
    elif over:
        screen.result(sight, seated.names)
    else:
        screen.say(f"Not finished: {seated.names[sight.board.to_move]} is to move.")
