"""Odds as plain tables. Only the parts that `play` shows too are translated."""

from collections.abc import Sequence
from fractions import Fraction

from baccarat.cli.wording import columns, percent
from baccarat.cli.wrapping import wrap
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import counted
from baccarat.game.cards import RANKS
from baccarat.game.describe import describe_pays
from baccarat.game.labels import label_of
from baccarat.game.paytable import format_percent
from baccarat.game.rulefile import find_bet
from baccarat.odds.counting import Removal
from baccarat.odds.prices import BetOdds
from baccarat.odds.study import Study
from baccarat.odds.target import Target
from baccarat.roads.widths import cell_len, clipped
from baccarat.views.odds import describe_showing, exact

_ENDS = {"banker": "Banker wins", "player": "Player wins", "tie": "Tie"}
_WIDTH = 79
_NARROWEST_WORDS = 12
_SHORTEST_LABEL = 20  # cut any shorter, and two bets may look alike
_NO_WIN = {"push": describe_pays("push"), "lose": describe_pays("lose")}
_EDGE_HEADINGS = (
    say("bet", "Bet"),
    say("house-edge", "House edge"),
    say("win", "Win"),
    say("push", "Push"),
    say("lose", "Lose"),
    # Translators: standard deviation, over a narrow column.
    say("column-deviation", "Std dev"),
)
_LINE_HEADINGS = (
    say("column-pays", "Pays"),
    # Translators: how many deals end this way.
    say("column-ways", "Ways"),
    say("column-chance", "Chance"),
    # Translators: what the line adds to the average result of a stake of 1.
    say("column-return", "Return"),
)


def report(study: Study, pay_tables: bool) -> list[str]:
    deals = sum(study.odds.ways.values())
    ends = [
        [_ENDS[winner], f"{n:,}", percent(Fraction(n, deals))]
        for winner, n in study.odds.ways.items()
    ]
    fractions = [
        [study.label(name), exact(bet.house_edge)]
        for name, bet in study.odds.bets.items()
        if bet.house_edge is not None
    ]
    return _paragraphs(
        [_heading(study), *_showing(study)],
        columns([["", "Ways" if study.left.mid_coup else "Six-card deals", "Chance"], *ends]),
        edge_table(study),
        columns([["Bet", "Exact house edge"], *fractions], left=2) if fractions else [],
        *_details(study, pay_tables),
        notes(study),
    )


def comparison(studies: Sequence[Study], pay_tables: bool) -> list[str]:
    labels = {name: study.label(name) for study in studies for name in study.odds.bets}
    rows = [
        ["House edge", *(study.rules.name for study in studies)],
        ["Decks", *(str(study.odds.decks) for study in studies)],
    ]
    for name, label in labels.items():
        bets = (study.odds.bets.get(name) for study in studies)
        rows.append([label, *(_edge(bet) if bet else "-" for bet in bets)])
    if len(labels) > 1:
        cheapest = (study.odds.cheapest and study.label(study.odds.cheapest) for study in studies)
        title = "Cheapest of all" if all(map(_shows_all, studies)) else "Cheapest of these"
        rows.append([title, *(label or "-" for label in cheapest)])
    rest = []
    for study in studies:
        if paragraphs := [*_details(study, pay_tables), *filter(None, [_cautions(study)])]:
            rest += [[_heading(study)], *paragraphs]
    seen = [f"After {counted(studies[0].seen, 'card')} seen."] if studies[0].seen else []
    return _paragraphs(seen + _showing(studies[0]), columns(rows), *rest)


def edge_table(study: Study, width: int | None = None) -> list[str]:
    """Long labels are cut short to keep within `width`."""
    rows: list[list[object]] = [[*_EDGE_HEADINGS]]
    for name, bet in study.odds.bets.items():
        chances = [percent(c) for c in (bet.win, bet.push, bet.lose) if c is not None]
        spread = [] if bet.standard_deviation is None else [f"{bet.standard_deviation:.4f}"]
        rows.append([study.label(name), _edge(bet), *chances, *spread])
    if width:
        room = max(_room_for_words(rows, width), _SHORTEST_LABEL)
        for row in rows:
            if cell_len(label := str(row[0])) > room:
                row[0] = f"{clipped(label, room - 3)}..."
    return columns(rows)


def notes(study: Study, width: int = _WIDTH) -> list[str]:
    """They speak only of the bets that are shown."""
    rows, bets = [], study.odds.bets
    if study.left.mid_coup:
        rows.append("Betting closed with the first card: this is how bets already made stand.")
    elif name := study.odds.cheapest:
        if len(bets) > 1:
            rows.append(str(_cheapest(study).fill(bet=study.label(name), edge=_edge(bets[name]))))
        if (bets[name].house_edge or 0) < 0:
            rows.append(
                str(say("edge-favours-bettor", "A house edge below zero favours the bettor."))
            )
    return rows + _cautions(study, width)


def _cheapest(study: Study) -> Sentence:
    if any(bet.reason for bet in study.odds.bets.values()):
        return say("cheapest-priced", "The cheapest bet of those priced is {bet}: {edge}.")
    if _shows_all(study):
        # Translators: the one with the lowest house edge.
        return say("cheapest-of-all", "The cheapest bet is {bet}: {edge}.")
    return say("cheapest-of-these", "The cheapest bet of these is {bet}: {edge}.")


def target_rows(study: Study, target: Target) -> list[str]:
    odds, bet = study.odds.bets[target.bet], find_bet(study.rules, target.bet)
    about = "" if 10**4 % target.pays.denominator == 0 else "about "
    pays = f"{float(target.pays):.4f}".rstrip("0").rstrip(".")
    text = (
        f"For a house edge of {percent(target.house_edge)}, line {target.line} of {label_of(bet)} "
    )
    text += f"({target.when}) must pay {about}{pays}:1"
    text += f", before {format_percent(bet.commission)} commission." if bet.commission else "."
    now = odds.lines[target.line - 1].pays
    edges = {each: percent(edge) for each, edge in target.nearest.items()} | {now: _edge(odds)}
    rows = [[f"{each} (now)" if each == now else each, edge] for each, edge in edges.items()]
    exactly = (
        [f"Exactly, that is {target.pays.numerator}:{target.pays.denominator}."] if about else []
    )
    return [*wrap(text, _WIDTH), *exactly, "", *columns([["Pays", "House edge"], *rows])]


def _shows_all(study: Study) -> bool:
    return len(study.odds.bets) == len(study.rules.bets)


def _showing(study: Study) -> list[str]:
    if not study.left.mid_coup:
        return []
    ways = {
        0: "That is the whole coup, so there is one way.",
        1: "Ways count the cards that may come next, whether or not one is drawn.",
    }.get(to_come := study.left.to_come)
    ways = (
        ways or f"Ways count the orders of the next {to_come} cards, whether or not all are drawn."
    )
    return [f"In mid-coup: {describe_showing(study.odds)}", ways]


def _heading(study: Study) -> str:
    full = not (study.seen or study.left.mid_coup)
    shoe = "a full shoe" if full else f"{counted(study.odds.cards_left, 'card')} left"
    return f"{study.rules.name} rules, {counted(study.odds.decks, 'deck')}, {shoe}."


def _chance(chance: Fraction) -> str:
    return f"{float(chance):{'.2e' if 0 < chance < 0.00005 else '.6f'}}"


def _edge(bet: BetOdds) -> str:
    unpriced = say("edge-not-priced", "not priced")
    return str(unpriced) if bet.house_edge is None else percent(bet.house_edge)


def _room_for_words(rows: Sequence[Sequence[object]], width: int) -> int:
    """What the other columns leave for the first."""
    figures = columns([["", *cells] for _, *cells in rows])
    return max(width - max(map(cell_len, figures)), _NARROWEST_WORDS)


def _cautions(study: Study, width: int = _WIDTH) -> list[str]:
    unpriced = say("bet-not-priced", "{bet} is not priced. {reason}")
    many = say("lines-out-of-reach", "{bet}: {lines} lines can never pay from these cards.")
    one = say("bet-caution", "{bet}: {text}")
    said = []
    for name, bet in study.odds.bets.items():
        label = study.label(name)
        said += [unpriced.fill(bet=label, reason=bet.reason)] if bet.reason else []
        dead = [line for line in bet.lines if line.warning]
        if study.seen and len(dead) > 1:  # near the end of a shoe, most lines are out of reach
            said.append(many.fill(bet=label, lines=len(dead)))
        else:
            said += [one.fill(bet=label, text=line.warning) for line in dead]
    return [row for each in said for row in wrap(str(each), width, indent="  ")]


def _details(study: Study, pay_tables: bool) -> list[list[str]]:
    tables = [pay_table(study, bet) for bet in study.odds.bets.values() if bet.lines and pay_tables]
    removals = list((study.removals or {}).values())
    while removals:
        # Up to three bets to a table, and fewer where their labels would pass 80 columns.
        fit = (
            n for n in (3, 2) if max(map(cell_len, _removal_table(study, removals[:n]))) <= _WIDTH
        )
        taken = next(fit, 1)
        tables.append(_removal_table(study, removals[:taken]))
        del removals[:taken]
    return tables


def pay_table(study: Study, bet: BetOdds, width: int = _WIDTH) -> list[str]:
    whole: list[list[object]] = [[study.label(bet.bet), *_LINE_HEADINGS]]
    for line in bet.lines:
        figures = f"{line.ways:,}", _chance(line.chance), f"{float(line.returns):.6f}"
        whole.append([line.when, _NO_WIN.get(line.pays, line.pays), *figures])
    ways, returns = sum(study.odds.ways.values()), float(sum(line.returns for line in bet.lines))
    whole.append([say("sum-of-lines", "Total"), "", f"{ways:,}", f"{1:.6f}", f"{returns:.6f}"])
    room = _room_for_words(whole, width)
    rows: list[list[object]] = []
    for words, *cells in whole:
        first, *more = wrap(str(words), room, indent="  ")
        rows.append([first, *cells])
        rows.extend([row] for row in more)
    if not (commission := find_bet(study.rules, bet.bet).commission):
        return columns(rows)
    note = say("returns-after-commission", "Returns are after {share} commission.")
    return [*columns(rows), str(note.fill(share=format_percent(commission)))]


def _removal_table(study: Study, removals: list[Removal]) -> list[str]:
    tags = dict(zip(RANKS, study.tags, strict=True)) if study.tags else {}

    def cells(rank: str) -> list[str]:
        effects = (removal.effect_of(rank) for removal in removals)
        tag = [f"{float(tags[rank]):g}"] if tags else []
        return tag + ["-" if effect is None else f"{round(effect * 10**7):,}" for effect in effects]

    rows = [[rank, *cells(rank)] for rank in RANKS]
    if all(row[1:] == rows[9][1:] for row in rows[9:]):
        rows[9:] = [["T-K", *rows[9][1:]]]
    heading = ["Card", *(["Tag"] if tags else []), *(study.label(r.bet) for r in removals)]
    if study.tags:
        fits = (removal.correlation(study.tags) for removal in removals)
        rows.append(["Correlation", "", *("none" if f is None else f"{f:.4f}" for f in fits)])
    title = "Effect of removing one card on the bettor's expectation, in ten-millionths:"
    return [title, *columns([heading, *rows])]


def _paragraphs(*paragraphs: list[str]) -> list[str]:
    return [row for paragraph in paragraphs if paragraph for row in ("", *paragraph)][1:]
