"""What the lab and the odds page show comes out wholly in the language that is being spoken."""

from gettext import NullTranslations

import pytest
from pseudo import LANGUAGE, escaped, widen

import baccarat
from baccarat import MalformedInputError, RecordedCoup, RecordedShoe, Session
from baccarat.common import sentences
from baccarat.common.languages import speaking
from baccarat.game import labels
from baccarat.odds.counting import parse_tags
from baccarat.simulation.job import make_job
from baccarat.simulation.systems.document import from_document
from baccarat.simulation.systems.finding import BUILT_IN

DRAGON = "0,0,0,-1,-1,-1,-1,2,2,0"
WINNERS = {"B": "banker", "P": "player", "T": "tie"}
SHOE = RecordedShoe(tuple(RecordedCoup(WINNERS[letter]) for letter in "PBTBBBBBPPPBPBBB"))
OWN = [
    {"choose": {"after": {"B": "oppose"}, "road": "small-road", "color": "red"}},
    {"choose": {"road": "big-eye-boy", "color": "blue", "otherwise": "follow"}},
    {"choose": {"otherwise": "player"}, "wait": {"losses": 2}},
    {"stake": {"steps": [1, 2], "loss": 1, "end": "stop"}, "stop": {"ahead": 1, "behind": 2.5}},
    {"stop": {"losses": 1}},
]


class Widened(NullTranslations):
    def pgettext(self, context, english):
        return widen(english)

    def npgettext(self, context, one, many, count):
        return widen(many)


@pytest.fixture(autouse=True)
def catalogues(monkeypatch):
    by_language = {"en": NullTranslations(), LANGUAGE: Widened()}
    for module in (sentences, labels):
        monkeypatch.setattr(module, "translations", by_language.get)


def said_both_ways(say):
    """English comes first and last, to catch a cache that keeps either language."""
    english = say()
    with speaking(LANGUAGE):
        translated = say()
    assert (escaped(translated), say()) == (set(), english)
    assert translated != english
    return english


def refusal(call):
    def say():
        with pytest.raises(MalformedInputError) as caught:
            call()
        return str(caught.value)

    return said_both_ways(say)


def test_systems_with_their_verdicts_and_the_notes_of_their_coups():
    def say():
        systems = [*(f"{name}:player" for name in BUILT_IN), *OWN]
        session = Session(bankroll=100, maximum=30, goal=25)
        run = baccarat.replay([SHOE], systems, session=session, trace="all")
        assert {"flat:player", "My system"} < run.systems.keys()
        return " ".join(
            text
            for each in run.systems.values()
            for text in (each.description, each.verdict, *(row.note for row in each.trace))
        )

    english = said_both_ways(say)
    for words in ("would have lost", "Stopped for", "limits did not", "cover a stake", ". Ruined"):
        assert words in english


def test_a_verdict_gives_the_figures():
    shoes = [RecordedShoe((RecordedCoup(winner),)) for winner in ("player", "banker", "banker")]

    def say():
        run = baccarat.replay(shoes, "flat:player", session=Session(bankroll=10))
        return run.systems["flat:player"].verdict

    # The mean of +1, -1 and -1 is -1/3, with a standard error of 2/3.
    assert said_both_ways(say) == (
        "33.3% of sessions ended ahead, and 66.7% in ruin. The average session lost 3.33, "
        "which is 33.33% (give or take 133.33%) of all it staked."
    )


def test_a_counts_verdict():
    def say():
        return baccarat.derive_count("d7", "ez", tags=DRAGON, shoes=100).verdict

    assert "perfect play" in said_both_ways(say)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(
            ({"session": Session(**{name: "?"})}, f"The {name.replace('_', '-')} '?'")
            for name in ("bankroll", "unit", "stop_loss", "goal", "minimum", "maximum")
        ),
        ({"session": Session(coups=0)}, "number of coups"),
        ({"session": Session(shoes=0)}, "number of shoes in a session"),
        ({"sessions": 0}, "number of sessions"),
        ({"count": DRAGON, "trigger": "?"}, "A trigger must be"),
        ({"count": "0.0001" + DRAGON[1:], "trigger": 1}, "A tag must be"),
    ],
)
def test_a_refused_field_is_named(options, cause):
    assert cause in refusal(lambda: make_job(baccarat.load_rules(), 1, systems=["flat"], **options))


@pytest.mark.parametrize(
    ("system", "name"),
    [("paroli:big", "paroli:big"), ({"choose": {"otherwise": "big"}}, "My system")],
)
def test_a_refused_system_is_named(system, name):
    assert refusal(lambda: baccarat.replay([SHOE], system)).startswith(f"The system {name}: ")


def test_why_a_bet_is_not_priced():
    rules = baccarat.load_rules(add="lucky-nines")

    def say():
        bets = baccarat.price(rules, seen="0 9", bets=["lucky-nines", "perfect-pair"]).bets
        return " ".join(bet.reason for bet in bets.values())

    assert said_both_ways(say).count("It needs") == 2


def test_what_an_input_method_types_in_full_width_is_read():
    def wide(text):
        return "".join(chr(ord(character) + 0xFEE0) for character in text)

    tags = [0, 0, 0, -1, -1, -1, -1, 2, 2, 0, 0, 0, 0]
    for typed in (wide(DRAGON), DRAGON.replace(",", "、").replace("-", "\N{MINUS SIGN}")):
        assert list(parse_tags(typed)) == tags
    stake = {"steps": wide("1-2.5"), "win": wide("-1")}
    system = from_document({"choose": {"after": {wide("BBp"): "tie"}}, "stake": stake})
    assert (system.choose.after, system.stake.steps) == ((("BBP", "tie"),), (1, 2.5))
    job = make_job(baccarat.load_rules(), 1, shoes=1, count=DRAGON, trigger=wide("-1.5"))
    assert (system.stake.win, job.counts.for_all.trigger) == (-1, -1.5)
