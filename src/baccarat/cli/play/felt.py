"""The coup on the felt: cards, reasons, winnings and announcements."""

from collections.abc import Iterable
from functools import reduce

from rich.text import Text

from baccarat.app.solo import Visit
from baccarat.app.squeeze import Squeeze
from baccarat.cli.play import money, squeezing
from baccarat.cli.play.hands import draw_hands
from baccarat.cli.play.rows import packed, wrapped
from baccarat.cli.play.transcript import bonus_calls
from baccarat.cli.typed import example_bet
from baccarat.cli.wording import signed
from baccarat.common.sentences import Sentence, say
from baccarat.game.describe import describe_pays, describe_settlement
from baccarat.game.rules import RuleSet
from baccarat.roads.layout import COLORS
from baccarat.roads.terminal import STYLES
from baccarat.table.events import CoupDealt, Event, Settled, ShoeClosed
from baccarat.table.felt import show
from baccarat.table.narration import announce

_NEWS = "bold yellow"
_RESULT_STYLES = {"win": "bold green", "lose": "", "push": ""}
_GAP = [Text()]


def draw_felt(
    visit: Visit,
    happened: list[Event],
    note: Sentence | None,
    width: int,
    height: int,
    unicode: bool,
) -> list[Text]:
    """The fullest drawing that fits."""
    said = (announce(each, visit.table.rules) for each in happened if not isinstance(each, Settled))
    news = [words for words in (note, *said) if words]
    if squeeze := visit.squeeze:
        layouts = _squeeze(visit, squeeze, news, width, unicode)
    elif any(isinstance(event, CoupDealt) for event in happened):
        settled = [event for event in happened if isinstance(event, Settled)]
        layouts = _coup(visit, settled, news, width, unicode)
    else:
        new_shoe = any(isinstance(event, ShoeClosed) for event in happened)
        welcome = [] if new_shoe else _each_wrapped(_welcome(visit), width)
        told = _each_wrapped(news, width, _NEWS)
        layouts = [_GAP + welcome + (_GAP if welcome else []) + told, welcome + told]
    return next((rows for rows in layouts if len(rows) <= height), layouts[-1])


def _each_wrapped(texts: Iterable[object], width: int, style: str = "") -> list[Text]:
    return [row for text in texts for row in wrapped(text, width, style)]


def _welcome(visit: Visit) -> list[Sentence]:
    aim = say("play-welcome", "Welcome. Bet on which hand ends nearer 9: Player, Banker, or a Tie.")
    how = say("play-how", "Type {example} and press Enter to deal a coup. It is all play money.")
    big = say("play-big", "At this Big table you squeeze the hands that you bet on.")
    said = [aim, how.fill(example=example_bet(visit.table.rules))]
    return [*said, big] if visit.table.style == "big" else said


def _squeeze(
    visit: Visit, squeeze: Squeeze, news: list[Sentence], width: int, unicode: bool
) -> list[list[Text]]:
    framed, bare = draw_hands(squeeze.felt, unicode, squeeze)
    steps = _each_wrapped(squeeze.felt.steps, width)
    call = wrapped(squeezing.commentary(squeeze), width, _NEWS)
    bets = _each_wrapped([money.bets_in_play(visit, width), *news], width)
    return [
        _GAP + framed + steps + call + _GAP + bets,
        framed + steps + call + bets,
        framed + call + bets,
        bare + call + bets,
    ]


def _coup(
    visit: Visit, settled: list[Settled], news: list[Sentence], width: int, unicode: bool
) -> list[list[Text]]:
    """First the bets close up, then the cards lose their frames, and then the reasons go."""
    rules, played = visit.table.rules, visit.last_coup
    felt = show(played.coup, rules.tableau)
    framed, bare = draw_hands(felt, unicode)
    *reasons, last = felt.steps
    won = last.then(*bonus_calls(rules, played.coup))
    result = wrapped(won, width, f"bold {STYLES[COLORS[played.coup.winner]]}")
    steps = _each_wrapped(reasons, width) + result
    net = wrapped(money.coup_net(played), width, "bold") if settled else []
    listed, close = _bets_listed(settled, rules, width), _bets_packed(settled, rules, width)
    told = _each_wrapped(news, width, _NEWS)
    run_on = wrapped(reduce(Sentence.then, news), width, _NEWS) if news else []
    return [
        _GAP + framed + steps + _GAP + listed + net + told + _GAP,
        _GAP + framed + steps + listed + net + told,
        framed + steps + listed + net + told,
        framed + steps + close + net + told,
        bare + steps + close + net + told,
        bare + result + close + net + run_on,
        bare + result + net + run_on + close,  # cropped, so what history can tell comes last
    ]


def _bets_listed(settled: list[Settled], rules: RuleSet, width: int) -> list[Text]:
    return [
        row
        for event in settled
        for row in wrapped(
            describe_settlement(rules, event.settlement, event.marked),
            width,
            _RESULT_STYLES[event.settlement.result],
        )
    ]


def _bets_packed(settled: list[Settled], rules: RuleSet, width: int) -> list[Text]:
    """Each is after commission, so that they add up to the net."""
    items = []
    for bet in (event.settlement for event in settled):
        amount = str(describe_pays("push")) if bet.result == "push" else signed(bet.net)
        named = money.bet_and_stake(rules, bet.bet, amount)
        items.append(Text.assemble((str(named), _RESULT_STYLES[bet.result])))
    return packed(items, width, "   ")
