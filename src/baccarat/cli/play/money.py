"""The player's money in words, the same on the screen and in the transcript."""

from decimal import Decimal

from baccarat.app.solo import PlayedCoup, Visit
from baccarat.cli.wording import signed, with_commas
from baccarat.common.sentences import Sentence, say, say_count
from baccarat.game.labels import label_of
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.roads.widths import cell_len
from baccarat.table.state import Stakes, total_staked


def balance(visit: Visit) -> list[str]:
    owed = say("status-owed", "Commission owed {amount}", amount=visit.seat.owed)
    held = say("status-balance", "Balance {amount}", amount=visit.seat.balance)
    return [str(held), str(owed)] if visit.table.markers else [str(held)]


def standing(visit: Visit) -> list[str]:
    # Translators: all that the player has won or lost since sitting down.
    result = say("status-result", "Result {amount}", amount=signed(visit.seat.net))
    return [*balance(visit), str(result)]


def coup_net(played: PlayedCoup) -> Sentence:
    """It names the commission, since with markers the balance rises by more than the net."""
    net = say("coup-net", "Net this coup {net}.")
    if played.commission:
        net = say("coup-net-after", "Net this coup {net}, after {commission} commission.")
    return net.fill(net=signed(played.net), commission=played.commission)


def buy_in_offer(visit: Visit) -> Sentence:
    offer = say("buy-in-offer", "You are broke. Type {buy} for {amount} more, or {quit} to leave.")
    return offer.fill(amount=visit.buy_in, buy="buy", quit="quit")


def bet_and_stake(rules: RuleSet, name: str, stake: Decimal | str) -> Sentence:
    return say("seat-bet", "{bet} {stake}", bet=label_of(find_bet(rules, name)), stake=stake)


def with_bets(sentence: Sentence, bets: Stakes, rules: RuleSet, width: int) -> str:
    """Fill in its `bets`: each by name if there is room, and the whole amount in any case."""
    total = total_staked(bets)
    named: object = with_commas(bet_and_stake(rules, *bet) for bet in bets)
    if len(bets) > 1:
        named = say("bets-in-all", "{bets} ({total} in all)", bets=named, total=total)
    if cell_len(whole := str(sentence.fill(bets=named))) <= width:
        return whole
    counted = say_count(
        "bet-count-in-all",
        "{count} bet, {total} in all",
        "{count} bets, {total} in all",
        count=len(bets),
    )
    return str(sentence.fill(bets=counted.fill(total=total)))


def bets_in_play(visit: Visit, width: int) -> str:
    yours = say("bets-in-play", "Your bets: {bets}.")
    return with_bets(yours, visit.seat.bets, visit.table.rules, width)
