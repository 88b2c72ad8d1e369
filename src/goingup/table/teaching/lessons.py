"""A guided first hand for each game: a small position, and a script that meets each rule once,
and then a few turns in which the learner chooses unaided."""

from dataclasses import dataclass, field

from goingup.formats.elevator.definition import ELEVATOR
from goingup.formats.floor.definition import BUTTONS, ELEVENTH_FLOOR
from goingup.formats.moves import Move
from goingup.game.game import Game, rules_of, steps_of
from goingup.support.language import mark


@dataclass(frozen=True)
class Lesson:
    """The learner has seat 0. `script` holds the first moves, with a tip for the learner's."""

    hands: tuple[str, ...]
    pile: str
    script: list[tuple[str, str]]
    stock: str = ""
    options: dict[str, int] = field(default_factory=dict)


LESSONS = {
    # For three, since two players have a rule of their own for passing.
    ELEVATOR.name: Lesson(
        hands=(
            "7S 10C 10H AD 8S 4C KD 2H 9H QC",
            "8H QD JC 6D 3H 7C 3S 5H 4H 10D 2D",
            "9C KS 9D 5C JD 6C 8D 3D 7H 4S 3C",
        ),
        pile="5D",
        stock="4D 6S JK",
        script=[
            ("7S", mark("Be the first with no cards. Going up, you play a higher card of the other "
             "colour. Tap your black 7, then Play.")),
            ("8H", ""), ("9C", ""),
            ("10H 10C", mark("You can play cards of one rank together if their colours alternate. "
             "Tap both 10s, then Play.")),
            ("QD", ""), ("KS", ""),
            ("AD", mark("The Ace is the top floor, and it sends the elevator back down. Play it.")),
            ("JC", ""), ("9D", ""),
            ("8S", mark("Going down, you play a lower card of the other colour. "
             "Play your black 8.")),
            ("6D", ""), ("pass", ""),
            ("4C", mark("You may pass by choice, and draw a card. But straight after another pass "
             "you must play if you can. Play your black 4.")),
            ("3H", ""), ("pass", ""),
            ("pass", mark("You have no black card below that 3, so pass. When everyone else passes "
             "on a play, whoever made it is stuck.")),
            ("give 8D", ""),
            ("give KD", mark("A stuck player draws extra cards. The stock is empty, so the others "
             "each give one instead. Tap your King, then Give.")),
            ("5C", ""),
            ("2H", mark("The 2 is the bottom floor, and it sends the elevator back up. Play it.")),
            ("7C", ""), ("JD", ""),
            ("JK", mark("A Joker goes on anything, and the next player may play any card. Play "
             "it. After that, you choose for yourself.")),
            ("3S", ""), ("7H", ""),
        ],
    ),
    ELEVENTH_FLOOR.name: Lesson(
        hands=("R4 R7 S2 S5 P6 R3 S1 S4 P9", "P3 P7 R6 S9 P1 P2 R1 R5 S6 S7 S10 P10"),
        pile="",
        script=[
            ("R4 R7", mark("Be the first with no cards. On an empty pile you lead any cards of one "
             "suit, and a sum of 11 earns a direction card. Tap Rock 4 and Rock 7, then Play.")),
            ("P3 P7", ""),
            ("S2 S5", mark("Paper beat your Rock, and Scissors beats Paper. Going down, your cards "
             "must add up to 10 or less. Play Scissors 2 and 5.")),
            ("R6", ""),
            ("P6", mark("Paper beats Rock. Match the sum exactly, and you earn a direction card "
             "and turn the elevator round. Play your Paper 6.")),
            ("S9", ""),
            ("flip", mark("Going up you need Rocks that make 9 or more. You could pass and take a "
             "card, but direction cards buy powers. Open Powers and choose Flip.")),
            ("R3", mark("Now the elevator is going down, and it is still your turn. Play your "
             "Rock. After that, you choose for yourself.")),
            ("P1 P2", ""),
        ],
    ),
    BUTTONS.name: Lesson(
        hands=("R4 R9 S2 S5 P6 P8 S1 S3 P2", "P3 P7 R1 R6 S9 S7 R8 P4 R2 S8 S10 P10"),
        pile="",
        script=[
            ("R4 R9", mark("Be the first with no cards. On an empty pile you lead any cards of one "
             "suit. Tap both Rocks, then Play.")),
            ("P3 P7", ""),
            ("S2 S5", mark("Paper beat your Rock, and Scissors beats Paper. Going down, your cards "
             "must add up to 10 or less. Play Scissors 2 and 5.")),
            ("R6", ""),
            ("P6", mark("Paper beats Rock. Make exactly the same sum, and the elevator turns "
             "round. Play your Paper 6.")),
            ("S9", ""),
            ("pass", mark("Going up you need Rocks that make 9 or more, and you have none. Pass, "
             "and take the bottom card of the pile.")),
            ("R1 R8", ""),
            ("P8", mark("That was another match, so the elevator is going down again and 9 or less "
             "will do. Play your Paper 8.")),
            ("S7", ""),
            ("R4", mark("The Rock that you picked up beats Scissors. Play it. After that, you "
             "choose for yourself.")),
            ("P4", ""),
        ],
    ),
}  # fmt: skip
# Elevator Buttons for a child who cannot read. It is scripted to the end, and the child wins.
CHILDS_LESSON = Lesson(
    hands=("R1 R3 R4 P3 S2", "R2 P1 P2 P4 S1 S3 S4"),
    pile="",
    options={"top_rank": 4},
    script=[
        ("R3 R4", mark("Get rid of your cards! Tap these two.")),
        ("P4", ""),
        ("S2", mark("Scissors cut paper: 4 or less.")),
        ("R2", ""),
        ("P3", mark("Same number: up we go! Paper wraps rock.")),
        ("S4", ""),
        ("pass", mark("Too small! Take a card.")),
        ("pass", ""),
        ("R1 R3", mark("Rock breaks scissors. Tap both!")),
    ],
)


def opening(game: str, child: bool = False) -> Game:
    lesson = CHILDS_LESSON if child else LESSONS[game]
    position = {
        "game": game,
        "options": lesson.options,
        "hands": [hand.split() for hand in lesson.hands],
        "pile": lesson.pile.split(),
    }
    stock = {"stock": lesson.stock.split()} if lesson.stock else {}
    return Game.from_position(position | stock)


def next_step(game: Game, child: bool = False) -> tuple[Move, str] | None:
    """Return the move that the script wants now, and its tip."""
    rules, made = rules_of(game), len(steps_of(game))
    script = (CHILDS_LESSON if child else LESSONS[rules.game]).script
    if made >= len(script):
        return None
    move, tip = script[made]
    return Move.parse(move, rules.game), tip
