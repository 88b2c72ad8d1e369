"""`lab run`: how one set of rules plays."""

from dataclasses import replace

from goingup.formats.games import GAMES
from goingup.lab.experiments.arena import standings
from goingup.lab.reports.findings import (
    Bars,
    Dots,
    Section,
    percent,
    points,
    points_cell,
    rate_cell,
)
from goingup.lab.running.match import WIN
from goingup.lab.running.plan import Study
from goingup.lab.running.runner import Job
from goingup.lab.statistics import measures, odds
from goingup.lab.statistics.figures import seat_gap
from goingup.lab.statistics.games import POWERS, on_sale
from goingup.lab.statistics.intervals import Estimate, difference
from goingup.support.text import listing, ordinal

# The side studies stop here, so that a long run costs little more than its own games.
MOST_CONTROL_GAMES = 40_000
MOST_SKILL_GAMES = 3_000
LADDER = (("greedy", "random"), ("smart", "random"), ("smart", "greedy"))
SUMS_SHOWN = range(1, 21)


def studies(main: Study) -> list[Study]:
    found = [main, *(measures.skill_study(main, *pair, MOST_SKILL_GAMES) for pair in LADDER)]
    if len(set(odds.hand_sizes(main.first_rules))) > 1:
        # The extra cards go by turn order too. Moving the lead parts the two.
        games = min(main.games_wanted, MOST_CONTROL_GAMES)
        found.append(replace(main, moving_lead=True, games_wanted=games))
    return found


def sections(main: Job, sides: list[Job]) -> list[Section]:
    game = main.study.first_rules.game
    ladder = [job for job in sides if not job.study.moving_lead]
    found = [_fairness(main), *(_extra_card(job) for job in sides if job.study.moving_lead)]
    found += [_length(main), _happenings(main)]
    if GAMES[game].has_powers:
        found.append(purchases(main))
    if ladder:
        found.append(skill(ladder))
    if len(main.study.bots) > 1:
        found.append(standings(main))
    if GAMES[game].has_powers:
        found.append(_sums(main.study))
    return found


def _wins(job: Job) -> dict[str, Estimate]:
    turns = enumerate(measures.turn_order(len(job.study.seats)), 1)
    return {ordinal(turn): wins.under(job.study.label, job.tally) for turn, wins in turns}


def _spread(wins: dict[str, Estimate]) -> str:
    fair = 1 / len(wins)
    if not any(each.clear_of(fair, len(wins)) for each in wins.values()):
        reach = max(max(each.high - fair, fair - each.low) for each in wins.values())
        return f"no seat clearly differs from a fair {percent(fair)}, to within {points(reach)}."
    worst, *_, best = sorted(wins, key=lambda turn: wins[turn].value)
    return (
        f"turn order matters. The {best} to play wins {percent(wins[best].value)} of games and "
        f"the {worst} {percent(wins[worst].value)}, where a fair share is {percent(fair)}."
    )


def _turn_chart(wins: dict[str, Estimate]) -> Dots:
    named = {f"{turn} to play": rate for turn, rate in wins.items()}
    return Dots("Games won", {"": named}, 1 / len(wins), "fair share")


def _fairness(main: Job) -> Section:
    wins = _wins(main)
    table = [["Turn", "Games won"], *([turn, rate_cell(rate)] for turn, rate in wins.items())]
    if not main.study.first_rules.definition.has_stock:  # so hands may differ in size
        sizes = odds.hand_sizes(main.study.first_rules)
        for row, cards in zip(table, ["Cards dealt", *sizes], strict=True):
            row.insert(1, str(cards))
    results = {"wins_by_turn_order": list(wins.values()), "seat_gap": seat_gap([*wins.values()])}
    said = f"With these bots, {_spread(wins)}"
    return Section("Is it fair?", [said], table, _turn_chart(wins), results)


def _extra_card(control: Job) -> Section:
    label, wins = control.study.label, _wins(control)
    sizes = sorted(odds.hand_sizes(control.study.first_rules), reverse=True)
    longer = measures.Measure("", "wins longer", WIN, seats=sizes.count(sizes[0])).ratio(label)
    shorter = measures.Measure("", "wins shorter", WIN, seats=sizes.count(sizes[-1])).ratio(label)
    gain = difference(control.tally, longer, shorter)
    verb = "adds {} to" if gain.value > 0 else "takes {} off"
    effect = verb.format(points(gain.value)) if gain.clear_of(0) else "makes no clear difference to"
    sentences = [
        f"Being dealt {sizes[0]} cards and not {sizes[-1]} {effect} the chance of winning.",
        f"With the extra cards shared out evenly, {_spread(wins)}",
        f"These figures come from {control.games:,} games in which the lead moves round the table "
        "while the deal stays put.",
    ]
    table = [["Cause", "Games won, or points gained"]]
    table += [[f"Playing {turn}", rate_cell(rate)] for turn, rate in wins.items()]
    table.append(["The extra card", points_cell(gain)])
    found = {"games": control.games, "gain": gain, "wins_by_turn_order": list(wins.values())}
    title = "Turn order, or the extra card?"
    return Section(title, sentences, table, _turn_chart(wins), {"extra_card": found})


def _length(main: Job) -> Section:
    label = main.study.label
    found = measures.length(main.tally, label)
    said = (
        f"Half of all games end within {found['median']:,} turns and 99 in 100 within "
        f"{found['p99']:,}; the longest took {found['longest']:,}."
    )
    table = [["", *measures.LENGTH_HEAD], ["Turns", *measures.length_cells(found)]]
    chart = measures.length_chart(main.tally, [label])
    return Section("How long is a game?", [said], table, chart, {"length": found})


def _happenings(main: Job) -> Section:
    game = main.study.first_rules.game
    listed = measures.happenings(game)
    found = {each.counted: each.under(main.study.label, main.tally) for each in listed}
    table = [["What", "How often"], *([m.title, m.cell(found[m.counted])] for m in listed)]
    questions, answers = [], []
    if GAMES[game].can_stick:
        questions.append("How often does it stick?")
        answers.append(
            f"The elevator sticks in {percent(found['stuck'].value)} of games, "
            f"and a gift wins {percent(found['gift_win'].value)}."
        )
    if GAMES[game].has_turn_limit:
        questions.append("Does it always end?")
        count = main.tally.sums[main.study.label, "turn_limit"]
        ended = f"{count:,}" if count else "none"
        answers.append(f"The turn limit ended {ended} of {main.games:,} games.")
    return Section(" ".join(questions), answers, table, results=found)


def purchases(main: Job) -> Section:
    found = {
        power: {
            state: measure.under(main.study.label, main.tally)
            for state, measure in measures.power_measures(power).items()
        }
        for power in POWERS
    }
    most = max(POWERS, key=lambda power: found[power]["bought"].value)
    sold = on_sale(main.study.first_rules)
    rare = [power for power in sold if found[power]["bought"].value < 0.01]
    if not sold:
        said = "Every power is off."
    elif rare == sold:
        said = "Every power is bought in fewer than 1 game in 100."
    else:
        said = f"The power most often bought is {most}, in {percent(found[most]['bought'].value)}"
        said += (
            f" of games; fewer than 1 in 100 see {listing(rare, 'or')}." if rare else " of games."
        )
    table = [["Power", "Cost", "Games in which affordable", "Games in which bought"]]
    for index, power in enumerate(POWERS):
        cost = main.study.first_rules.cost(index)
        table.append([power, str(cost), *map(rate_cell, found[power].values())])
    series = {state: {power: found[power][state] for power in POWERS} for state in found[most]}
    chart = Dots("Share of games", series)
    return Section("Which powers are bought?", [said], table, chart, {"purchases": found})


def skill(ladder: list[Job]) -> Section:
    several = len({job.study.players for job in ladder}) > 1
    table = [["One bot, at a table of another", "Games", "Games won", "Times a fair share"]]
    wins: dict[str, Estimate] = {}
    results = []
    for job in ladder:
        study, fair = job.study, 1 / job.study.players
        bot, against = study.bots
        name = study.name + f", {study.players} players" * several
        won = wins[name] = measures.bot_wins(study, bot).under(study.label, job.tally)
        table.append([name, f"{job.games:,}", rate_cell(won), f"{won.value / fair:.2f}"])
        results.append({"bot": bot.label, "among": against.label, "games": job.games, "wins": won})
    verdict = "Skill counts" if won.low > fair else "Finer skill shows no clear gain"
    said = f"{verdict}{f' for {study.players} players' * several}: one {study.name} players "
    said += f"wins {percent(won.value)}, against a fair {percent(fair)}."
    chart = Dots("Games won", {"": wins}, None if several else fair, "fair share")
    return Section("How much does skill count?", [said], table, chart, {"skill": results})


def _sums(study: Study) -> Section:
    rules = study.first_rules
    decks, bonus = rules.board_options.decks, int(str(rules.options()["bonus_sum"]))
    chances = {
        size: odds.sum_chances(decks, size)
        for size in sorted(set(odds.hand_sizes(study.first_rules)))
    }
    size, by_sum = min(chances.items())
    best = max(by_sum, key=by_sum.__getitem__)
    said = f"A fresh hand of {size} cards makes {best} most often in a given suit, with chance "
    said += percent(by_sum[best])
    said += "." if best == bonus else f"; the bonus sum of {bonus} has {percent(by_sum[bonus])}."
    note = (
        f"Among sums of exactly two cards, {odds.likeliest_pair_sum(decks)} is the likeliest. "
        "These chances are counted exactly, so they have no interval."
    )
    table = [["Sum", *(f"Hand of {size}" for size in chances)]]
    for total in sorted({*SUMS_SHOWN, bonus, best}):
        table.append([str(total), *(percent(each[total]) for each in chances.values())])
    series = {f"hand of {size}": each for size, each in chances.items()}
    chart = Bars("Sum in one suit", "Chance that a fresh hand makes it", series)
    return Section("Which sums can a hand make?", [said, note], table, chart, {"sums": chances})
