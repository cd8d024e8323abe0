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
    "winner_total": range(10),
    "loser_total": range(10),
    "winner_cards": (2, 3),
    "loser_cards": (2, 3),
    "total_sum": range(19),
}
PAIR_TESTS = {"player_pair": PAIR_KINDS, "banker_pair": PAIR_KINDS, "pairs_match": (True, False)}


RANKS = "A23456789TJQK"
PLACES = (
    *("all", "opening", "thirds", "player", "banker"),
    *("player-opening", "banker-opening", "player-third", "banker-third"),
)


@st.composite
def card_tests(draw, ranks=RANKS, whole_cards=True):
    picks = {"rank": some(ranks)}
    if whole_cards:
        picks |= {"suit": some("cdhs"), "color": some(["red", "black"])}
    has = draw(st.fixed_dictionaries({"in": st.sampled_from(PLACES)}, optional=picks))
    if whole_cards and draw(st.booleans()):
        has["same"] = draw(st.sampled_from(["rank", "suit", "color"]))
    if "same" in has or draw(st.booleans()):
        has["count"] = draw(some([2, 1, "all", 0, 3, 4, 5, 6]))[:3]
    return has


@st.composite
def lines(draw, tests, has=None):
    least = 1 if has is None else 0
    names = draw(st.lists(st.sampled_from(list(tests)), min_size=least, max_size=2, unique=True))
    pays = draw(st.sampled_from(["1:1", "3:2", "1:3", "25:1", "push", "lose"]))
    cards = {"has": draw(has | st.lists(has, min_size=1, max_size=2))} if has is not None else {}
    return {name: draw(some(tests[name])) for name in names} | cards | {"pays": pays}


@st.composite
def rule_sets(draw, pairs=True, has=None):
    """Standard, with a random tableau and a random bet called 'random'."""
    kinds = lines(VALUE_TESTS)
    if pairs:
        kinds |= lines(PAIR_TESTS) | lines(VALUE_TESTS | PAIR_TESTS)
    first = [draw(lines(VALUE_TESTS, has))] if has is not None else []
    if first:
        kinds |= lines({"cards": (4, 5, 6)} | (PAIR_TESTS if pairs else {}), has)
    bet = {
        "commission": draw(st.sampled_from(["0%", "4%"])),
        "lines": draw(st.permutations(first + draw(st.lists(kinds, min_size=1, max_size=5)))),
    }
    tableau = {
        "player_draws_on": draw(some(range(8))),
        "banker_draws_on": draw(some(range(8))),
        "banker_draws_against": {str(draw(st.integers(0, 7))): draw(some(range(10)))},
    }
    return from_document({"tableau": tableau, "bets": {"random": bet}}, load_rules())
