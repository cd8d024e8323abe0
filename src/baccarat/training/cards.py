"""Questions about the cards: totals, draws and the winner."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from baccarat.common.sentences import Sentence, say
from baccarat.game.cards import DECK, Card
from baccarat.game.coup import Coup, Side, deal_coup, total_of
from baccarat.game.describe import after_player_stood, banker_row
from baccarat.game.explain import explain_coup
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.game.terms import WINNERS
from baccarat.table.felt import Felt, ShownHand, places_of
from baccarat.training.questions import Question

STOOD = "stood"
THIRDS = (STOOD, *map(str, range(10)))

_DIGITS = tuple(Sentence(str(digit), str(digit), {}) for digit in range(10))
# Translators: answers: the hand takes a third card, or does not.
_DRAWS, _STANDS = say("draws", "Draws"), say("stands", "Stands")
_NATURAL = say("natural", "Natural")


def tableau_cell(coup: Coup, cards: int) -> str | None:
    """The cell that decides what happens once this many cards are out."""
    if cards < 4:
        return None
    if coup.natural:
        return "natural"
    third = coup.player.cards[2].value if len(coup.player.cards) == 3 else STOOD
    if cards == 4 and third != STOOD:
        return f"player:{total_of(coup.player.cards[:2])}"
    return f"banker:{total_of(coup.banker.cards[:2])}:{third}"


def cells_in_play(coup: Coup, cards: int) -> list[str]:
    """Player's cell and the latest one, once this many cards are out. A natural has none."""
    if cards < 4 or coup.natural:
        return []
    return [f"player:{total_of(coup.player.cards[:2])}", str(tableau_cell(coup, cards))]


def tableau_rows(tableau: Tableau) -> list[list[bool]]:
    """Whether Banker draws, by total and by each of THIRDS."""
    return [
        [tableau.banker_draws(total, third) for third in (None, *range(10))]
        for total in range(NATURAL)
    ]


def draw_cells(tableau: Tableau) -> dict[str, float]:
    """Each cell's weight. The hard ones are where a row changes its mind, however rare."""
    cells = {"natural": 6.0} | {f"player:{total}": 2.0 for total in range(NATURAL)}
    stands = set(range(NATURAL)) - tableau.player_draws_on
    for total, row in enumerate(tableau_rows(tableau)):
        if stands:
            cells[f"banker:{total}:{STOOD}"] = 2
        for value in range(10) if tableau.player_draws_on else ():
            border = len(set(row[max(value, 1) : value + 3])) > 1
            cells[f"banker:{total}:{value}"] = (
                5 if border else 1.5 if len(set(row[1:])) > 1 else 0.3
            )
    return cells


def coup_for(cell: str, tableau: Tableau, rng: Random) -> Coup:
    """A random coup that passes through a cell."""

    def card(value: int) -> Card:
        return rng.choice([each for each in DECK if each.value == value % 10])

    kind, *rest = cell.split(":")
    player, banker, fifth = rng.randrange(NATURAL), rng.randrange(NATURAL), rng.choice(DECK)
    if kind == "natural":
        player, banker = rng.sample([rng.choice((8, 9)), rng.randrange(10)], 2)
    elif kind == "player":
        player = int(rest[0])
    else:
        stood = rest[1] == STOOD
        player = rng.choice(
            [total for total in range(NATURAL) if tableau.player_draws(total) != stood]
        )
        banker, fifth = int(rest[0]), fifth if stood else card(int(rest[1]))
    first, second = rng.choices(DECK, k=2)
    cards = first, second, card(player - first.value), card(banker - second.value), fifth
    return deal_coup((*cards, rng.choice(DECK)), tableau)


def cards_alone(coup: Coup, cards: int) -> Felt:
    """The first cards, with nothing that would give an answer away."""

    def hand(side: Side) -> ShownHand:
        return ShownHand(
            tuple((n, coup.cards[n]) for n in places_of(coup, side) if n < cards), None
        )

    return Felt(hand("player"), hand("banker"), (), None)


def total_question(cards: tuple[Card, ...], side: Side, felt: Felt | None = None) -> Question:
    hand, empty = ShownHand(tuple(enumerate(cards)), None), ShownHand((), None)
    values, total = [card.value for card in cards], total_of(cards)
    if sum(values) > 9:
        why = say("sum-over-nine", "{values} is {sum}, and only the last digit counts: {total}.")
    else:
        why = say("sum", "{values} is {sum}.")
    why = why.fill(values=" + ".join(map(str, values)), sum=sum(values), total=total)
    felt = felt or replace(Felt(empty, empty, (), None), **{side: hand})  # type: ignore[arg-type]
    prompt = say("ask-total", "What is {side}'s total?", side=WINNERS[side])
    return Question(f"total:{len(cards)}", prompt, _DIGITS[total], why, _DIGITS, felt)


def draw_questions(coup: Coup, tableau: Tableau) -> Iterator[Question]:
    first, second = (step.sentence for step in explain_coup(coup, tableau)[:2])
    player, banker = (total_of(hand.cards[:2]) for hand in (coup.player, coup.banker))
    drew, choices = len(coup.player.cards) == 3, (_DRAWS, _STANDS, _NATURAL)
    prompt = say("ask-player", "Is there a natural? If not, what does Player do?")
    if coup.natural:
        yield Question("natural", prompt, _NATURAL, first, choices, cards_alone(coup, 4))
        return
    answer = _DRAWS if drew else _STANDS
    yield Question(f"player:{player}", prompt, answer, first, choices, cards_alone(coup, 4))
    if drew:
        prompt = say("ask-banker-after-draw", "Player drew. What does Banker do?")
        rule = banker_row([banker], tableau.banker_draws_against[banker])
    else:
        prompt = say("ask-banker-after-stand", "Player stood. What does Banker do?")
        rule = after_player_stood(tableau)
    cell, answer = str(tableau_cell(coup, 5)), _DRAWS if len(coup.banker.cards) == 3 else _STANDS
    yield Question(
        cell, prompt, answer, second.then(rule), choices[:2], cards_alone(coup, 4 + drew)
    )


def order_question(coup: Coup, cards: int) -> Question:
    prompt = say("ask-next-card", "Who gets the next card?")
    why = say("first-four", "The first four cards go Player, Banker, Player, Banker.")
    sides = WINNERS["player"], WINNERS["banker"]
    return Question("order", prompt, sides[cards % 2], why, sides, cards_alone(coup, cards))


def winner_question(coup: Coup, tableau: Tableau) -> Question:
    why, felt = explain_coup(coup, tableau)[-1].sentence, cards_alone(coup, len(coup.cards))
    prompt = say("ask-winner", "Who wins?")
    return Question("winner", prompt, WINNERS[coup.winner], why, (*WINNERS.values(),), felt)
