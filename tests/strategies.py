"""Random rule sets for property tests."""

from hypothesis import strategies as st

from baccarat import load_rules
from baccarat.game.document import from_document


def some(values):
    return st.lists(st.sampled_from(list(values)), min_size=1, unique=True)


PAIR_KINDS = ("none", "mixed", "colored", "suited")
VALUE_TESTS = {
    "winner": ("player", "banker", "tie"),
    "player_total": range(10),
    "banker_total": range(10),
    "margin": range(10),
    "player_cards": (2, 3),
    "banker_cards": (2, 3),
    "cards": (4, 5, 6),
    "natural": (True, False),
}
PAIR_TESTS = {"player_pair": PAIR_KINDS, "banker_pair": PAIR_KINDS, "pairs_match": (True, False)}


@st.composite
def lines(draw, tests):
    names = draw(st.lists(st.sampled_from(list(tests)), min_size=1, max_size=2, unique=True))
    pays = draw(st.sampled_from(["1:1", "3:2", "1:3", "25:1", "push", "lose"]))
    return {name: draw(some(tests[name])) for name in names} | {"pays": pays}


@st.composite
def rule_sets(draw, pairs=True):
    """Standard, with a random tableau and a random bet called 'random'."""
    kinds = lines(VALUE_TESTS)
    if pairs:
        kinds |= lines(PAIR_TESTS) | lines(VALUE_TESTS | PAIR_TESTS)
    bet = {
        "commission": draw(st.sampled_from(["0%", "4%"])),
        "lines": draw(st.lists(kinds, min_size=1, max_size=5)),
    }
    tableau = {
        "player_draws_on": draw(some(range(8))),
        "banker_draws_on": draw(some(range(8))),
        "banker_draws_against": {str(draw(st.integers(0, 7))): draw(some(range(10)))},
    }
    return from_document({"tableau": tableau, "bets": {"random": bet}}, load_rules())
