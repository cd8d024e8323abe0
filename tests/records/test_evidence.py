"""Nothing in a record is ignored or replaced in silence."""

import json

import pytest
from record_forms import COUPS, RESULTS, hand, results, rows, three, value

import baccarat
from baccarat import MalformedInputError

ALL = "".join(RESULTS)
SPOILT = 7
"""The coup of the first shoe in which a fault is planted."""
OTHER = {"banker": "player", "player": "banker", "tie": "banker"}


def spoilt(s, n):
    return (s, n) == (1, SPOILT)


def winner(s, n, coup):
    return OTHER[coup.winner] if spoilt(s, n) else coup.winner


def names(cards):
    return list(map(str, cards))


def items(item):
    return json.dumps([item(s, n, coup) for s, n, coup in COUPS])


@pytest.fixture
def audit(rule_file):
    return lambda text, **options: baccarat.audit(rule_file(text, "a.txt"), **options)


def kinds(found):
    return [(fault.coup, fault.kind) for fault in found.faults]


HIDDEN_CARDS = {
    "two hands": lambda s, n, c: f"{hand(c.player.cards)},{hand(c.banker.cards)}",
    "Banker first": lambda s, n, c: f"{hand(c.banker.cards)},{hand(c.player.cards)}",
    "dealing order": lambda s, n, c: f"{hand(c.cards)},",
    "a slash": lambda s, n, c: f"{hand(c.player.cards)} / {hand(c.banker.cards)},",
    "six values": lambda s, n, c: f"{three(c.banker.cards, value)},{three(c.player.cards, value)}",
    "a dash": lambda s, n, c: f"{hand(c.player.cards)} - {hand(c.banker.cards)},",
    "two lists": lambda s, n, c: f'"{[names(h.cards) for h in c[:2]]}",',
    "with totals": lambda s, n, c: ",".join(f"{hand(h.cards)} ({h.total})" for h in c[:2]),
    "run together": lambda s, n, c: ",".join(hand(h.cards, "", lambda k: k.rank) for h in c[:2]),
    "ten as 0": lambda s, n, c: f"{hand(c.player.cards)},{hand(c.banker.cards)}".upper().replace(
        "T", "0"
    ),
}


@pytest.mark.parametrize("form", HIDDEN_CARDS)
def test_cards_and_the_winner_are_known_by_what_they_hold(audit, form):
    cells = HIDDEN_CARDS[form]
    headings = ["uno", "dos", "tres", "cuatro", "cinco", "seis"][: cells(*COUPS[0]).count(",") + 1]
    found = audit(rows(f"{','.join(headings)},quien", lambda *c: f"{cells(*c)},{winner(*c)}"))
    assert (found.coups_with_cards, kinds(found)) == (80, [(SPOILT, "wrong-winner")])


def test_mostly_illegal_draws_do_not_hide_the_cards(audit):
    def stood(coup):  # nobody ever draws
        player, banker = (sum(card.value for card in h.cards[:2]) % 10 for h in coup[:2])
        won = "tie" if player == banker else "player" if player > banker else "banker"
        return f"{hand(coup.player.cards[:2])},{hand(coup.banker.cards[:2])},{won}"

    found = audit(rows("left,right,winner", lambda s, n, c: stood(c)))
    assert found.fault_count == sum(len(coup.cards) > 4 for *_, coup in COUPS) > 40


def test_totals_and_flags_are_known_by_the_cards(audit):
    def row(s, n, c):
        totals = c.banker.total, (c.player.total + spoilt(s, n)) % 10
        flags = c.natural != ((s, n) == (1, 9)), c.player.pair
        first = sum(card.value for card in c.player.cards[:2]) % 10
        lookalikes = first, max(c.player.total, c.banker.total), c.player.natural, len(c.cards)
        cells = hand(c.player.cards), hand(c.banker.cards), *totals, *flags, *lookalikes
        return ",".join(map(str, cells))

    found = audit(rows("player,banker,uu,vv,ww,xx,opening,best,quick,used", row))
    assert kinds(found) == [(SPOILT, "wrong-total"), (9, "wrong-natural")]
    assert found.unused == ("opening", "best", "quick", "used")
    assert found.checked["pairs"] == found.checked["totals"] == 80


@pytest.mark.parametrize("headings", ["uu,vv", "total_banker,total_player", "点数庄,点数闲"])
def test_totals_are_known_by_the_winner(audit, headings):
    text = rows(
        f"seat,{headings},result",
        lambda s, n, c: f"{n * 7 % 10},{c.banker.total},{c.player.total},{winner(s, n, c)}",
    )
    found = audit(text)
    assert (kinds(found), found.unused) == ([(SPOILT, "wrong-winner")], ("seat",))


@pytest.mark.parametrize("score", ["{p}-{b}", "{b}:{p}"])
def test_both_totals_in_one_cell_are_checked(audit, score):
    def row(s, n, c):
        return f"{score.format(p=c.player.total, b=c.banker.total)},{winner(s, n, c)}"

    assert kinds(audit(rows("zz,result", row))) == [(SPOILT, "wrong-winner")]


def test_a_total_after_a_hand_is_checked(audit):
    found = audit("player,banker\nKs 9d (9),4c 3h = 7\n8s Qd (8),2c 3h = 6\n")
    assert kinds(found) == [(2, "wrong-total")]


def test_how_many_cards_a_hand_has_is_not_its_total(audit):
    def row(s, n, c):
        return f"{len(c.player.cards)},{len(c.banker.cards)},{c.winner}"

    found = audit(rows("player_cards,banker_cards,winner", row))
    assert (found.faults, found.unused) == ((), ("player_cards", "banker_cards"))


def test_cards_that_make_no_sense_are_said_to_be_so(audit):
    found = audit(rows("cards", lambda s, n, c: hand(c.player.cards + c.banker.cards)))
    assert "dealing order" in " ".join(found.reading)


def test_nested_keys_that_end_alike_are_kept_apart(audit):
    def item(s, n, c):
        sides = {"player": c.player, "banker": c.banker}
        return {
            "dealt": {side: names(h.cards) for side, h in sides.items()},
            "points": {side: (h.total + spoilt(s, n)) % 10 for side, h in sides.items()},
            "payout": {"player": 2, "banker": 1.95},
            "guess": {"winner": "banker"},
            "winner": c.winner,
        }

    found = audit(items(item))
    assert kinds(found) == [(SPOILT, "wrong-total")] * 2
    assert found.unused == ("payout.player", "payout.banker", "guess.winner")


@pytest.mark.parametrize("key", ["real.who", "log.real.who"])
def test_a_nested_key_can_be_chosen(read, key):
    coups = [{"said": {"who": "tie"}, "real": {"who": c.winner}} for *_, c in COUPS]
    text = json.dumps({"log": coups})
    with pytest.raises(MalformedInputError, match=r"'said\.who' and 'real\.who'"):
        read(text)
    assert results(read(text, columns={"result": key})) == [ALL]


@pytest.mark.parametrize("lines", [False, True])
def test_keys_that_begin_late_are_seen(audit, lines):
    late = {"result": "player", "x": ["Ks", "6d"], "y": ["9c", "9d"]}
    dealt = [
        {"result": c.winner, "x": names(c.player.cards), "y": names(c.banker.cards)}
        for *_, c in COUPS[:12]
    ]
    coups = [{"result": "banker"}] * 3000 + [*dealt, late]
    found = audit("\n".join(map(json.dumps, coups)) if lines else json.dumps(coups))
    assert (found.coups_with_cards, kinds(found)) == (13, [(3013, "wrong-winner")])


def test_a_near_tie_is_an_ambiguity_that_the_named_option_settles(read):
    text = "left,right\nKs 9d,4c 4h\n8s Qd,2c 3h\n"  # naturals, which make sense either way round
    with pytest.raises(MalformedInputError, match="--column player=left --column banker=right"):
        read(text)
    assert results(read(text, columns={"player": "left", "banker": "right"})) == ["PP"]
    with pytest.raises(MalformedInputError, match="without the other hand"):
        read("a,winner\nKs 9d,P\n", columns={"player": "a"})


def with_cards(heading, cell):
    return rows(
        f"player,banker,{heading}",
        lambda s, n, c: f"{hand(c.player.cards)},{hand(c.banker.cards)},{cell(s, n, c)}",
    )


@pytest.mark.parametrize("codes", ["789", "012"])
def test_a_coded_winner_under_an_unknown_heading_is_checked(audit, codes):
    found = audit(with_cards("zz", lambda *c: codes["bpt".index(winner(*c)[0])]))
    assert kinds(found) == [(SPOILT, "wrong-winner")]
    assert "{} = Banker, {} = Player, {} = Tie".format(*codes) in " ".join(found.reading)


@pytest.mark.parametrize("heading", ["last_result", "winning_bet", "Side", "Hand went to"])
def test_results_that_the_cards_bear_out_are_the_winner_whatever_the_heading(audit, heading):
    assert kinds(audit(with_cards(heading, winner))) == [(SPOILT, "wrong-winner")]


def test_results_that_are_all_wrong_are_not_decoded_into_right_ones(audit):
    decided = [c for *_, c in COUPS if c.winner != "tie"]
    lines = [f"{hand(c.player.cards)},{hand(c.banker.cards)},{OTHER[c.winner]}" for c in decided]
    lines.append("Ks 9d,9c Qd,tie")
    assert audit("\n".join(["player,banker,called", *lines])).fault_count == len(decided)


def test_a_stray_code_is_named(audit):
    found = audit(
        with_cards("zz", lambda s, n, c: 4 if spoilt(s, n) else "_bpt".index(c.winner[0]))
    )
    assert kinds(found) == [(SPOILT, "unreadable")]


STRAYS = {
    "Pit": lambda s, n: "B",
    "Chip": lambda s, n: ("red", "green", "green")[n % 3],
    "History": lambda s, n: RESULTS[s - 1][: n - 1][-4:],
    "Previous": lambda s, n: RESULTS[s - 1][: n - 1][-1:],
    "Wins": lambda s, n: n // 2,
    "Won": lambda s, n: n % 2,
    "Players": lambda s, n: n % 7,
    "Countdown": lambda s, n: f"00:{59 - n}:00",
}
SOUND = {
    "winner,player_1,player_2,player_3,banker_1,banker_2,banker_3": lambda c: (
        f"{c.winner},{three(c.player.cards)},{three(c.banker.cards)}"
    ),
    "player_total,banker_total": lambda c: f"{c.player.total},{c.banker.total}",
    "player_wins,banker_wins,tie": lambda c: ",".join("x" * (c.winner[0] == w) for w in "pbt"),
}


@pytest.mark.parametrize("stray", STRAYS)
@pytest.mark.parametrize("form", SOUND)
def test_a_column_that_is_no_evidence_changes_nothing(read, audit, form, stray):
    text = rows(
        f"shoe,{form},{stray}", lambda s, n, c: f"{s},{SOUND[form](c)},{STRAYS[stray](s, n)}"
    )
    found = audit(text)
    assert (results(read(text)), found.faults, found.unused) == (RESULTS, (), (stray,))


def test_a_mark_says_whether_a_third_card_of_0_was_drawn(audit):
    text = "p1,p2,p3,b1,b2,b3,player_drew,banker_drew\n0,4,0,0,7,0,True,False\n"
    assert kinds(audit(text + "0,4,0,0,7,0,False,False\n")) == [(2, "wrong-draw")]


def test_hands_padded_with_0(audit):
    def padded(held):
        return [*(card.value for card in held.cards), 0][:3]

    found = audit(items(lambda s, n, c: {"player": padded(c[0]), "banker": padded(c[1])}))
    assert (found.coups_with_cards, found.faults) == (80, ())


def test_one_cell_names_the_pairs(audit):
    found = audit("player,banker,pair\n4s 4d,2c 2h,both\n4s 4d,2c 3h,banker\n")
    assert kinds(found) == [(2, "wrong-pair")] * 2


def test_a_winner_that_is_wrong_for_a_whole_shoe_is_not_taken_for_bets(audit):
    swapped = OTHER | {"tie": "tie"}
    found = audit(with_cards("called", lambda s, n, c: swapped[c.winner] if s > 1 else c.winner))
    assert found.fault_count == len(RESULTS[1].replace("T", ""))


@pytest.mark.parametrize(
    ("words", "codes"), [("Wall Lake Tie", "Lake=P,Wall=B"), ("2 0 1", "0=P,2=B,1=T")]
)
def test_a_winner_in_unknown_words_is_not_replaced_by_the_cards(audit, words, codes):
    spelling = dict(zip("bpt", words.split(), strict=True))
    text = with_cards("winner", lambda *c: spelling[winner(*c)[0]])
    with pytest.raises(MalformedInputError, match=f"--codes {codes}"):
        audit(text)
    assert kinds(audit(text, codes=codes)) == [(SPOILT, "wrong-winner")]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("mine", lambda s, n, c: "BP"[n % 3 > 0]), ("result", lambda s, n, c: ("WIN", "LOSE")[n % 2])],
)
def test_the_keepers_own_column_is_not_the_winner(audit, heading, cell):
    found = audit(with_cards(heading, cell))
    assert (found.faults, found.unused, found.checked["winners"]) == ((), (heading,), 0)


def test_a_note_that_its_column_contradicts_is_named(read):
    with pytest.raises(MalformedInputError, match="Line 3: Two columns disagree"):
        read("result,player_total,banker_total\nB7,2,7\nB7,2,6\n")


def test_the_report_says_what_was_checked_and_what_was_not(cli, rule_file):
    path = rule_file(with_cards("winner,dealer", lambda s, n, c: f"{c.winner},Al,stray"), "a.csv")
    said = " ".join(cli("audit", path).out.split())
    assert "No faults. Checked: draws and winners in 80 coups. " in said
    assert "Not checked: 'dealer' and 'column 5'." in said
    assert cli("audit", path, "--json").json["unused"] == ["dealer", "column 5"]
    assert "Not used: 'dealer'" in cli("roads", path).err
    assert "only that each coup can be read" in cli("audit", "-", typed="BBP").out


def test_a_stray_quotation_mark_does_not_swallow_coups_in_silence(audit):
    found = audit('result,note\nB,"nice\nP,\nT,5"\nB,\n')
    assert "Skipped part of a quoted cell: line 3." in found.reading


def test_numbers_of_shoes_and_coups_are_not_cards(audit, read):
    numbered = "".join(f"{s} {n} {hand(c.cards)} {c.winner}\n" for s, n, c in COUPS)
    found = audit(numbered)
    assert (found.shoes, found.coups_with_cards, found.faults) == (2, 80, ())
    one_hand = rows(
        "Shoe,Hand,Player,Winner", lambda s, n, c: f"{s},{n},{hand(c.player.cards)},{c.winner}"
    )
    assert (results(read(one_hand)), audit(one_hand).unused) == (RESULTS, ("Player",))


def test_an_empty_first_shoe_cell_makes_no_shoe(read):
    text = rows("shoe,coup,result", lambda s, n, c: f"{s + 4 if n > 2 else ''},{n},{c.winner}")
    assert [shoe.name for shoe in read(text)] == ["5", "6"]
    assert results(read(text)) == RESULTS


def test_a_tally_after_each_shoe_is_passed_over_but_a_coup_is_not(audit):
    found = audit("Shoe 1\nB 10 9 7 K\nP: 9 4 K 2\nShoe results:\nBanker: 1\nPlayer: 1 (50%)\n")
    assert (found.coups, found.faults) == (2, ())
    assert "Skipped a row of counts or sums: line 5 and 1 more." in found.reading


@pytest.mark.parametrize("tally", ["B: 21 P: 16 T: 3", "B21 P16 T3", "Banker 21\nPlayer 16\nTie 3"])
def test_a_tally_is_no_fault(read, tally):
    assert results(read(f"{RESULTS[0]}\n{tally}\n")) == RESULTS[:1]


def test_files_that_were_once_misread(shared_data):
    folder = shared_data("misread")
    for name, right in json.loads((folder / "expected.json").read_text("utf-8")).items():
        if "refuse" in right or name == "colour-total-pair.txt":
            with pytest.raises(MalformedInputError) as refusal:
                baccarat.audit(folder / name, codes="".join(right.get("args", [])[1:]))
            assert ("--" in str(refusal.value)) == ("with_codes" in right), name
            if not (right := right.get("with_codes")):
                continue
        codes = "".join(right.get("args", [])[1:])
        assert results(baccarat.read_record(folder / name, codes=codes)) == right["shoes"], name
        assert baccarat.audit(folder / name, codes=codes).fault_count == right["faults"], name
