"""What a family will argue about in Elevator."""

from goingup.support.language import mark
from goingup.words.sections import Ruling

RULINGS = (
    Ruling(
        mark("The first card turned up is a Joker?"),
        mark("The first player has a free play."),
    ),
    Ruling(
        mark("Must I play all my cards of one rank?"),
        mark("No. Those that you do play must alternate, so two black 6s need a red 6 between."),
    ),
    Ruling(
        mark("Only my Joker can be played. Am I able to play?"),
        mark("Yes. A Joker may also be your last card."),
    ),
    Ruling(
        mark("Somebody passes on a free play?"),
        mark("It stays open until somebody plays."),
    ),
    Ruling(
        mark("The stock is empty. Do we shuffle the pile?"),
        mark("Never. A pass then draws nothing."),
    ),
    Ruling(
        mark("Who draws first when I am stuck?"),
        mark("The last player who passed, and then you."),
    ),
    Ruling(
        mark("Who gives first, and who picks the card?"),
        mark("The player on your left gives first. Each giver picks, and shows nobody else."),
    ),
    Ruling(
        mark("Does getting stuck turn the elevator round?"),
        mark("No. But the passes before it are forgotten."),
    ),
    Ruling(
        mark("Who starts the next game?"),
        mark("The player on the winner's left."),
    ),
)
