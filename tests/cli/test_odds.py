import re

import pytest
from support import HARBOUR, ROOT

import baccarat


def test_odds_as_json(cli):
    result = cli("odds", "--json").json
    assert result["ways"]["tie"] == "475627426473216"
    assert result["bets"]["player-pair"]["house_edge_exact"] == "43/415"  # 1 - 12 * 31/415
    assert result["bets"]["banker"]["house_edge"] == pytest.approx(0.010579, abs=1e-6)


def test_a_bet_that_needs_suits_has_nulls_and_a_reason(cli):
    bet = cli("odds", "--seen", "K 5", "--removal", "--json").json["bets"]["perfect-pair"]
    assert (bet["house_edge"], bet["house_edge_exact"], bet["removal"]) == (None, None, None)
    assert "suit" in bet["reason"]
    assert "Perfect Pair is not priced" in cli("odds", "--seen", "K 5").out


def test_cards_seen_in_a_file(cli, tmp_path):
    path = tmp_path / "seen.txt"
    path.write_bytes('\ufeff# shoe 1\r\n"Kh","10♦"\r\n\r\n9s # the burn card\r\n'.encode())
    expected = cli("odds", "--seen", "Kh Td 9s", "--json").json
    assert cli("odds", "--seen-file", path, "--json").json == expected
    assert cli("odds", "--seen-file", "-", "--seen", "9s", "--json", typed="Kh Td").json == expected
    path.write_text("Kh\nXx")
    assert "line 2: 'Xx' is not a card" in cli("odds", "--seen-file", path).err


def test_rule_sets_side_by_side(cli):
    out = cli("odds", "--compare", "--rules", HARBOUR, "--decks", 8).out
    assert re.search(r"Banker +1.0579% +1.0183% +1.4581% +0.5993%", out)
    documents = cli("odds", "--compare", "--bet", "dragon-7", "--json").json["rule_sets"]
    assert [list(document["bets"]) for document in documents] == [[], ["dragon-7"], []]


def test_a_pay_table_and_a_count(cli):
    out = cli("odds", "--rules", "ez", "--bet", "d7", "--count=0,0,0,-1,-1,-1,-1,2,2,0").out
    assert re.search(r"Total +4,998,398,275,503,360 +1.000000 +-0.076113", out)
    assert re.search(r"8 +2 +53,782", out)


def test_the_cheapest_bet_is_of_the_whole_rule_set(cli):
    assert (
        cli("odds", "--rules", "no-commission", "--bet", "b", "--json").json["cheapest"] == "player"
    )


def test_an_unknown_bet(cli):
    run = cli("odds", "--bet", "dragon-7")
    assert run.status == 2
    assert "--rules ez" in run.err


def test_odds_in_play_come_from_the_cards_seen_alone(cli):
    shoe = baccarat.new_shoe(seed=7)
    seen = [shoe.burn_card, *shoe.deal()[0].cards]
    edge = baccarat.price(seen=seen).bets["tie"].house_edge
    out = cli("play", "--seed", 7, typed="b 100\nodds\n").out
    assert re.search(rf"Tie +{float(edge):.4%}", out)
    assert re.search(r"Expected result +-1.06", out)


def test_the_manual_has_the_current_edges():
    page = (ROOT / "docs" / "odds.md").read_text("utf-8")
    rows = re.findall(r"\| `(\S+)` in `(\S+)` \| (\S+) \| (\S+) \|", page)
    assert rows
    for bet, rules, *shown in rows:
        edges = (baccarat.price(rules, decks=decks).bets[bet].house_edge for decks in (8, 6))
        assert [f"{float(edge):.4%}" for edge in edges] == shown


def test_text_speaks_only_of_the_bets_that_it_shows(cli):
    assert "Banker:" not in cli("odds", "--bet", "tie").out
    assert "cheapest" not in cli("play", typed="odds tie\n").out
    assert "of these is Small: 5.2829%" in cli("odds", "--bet", "tie", "--bet", "small").out
    out = cli("odds", "--compare", "--bet", "tie", "--bet", "d7").out
    assert re.search(r"Cheapest of these +Tie +Dragon 7 +Tie", out)


def test_text_prices_only_the_bets_asked_for(cli, monkeypatch):
    from baccarat.odds import exact

    priced, price = [], exact.price_bet
    monkeypatch.setattr(exact, "price_bet", lambda b, *more: priced.append(b) or price(b, *more))
    assert cli("odds", "--add", "lucky-nines", "--bet", "tie").status == 0
    assert [bet.name for bet in priced] == ["tie"]


def test_odds_in_mid_coup(cli):
    # Player stands on 7, and Banker's 5 draws: a 2 ties, and a 3 or 4 wins.
    hands = "--player", "Ks 7h", "--banker", "2d", "--banker", "3d"
    found = cli("odds", *hands, "--seen", "2d", "--json").json
    assert (found["player"], found["banker"]) == (["Ks", "7h"], ["2d", "3d"])
    assert [int(found["ways"][each]) for each in ("tie", "banker")] == [30 * 410, 63 * 410]
    for more in (["--removal"], ["--compare"]):
        out = cli("odds", *hands, *more).out
        assert "Player shows Ks 7h, and Banker 2d 3d." in out
        assert "orders of the next 2 cards" in out
        assert not re.search("Six-card|full shoe", out)
    assert "Player shows Ks 7h" in baccarat.price(player="Ks 7h")._repr_html_()


def test_a_released_option_given_twice_still_works_but_not_in_silence(cli):
    run = cli("odds", "--decks", 6, "--decks=8")
    assert (run.status, run.out) == (0, cli("odds").out)
    assert "--decks is given 2 times. Only the last is used." in run.err
