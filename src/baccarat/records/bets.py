"""What a score keeper's own bets won, where the record says enough to tell."""

from decimal import Decimal
from functools import lru_cache
from itertools import product

from baccarat.game.coup import WINNER_OF, Coup, Hand, total_of
from baccarat.game.facts import Facts, possible_facts
from baccarat.game.money import from_cents, to_cents
from baccarat.game.paytable import Bet, Pays
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import payout
from baccarat.game.tableau import Tableau
from baccarat.records.model import RecordedBet, RecordedCoup


def with_results(coup: RecordedCoup, rules: RuleSet) -> RecordedCoup:
    """A result that was noted stands."""
    bets = (
        bet if bet.net is not None else bet._replace(net=_net(coup, bet, rules))
        for bet in coup.bets
    )
    return coup._replace(bets=tuple(bets))


def _net(coup: RecordedCoup, noted: RecordedBet, rules: RuleSet) -> Decimal | None:
    bet = next((bet for bet in rules.bets if bet.name == noted.bet), None)
    pays = possible_pays(coup._replace(bets=()), bet, rules.tableau) if bet else ()
    if not bet or len(pays) != 1:
        return None
    return from_cents(payout(rules, bet, pays[0], to_cents(noted.stake))[0])


@lru_cache(maxsize=1024)
def possible_pays(coup: RecordedCoup, bet: Bet, tableau: Tableau) -> tuple[Pays, ...]:
    from baccarat.odds.outcomes import PAIRINGS, ends_of

    if coup.player:
        facts = possible_facts(dealt_coup(coup))
    else:
        ends = (end for end in ends_of(tableau).facts if _agrees(coup, end))
        facts = [
            end._replace(player_pair=player_pair, banker_pair=banker_pair, pairs_match=match)
            for end, (player_pair, banker_pair, match) in product(ends, PAIRINGS)
            if coup.player_pair in (None, player_pair != "none")
            and coup.banker_pair in (None, banker_pair != "none")
        ]
    return tuple({bet.pays_for(each) for each in facts})


def dealt_coup(coup: RecordedCoup) -> Coup:
    """As its cards lie, whatever winner was noted."""
    player, banker = (Hand(cards, total_of(cards)) for cards in (coup.player, coup.banker))
    return Coup(player, banker, WINNER_OF[player.total][banker.total])


def _agrees(coup: RecordedCoup, end: Facts) -> bool:
    noted = ("winner", "player_total", "banker_total", "natural")
    return all(getattr(coup, name) in (None, getattr(end, name)) for name in noted)
