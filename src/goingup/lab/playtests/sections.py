"""The findings of `lab games`: what was read, each set of rules, and the costliest turns."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from goingup.lab.playtests.collection import LEFT_OUT, Collection
from goingup.lab.playtests.work import Review
from goingup.lab.reports.findings import Section, percent
from goingup.support.text import plural

WORST_SHOWN = 10


def what_was_read(collection: Collection, sets: int, groups: list[dict[str, Any]]) -> Section:
    """`groups` holds the results under those of the sets of rules that are shown."""
    games = collection.games
    under = f"{sets} sets of rules" if sets > 1 else "one set of rules"
    sentences = [f"People played {plural(len(games), 'game')}, under {under}."]
    if sets > len(groups):
        sentences.append(f"Only the {len(groups)} sets that were played most are shown.")
    if guessed := sum(game.guessed for game in games):
        sentences.append(
            f"For {plural(guessed, 'game')}, nothing says which seats were bots. A seat with a "
            "bot's name, such as Bellhop, was taken for a bot, and any other for a person."
        )
    sentences += [f"Skipped {where}: {why}" for where, why in collection.unreadable]
    left_out = {kind: collection.left_out[kind] for kind in LEFT_OUT}
    table = [["Games", "Number"], ["Counted", f"{len(games):,}"]]
    table += [[LEFT_OUT[kind], f"{number:,}"] for kind, number in left_out.items() if number]
    results = {
        "left_out": left_out,
        "seats_guessed": guessed,
        "skipped": [each._asdict() for each in collection.unreadable],
        "groups": groups,
    }
    return Section("What was read?", sentences, table, results=results)


def costliest_turns(reviews: Sequence[Review], games: int) -> Section:
    mistakes = [(each.game, *mistake) for each in reviews for mistake in each.mistakes]
    mistakes.sort(key=lambda mistake: -mistake[2].cost)
    judged = sum(each.judged for each in reviews)
    among = plural(games, "game")
    if len(reviews) < games:
        among = f"{len(reviews)} of the {among}"
    found = plural(len(mistakes), "clear mistake") if mistakes else "no clear mistake"
    sentences = [f"The coach found {found} among people's {plural(judged, 'choice')} in {among}."]
    if mistakes:
        kinds = Counter((_verb(each.played.move), _verb(each.best.move)) for *_, each in mistakes)
        (played, better), times = kinds.most_common(1)[0]
        if times > 1:
            kind = f"the wrong {played}" if played == better else f"{played} in place of {better}"
            sentences.append(f"The commonest, made {times} times, was {kind}.")
        sentences.append(
            "Each move is judged on what its player could know. The chances are the coach's "
            "estimates, and the largest losses are the likeliest to be overstated."
        )
    worst = [
        {
            "where": game.where,
            "move": each.number,
            "seat": seat,
            "name": game.names[seat],
            "played": str(each.played.move),
            "chance": round(each.played.chance, 6),
            "better": str(each.best.move),
            "better_chance": round(each.best.chance, 6),
            "reason": each.best.reason,
        }
        for game, seat, each in mistakes[:WORST_SHOWN]
    ]
    table = [["Game", "Move", "Player", "Played (chance to win)", "Better"]]
    table += [
        [
            game.where,
            str(each.number),
            game.names[seat],
            *(f"{hint.move} ({percent(hint.chance)})" for hint in (each.played, each.best)),
        ]
        for game, seat, each in mistakes[:WORST_SHOWN]
    ]
    counts = {"games": len(reviews), "choices": judged, "mistakes": len(mistakes)}
    results = {"review": counts | {"costliest": worst}}
    return Section("Where did people lose most?", sentences, table, results=results)


def _verb(move: object) -> str:
    return str(move).split()[0]
