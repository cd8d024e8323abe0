"""Bets that look at cards, on a score card and in a record."""

import json
from decimal import Decimal

import pytest
from support import TOO_COMPLEX

import baccarat
from baccarat.offline.routes import answer

FLUSH = {"lines": [TOO_COMPLEX]}


def ask(route, body, status=200, **query):
    given = answer(json.dumps({"route": route, "query": query}), json.dumps(body).encode())
    assert given.status == status, given.text
    return json.loads(given.text)


@pytest.fixture(scope="module")
def rules():
    return ask("/api/scorecard/rules", {"add": ["lucky-nines", "majestic-match"]})["rules"]


def noted(player, banker, bet):
    hands = {"player": player.split(), "banker": banker.split()} if player else {"winner": "tie"}
    return {**hands, "bets": [{"bet": bet, "stake": "10"}]}


@pytest.mark.parametrize(
    ("player", "banker", "bet", "nets", "missing"),
    [
        ("4 4", "K 7", "lucky-nines", ["-10.00"], None),
        ("9d K", "K 7", "lucky-nines", ["20.00"], None),
        ("9s K", "9s 7", "lucky-nines", ["160.00"], None),
        ("9 9", "9 9", "lucky-nines", ["10000.00"], None),
        ("9 K", "K 7", "lucky-nines", ["10.00", "20.00"], "needs the suit of the 9."),
        ("9s K", "9 7", "lucky-nines", ["50.00", "160.00"], "needs the suit of the 9."),
        ("Kh Qh", "9 K", "majestic-match", ["250.00"], None),
        ("K Q", "9 K", "majestic-match", ["-10.00", "250.00"], "suits of the K and Q."),
        ("0 Qh", "9 K", "majestic-match", ["-10.00", "25.00", "250.00"], "the rank of each ten"),
        ("", "", "majestic-match", ["-10.00", "25.00", "250.00"], "needs the coup's cards."),
    ],
)
def test_a_bet_settles_or_says_what_is_missing(rules, player, banker, bet, nets, missing):
    shoe = {"rules": rules, "coups": [noted(player, banker, bet)]}
    (coup,) = ask("/api/scorecard", shoe, odds="false")["coups"]
    assert coup["possible_nets"] == [nets]
    assert coup["nets"] == ([None] if missing else nets)
    assert missing in coup["missing"][0] if missing else "missing" not in coup


def test_adding_keeps_the_rules_and_obeys_the_limit(rules):
    assert ask("/api/scorecard/rules", {"rules": "ez"})["rules"] == "ez"
    more = ask("/api/scorecard/rules", {"rules": rules, "add": ["ox-6"]})
    assert more["bets"][-3:] == ["lucky-nines", "majestic-match", "ox-6"]
    assert json.loads(more["rules"])["name"] == "Standard plus"
    catalogue = [bet["name"] for bet in ask("/api/catalogue", {})["bets"]]
    assert "up to 40" in ask("/api/scorecard/rules", {"add": catalogue}, 422)["detail"]


def test_the_odds_put_such_a_bet_off_and_it_is_priced_apart(rules):
    shoe = {"rules": rules, "coups": [noted("9d Ks", "Kc 7h", "lucky-nines")]}
    quick = ask("/api/scorecard", shoe, quick="true")["odds"]["bets"]
    assert (quick["lucky-nines"]["win"], quick["lucky-nines"]["reason"]) == (None, None)
    alone = ask("/api/bet", {"rules": rules, "bet": "lucky-nines", "seen": "9d Ks Kc 7h"})
    assert alone["lose"] == pytest.approx(381 * 380 * 379 * 378 / (412 * 411 * 410 * 409))
    whole = ask("/api/scorecard", shoe)["odds"]["bets"]
    assert (whole["lucky-nines"], whole["tie"]) == (alone, quick["tie"])


def test_totals_show_no_expected_result_rather_than_a_part_of_one():
    rules = baccarat.load_rules({"add": ["lucky-nines"], "bets": {"flush": FLUSH}})
    coups = [noted("9d Ks", "Kc 7h", bet) for bet in ("player", "lucky-nines", "flush")]

    def totals(coups, **query):
        shoes = [{"rules": json.dumps(rules.to_dict()), "coups": coups}]
        found = ask("/api/scorecard/totals", {"shoes": shoes}, **query)
        return found["total"], [bet["expected"] for bet in found["by_bet"]]

    total, by_bet = totals(coups, quick="true")
    assert (total["least"], total["expected"], by_bet) == ("20.00", None, ["-0.12", None, None])
    assert "no_expected" not in total
    total, by_bet = totals(coups)
    assert (total["expected"], by_bet) == (None, ["-0.12", "-0.83", None])
    assert "Flush is too complex" in total["no_expected"]
    assert totals(coups[:2])[0]["expected"] == "-0.95"  # the published 1.2351% and 8.2730%


def test_a_saved_visit_verifies_and_has_each_result(cli, rule_file, tmp_path):
    house, record = rule_file('add = ["matching-aces"]'), tmp_path / "visit.txt"
    cli("play", "--rules", house, "--seed", 4, "--save", record, typed="matching aces 1\n" * 30)
    assert (cli("verify", record).status, cli("audit", record).status) == (0, 0)
    for form in ("csv", "json"):
        cli("convert", record, copy := record.with_suffix(f".{form}"))
        (shoe,) = baccarat.read_record(copy)
        assert len(shoe.coups) == 30
        for coup in shoe.coups:
            aces = sum(card.rank == "A" for card in coup.player + coup.banker)
            assert coup.bets[0].net == Decimal((-1, 1, 3, 20, 40, 60, 100)[aces])
