"""What a family will argue about in Eleventh Floor and Elevator Buttons."""

from goingup.support.language import mark
from goingup.words.sections import Ruling

BUTTONS_RULINGS = (
    Ruling(
        mark("A pass takes a card out of the target?"),
        mark("Only cards still on the pile count, so its sum falls. On an empty pile, you lead."),
    ),
    Ruling(
        mark("Must whoever played last pass too, to flip the direction?"),
        mark("Yes, and passing twice counts once. After a flip by passes, the count starts again."),
    ),
    Ruling(
        mark("Nobody can finish?"),
        mark("After ten rounds with no hand smaller than any before, you may agree on a draw."),
    ),
    Ruling(
        mark("Who starts the next game?"),
        mark("Draw lots again. If you played on for places, the winner starts."),
    ),
)
ELEVENTH_FLOOR_RULINGS = (
    Ruling(
        mark("Two powers in one turn?"),
        mark("As many as you can pay for, and the same one again. You may still pass afterwards."),
    ),
    Ruling(
        mark("Does a lead earn? Does my last play?"),
        mark("Both do. A play that makes the sum and is a match earns two."),
    ),
    Ruling(
        mark("Bury with nothing under the target, or Scatter with no pile?"),
        mark("No. If Bury brings two plays of one suit together, they are one run."),
    ),
    Ruling(
        mark("Do extra turns add up?"),
        mark("Yes, but they lapse when you go out. Each counts towards the turn limit."),
    ),
    Ruling(
        mark("Do direction cards keep me in the game?"),
        mark("No, only ranked cards count. Spending or trading does not undo anybody's pass."),
    ),
    *BUTTONS_RULINGS,
)
