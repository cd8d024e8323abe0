import random

import pytest
from record_forms import hand
from support import MISPRINT, ROOT

import baccarat
from baccarat import RecordedCoup, RecordedShoe


@pytest.mark.parametrize(
    ("line", "kind", "reason"),
    [
        ("P 3s 2d 8c / Kh 6c", "wrong-winner", "has 3 and Banker has 6, so it should be Banker"),
        ("B; totals 5 5", "wrong-winner", "should be Tie"),
        ("B(7) 3s 2d 8c / Kh 6c", "wrong-total", "recorded as 7, but Kh 6c comes to 6"),
        ("B 3s 2d / Kh 6c", "wrong-draw", "did not draw, but should have. Player has 5"),
        ("B 3s 2d 8c / Kh 6c Ad", "wrong-draw", "should have stood. Banker has 6"),
        ("P 9s Kd / Kh 2c 3d", "wrong-draw", "natural 9, so nobody draws"),
        ("P(p) Ks Qd 9c / Kh 7c", "wrong-pair", "A Player pair is recorded"),
        ("B Ks 5d / 4h 4c; not b", "wrong-pair", "No Banker pair"),
        ("B(n) Ks 6d / Kh 7c", "wrong-natural", "A natural is recorded"),
        ("X", "unreadable", "Line 3"),
    ],
)
def test_each_fault_has_its_place_and_reason(cli, rule_file, line, kind, reason):
    run = cli("audit", rule_file(f"baccarat record 1\nT\n{line}\nP\n", "a.txt"), "--json")
    assert run.status == 1
    run.status = 0
    (fault,) = run.json["faults"]
    assert (fault["shoe"], fault["coup"], fault["kind"]) == (1, 2, kind)
    assert reason in fault["message"]
    assert (run.json["tie"], run.json["coups"]) == (1, 2 if kind == "unreadable" else 3)


def test_copies_are_counted_only_where_shoes_are_known(rule_file):
    coups = "9s Kd / Kh 2c\n9s Qd / Qh 3c\n"
    assert baccarat.audit(rule_file(coups), decks=1).faults == ()
    (fault,) = baccarat.audit(rule_file(f"Shoe 1\n{coups}"), decks=1).faults
    assert (fault.coup, fault.kind, "9s" in fault.message) == (2, "too-many-copies", True)
    assert baccarat.audit(rule_file(f"Shoe 1\n{coups}"), decks=2).faults == ()


def test_a_shoe_is_judged_by_the_rules_given():
    shoe = list(baccarat.new_shoe(MISPRINT, seed=1).coups())
    assert baccarat.audit([shoe], MISPRINT).faults == ()
    assert {fault.kind for fault in baccarat.audit([shoe]).faults} == {"wrong-draw"}


def test_the_report_says_how_it_read_the_file(cli):
    run = cli("audit", "-", typed=(ROOT / "examples" / "friday.csv").read_text("utf-8"))
    for words in ("result from 'Winner'", "a title: line 1", "2 shoes, 24 coups", "too small"):
        assert words in " ".join(run.out.split())
    assert "Shoe 2, coup 5, wrong-winner" in run.out


def luck(*shoes):
    winners = {"B": "banker", "P": "player", "T": "tie"}
    return baccarat.audit(
        [RecordedShoe(tuple(RecordedCoup(winners[r]) for r in s)) for s in shoes]
    ).luck


def test_streaks_worked_out_on_paper():
    found = luck("BBBPTPB", "BBBBBBBP")
    assert [share.count for share in found.streaks] == [2, 1, 1, 0, 1]
    after = [(share.count, share.out_of) for share in found.after_streaks]
    assert after == [(3, 3), (2, 3), (1, 2), (1, 1), (2, 3)]


@pytest.mark.parametrize("shoes", [1, 8])
def test_fair_shoes_seldom_raise_a_false_alarm(shoes):
    records, seeds = 200, iter(range(10**6))
    alarms = sum(
        baccarat.audit(
            [baccarat.new_shoe(seed=next(seeds)).coups() for _ in range(shoes)]
        ).luck.unusual
        for _ in range(records)
    )
    assert alarms <= 0.05 * records


def test_rigged_sets_are_caught():
    rng = random.Random(1)

    def shoe(weights=(45.86, 44.62, 9.52), sticky=0):
        results = rng.choices("BPT", weights, k=80)
        for n in range(1, 80):
            if rng.random() < sticky and "T" not in results[n - 1 : n + 1]:
                results[n] = results[n - 1]
        return results

    biased = luck(*(shoe((50, 40.5, 9.5)) for _ in range(100)))
    assert (biased.unusual, biased.outcomes[0].unusual, biased.small_sample) == (True, True, False)
    assert luck(*(shoe(sticky=0.15) for _ in range(100))).after_streaks[0].unusual
    assert "shoe 51" in " ".join(luck(*(shoe() for _ in range(50)), shoe((85, 5, 10))).verdict)


@pytest.mark.parametrize("form", ["txt", "csv", "json"])
def test_cards_without_shoe_marks_never_count_as_one_shoe(rule_file, tmp_path, form):
    coups = [coup for seed in range(3) for coup in baccarat.new_shoe(seed=seed).coups()]
    path = rule_file("".join(f"{hand(coup.cards)} {coup.winner}\n" for coup in coups), "a.log")
    baccarat.write_record(shoes := baccarat.read_record(path), again := tmp_path / f"b.{form}")
    assert baccarat.audit(path) == baccarat.audit(shoes) == baccarat.audit(again)
    assert baccarat.audit(shoes).faults == ()
    assert {fault.kind for fault in baccarat.audit(again, split="none").faults} == {
        "too-many-copies"
    }


def test_each_shoes_luck_is_weighed_by_its_own_decks():
    published = {
        8: 2_292_252_566_437_888 / 4_998_398_275_503_360,
        1: 6_737_232_640 / 14_658_134_400,
    }
    shoes = [
        RecordedShoe((RecordedCoup("banker"),) * coups, decks=decks)
        for decks, coups in ((1, 30), (8, 10))
    ]
    for order in (shoes, shoes[::-1]):
        expected = baccarat.audit(order).luck.outcomes[0].expected
        assert expected == pytest.approx(0.75 * published[1] + 0.25 * published[8], abs=1e-12)


def test_each_shoes_luck_is_weighed_by_its_own_tableau(tmp_path):
    dealt = [
        list(baccarat.new_shoe(rules, seed=1).coups())[:50] for rules in (MISPRINT, "standard")
    ]
    baccarat.write_record(dealt, path := tmp_path / "a.txt")
    banker, player, _ = (share.expected for share in baccarat.audit(path).luck.outcomes)
    assert banker - player == pytest.approx((-0.002046 + 0.012351) / 2, abs=1e-6)  # Player's edges
