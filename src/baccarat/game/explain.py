"""A coup in plain words, step by step, from the tableau that dealt it."""

from dataclasses import dataclass

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import numbers
from baccarat.game.cards import Card
from baccarat.game.coup import SPARE_CARDS, Coup, Side, deal_coup, total_of
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.game.terms import RANK_NAMES, WINNERS

# Each is by whether Banker draws.
_AFTER_PLAYER_STOOD = {
    True: say("banker-draws-alone", "Banker has {total} and Player stood, so Banker draws."),
    False: say("both-stand", "Banker has {total} and Player stood, so Banker stands."),
}
_WHATEVER_THE_CARD = {
    True: say(
        "banker-draws-whatever",
        "Banker has {total}, so Banker draws whatever Player's third card is.",
    ),
    False: say(
        "banker-stands-whatever",
        "Banker has {total}, so Banker stands whatever Player's third card is.",
    ),
}
_AGAINST_THE_CARD = {
    True: say(
        "banker-draws-against",
        "Banker has {total} and Player's third card is {card}, so Banker draws.",
    ),
    False: say(
        "banker-stands-against",
        "Banker has {total} and Player's third card is {card}, so Banker stands.",
    ),
}


@dataclass(frozen=True, slots=True)
class Step:
    """One sentence of an explanation."""

    sentence: Sentence
    after: int
    """How many of the coup's cards must be face up before it can be said."""


def explain_coup(coup: Coup, tableau: Tableau) -> tuple[Step, ...]:
    if deal_coup(coup.cards + SPARE_CARDS, tableau) != coup:
        raise MalformedInputError(
            say(
                "other-tableau",
                "This coup was dealt by other drawing rules. Give its own rule set.",
            )
        )
    result = Step(_result(coup), len(coup.cards))
    if coup.natural:
        return Step(_natural(coup), 4), result
    player_total, banker_total = total_of(coup.player.cards[:2]), total_of(coup.banker.cards[:2])
    third = coup.player.cards[2] if len(coup.player.cards) == 3 else None
    player = _player(player_total, tableau)
    banker = _banker(banker_total, third, tableau)
    return Step(player, 4), Step(banker, 5 if third else 4), result


def _natural(coup: Coup) -> Sentence:
    if coup.player.natural and coup.banker.natural:
        return say(
            "both-naturals",
            "Player has a natural {player} and Banker a natural {banker}, so nobody draws.",
        ).fill(player=coup.player.total, banker=coup.banker.total)
    side: Side = "player" if coup.player.natural else "banker"
    natural = say("one-natural", "{side} has a natural {total}, so nobody draws.")
    return natural.fill(side=WINNERS[side], total=getattr(coup, side).total)


def _player(total: int, tableau: Tableau) -> Sentence:
    if tableau.player_draws(total):
        draws = say("player-draws", "Player has {total} and draws on {totals}, so Player draws.")
        return draws.fill(total=total, totals=numbers(tableau.player_draws_on))
    stands = say("player-stands", "Player has {total} and stands on {totals}, so Player stands.")
    return stands.fill(total=total, totals=numbers(set(range(NATURAL)) - tableau.player_draws_on))


def _banker(total: int, third: Card | None, tableau: Tableau) -> Sentence:
    draws = tableau.banker_draws(total, third.value if third else None)
    if third is None:
        return _AFTER_PLAYER_STOOD[draws].fill(total=total)
    if len(tableau.banker_draws_against[total]) in (0, 10):
        return _WHATEVER_THE_CARD[draws].fill(total=total)
    card = RANK_NAMES[third.rank]
    if third.value < 2:
        card = say("card-worth", "{card} (worth {value})", card=card, value=third.value)
    return _AGAINST_THE_CARD[draws].fill(total=total, card=card)


def _result(coup: Coup) -> Sentence:
    low, high = sorted((coup.player.total, coup.banker.total))
    if coup.winner == "tie":
        return say("coup-tied", "It is a tie at {total}.", total=high)
    # Translators: the two totals, not odds.
    won = say("coup-won", "{side} wins {high} to {low}.")
    return won.fill(side=WINNERS[coup.winner], high=high, low=low)
