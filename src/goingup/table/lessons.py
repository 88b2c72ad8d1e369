"""A guided first hand for each game: a small position, and a script that meets each rule once."""

from dataclasses import dataclass

from goingup.game.game import Game, rules_of, steps_of
from goingup.game.moves import Move
from goingup.game.options import BUTTONS, ELEVATOR, ELEVENTH_FLOOR


@dataclass(frozen=True)
class Lesson:
    """The learner has seat 0. `script` holds every move, with a tip for each of the learner's."""

    hands: tuple[str, str]
    pile: str
    script: list[tuple[str, str]]
    stock: str = ""


LESSONS = {
    ELEVATOR: Lesson(
        hands=("7S 10C 10H AD 2H JK", "8H KC 9S 5H 6C 3C JD"),
        pile="5D",
        stock="7D 4S 8C",
        script=[
            ("7S", "Be the first with no cards. Going up, you play a higher card of the other "
             "colour. Tap your black 7, then Play."),
            ("8H", ""),
            ("10C 10H", "You can play cards of one rank together if their colours alternate. "
             "Tap both 10s, then Play."),
            ("KC", ""),
            ("AD", "The Ace is the top floor, and it sends the elevator back down. Play it."),
            ("9S", ""),
            ("JK", "A Joker goes on anything. It sends the elevator up, and the next player may "
             "play any card. Try it."),
            ("JD", ""),
            ("pass", "Nothing of yours beats that Jack, so pass and draw a card. When everyone "
             "else passes on a play, whoever made it is stuck."),
            ("2H", "A stuck player draws extra cards, and you may now play anything. Play your "
             "2, which always sends the elevator up."),
            ("6C", ""),
            ("7D", "One card left, and it fits. Play it to win."),
        ],
    ),
    ELEVENTH_FLOOR: Lesson(
        hands=("R4 R7 S2 S5 P6 R3", "P3 P7 R1 R6 S9 S10 P1"),
        pile="",
        script=[
            ("R4 R7", "Be the first with no cards. On an empty pile you lead any cards of one "
             "suit, and a sum of 11 earns a direction card. Tap Rock 4 and Rock 7, then Play."),
            ("P3 P7", ""),
            ("S2 S5", "Paper beat your Rock, and Scissors beats Paper. Going down, your cards "
             "must add up to 10 or less. Play both Scissors."),
            ("R6", ""),
            ("P6", "Paper beats Rock. Match the sum exactly, and you earn a direction card and "
             "turn the elevator round. Play your Paper 6."),
            ("S9", ""),
            ("flip", "Going up you need Rocks that make 9 or more. You could pass and take a "
             "card, but direction cards buy powers. Open Powers and choose Flip."),
            ("R3", "Now the elevator is going down, and it is still your turn. Play your last "
             "card to win."),
        ],
    ),
    BUTTONS: Lesson(
        hands=("R4 R9 S2 S5 P6 P8", "P3 P7 R1 R6 S9 S7 R8 P1"),
        pile="",
        script=[
            ("R4 R9", "Be the first with no cards. On an empty pile you lead any cards of one "
             "suit. Tap both Rocks, then Play."),
            ("P3 P7", ""),
            ("S2 S5", "Paper beat your Rock, and Scissors beats Paper. Going down, your cards "
             "must add up to 10 or less. Play both Scissors."),
            ("R6", ""),
            ("P6", "Paper beats Rock. Make exactly the same sum, and the elevator turns round. "
             "Play your Paper 6."),
            ("S9", ""),
            ("pass", "Going up you need Rocks that make 9 or more, and you have none. Pass, and "
             "take the bottom card of the pile."),
            ("R1 R8", ""),
            ("P8", "That was another match, so the elevator is going down again and 9 or less "
             "will do. Play your Paper 8."),
            ("S7", ""),
            ("R4", "The Rock that you picked up beats Scissors. Play it to win."),
        ],
    ),
}  # fmt: skip


def opening(game: str) -> Game:
    lesson = LESSONS[game]
    hands = [hand.split() for hand in lesson.hands]
    stock = {"stock": lesson.stock.split()} if lesson.stock else {}
    return Game.from_position({"game": game, "hands": hands, "pile": lesson.pile.split(), **stock})


def next_step(game: Game) -> tuple[Move, str] | None:
    """The move that the script wants now, and its tip."""
    name, made = rules_of(game).game, len(steps_of(game))
    script = LESSONS[name].script
    if made >= len(script):
        return None
    move = Move.parse(script[made][0], name)
    # A hand begun under an older script simply goes on unguided.
    return (move, script[made][1]) if move in game.legal_moves else None
